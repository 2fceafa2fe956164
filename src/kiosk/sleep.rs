//! Turns an idle kiosk's display off, after a timeout or outside opening hours.

use super::app_context::AppContext;
use crate::protocol::{Effect, Platform};
use crate::scene::Millis;

/// How long the display stays on after a pointer moves without clicking. An X server wakes the
/// display on any movement, and would otherwise leave it on and showing black.
const GLANCE: Millis = 20_000;
/// How long a display takes to light up. A touch can arrive as a movement that wakes the display,
/// and then as a press.
const WARM_UP: Millis = 1000;

pub struct Sleep {
    /// When the kiosk went idle, or when its opening hours last began, whichever is later.
    since: Millis,
    was_open: bool,
    is_asleep: bool,
    woke_at: Option<Millis>,
}

impl Sleep {
    pub fn new(now: Millis) -> Sleep {
        Sleep { since: now, was_open: true, is_asleep: false, woke_at: None }
    }

    pub fn is_asleep(&self) -> bool {
        self.is_asleep
    }

    /// Whether the display has been on for long enough to be seen.
    pub fn is_lit(&self, now: Millis) -> bool {
        !self.is_asleep && self.woke_at.is_none_or(|time| now >= time + WARM_UP)
    }

    pub fn tick(&mut self, context: &mut AppContext) {
        let is_open = context.is_open();
        if !std::mem::replace(&mut self.was_open, is_open) && is_open {
            self.since = context.now;
        }
        let seconds = if is_open { context.settings().kiosk.sleep } else { Some(0) };
        let glance = if context.last_input > self.since { context.last_input + GLANCE } else { 0 };
        let due = seconds.map(|seconds| glance.max(self.since + seconds * 1000));
        if let Some(due) = due.filter(|&due| context.now < due) {
            context.wake_at(due);
        }
        self.set(due.is_some_and(|due| context.now >= due), context);
    }

    pub fn end(mut self, context: &mut AppContext) {
        self.set(false, context);
    }

    fn set(&mut self, is_asleep: bool, context: &mut AppContext) {
        if std::mem::replace(&mut self.is_asleep, is_asleep) != is_asleep {
            self.woke_at = (!is_asleep).then_some(context.now);
            let turns_off = is_asleep && context.settings().kiosk.display_off != Some(false);
            context.request(Effect::Platform(Platform::Sleep(turns_off)));
        }
    }
}
