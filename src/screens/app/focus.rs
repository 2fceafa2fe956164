//! Play by keyboard or game pad: shortcuts, and a focus that moves among controls, cards and pieces.

use super::App;
use crate::geometry::{Point, Rect, xy};
use crate::scene::Key;
use crate::screens::action::{Action, Number, Sheet};
use crate::screens::effect::{Effect, Platform};
use crate::screens::widgets::Control;

#[derive(Clone, Debug, PartialEq)]
enum Target {
    Control(String),
    Stop(usize),
    /// Whatever suits a new screen best.
    First,
}

#[derive(Clone, Debug)]
pub struct Focus {
    target: Target,
    pub rect: Rect,
    lane: Rect,
}

impl Focus {
    pub fn lost(self) -> Focus {
        Focus { target: Target::First, ..self }
    }

    fn is_on_table(&self) -> bool {
        matches!(self.target, Target::Stop(_))
    }

    /// How far it is to `other` in this direction, if that is where it lies. Less is nearer.
    fn distance(&self, other: &Focus, direction: Point) -> Option<[u32; 3]> {
        let (between, across) =
            (other.rect.centre() - self.rect.centre(), xy(direction.y.abs(), direction.x.abs()));
        let (ahead, aside) = (between.dot(direction), between.dot(across).abs());
        let shared = self.lane.clipped(other.lane).size().dot(across);
        let is_alike = self.is_on_table() == other.is_on_table();
        let distance = if direction.x == 0.0 {
            [0.0, ahead + if shared > 0.0 { 0.1 * aside } else { 60.0 - 3.0 * shared }, 0.0]
        } else if shared >= self.lane.height().min(other.lane.height()) / 2.0 {
            [f32::from(!is_alike), ahead, aside]
        } else if is_alike && self.is_on_table() && aside <= ahead {
            // Scattered pieces lie in no rows.
            [0.0, ahead + 3.0 * aside, 0.0]
        } else {
            return None;
        };
        (ahead >= 1.0).then(|| distance.map(|part| part as u32))
    }
}

impl App {
    pub(super) fn key(&mut self, key: Key) {
        if self.wake_up() || self.game().is_some_and(|(game, context)| game.interrupt(context)) {
            return;
        }
        let sheet = self.sheet.as_ref().map(|open| open.sheet);
        let typing = matches!(sheet, Some(Sheet::Keypad(_)));
        let key = match key {
            Key::SignOrDigit { sign, digit } => Key::Char(if typing { digit } else { sign }),
            key => key,
        };
        if sheet.is_none() && self.game().is_some_and(|(game, context)| game.key(key, context)) {
            return;
        }
        if let Some((magnifier, context)) = self.magnifier()
            && magnifier.key(key, context)
        {
            return;
        }
        let action = match key {
            _ if sheet == Some(Sheet::StillThere) => Action::Close,
            Key::Quit => Action::Quit,
            Key::Fullscreen => Action::Fullscreen,
            Key::StaffExit if self.context.settings.kiosk.exit_code.is_some() => {
                Sheet::Keypad(Number::ExitCode).into()
            }
            Key::StaffExit => return self.context.effects.push(Effect::Platform(Platform::Quit)),
            Key::Help if sheet != Some(Sheet::Keys) => Sheet::Keys.into(),
            Key::Escape | Key::Help if sheet.is_some() => Action::Close,
            Key::Char('p') if sheet == Some(Sheet::Paused) => Action::Close,
            Key::Char(digit @ '0'..='9') if typing => {
                self.focus = None;
                Action::Type(Some(digit))
            }
            Key::Backspace if typing => Action::Type(None),
            Key::Enter if typing && self.focus.is_none() => Action::Confirm,
            Key::Char('m') if sheet == Some(Sheet::More) => Action::Close,
            Key::Char('m') if sheet.is_none() => Sheet::More.into(),
            Key::PageUp | Key::PageDown if self.scroll().is_some() => {
                return self.wheel(Point::default(), if key == Key::PageUp { 4.0 } else { -4.0 });
            }
            _ => match self
                .shown_game()
                .filter(|_| sheet.is_none())
                .and_then(|game| game.shortcut(key))
            {
                Some(action) => action,
                None => return self.move_focus(key),
            },
        };
        self.act(action, Rect::default());
        self.refocus_after(sheet);
    }

    fn controls(&self) -> Vec<Control> {
        let mut controls = self.notice_page().controls;
        controls.extend(self.front_page().controls);
        controls.retain(|control| control.enabled && control.action != Action::Knock);
        controls
    }

