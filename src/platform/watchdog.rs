//! Tells systemd that the main loop is still turning. Without a watchdog, it does nothing.

use sd_notify::NotifyState;

use crate::scene::Millis;

/// Two may be late before the kiosk is taken for frozen.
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

    /// Returns when to call again.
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
