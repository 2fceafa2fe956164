//! The date and the time of day. Unlike a game's time, they jump when the machine wakes from
//! sleep or its clock is set.

use crate::scene::Millis;

pub const MINUTE: Millis = 60_000;
const DAY: Millis = 24 * 60 * MINUTE;
pub const WEEK: Millis = 7 * DAY;

#[derive(Clone, Copy, Debug, Default)]
pub struct WallClock {
    /// Milliseconds since the Unix epoch.
    pub since_1970: Millis,
    /// How many milliseconds the player's clock is ahead of UTC.
    pub ahead: i64,
    /// When the machine booted, in milliseconds since the epoch. It changes only when the clock is
    /// set.
    pub at_boot: i64,
    /// Whether the clock is synchronised over the network.
    pub is_synchronised: bool,
}

impl WallClock {
    pub fn after(self, time: Millis) -> WallClock {
        WallClock { since_1970: self.since_1970 + time, ..self }
    }

    /// The local date, as days since 1 January 1970.
    pub fn day(self) -> i64 {
        (self.local() / DAY) as i64
    }

    /// The most recent local midnight, in milliseconds since the epoch.
    pub fn midnight(self) -> Millis {
        self.since_1970.saturating_sub(self.local() % DAY)
    }

    pub fn since_monday(self) -> Millis {
        // 1970 began on a Thursday.
        (self.local() + 3 * DAY) % WEEK
    }

    /// The local date and time, as in `2027-05-17 14:05`.
    pub fn stamp(self) -> String {
        let time = jiff::Timestamp::from_millisecond(self.local() as i64).unwrap_or_default();
        time.strftime("%Y-%m-%d %H:%M").to_string()
    }

    fn local(self) -> Millis {
        self.since_1970.saturating_add_signed(self.ahead)
    }
}
