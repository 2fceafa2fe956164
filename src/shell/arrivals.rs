//! Ignores a press on a control that has just appeared under a stationary pointer. Such a press was
//! meant for what was there before, often as the second half of a slow double click.

use crate::geometry::Point;
use crate::scene::Millis;

/// How long a control ignores presses after it appears under the pointer.
const NEW_FOR: Millis = 1200;
/// A pointer that moves this many pixels has been deliberately aimed at something else.
const AIM_DISTANCE: f32 = 16.0;

#[derive(Default)]
pub struct Arrivals(Option<Rest>);

/// Where the pointer last stopped.
struct Rest {
    at: Point,
    /// The name of the control under the pointer, if any.
    control: Option<String>,
    /// When the control under the pointer last changed without the pointer moving.
    arrived: Option<Millis>,
}

impl Arrivals {
    pub fn place(&self) -> Option<Point> {
        self.0.as_ref().map(|rest| rest.at)
    }

    /// Whether `at` is close enough to where the pointer stopped to count as not having moved.
    pub fn is_resting(&self, at: Point) -> bool {
        self.place().is_some_and(|place| (at - place).length() < AIM_DISTANCE)
    }

    /// Records that the player has moved the pointer onto `control`, or onto no control.
    pub fn aim(&mut self, at: Point, control: Option<String>) {
        self.0 = Some(Rest { at, control, arrived: None });
    }

    /// Records which control is under the stationary pointer, and the time if that has changed.
    pub fn see(&mut self, control: Option<String>, now: Millis) {
        if let Some(rest) = self.0.as_mut().filter(|rest| rest.control != control) {
            (rest.control, rest.arrived) = (control, Some(now));
        }
    }

    /// Whether a press at `at` should be ignored.
    pub fn blocks(&self, at: Point, now: Millis) -> bool {
        let arrived = self.0.as_ref().and_then(|rest| rest.arrived);
        self.is_resting(at) && arrived.is_some_and(|time| now < time + NEW_FOR)
    }
}
