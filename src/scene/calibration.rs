//! Corrects a touch panel whose touches land in the wrong place.

use crate::geometry::{Point, xy};

/// Coefficients are multiplied by this and stored as integers, so that settings can be compared
/// exactly.
const FIXED_POINT_SCALE: f32 = 10_000.0;
/// No real panel needs a coefficient larger than this.
const MAX_COEFFICIENT: f32 = 20.0;
/// The smallest determinant that a calibration matrix may have. A smaller one would squeeze all
/// touches into a small area, leaving most of the screen out of reach.
const MIN_DETERMINANT: f32 = 0.05;

/// An affine transform: the top two rows of a 3 by 3 matrix, as in libinput's calibration matrix.
/// It acts on positions given as fractions of the window's size, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Calibration([i32; 6]);

impl Default for Calibration {
    fn default() -> Calibration {
        Calibration([1, 0, 0, 0, 1, 0].map(|number| number * FIXED_POINT_SCALE as i32))
    }
}

impl Calibration {
    /// Returns `None` if the matrix is too extreme to be right for any real panel.
    pub fn new(numbers: [f32; 6]) -> Option<Calibration> {
        let [a, b, _, d, e, _] = numbers;
        let is_usable = numbers.iter().all(|it| it.abs() <= MAX_COEFFICIENT)
            && (a * e - b * d).abs() >= MIN_DETERMINANT;
        is_usable
            .then(|| Calibration(numbers.map(|number| (number * FIXED_POINT_SCALE).round() as i32)))
    }

    pub fn numbers(self) -> [f32; 6] {
        self.0.map(|number| number as f32 / FIXED_POINT_SCALE)
    }

    pub fn apply(self, Point { x, y }: Point) -> Point {
        let [a, b, c, d, e, f] = self.numbers();
        xy(a * x + b * y + c, d * x + e * y + f)
    }

    /// The inverse of `apply`: recovers the position that the panel reported from a corrected one.
    pub fn undo(self, point: Point) -> Point {
        let [a, b, c, d, e, f] = self.numbers();
        let Point { x, y } = point - xy(c, f);
        xy(e * x - b * y, a * y - d * x) / (a * e - b * d)
    }

    /// The calibration that maps three reported touches onto their targets, or `None` if it is too
    /// extreme for `Calibration::new` to accept.
    pub fn fitting(reported: [Point; 3], targets: [Point; 3]) -> Option<Calibration> {
        let [first, u, v] = [reported[0], reported[1] - reported[0], reported[2] - reported[0]];
        let [s, t] = [targets[1] - targets[0], targets[2] - targets[0]];
        let area = u.x * v.y - v.x * u.y;
        let (across, down) = ((s * v.y - t * u.y) / area, (t * u.x - s * v.x) / area);
        let shift = targets[0] - across * first.x - down * first.y;
        Calibration::new([across.x, down.x, shift.x, across.y, down.y, shift.y])
    }
}
