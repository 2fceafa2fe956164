//! Notices the size that the player gives the window, so that it can be remembered.

use super::window::Window;
use crate::scene::Millis;
use crate::store::WindowSize;

/// A window manager reports a new size and a new state apart, so both get this long to arrive.
const SETTLE: Millis = 500;

pub struct SizeWatcher {
    known: WindowSize,
    look_at: Option<Millis>,
}

impl SizeWatcher {
    pub fn new(first: WindowSize) -> SizeWatcher {
        SizeWatcher { known: first, look_at: None }
    }

    pub fn may_have_changed(&mut self, now: Millis) {
        self.look_at = Some(now + SETTLE);
    }

    pub fn next_look(&self) -> Option<Millis> {
        self.look_at
    }

    /// The size to remember, if it has settled and is new.
    pub fn look(&mut self, window: &Window, now: Millis) -> Option<WindowSize> {
        self.look_at.take_if(|time| *time <= now)?;
        let found = window.size_unless_fullscreen()?;
        let found =
            if found.maximised { WindowSize { maximised: true, ..self.known } } else { found };
        (std::mem::replace(&mut self.known, found) != found).then_some(found)
    }
}
