//! Routes pointer input. Whatever a press lands on receives all of that pointer's events until the
//! press ends.

use super::arrivals::Arrivals;
use super::double_click::DoubleClick;
use super::guard::Guard;
use super::stack::{Stack, Trigger};
use crate::games::Clicked;
use crate::geometry::{Point, xy};
use crate::kiosk::AppContext;
use crate::scene::{Button, Millis, Phase, Pointer, PointerId};
use crate::ui::widgets::{Control, Look, Page, Scroll, Theme, Touch};

/// On a scrollable page, a press that moves this far vertically turns into a scroll.
const SCROLL_SLOP: f32 = 14.0;
/// A shaky hand may slip this far off a control and still press it.
const SLIP: f32 = 12.0;

#[derive(Default)]
pub struct Pointers {
    presses: Vec<Press>,
    hover: Option<Point>,
    double_click: DoubleClick,
    arrivals: Arrivals,
    guard: Guard,
}

struct Press {
    id: PointerId,
    from: Point,
    at: Point,
    since: Millis,
    owner: Owner,
}

/// What a press landed on, and so what receives the rest of its events.
#[derive(PartialEq)]
enum Owner {
    Control(String),
    Game {
        is_double: bool,
    },
    Magnifier,
    Scroll,
    /// The scroll bar, whose thumb follows the pointer.
    Thumb,
    Nobody,
}

impl Pointers {
    pub fn is_pressed(&self) -> bool {
        !self.presses.is_empty()
    }

    /// Where the mouse is.
    pub fn hover(&self) -> Option<Point> {
        self.hover
    }

    /// Whether this event is a movement of a pointer that was pressed on the game.
    pub fn is_drag_in_game(&self, pointer: Pointer) -> bool {
        let is_it =
            |press: &Press| press.id == pointer.id && matches!(press.owner, Owner::Game { .. });
        pointer.phase == Phase::Move && self.presses.iter().any(is_it)
    }

    /// Makes the presses in progress do nothing more. Call it when what they landed on has gone.
    pub fn forget_presses(&mut self) {
        for press in &mut self.presses {
            press.owner = Owner::Nobody;
        }
    }

    pub fn move_hover(&mut self, at: Option<Point>, stack: &Stack, context: &AppContext) {
        self.hover = at;
        if let Some(at) = at {
            self.aim(at, stack, context);
        }
    }

    pub fn handle(&mut self, pointer: Pointer, stack: &mut Stack, context: &mut AppContext) {
        let Pointer { id, phase, at } = pointer;
        self.hover = matches!(id, PointerId::Mouse(_)).then_some(at);
        if phase == Phase::Press {
            let owner = self.owner_of(pointer, stack, context);
            if !matches!(owner, Owner::Control(_)) {
                self.guard.note_other_press();
            }
            self.presses.push(Press { id, from: at, at, since: context.now, owner });
        }
        let Some(index) = self.presses.iter().position(|press| press.id == id) else { return };
        // Record which control is under the pointer now, before the release can change the screen,
        // so that a control that then appears there is recognised as new.
        if phase == Phase::Release {
            self.aim(at, stack, context);
        }
        let press = &mut self.presses[index];
        let step = at - std::mem::replace(&mut press.at, at);
        match press.owner {
            Owner::Game { is_double } => {
                match stack.game_mut().map(|game| game.pointer(pointer, is_double, context)) {
                    Some(Clicked::Yes) => {
                        self.double_click.note_move(press.from, press.since, context.now)
                    }
                    Some(Clicked::Stray) => self.guard.note_stray(context.now),
                    Some(Clicked::No) | None => {}
                }
            }
            Owner::Magnifier => {
                if let Some(magnifier) = stack.sheets_mut().magnifier() {
                    magnifier.slide(step, context);
                }
            }
            _ => press.drag_on_page(step.y, stack, context),
        }
        if matches!(phase, Phase::Release | Phase::Cancel) {
            let press = self.presses.remove(index);
            match (&press.owner, stack.scroll()) {
                (Owner::Control(name), _) if phase == Phase::Release => {
                    self.click(name, &press, stack, context)
                }
                (Owner::Scroll, Some(scroll)) => scroll.let_go(context.now),
                _ => {}
            }
        }
    }

