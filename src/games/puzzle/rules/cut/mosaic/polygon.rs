//! Points and polygons, in the precision that cutting needs.

use std::ops::{Add, Mul, Sub};

pub use crate::geometry::sides;

/// A point in mesh units, in which an average piece has an area of 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    pub x: f64,
    pub y: f64,
}

pub const fn at(x: f64, y: f64) -> Position {
    Position { x, y }
}

impl Position {
    pub fn dot(self, other: Position) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The cross product. It is positive if `other` points to the right of `self`, which is towards
    /// the inside of a clockwise polygon.
    pub fn cross(self, other: Position) -> f64 {
        self.x * other.y - self.y * other.x
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn times(self, other: Position) -> Position {
        at(self.x * other.x, self.y * other.y)
    }

    /// The square of the distance to the nearest point of a side.
    pub fn squared_distance(self, (from, to): (Position, Position)) -> f64 {
        let (along, offset) = (to - from, self - from);
        let gap =
            offset - along * (offset.dot(along) / along.dot(along).max(1e-30)).clamp(0.0, 1.0);
        gap.dot(gap)
    }
}

impl Add for Position {
    type Output = Position;

    fn add(self, other: Position) -> Position {
        at(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Position {
    type Output = Position;

    fn sub(self, other: Position) -> Position {
        at(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Position {
    type Output = Position;

    fn mul(self, factor: f64) -> Position {
        at(self.x * factor, self.y * factor)
    }
}

/// The axis-aligned bounding box of some points.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    pub min: Position,
    pub max: Position,
}

impl Extent {
    pub fn of(points: impl IntoIterator<Item = Position>) -> Extent {
        let nothing = Extent { min: at(f64::MAX, f64::MAX), max: at(f64::MIN, f64::MIN) };
        points.into_iter().fold(nothing, |all, point| all.union(Extent { min: point, max: point }))
    }

    pub fn union(self, other: Extent) -> Extent {
        Extent {
            min: at(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: at(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    pub fn overlaps(self, other: Extent) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }

    pub fn longer_side(self) -> f64 {
        (self.max.x - self.min.x).max(self.max.y - self.min.y)
    }

    pub fn nearest_to(self, point: Position) -> Position {
        at(point.x.min(self.max.x).max(self.min.x), point.y.min(self.max.y).max(self.min.y))
    }
}

/// The signed area, which is positive for a clockwise polygon.
pub fn area(polygon: &[Position]) -> f64 {
    sides(polygon).map(|(from, to)| (from - polygon[0]).cross(to - polygon[0])).sum::<f64>() / 2.0
}

pub fn contains(polygon: &[Position], point: Position) -> bool {
    let crossed = sides(polygon).filter(|(a, b)| {
        (a.y > point.y) != (b.y > point.y)
            && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
    });
    crossed.count() % 2 == 1
}

/// A point well inside a polygon.
#[derive(Clone, Copy, Debug)]
pub struct InteriorPoint {
    pub centre: Position,
    /// The distance to the nearest side.
    pub room: f64,
}

impl InteriorPoint {
    /// Uses the centroid, unless that is outside the polygon or close to a side. In that case it
    /// samples a grid of points, and takes the one furthest from any side.
    pub fn of(polygon: &[Position]) -> InteriorPoint {
        const AMPLE: f64 = 0.33;
        const SAMPLES: u32 = 14;
        let candidate_at = |centre: Position| {
            let squares = sides(polygon).map(|side| centre.squared_distance(side));
            let inside = contains(polygon, centre);
            InteriorPoint {
                centre,
                room: if inside { squares.fold(f64::MAX, f64::min).sqrt() } else { 0.0 },
            }
        };
        let moment = sides(polygon).fold(at(0.0, 0.0), |sum, (from, to)| {
            let (from, to) = (from - polygon[0], to - polygon[0]);
            sum + (from + to) * from.cross(to)
        });
        let middle = candidate_at(polygon[0] + moment * (1.0 / (6.0 * area(polygon)).max(1e-30)));
        if middle.room >= AMPLE {
            return middle;
        }
        let Extent { min, max } = Extent::of(polygon.iter().copied());
        let share = |step: u32| (f64::from(step) + 0.5) / f64::from(SAMPLES);
        let others = (0..SAMPLES * SAMPLES).map(|n| {
            candidate_at(min + (max - min).times(at(share(n % SAMPLES), share(n / SAMPLES))))
        });
        others.fold(middle, |best, other| if other.room > best.room { other } else { best })
    }
}
