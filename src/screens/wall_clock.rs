//! The date and the time of day. Unlike a game's time, they jump when the machine wakes from
//! sleep or its clock is set.

use crate::scene::Millis;

pub const MINUTE: Millis = 60_000;
const DAY: Millis = 24 * 60 * MINUTE;
pub const WEEK: Millis = 7 * DAY;

#[derive(Clone, Copy, Debug, Default)]
pub struct WallClock {
    /// Since 1970 began in UTC.
    pub since_1970: Millis,
    /// How many milliseconds the player's clock is ahead of UTC.
    pub ahead: i64,
    /// When the machine started, as `since_1970`. It changes only when the clock is set.
    pub at_boot: i64,
    /// The network is keeping the clock right.
    pub is_synchronised: bool,
}

impl WallClock {
    pub fn after(self, time: Millis) -> WallClock {
        WallClock { since_1970: self.since_1970 + time, ..self }
    }

    /// Days since 1970, by the player's date.
    pub fn day(self) -> i64 {
        (self.local() / DAY) as i64
    }

    /// When the player's day began, as `since_1970`.
    pub fn midnight(self) -> Millis {
        self.since_1970.saturating_sub(self.local() % DAY)
    }

    pub fn since_monday(self) -> Millis {
        // 1970 began on a Thursday.
        (self.local() + 3 * DAY) % WEEK
    }

    fn local(self) -> Millis {
        self.since_1970.saturating_add_signed(self.ahead)
    }
}