    fn targets(&self) -> Vec<Focus> {
        let control = |control: Control| Focus {
            rect: control.rect,
            lane: control.rect,
            target: Target::Control(control.name),
        };
        let stops = self
            .shown_game()
            .filter(|_| self.sheet.is_none())
            .map(|game| game.stops(&self.context))
            .unwrap_or_default();
        let stops = stops.into_iter().map(|stop| Focus {
            target: Target::Stop(stop.id),
            rect: stop.rect,
            lane: stop.lane,
        });
        self.controls().into_iter().map(control).chain(stops).collect()
    }

    /// Where the focus is now. If its target has gone, the nearest of the same kind takes over.
    pub(super) fn current_focus(&self) -> Option<Focus> {
        let (focus, targets) = (self.focus.as_ref()?, self.targets());
        if self.shown_game().is_some_and(|game| game.is_carrying()) {
            return None;
        }
        if focus.target == Target::First {
            let controls = self.controls();
            let in_view = |control: &&Control| control.visible() == control.rect;
            let best =
                controls.iter().find(|control| control.primary).or(controls.iter().find(in_view));
            let is_best = |other: &&Focus| {
                best.is_some_and(|best| other.target == Target::Control(best.name.clone()))
            };
            return targets
                .iter()
                .find(|other| other.is_on_table())
                .or(targets.iter().find(is_best))
                .cloned();
        }
        let unlike = |other: &Focus| {
            (
                other.target != focus.target,
                other.is_on_table() != focus.is_on_table(),
                (other.rect.centre() - focus.rect.centre()).length() as u32,
            )
        };
        targets.into_iter().min_by_key(unlike)
    }

    fn move_focus(&mut self, key: Key) {
        if key == Key::Escape && self.context.notice.take().is_some() {
            return;
        }
        if key.direction().is_none()
            && !matches!(key, Key::Enter | Key::Next | Key::Previous | Key::Escape)
        {
            return;
        }
        // The first key only shows where the focus is.
        let Some(here) = self.current_focus() else {
            self.focus.get_or_insert(Focus {
                target: Target::First,
                rect: Rect::default(),
                lane: Rect::default(),
            });
            return self.reveal_focus();
        };
        let targets = self.targets();
        let index = targets.iter().position(|other| other.target == here.target).unwrap_or(0);
        let next = match (key, key.direction()) {
            (_, Some(direction)) => {
                let distances = targets
                    .iter()
                    .filter_map(|other| Some((here.distance(other, direction)?, other)));
                distances.min_by_key(|&(distance, _)| distance).map(|(_, other)| other)
            }
            (Key::Next, _) => targets.get((index + 1) % targets.len()),
            (Key::Previous, _) => targets.get((index + targets.len() - 1) % targets.len()),
            (Key::Escape, _) => {
                targets.iter().find(|other| other.is_on_table() != here.is_on_table())
            }
            _ => return self.activate(here),
        };
        self.focus = Some(next.cloned().unwrap_or(here));
        self.reveal_focus();
    }

    fn activate(&mut self, focus: Focus) {
        let sheet = self.sheet.as_ref().map(|open| open.sheet);
        self.focus = Some(focus.clone());
        match focus.target {
            Target::Stop(id) => {
                self.game().into_iter().for_each(|(game, context)| game.activate(id, context))
            }
            Target::Control(name) => {
                if let Some(control) =
                    self.controls().into_iter().find(|control| control.name == name)
                {
                    self.act(control.action, control.rect);
                }
            }
            Target::First => {}
        }
        self.refocus_after(sheet);
    }

    fn refocus_after(&mut self, sheet: Option<Sheet>) {
        if self.sheet.as_ref().map(|open| open.sheet) != sheet {
            self.focus = self.focus.take().map(Focus::lost);
        }
    }

    fn reveal_focus(&mut self) {
        let (Some(focus), page) = (self.current_focus(), self.front_page()) else { return };
        match &focus.target {
            &Target::Stop(id) => {
                self.game().into_iter().for_each(|(game, context)| game.reveal(id, context))
            }
            Target::Control(name)
                if page.named(name).is_some_and(|control| control.clip.is_some()) =>
            {
                let margin =
                    self.context.theme.row().min((page.view.height() - focus.rect.height()) / 2.0);
                self.scroll().into_iter().for_each(|scroll| {
                    scroll.by(-focus.rect.grown(margin).shift_into(page.view).y, &page)
                });
            }
            _ => {}
        }
        self.focus = Some(focus);
    }
}
