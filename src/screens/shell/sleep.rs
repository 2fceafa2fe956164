//! When an idle kiosk's display is off: after a while, and outside its opening hours.

use crate::scene::Millis;
use crate::screens::context::Context;
use crate::screens::effect::{Effect, Platform};

/// How long a pointer that only moves lights it for. An X server would leave it lit, and black.
const GLANCE: Millis = 20_000;

pub struct Sleep {
    /// When it went idle, or last opened.
    since: Millis,
    was_open: bool,
    is_asleep: bool,
}

impl Sleep {
    pub fn new(now: Millis) -> Sleep {
        Sleep { since: now, was_open: true, is_asleep: false }
    }

    pub fn is_asleep(&self) -> bool {
        self.is_asleep
    }

    pub fn tick(&mut self, context: &mut Context) {
        let is_open = context.is_open();
        if !std::mem::replace(&mut self.was_open, is_open) && is_open {
            self.since = context.now;
        }
        let seconds = if is_open { context.settings.kiosk.sleep } else { Some(0) };
        let glance = if context.last_input > self.since { context.last_input + GLANCE } else { 0 };
        let due = seconds.map(|seconds| glance.max(self.since + seconds * 1000));
        if let Some(due) = due.filter(|&due| context.now < due) {
            context.wake_at(due);
        }
        self.set(due.is_some_and(|due| context.now >= due), context);
    }

    pub fn end(mut self, context: &mut Context) {
        self.set(false, context);
    }

    fn set(&mut self, is_asleep: bool, context: &mut Context) {
        if std::mem::replace(&mut self.is_asleep, is_asleep) != is_asleep {
            context.request(Effect::Platform(Platform::Sleep(is_asleep)));
        }
    }
}
