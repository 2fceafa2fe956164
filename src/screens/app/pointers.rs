//! Sends each pointer to whatever its press landed on, and to nothing else until it ends.

use super::App;
use crate::geometry::Point;
use crate::scene::{Button, Millis, Phase, Pointer, PointerId};
use crate::screens::action::{Action, Sheet, SpiderAction};
use crate::screens::widgets::{Control, Look, Page, Scroll, Touch};

/// A press on a page that scrolls becomes a scroll after this far.
const SCROLL_SLOP: f32 = 14.0;
/// A shaky hand may slip this far off a control and still press it.
const SLIP: f32 = 12.0;
/// A press this soon and this near after a click that changed the screen, or a switch, is its double.
const DOUBLE_CLICK: (Millis, f32) = (500, 16.0);

pub struct Press {
    id: PointerId,
    from: Point,
    at: Point,
    since: Millis,
    owner: Owner,
}

#[derive(PartialEq)]
enum Owner {
    Control(String),
    Game,
    Magnifier,
    Scroll,
    Thumb,
    Nobody,
}

impl App {
    pub(super) fn pointer(&mut self, pointer: Pointer) {
        let Pointer { id, phase, at } = pointer;
        self.hover = matches!(id, PointerId::Mouse(_)).then_some(at);
        if phase == Phase::Press {
            let owner = self.owner_of(pointer);
            self.presses.push(Press { id, from: at, at, since: self.context.now, owner });
        }
        let Some(index) = self.presses.iter().position(|press| press.id == id) else { return };
        // Before the release changes what is there.
        if phase == Phase::Release {
            self.aim(at);
        }
        let step = at - std::mem::replace(&mut self.presses[index].at, at);
        match self.presses[index].owner {
            Owner::Game => {
                if let Some((game, context)) = self.game() {
                    game.pointer(pointer, context);
                }
            }
            Owner::Magnifier => {
                if let Some((magnifier, context)) = self.magnifier() {
                    magnifier.slide(step, context);
                }
            }
            _ => self.drag_on_page(index, step.y),
        }
        if matches!(phase, Phase::Release | Phase::Cancel) {
            let (press, now) = (self.presses.remove(index), self.context.now);
            match press.owner {
                Owner::Control(name) if phase == Phase::Release => {
                    self.click(&name, at, press.since)
                }
                Owner::Scroll => self.scroll().into_iter().for_each(|scroll| scroll.let_go(now)),
                _ => {}
            }
        }
    }

    pub(super) fn aim(&mut self, at: Point) {
        if !self.arrivals.is_resting(at) {
            self.arrivals.aim(at, self.name_of_control_at(at));
        }
    }

    pub(super) fn watch_for_arrivals(&mut self) {
        if let Some(at) = self.arrivals.place().filter(|_| !self.is_pressed()) {
            self.arrivals.see(self.name_of_control_at(at), self.context.now);
        }
    }

    fn name_of_control_at(&self, at: Point) -> Option<String> {
        let named = |page: Page| page.control_at(at).map(|control| control.name.clone());
        named(self.notice_page()).or_else(|| named(self.front_page()))
    }

    pub(super) fn moves_a_hand(&self, pointer: Pointer) -> bool {
        pointer.phase == Phase::Move
            && self.presses.iter().any(|press| press.id == pointer.id && press.owner == Owner::Game)
    }

