//! Tells a deliberate press from a stray tap, a swipe or a resting palm. It applies to controls
//! marked `guarded`, such as gentle play's way out of a game.

use crate::scene::Millis;

/// After a stray press (one that hit nothing), presses are distrusted for this long.
const SUSPECT_FOR: Millis = 5000;
/// A longer press is likely to be a hand at rest.
const LONGEST_TAP: Millis = 1500;

#[derive(Default)]
pub struct Guard {
    last_stray: Option<Millis>,
    /// The name of the control that refused the last press, and when it did.
    refused: Option<(String, Millis)>,
}

impl Guard {
    /// Records a press that was not on a control, so that the next press is not taken for a retry.
    pub fn note_other_press(&mut self) {
        self.refused = None;
    }

    pub fn note_stray(&mut self, now: Millis) {
        self.last_stray = Some(now);
    }

    /// Whether a press on `control` that went down at `began` and has just ended should count.
    /// Someone who meant a refused press will try again, so a prompt retry always counts.
    pub fn admits(&mut self, control: &str, began: Millis, has_slid: bool, now: Millis) -> bool {
        let is_recent = |time: Millis| began < time + SUSPECT_FOR;
        // A retry must begin after the refusal. This rules out a palm, whose contacts lift one
        // after another but came down together.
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
