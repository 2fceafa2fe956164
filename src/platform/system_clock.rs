//! Reads the date and time, and asks the kernel whether the clock is synchronised.

use std::mem::MaybeUninit;

use rustix::time::{ClockId, clock_gettime};

use crate::scene::Millis;
use crate::ui::wall_clock::WallClock;

/// The maximum error, in microseconds, that the kernel reports for an unsynchronised clock.
const UNKNOWN_ERROR: i32 = 16_000_000;

/// Makes the next reading look up the time zone, which is otherwise remembered for five minutes.
pub fn forget_time_zone() {
    jiff::tz::reset_system_time_zone_cache();
}

pub fn wall_clock() -> WallClock {
    let (now, running) = (jiff::ZonedDateTime::now(), clock_gettime(ClockId::Boottime));
    let since_1970 = now.timestamp().as_millisecond().max(0);
    let running = std::time::Duration::try_from(running).unwrap_or_default();
    WallClock {
        since_1970: since_1970 as Millis,
        ahead: i64::from(now.offset().seconds()) * 1000,
        at_boot: since_1970 - running.as_millis() as i64,
        is_synchronised: is_synchronised(),
    }
}

/// Whether a time service such as NTP is keeping the clock right. `timedatectl` gives the same
/// answer.
#[allow(unsafe_code)]
fn is_synchronised() -> bool {
    let mut state = MaybeUninit::<libc::timex>::zeroed();
    // SAFETY: `timex` holds only integers, so all zeros is a valid value. With `modes` zero,
    // `adjtimex` changes nothing and only fills in the struct.
    unsafe {
        libc::adjtimex(state.as_mut_ptr()) >= 0
            && state.assume_init().maxerror < UNKNOWN_ERROR.into()
    }
}
