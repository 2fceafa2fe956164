//! Tells systemd's watchdog that the main loop is still running. If the service has no watchdog, no
//! keep-alive messages are sent.

use sd_notify::NotifyState;

use crate::scene::Millis;

/// The number of keep-alive messages per watchdog timeout. Two of them can be late before systemd
/// decides that the kiosk has frozen.
const FEEDS_PER_TIMEOUT: Millis = 3;

pub struct Watchdog {
    interval: Option<Millis>,
    due: Millis,
}

impl Watchdog {
    pub fn start() -> Watchdog {
        tell(NotifyState::Ready);
        let timeout = sd_notify::watchdog_enabled().map(|time| time.as_millis() as Millis);
        Watchdog { interval: timeout.map(|time| time / FEEDS_PER_TIMEOUT), due: 0 }
    }

    /// Sends a keep-alive message if one is due. Returns when the next is due, or `None` if there
    /// is no watchdog.
    pub fn feed(&mut self, now: Millis) -> Option<Millis> {
        let interval = self.interval?;
        if now >= self.due {
            tell(NotifyState::Watchdog);
            self.due = now + interval;
        }
        Some(self.due)
    }
}

fn tell(state: NotifyState) {
    if let Err(error) = sd_notify::notify(&[state]) {
        log::info!("systemd could not be told: {error}");
    }
}