    fn owner_of(&mut self, Pointer { id, at, .. }: Pointer) -> Owner {
        self.focus = None;
        let now = self.context.now;
        let double = self.last_switch.take().is_some_and(|(time, from)| {
            now < time + DOUBLE_CLICK.0 && (at - from).length() < DOUBLE_CLICK.1
        });
        if self.wake_up() {
            self.last_switch = Some((now, at));
            return Owner::Nobody;
        }
        if double || self.game().is_some_and(|(game, context)| game.interrupt(context)) {
            return Owner::Nobody;
        }
        let (page, notice) = (self.front_page(), self.notice_page());
        let coasting = self.scroll().is_some_and(|scroll| scroll.is_coasting());
        self.scroll().into_iter().for_each(|scroll| scroll.by(0.0, &page));
        let main_button = !matches!(id, PointerId::Mouse(Button::Middle | Button::Right));
        if let Some(control) = notice.control_at(at).or(page.control_at(at)).filter(|_| !coasting) {
            return if control.enabled && main_button && !self.arrivals.blocks(at, now) {
                Owner::Control(control.name.clone())
            } else {
                Owner::Nobody
            };
        }
        if self.magnifier().is_some_and(|(magnifier, _)| magnifier.is_zoomed()) {
            Owner::Magnifier
        } else if Scroll::limit(&page) > 0.0
            && Scroll::track(&page, self.context.theme).contains(at)
        {
            Owner::Thumb
        } else if self.sheet.as_ref().is_some_and(|open| {
            open.sheet == Sheet::StillThere || !page.card.is_some_and(|card| card.contains(at))
        }) {
            (self.sheet, self.last_switch) = (None, Some((now, at)));
            Owner::Nobody
        } else if self.scroll().is_some() {
            Owner::Scroll
        } else {
            Owner::Game
        }
    }

    fn drag_on_page(&mut self, index: usize, step: f32) {
        if self.scroll().is_none() {
            return;
        }
        let (page, theme, now) = (self.front_page(), self.context.theme, self.context.now);
        let press = &mut self.presses[index];
        let far = (press.at.y - press.from.y).abs() > theme.px(SCROLL_SLOP);
        if matches!(press.owner, Owner::Control(_))
            && far
            && Scroll::limit(&page) > 0.0
            && page.view.contains(press.from)
        {
            press.owner = Owner::Scroll;
        }
        let (y, scrolls, thumb) =
            (press.at.y, press.owner == Owner::Scroll && step != 0.0, press.owner == Owner::Thumb);
        match self.scroll() {
            Some(scroll) if scrolls => scroll.drag(-step, &page, now),
            Some(scroll) if thumb => scroll.put_thumb(y, &page, theme),
            _ => {}
        }
    }

    fn click(&mut self, name: &str, at: Point, pressed: Millis) {
        let (page, notice, now) = (self.front_page(), self.notice_page(), self.context.now);
        let under = |control: &&Control| {
            control.enabled && control.visible().grown(self.context.theme.px(SLIP)).contains(at)
        };
        let Some(control) = notice.named(name).or(page.named(name)).filter(under) else { return };
        let deals = control.action == Action::Spider(SpiderAction::Deal);
        if deals && self.spider.as_ref().is_some_and(|spider| spider.has_just_dealt(pressed)) {
            return;
        }
        self.act(control.action.clone(), control.rect);
        let still_there =
            |page: Page| page.named(name).is_some_and(|now| now.visible().contains(at));
        let gone = !still_there(self.front_page()) && !still_there(self.notice_page());
        if gone || control.look == Look::Switch {
            self.last_switch = Some((now, at));
        }
    }

    /// What the pointers were pressing is gone.
    pub(super) fn forget_presses(&mut self) {
        self.presses.iter_mut().for_each(|press| press.owner = Owner::Nobody);
    }

    pub(super) fn wheel(&mut self, at: Point, steps: f32) {
        let (page, row) = (self.front_page(), self.context.theme.row());
        // What the player scrolls under the pointer is no surprise.
        self.arrivals = Default::default();
        if let Some((magnifier, context)) = self.magnifier() {
            magnifier.zoom(steps, at, context);
        } else if let Some(scroll) = self.scroll() {
            scroll.by(-2.0 * steps * row, &page);
        } else if let Some((game, context)) = self.game() {
            game.wheel(at, steps, context);
        }
    }

    pub(super) fn touch(&self, control: &Control, page: &Page) -> Touch {
        let pressing = |press: &Press| {
            matches!(&press.owner, Owner::Control(name) if *name == control.name)
                && control.rect.grown(self.context.theme.px(SLIP)).contains(press.at)
        };
        let hovered = |at: Point| {
            control.rect.contains(at)
                && page.control_at(at).is_some_and(|top| top.name == control.name)
        };
        if self.presses.iter().any(pressing) {
            Touch::Press
        } else if self.presses.is_empty() && self.hover.is_some_and(hovered) {
            Touch::Hover
        } else {
            Touch::None
        }
    }
}
