//! For how long the staff screen can be used: while a code is on offer, and after the last touch.

use crate::scene::Millis;
use crate::screens::context::Context;
use crate::screens::phone_code::{self, TIMEOUT};

/// From when the packaged service comes on screen. After that, only a visitor is likely to be there.
const OFFER_TIME: Millis = 5 * 60 * 1000;

/// Whether whoever is at the screen may choose the code.
pub fn offers_code(context: &Context) -> bool {
    let is_unset = context.setup.is_first_start && context.usual.kiosk.exit_code.is_none();
    is_unset && context.is_before(context.opened_at + OFFER_TIME)
}

#[derive(Default)]
pub struct Access {
    is_locked: bool,
    last_work: Millis,
}

impl Access {
    /// It has been left to copy or to listen, so the next hand may be a visitor's.
    pub fn is_locked(&self) -> bool {
        self.is_locked
    }

    /// Work that staff have started keeps the screen open, though not unlocked.
    pub fn note_work(&mut self, now: Millis) {
        self.last_work = now;
    }

    /// Returns whether the screen stays open.
    pub fn tick(&mut self, context: &Context) -> bool {
        self.is_locked |= !context.is_before(context.last_input + TIMEOUT);
        !phone_code::has_timed_out(self.last_work, context)
    }
}
