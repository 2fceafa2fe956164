//! When the staff's correction of a kiosk's clock ends.
//!
//! A machine with no network has the wrong time, and the correction has to end once the system's
//! clock is set. A machine whose clock the network keeps can only be wrong about its time zone,
//! and there the correction has to last.

use super::wall_clock::{MINUTE, WallClock};
use crate::store::Settings;

/// If these settings change the correction, records whether it lasts when the clock is set.
pub fn note_change(before: &Settings, after: &mut Settings, clock: WallClock) {
    if before.kiosk.clock_shift != after.kiosk.clock_shift {
        after.kiosk.clock_shift_lasts = Some(clock.is_synchronised);
    }
}

/// Whether the correction ends, now that the clock has gone from one reading to the next.
pub fn is_outdated(settings: &Settings, before: WallClock, now: WallClock) -> bool {
    let has_been_set = now.is_synchronised || before.at_boot.abs_diff(now.at_boot) > MINUTE;
    settings.kiosk.clock_shift != 0
        && settings.kiosk.clock_shift_lasts == Some(false)
        && has_been_set
}
