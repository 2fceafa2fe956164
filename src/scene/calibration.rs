//! Corrects a touch panel whose touches land in the wrong place.

use crate::geometry::{Point, xy};

/// The numbers are kept as whole multiples of one over this, so that settings can be compared.
const ONE: f32 = 10_000.0;
/// No panel is further out than this.
const MOST: f32 = 20.0;
/// One that squeezes the screen's area to less would leave most of it out of reach.
const LEAST_AREA: f32 = 0.05;

/// The top two rows of a matrix, as libinput's. It acts on shares of the window, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Calibration([i32; 6]);

impl Default for Calibration {
    fn default() -> Calibration {
        Calibration([1, 0, 0, 0, 1, 0].map(|number| number * ONE as i32))
    }
}

impl Calibration {
    /// `None` if no panel could need it.
    pub fn new(numbers: [f32; 6]) -> Option<Calibration> {
        let [a, b, _, d, e, _] = numbers;
        let is_usable =
            numbers.iter().all(|it| it.abs() <= MOST) && (a * e - b * d).abs() >= LEAST_AREA;
        is_usable.then(|| Calibration(numbers.map(|number| (number * ONE).round() as i32)))
    }

    pub fn numbers(self) -> [f32; 6] {
        self.0.map(|number| number as f32 / ONE)
    }

    pub fn apply(self, Point { x, y }: Point) -> Point {
        let [a, b, c, d, e, f] = self.numbers();
        xy(a * x + b * y + c, d * x + e * y + f)
    }

    /// What the panel reported, for a touch that this has corrected.
    pub fn undo(self, point: Point) -> Point {
        let [a, b, c, d, e, f] = self.numbers();
        let Point { x, y } = point - xy(c, f);
        xy(e * x - b * y, a * y - d * x) / (a * e - b * d)
    }

    /// The one that takes three reported touches to their targets.
    pub fn fitting(reported: [Point; 3], targets: [Point; 3]) -> Option<Calibration> {
        let [first, u, v] = [reported[0], reported[1] - reported[0], reported[2] - reported[0]];
        let [s, t] = [targets[1] - targets[0], targets[2] - targets[0]];
        let area = u.x * v.y - v.x * u.y;
        let (across, down) = ((s * v.y - t * u.y) / area, (t * u.x - s * v.x) / area);
        let shift = targets[0] - across * first.x - down * first.y;
        Calibration::new([across.x, down.x, shift.x, across.y, down.y, shift.y])
    }
}
