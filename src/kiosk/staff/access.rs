//! The staff screen's time limits: how long the offer to choose a code lasts, and when an
//! unattended screen locks or closes.

use crate::kiosk::app_context::AppContext;
use crate::kiosk::phone_code::{self, TIMEOUT};
use crate::scene::Millis;

/// How long after the window first appears the kiosk offers to let the user choose a staff code.
/// Any later, the person at the screen is likely to be a visitor.
const OFFER_TIME: Millis = 5 * 60 * 1000;

/// Whether anyone at the screen may choose the staff code. This holds only for the first minutes
/// after the packaged service starts without ever having had a code.
pub fn offers_code(context: &AppContext) -> bool {
    let is_unset =
        context.setup.is_first_start && context.visitor_defaults.kiosk.exit_code.is_none();
    is_unset && context.wait_until(context.opened_at + OFFER_TIME)
}

#[derive(Default)]
pub struct Access {
    is_locked: bool,
    last_work: Millis,
}

impl Access {
    /// Whether the code must be entered again. The screen can stay open unattended while it copies
    /// photos or receives them from phones, and the next person to touch it may be a visitor.
    pub fn is_locked(&self) -> bool {
        self.is_locked
    }

    /// Records progress in work that staff started, such as copying. That keeps the screen open,
    /// but does not stop it from locking.
    pub fn note_work(&mut self, now: Millis) {
        self.last_work = now;
    }

    /// Locks the screen after `TIMEOUT` without input. Returns false when the screen should close.
    pub fn tick(&mut self, context: &AppContext) -> bool {
        if !context.policy().has_staff() {
            return true;
        }
        self.is_locked |= !context.wait_until(context.last_input + TIMEOUT);
        !phone_code::has_timed_out(self.last_work, context)
    }
}