    /// Performs a dwell click. It is always deliberate, so the checks for accidental presses are
    /// reset first.
    pub fn dwell(&mut self, at: Point, stack: &mut Stack, context: &mut AppContext) {
        (self.guard, self.arrivals, self.double_click) = Default::default();
        // Somebody who has yet to turn dwell on needs the home screen, where the aids are.
        if context.settings().aids.dwell == 0 && stack.navigator_mut().end_attract(context) {
            return;
        }
        for phase in [Phase::Press, Phase::Release] {
            self.handle(Pointer { id: PointerId::Mouse(Button::Left), phase, at }, stack, context);
        }
    }

    pub fn wheel(&mut self, at: Point, steps: f32, stack: &mut Stack, context: &mut AppContext) {
        let page = stack.front_page(context);
        // Reset the check that ignores presses on a control that has just appeared under the
        // pointer. The player expects scrolling to bring one there, and may press it at once.
        self.arrivals = Arrivals::default();
        if let Some(magnifier) = stack.sheets_mut().magnifier() {
            magnifier.zoom(steps, at, context);
        } else if let Some(scroll) = stack.scroll() {
            scroll.by(-2.0 * steps * context.theme.row(), &page);
        } else if let Some(game) = stack.game_mut() {
            game.wheel(at, steps, context);
        }
    }

    /// Pans the enlarged picture or the game's table after a sideways scroll.
    pub fn sideways(&mut self, at: Point, steps: f32, stack: &mut Stack, context: &mut AppContext) {
        let by = xy(-steps * context.theme.row(), 0.0);
        if let Some(magnifier) = stack.sheets_mut().magnifier() {
            magnifier.slide(by, context);
        } else if !stack.sheets().is_open()
            && let Some(game) = stack.game_mut()
        {
            game.slide(at, by, context);
        }
    }

    /// Notes any control that has appeared under a stationary pointer. See `Arrivals`.
    pub fn watch_for_arrivals(&mut self, stack: &Stack, context: &AppContext) {
        if let Some(at) = self.arrivals.place().filter(|_| !self.is_pressed()) {
            self.arrivals.see(name_of_control_at(at, stack, context), context.now);
        }
    }

    /// Whether to draw `control` as pressed or hovered. `page` is the control's page, or `None` if
    /// a sheet covers that page.
    pub fn touch(&self, control: &Control, page: Option<&Page>, theme: Theme) -> Touch {
        let pressing = |press: &Press| {
            matches!(&press.owner, Owner::Control(name) if *name == control.name)
                && control.rect.grown(theme.px(SLIP)).contains(press.at)
        };
        let hovered = |at: Point| {
            control.rect.contains(at)
                && page
                    .and_then(|page| page.control_at(at))
                    .is_some_and(|top| top.name == control.name)
        };
        if self.presses.iter().any(pressing) {
            Touch::Press
        } else if self.presses.is_empty() && self.hover.is_some_and(hovered) {
            Touch::Hover
        } else {
            Touch::None
        }
    }

    fn aim(&mut self, at: Point, stack: &Stack, context: &AppContext) {
        if !self.arrivals.is_resting(at) {
            self.arrivals.aim(at, name_of_control_at(at, stack, context));
        }
    }

