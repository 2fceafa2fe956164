//! Decides when to discard the correction that staff have made to a kiosk's clock.
//!
//! A machine with no network may have the wrong time, and the correction must end once the system
//! clock is set. A machine whose clock is synchronised over the network can only have the wrong
//! time zone, so there the correction must last.

use crate::settings::Settings;
use crate::ui::wall_clock::{MINUTE, WallClock};

/// If staff have changed the clock correction between `before` and `after`, records in `after`
/// whether the correction should be kept when the system clock is later set.
pub fn note_change(before: &Settings, after: &mut Settings, clock: WallClock) {
    if before.kiosk.clock_shift != after.kiosk.clock_shift {
        after.kiosk.clock_shift_lasts = Some(clock.is_synchronised);
    }
}

/// Whether staff's correction to the clock should be discarded, given two successive readings of
/// the system clock.
pub fn is_outdated(settings: &Settings, before: WallClock, now: WallClock) -> bool {
    let has_been_set = now.is_synchronised || before.at_boot.abs_diff(now.at_boot) > MINUTE;
    settings.kiosk.clock_shift != 0
        && settings.kiosk.clock_shift_lasts == Some(false)
        && has_been_set
}
