//! Tells a deliberate press on a guarded control from a stray tap, a swipe or a resting palm.

use crate::scene::Millis;

/// After a press on nothing, the next ones are suspect for this long.
const SUSPECT_FOR: Millis = 5000;
/// A longer press is likely to be a hand at rest.
const LONGEST_TAP: Millis = 1500;

#[derive(Default)]
pub struct Guard {
    last_stray: Option<Millis>,
    /// The control that turned the last press away, and when.
    refused: Option<(String, Millis)>,
}

impl Guard {
    /// For a press on anything else.
    pub fn note_other_press(&mut self) {
        self.refused = None;
    }

    pub fn note_stray(&mut self, now: Millis) {
        self.last_stray = Some(now);
    }

    /// Whoever meant it and was turned away tries again, and the second press always counts.
    pub fn admits(&mut self, control: &str, began: Millis, has_slid: bool, now: Millis) -> bool {
        let is_recent = |time: Millis| began < time + SUSPECT_FOR;
        // A palm's contacts lift one after another, but they came down together.
        let follows =
            |(name, time): (String, Millis)| name == control && time <= began && is_recent(time);
        let is_second = self.refused.take().is_some_and(follows);
        let is_clean =
            !has_slid && now < began + LONGEST_TAP && !self.last_stray.is_some_and(is_recent);
        if is_second || is_clean {
            self.last_stray = None;
        } else {
            self.refused = Some((control.to_owned(), now));
        }
        is_second || is_clean
    }
}