    fn owner_of(
        &mut self,
        Pointer { id, at, .. }: Pointer,
        stack: &mut Stack,
        context: &mut AppContext,
    ) -> Owner {
        let (now, is_double) = (context.now, self.double_click.doubles_control(at, context.now));
        if stack.navigator_mut().touch_attract(context) {
            self.double_click.note_control(at, now);
            return Owner::Nobody;
        }
        if is_double || stack.interrupt(context) {
            return Owner::Nobody;
        }
        let (page, notice) = (stack.front_page(context), stack.notice_page(context));
        // A press during momentum scrolling only stops the scrolling. It does not activate the
        // control that it lands on.
        let mut was_coasting = false;
        if let Some(scroll) = stack.scroll() {
            was_coasting = scroll.is_coasting();
            scroll.stop(&page);
        }
        if let Some(control) =
            notice.control_at(at).or(page.control_at(at)).filter(|_| !was_coasting)
        {
            let is_main_button = !matches!(id, PointerId::Mouse(Button::Middle | Button::Right));
            let takes_it = control.enabled && is_main_button && !self.arrivals.blocks(at, now);
            return if takes_it { Owner::Control(control.name.clone()) } else { Owner::Nobody };
        }
        let (sheets, on_card) =
            (stack.sheets_mut(), page.card.is_some_and(|card| card.contains(at)));
        if sheets.magnifier().is_some_and(|magnifier| magnifier.is_zoomed()) {
            Owner::Magnifier
        } else if Scroll::limit(&page) > 0.0 && Scroll::track(&page, context.theme).contains(at) {
            Owner::Thumb
        } else if sheets.is_on_leave_button(at) {
            Owner::Nobody
        } else if sheets.closes_at_any_press() || (sheets.is_open() && !on_card) {
            sheets.close();
            self.double_click.note_control(at, now);
            Owner::Nobody
        } else if stack.scroll().is_some() {
            Owner::Scroll
        } else {
            Owner::Game { is_double: self.double_click.doubles_move(at, now) }
        }
    }

    fn click(&mut self, name: &str, press: &Press, stack: &mut Stack, context: &mut AppContext) {
        let (page, notice) = (stack.front_page(context), stack.notice_page(context));
        let is_hit = |control: &&Control| {
            let mut areas = [control.visible()].into_iter().chain(control.release_area);
            control.enabled && areas.any(|it| it.grown(context.theme.px(SLIP)).contains(press.at))
        };
        let Some(control) = notice.named(name).or(page.named(name)).filter(is_hit) else { return };
        let has_slid = (press.at - press.from).length() > control.rect.width() / 3.0;
        if control.guarded && !self.guard.admits(name, press.since, has_slid, context.now) {
            return;
        }
        stack.act(
            control.action.clone(),
            Trigger { anchor: control.rect, began: press.since },
            context,
        );
        let still_there =
            |page: &Page| page.named(name).is_some_and(|same| same.visible().contains(press.at));
        let front = stack.front_page(context);
        let is_gone = !still_there(&front) && !still_there(&stack.notice_page(context));
        if is_gone || control.look == Look::Switch {
            self.double_click.note_control(press.at, context.now);
        } else if front.named(name).is_some_and(|same| same.on != control.on) {
            self.double_click.note_toggle(press.at, context.now);
        }
    }
}

impl Press {
    fn drag_on_page(&mut self, step: f32, stack: &mut Stack, context: &AppContext) {
        if stack.scroll().is_none() {
            return;
        }
        let page = stack.front_page(context);
        let is_far = (self.at.y - self.from.y).abs() > context.theme.px(SCROLL_SLOP);
        let can_scroll = Scroll::limit(&page) > 0.0 && page.view.contains(self.from);
        if matches!(self.owner, Owner::Control(_)) && is_far && can_scroll {
            self.owner = Owner::Scroll;
        }
        match (&self.owner, stack.scroll()) {
            (Owner::Scroll, Some(scroll)) if step != 0.0 => scroll.drag(-step, &page, context.now),
            (Owner::Thumb, Some(scroll)) => scroll.put_thumb(self.at.y, &page, context.theme),
            _ => {}
        }
    }
}

fn name_of_control_at(at: Point, stack: &Stack, context: &AppContext) -> Option<String> {
    let named = |page: Page| page.control_at(at).map(|control| control.name.clone());
    named(stack.notice_page(context)).or_else(|| named(stack.front_page(context)))
}
