//! Notices the size that the player gives the window, so that it can be remembered.

use super::window::Window;
use crate::scene::Millis;
use crate::store::WindowSize;

/// How long to wait after a change before reading the size. A window manager reports the new size
/// and the new state (such as maximised) separately, and both must have arrived.
const SETTLE: Millis = 500;

pub struct SizeWatcher {
    known: WindowSize,
    /// When to read the window's size. `None` if no change is pending.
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

    /// Returns the size to remember, if it has settled and differs from the last. A maximised
    /// window keeps the size it had before it was maximised, and a full-screen one is ignored.
    pub fn look(&mut self, window: &Window, now: Millis) -> Option<WindowSize> {
        self.look_at.take_if(|time| *time <= now)?;
        let found = window.size_unless_fullscreen()?;
        let found =
            if found.maximised { WindowSize { maximised: true, ..self.known } } else { found };
        (std::mem::replace(&mut self.known, found) != found).then_some(found)
    }
}
