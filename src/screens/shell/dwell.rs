//! Clicks where a head or eye pointer comes to rest. It has to move away before it clicks again.

use super::stack::Stack;
use crate::geometry::Point;
use crate::scene::Millis;
use crate::screens::action::Sheet;
use crate::screens::context::Context;

/// How far a resting pointer may wander, before scaling.
const WANDER: f32 = 26.0;
/// The time for the way to the aids, while dwell is still off.
const WAY_IN_TIME: Millis = 2500;

#[derive(Default)]
pub struct Dwell {
    rest: Option<Rest>,
    has_moved: bool,
    /// Whoever can click needs no way in.
    has_clicked: bool,
    /// Whoever has clicked by resting may need a way back, from anywhere.
    has_rested: bool,
}

#[derive(Clone, Copy)]
struct Rest {
    anchor: Point,
    at: Point,
    since: Millis,
    /// How long it takes to click here. `None` once it has, or if it will not.
    time: Option<Millis>,
}

impl Dwell {
    pub fn hover(&mut self, at: Option<Point>, stack: &Stack, context: &Context) {
        let Some(at) = at else { return self.rest = None };
        match &mut self.rest {
            Some(rest) if (at - rest.anchor).length() <= context.theme.px(WANDER) => rest.at = at,
            earlier => {
                self.has_moved |= earlier.is_some();
                let in_games = context.kiosk || self.has_rested;
                let time = match context.settings.aids.dwell {
                    0 if self.has_moved
                        && !self.has_clicked
                        && is_way_in(at, in_games, stack, context) =>
                    {
                        Some(WAY_IN_TIME)
                    }
                    0 => None,
                    time => Some(time),
                };
                self.rest = Some(Rest { anchor: at, at, since: context.now, time });
            }
        }
    }

    /// For a real button or finger.
    pub fn note_pointer(&mut self, at: Point, now: Millis) {
        self.has_clicked = true;
        self.rest = Some(Rest { anchor: at, at, since: now, time: None });
    }

    /// For when what the pointer was resting on has gone.
    pub fn call_off(&mut self) {
        if let Some(rest) = &mut self.rest {
            rest.time = None;
        }
    }

    /// Returns where to click, when it is time to.
    pub fn tick(&mut self, context: &Context) -> Option<Point> {
        let rest = self.rest.as_mut()?;
        let due = rest.since + rest.time?;
        if context.now < due {
            context.wake_at(due);
            return None;
        }
        (rest.time, self.has_clicked, self.has_rested) = (None, false, true);
        Some(rest.at)
    }

    /// Where it is about to click, and how near to that it is.
    pub fn countdown(&self, context: &Context) -> Option<(Point, f32)> {
        let rest = self.rest?;
        Some((rest.at, context.progress(rest.since, rest.time?)))
    }
}

/// Whether a point is on the way to the aids. Someone who cannot click has to get there.
fn is_way_in(at: Point, in_games: bool, stack: &Stack, context: &Context) -> bool {
    if stack.navigator().attract().is_some() || stack.sheets().is_idle_warning() {
        return context.kiosk;
    }
    let is_in_aids = matches!(stack.sheets().current(), Some(Sheet::Aids { .. }));
    stack.front_page(context).control_at(at).is_some_and(|control| match control.name.as_str() {
        "aids" | "leave" => true,
        "more" => in_games,
        "dwell" | "turn-page" | "close" => is_in_aids,
        _ => false,
    })
}
