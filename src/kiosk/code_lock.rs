//! Checks the staff code. Each wrong attempt doubles the wait before the next is accepted.

use super::app_context::AppContext;
use crate::scene::Millis;

const FIRST_WAIT: Millis = 1000;
/// The wait is capped so that a child at the keypad cannot lock staff out for long.
const LONGEST_WAIT: Millis = 5 * 60 * 1000;
/// After this long without a wrong code, the next wrong code waits only `FIRST_WAIT` again.
const MEMORY: Millis = 60 * 60 * 1000;

#[derive(Default)]
pub struct CodeLock {
    wait: Millis,
    last_wrong: Millis,
}

impl CodeLock {
    /// The seconds until another attempt is accepted. Schedules a wake-up for when that number
    /// changes.
    pub fn seconds_left(&self, context: &AppContext) -> u64 {
        let left = (self.last_wrong + self.wait).saturating_sub(context.now);
        if left > 0 {
            context.wake_at(context.now + (left - 1) % 1000 + 1);
        }
        left.div_ceil(1000)
    }

    /// Returns whether `digits` is the right code, or `None` if the wait is not over yet.
    pub fn check(&mut self, digits: &str, context: &AppContext) -> Option<bool> {
        if self.seconds_left(context) > 0 {
            return None;
        }
        let is_right = context.visitor_defaults.kiosk.exit_code.as_deref() == Some(digits);
        let before = if context.now < self.last_wrong + MEMORY { self.wait } else { 0 };
        self.wait = if is_right { 0 } else { (2 * before).clamp(FIRST_WAIT, LONGEST_WAIT) };
        self.last_wrong = context.now;
        Some(is_right)
    }
}
