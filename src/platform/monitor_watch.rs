//! Decides when the console's window must be opened again, because a television has been switched
//! on, its cable moved, or a laptop's lid closed.

use super::console::Monitors;
use super::window::Window;
use crate::scene::Millis;

/// A television that is starting comes and goes several times, so the monitors are looked at only
/// after this long without news.
const SETTLING: Millis = 1500;

#[derive(Default)]
pub struct MonitorWatch {
    at_opening: Monitors,
    look_at: Option<Millis>,
}

impl MonitorWatch {
    pub fn new(window: &Window) -> MonitorWatch {
        let at_opening = window.is_on_console().then(Monitors::as_last_probed).unwrap_or_default();
        MonitorWatch { at_opening, look_at: None }
    }

    pub fn note_news(&mut self, now: Millis) {
        self.look_at = Some(now + SETTLING);
    }

    pub fn next_look(&self, now: Millis) -> Option<Millis> {
        self.look_at.filter(|&time| time > now)
    }

    /// Looks at the monitors, if that is due. Returns whether they differ from those that the
    /// window was opened on. While there is none, the window is kept for the same one to return.
    pub fn look(&mut self, window: &Window, now: Millis) -> Option<bool> {
        self.look_at.take_if(|time| *time <= now)?;
        let monitors = window.probe_monitors();
        Some(!monitors.is_empty() && monitors != self.at_opening)
    }
}
