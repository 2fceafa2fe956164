//! Fits the amount of finer art that is painted in each frame to the speed of the machine.

use std::time::Duration;

use crate::scene::{LEAST_WORK_IN_A_FRAME, MOST_WORK_IN_A_FRAME};

/// The time that composing a frame and uploading its art should take. It leaves half of a frame at
/// 60 Hz for drawing.
const TARGET: Duration = Duration::from_millis(8);

/// The value for `Atlas::set_work_in_a_frame`. It starts low, so that a slow machine never stutters.
pub struct PaintingPace(u32);

impl PaintingPace {
    pub fn new() -> PaintingPace {
        PaintingPace(LEAST_WORK_IN_A_FRAME)
    }

    pub fn work(&self) -> u32 {
        self.0
    }

    /// Learns from a frame that used all its work, and took this long to compose.
    pub fn note(&mut self, time: Duration) {
        if time > TARGET {
            self.0 = (self.0 / 2).max(LEAST_WORK_IN_A_FRAME);
        } else if time < TARGET / 2 {
            self.0 = (self.0 * 2).min(MOST_WORK_IN_A_FRAME);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_settles_at_the_most_work_that_the_machine_does_in_time() {
        let mut pace = PaintingPace::new();
        for (nanos_each, settled) in [(3, 1_000_000), (20, 250_000), (200, 125_000), (10, 500_000)]
        {
            for _ in 0..6 {
                pace.note(Duration::from_nanos(nanos_each) * pace.work());
            }
            assert_eq!(pace.work(), settled);
        }
    }
}
