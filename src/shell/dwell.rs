//! Dwell clicking, for head and eye pointers: holding the pointer still clicks. The pointer has to
//! move away before it can click again.

use super::stack::Stack;
use crate::geometry::Point;
use crate::kiosk::AppContext;
use crate::scene::Millis;
use crate::ui::{Action, Sheet};

/// How far the pointer may drift and still count as resting, in pixels before scaling.
const WANDER: f32 = 26.0;
/// The dwell time on the controls that lead to the aids menu. They respond even while dwell is off,
/// so that someone who cannot click can turn it on.
const AIDS_ROUTE_TIME: Millis = 2500;

#[derive(Default)]
pub struct Dwell {
    rest: Option<Rest>,
    has_moved: bool,
    /// Whether a real button or finger has been used since the last dwell click. If so, this player
    /// can reach the aids menu without dwelling.
    has_clicked: bool,
    /// Whether there has been a dwell click. If so, this player may need to reach the aids menu by
    /// dwelling from inside a game too.
    has_dwell_clicked: bool,
}

#[derive(Clone, Copy)]
struct Rest {
    anchor: Point,
    at: Point,
    since: Millis,
    /// How long the pointer must rest here to click. `None` once it has clicked, or if resting here
    /// does not click.
    time: Option<Millis>,
}

impl Dwell {
    pub fn hover(&mut self, at: Option<Point>, stack: &Stack, context: &AppContext) {
        let Some(at) = at else { return self.rest = None };
        match &mut self.rest {
            Some(rest) if (at - rest.anchor).length() <= context.theme.px(WANDER) => rest.at = at,
            earlier => {
                self.has_moved |= earlier.is_some();
                let in_games = context.policy().expects_strangers() || self.has_dwell_clicked;
                let time = match context.settings().aids.dwell {
                    0 if self.has_moved
                        && !self.has_clicked
                        && leads_to_aids(at, in_games, stack, context) =>
                    {
                        Some(AIDS_ROUTE_TIME)
                    }
                    0 => None,
                    time => Some(time),
                };
                self.rest = Some(Rest { anchor: at, at, since: context.now, time });
            }
        }
    }

    /// Records the use of a real button or finger, which cancels the countdown.
    pub fn note_pointer(&mut self, at: Point, now: Millis) {
        self.has_clicked = true;
        self.rest = Some(Rest { anchor: at, at, since: now, time: None });
    }

    /// Cancels the countdown. Call it when whatever was under the pointer has gone.
    pub fn call_off(&mut self) {
        if let Some(rest) = &mut self.rest {
            rest.time = None;
        }
    }

    /// Returns where to click once the pointer has rested for long enough.
    pub fn tick(&mut self, context: &AppContext) -> Option<Point> {
        let rest = self.rest.as_mut()?;
        let due = rest.since + rest.time?;
        if context.now < due {
            context.wake_at(due);
            return None;
        }
        (rest.time, self.has_clicked, self.has_dwell_clicked) = (None, false, true);
        Some(rest.at)
    }

    /// The position of the pending click, and the countdown's progress from 0 to 1.
    pub fn countdown(&self, context: &AppContext) -> Option<(Point, f32)> {
        let rest = self.rest?;
        Some((rest.at, context.progress(rest.since, rest.time?)))
    }
}

/// Whether resting the pointer at `at` should click even though dwell clicking is off. This is true
/// only on the way to the switch that turns it on in the aids menu. If `in_games` is true, the
/// button that opens a game's More menu also counts.
fn leads_to_aids(at: Point, in_games: bool, stack: &Stack, context: &AppContext) -> bool {
    if stack.navigator().is_attracting() || stack.sheets().is_idle_warning() {
        return context.policy().expects_strangers();
    }
    let is_in_aids = matches!(stack.sheets().current(), Some(Sheet::Aids { .. }));
    stack.front_page(context).control_at(at).is_some_and(|control| match &control.action {
        Action::Open(Sheet::Aids { .. } | Sheet::Leave) => true,
        Action::Open(Sheet::More) => in_games,
        Action::ChangeSettings(after) => is_in_aids && control.enabled && after.aids.dwell > 0,
        Action::TurnPage | Action::Close => is_in_aids,
        _ => false,
    })
}
