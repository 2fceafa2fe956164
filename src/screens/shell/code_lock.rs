//! Checks the staff's code. Each wrong one doubles the wait before the next is looked at.

use crate::scene::Millis;
use crate::screens::context::Context;

const FIRST_WAIT: Millis = 1000;
/// So that a child at the keypad cannot shut staff out for long.
const LONGEST_WAIT: Millis = 5 * 60 * 1000;
/// Wrong codes are forgotten this long after the last.
const MEMORY: Millis = 60 * 60 * 1000;

#[derive(Default)]
pub struct CodeLock {
    wait: Millis,
    last_wrong: Millis,
}

impl CodeLock {
    /// Until the next code will be looked at.
    pub fn seconds_left(&self, context: &Context) -> u64 {
        let left = (self.last_wrong + self.wait).saturating_sub(context.now);
        if left > 0 {
            context.wake_at(context.now + (left - 1) % 1000 + 1);
        }
        left.div_ceil(1000)
    }

    /// Whether it is right, or `None` if it is too soon to say.
    pub fn check(&mut self, digits: &str, context: &Context) -> Option<bool> {
        if self.seconds_left(context) > 0 {
            return None;
        }
        let is_right = context.settings.kiosk.exit_code.as_deref() == Some(digits);
        let before = if context.now < self.last_wrong + MEMORY { self.wait } else { 0 };
        self.wait = if is_right { 0 } else { (2 * before).clamp(FIRST_WAIT, LONGEST_WAIT) };
        self.last_wrong = context.now;
        Some(is_right)
    }
}
