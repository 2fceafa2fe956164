//! A control that has just arrived under a resting pointer takes no press. The press was meant for
//! what was there before, often as the second half of a slow double click.

use crate::geometry::Point;
use crate::scene::Millis;

/// How long a control counts as new.
const NEW_FOR: Millis = 1200;
/// A pointer that moves further than this has been aimed again.
const AIM: f32 = 16.0;

#[derive(Default)]
pub struct Arrivals(Option<Rest>);

/// Where a pointer last was.
struct Rest {
    at: Point,
    /// The name of the control there.
    control: Option<String>,
    arrived: Option<Millis>,
}

impl Arrivals {
    pub fn place(&self) -> Option<Point> {
        self.0.as_ref().map(|rest| rest.at)
    }

    /// Whether a pointer here has not moved since it came to rest.
    pub fn is_resting(&self, at: Point) -> bool {
        self.place().is_some_and(|place| (at - place).length() < AIM)
    }

    /// The player has put a pointer on this control, or on none.
    pub fn aim(&mut self, at: Point, control: Option<String>) {
        self.0 = Some(Rest { at, control, arrived: None });
    }

    /// Notes what is under the resting pointer now.
    pub fn see(&mut self, control: Option<String>, now: Millis) {
        if let Some(rest) = self.0.as_mut().filter(|rest| rest.control != control) {
            (rest.control, rest.arrived) = (control, Some(now));
        }
    }

    pub fn blocks(&self, at: Point, now: Millis) -> bool {
        let arrived = self.0.as_ref().and_then(|rest| rest.arrived);
        self.is_resting(at) && arrived.is_some_and(|time| now < time + NEW_FOR)
    }
}
