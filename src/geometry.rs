//! Points and rectangles. Pixels and table units are different types, so they cannot be mixed up.

use std::fmt::Debug;
use std::ops::{Add, Div, Mul, Neg, Sub};

/// A position or size in pixels. Positions are measured from the top left.
pub type Point = Vector<f32>;
pub type Rect = Bounds<f32>;
/// A position or size in table units, the puzzle's own coordinates. They do not depend on the
/// window, and are integers so that undo is exact.
pub type TablePoint = Vector<i32>;
pub type TableRect = Bounds<i32>;

/// A coordinate type: `f32` for pixels, or `i32` for table units.
pub trait Unit:
    Copy
    + Debug
    + Default
    + PartialOrd
    + From<u8>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
{
    fn least(self, other: Self) -> Self {
        if other < self { other } else { self }
    }

    fn most(self, other: Self) -> Self {
        if other > self { other } else { self }
    }
}

impl Unit for f32 {}
impl Unit for i32 {}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Vector<U> {
    pub x: U,
    pub y: U,
}

pub const fn xy<U>(x: U, y: U) -> Vector<U> {
    Vector { x, y }
}

impl<U: Unit> Vector<U> {
    /// Turned clockwise about the origin.
    pub fn turned(self, quarters: u8) -> Self {
        match quarters % 4 {
            0 => self,
            1 => xy(-self.y, self.x),
            2 => -self,
            _ => xy(self.y, -self.x),
        }
    }

    pub fn shorter_side(self) -> U {
        self.x.least(self.y)
    }

    pub fn longer_side(self) -> U {
        self.x.most(self.y)
    }
}

impl Point {
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn dot(self, other: Point) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn rounded(self) -> Point {
        xy(self.x.round(), self.y.round())
    }

    pub fn towards(self, other: Point, share: f32) -> Point {
        self + (other - self) * share
    }

    /// The largest factor by which this size still fits in `room`.
    pub fn scale_to_fit(self, room: Point) -> f32 {
        (room.x / self.x).min(room.y / self.y)
    }
}

impl TablePoint {
    /// Converts to floating point without scaling, for drawing or for arithmetic with fractions.
    pub fn to_f32(self) -> Point {
        xy(self.x as f32, self.y as f32)
    }

    pub fn distance_squared(self, other: TablePoint) -> i64 {
        let gap = self - other;
        i64::from(gap.x).pow(2) + i64::from(gap.y).pow(2)
    }
}

impl<U: Unit> Add for Vector<U> {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        xy(self.x + other.x, self.y + other.y)
    }
}

impl<U: Unit> Sub for Vector<U> {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        xy(self.x - other.x, self.y - other.y)
    }
}

impl<U: Unit> Neg for Vector<U> {
    type Output = Self;
    fn neg(self) -> Self {
        xy(-self.x, -self.y)
    }
}

impl<U: Unit> Mul<U> for Vector<U> {
    type Output = Self;
    fn mul(self, factor: U) -> Self {
        xy(self.x * factor, self.y * factor)
    }
}

impl<U: Unit> Div<U> for Vector<U> {
    type Output = Self;
    fn div(self, divisor: U) -> Self {
        xy(self.x / divisor, self.y / divisor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bounds<U> {
    pub min: Vector<U>,
    pub max: Vector<U>,
}

impl<U: Unit> Bounds<U> {
    pub fn new(x: U, y: U, width: U, height: U) -> Self {
        Self::at(xy(x, y), xy(width, height))
    }

    pub fn at(min: Vector<U>, size: Vector<U>) -> Self {
        Bounds { min, max: min + size }
    }

    pub fn of_size(size: Vector<U>) -> Self {
        Self::at(Vector::default(), size)
    }

    pub fn around(centre: Vector<U>, size: Vector<U>) -> Self {
        Self::at(centre - size / U::from(2), size)
    }

    /// The rectangle with these two opposite corners.
    pub fn spanning(a: Vector<U>, b: Vector<U>) -> Self {
        Bounds { min: xy(a.x.least(b.x), a.y.least(b.y)), max: xy(a.x.most(b.x), a.y.most(b.y)) }
    }

    pub fn size(self) -> Vector<U> {
        self.max - self.min
    }

    pub fn width(self) -> U {
        self.size().x
    }

    pub fn height(self) -> U {
        self.size().y
    }

    pub fn centre(self) -> Vector<U> {
        self.min + self.size() / U::from(2)
    }

    pub fn is_empty(self) -> bool {
        !(self.min.x < self.max.x && self.min.y < self.max.y)
    }

    /// Whether `point` is inside the rectangle or on its border.
    pub fn contains(self, point: Vector<U>) -> bool {
        self.encloses(Bounds { min: point, max: point })
    }

    pub fn encloses(self, inner: Self) -> bool {
        self.min.x <= inner.min.x
            && self.min.y <= inner.min.y
            && inner.max.x <= self.max.x
            && inner.max.y <= self.max.y
    }

    /// Whether the two have some area in common. Rectangles that only share a border do not
    /// overlap.
    pub fn overlaps(self, other: Self) -> bool {
        !self.clipped(other).is_empty()
    }

    /// The intersection of the two rectangles, which is empty if they do not overlap.
    pub fn clipped(self, other: Self) -> Self {
        Bounds {
            min: xy(self.min.x.most(other.min.x), self.min.y.most(other.min.y)),
            max: xy(self.max.x.least(other.max.x), self.max.y.least(other.max.y)),
        }
    }

    pub fn union(self, other: Self) -> Self {
        Bounds {
            min: xy(self.min.x.least(other.min.x), self.min.y.least(other.min.y)),
            max: xy(self.max.x.most(other.max.x), self.max.y.most(other.max.y)),
        }
    }

    /// The parts of this rectangle outside `hole`, as up to four strips.
    pub fn without(self, hole: Self) -> impl Iterator<Item = Self> {
        let hole = if self.overlaps(hole) {
            self.clipped(hole)
        } else {
            Bounds { min: self.min, max: self.min }
        };
        let strips = [
            Bounds { min: self.min, max: xy(self.max.x, hole.min.y) },
            Bounds { min: xy(self.min.x, hole.min.y), max: xy(hole.min.x, hole.max.y) },
            Bounds { min: xy(hole.max.x, hole.min.y), max: xy(self.max.x, hole.max.y) },
            Bounds { min: xy(self.min.x, hole.max.y), max: self.max },
        ];
        strips.into_iter().filter(|strip| !strip.is_empty())
    }

    pub fn moved(self, by: Vector<U>) -> Self {
        Bounds { min: self.min + by, max: self.max + by }
    }

    pub fn grown(self, margin: U) -> Self {
        Bounds { min: self.min - xy(margin, margin), max: self.max + xy(margin, margin) }
    }

    pub fn scaled(self, factor: U) -> Self {
        Bounds { min: self.min * factor, max: self.max * factor }
    }

    /// Turned clockwise about the origin.
    pub fn turned(self, quarters: u8) -> Self {
        Self::spanning(self.min.turned(quarters), self.max.turned(quarters))
    }

    /// The shortest offset that moves this rectangle inside `outer`. On an axis where it is too
    /// large to fit, the offset centres it.
    pub fn shift_into(self, outer: Self) -> Vector<U> {
        let shift = |least: U, most: U| {
            if least > most {
                (least + most) / U::from(2)
            } else {
                U::default().most(least).least(most)
            }
        };
        let (least, most) = (outer.min - self.min, outer.max - self.max);
        xy(shift(least.x, most.x), shift(least.y, most.y))
    }

    pub fn kept_in(self, outer: Self) -> Self {
        self.moved(self.shift_into(outer))
    }

    /// This rectangle, moved the shortest distance up, down, left or right that clears `obstacle`
    /// and stays within `room`. It is returned unmoved if no such move exists.
    pub fn slid_clear(self, obstacle: Self, room: Self) -> Self {
        if !self.overlaps(obstacle) {
            return self;
        }
        let (back, on, zero) = (obstacle.min - self.max, obstacle.max - self.min, U::default());
        let mut ways = [
            (-back.y, xy(zero, back.y)),
            (on.y, xy(zero, on.y)),
            (-back.x, xy(back.x, zero)),
            (on.x, xy(on.x, zero)),
        ];
        ways.sort_by(|a, b| a.0.partial_cmp(&b.0).unwrap_or(std::cmp::Ordering::Equal));
        // Allow for rounding errors, which may leave the rectangle very slightly outside `room`.
        let room = room.grown(U::from(1) / U::from(100));
        ways.into_iter()
            .map(|(_, way)| self.moved(way))
            .find(|&clear| room.encloses(clear))
            .unwrap_or(self)
    }
}

impl Rect {
    /// The unit square. It stands for a whole area when positions are given as fractions of that
    /// area's width and height.
    pub const UNIT: Rect = Rect { min: xy(0.0, 0.0), max: xy(1.0, 1.0) };

    pub fn area(self) -> f32 {
        if self.is_empty() { 0.0 } else { self.width() * self.height() }
    }

    pub fn rounded(self) -> Rect {
        Rect { min: self.min.rounded(), max: self.max.rounded() }
    }

    pub fn towards(self, other: Rect, share: f32) -> Rect {
        Rect { min: self.min.towards(other.min, share), max: self.max.towards(other.max, share) }
    }

    /// The smallest rectangle of whole pixels that covers this one.
    pub fn covering(self) -> Rect {
        Rect {
            min: xy(self.min.x.floor(), self.min.y.floor()),
            max: xy(self.max.x.ceil(), self.max.y.ceil()),
        }
    }

    /// The largest rectangle with the aspect ratio of `shape` that fits inside this one, centred.
    pub fn fit(self, shape: Point) -> Rect {
        Rect::around(self.centre(), shape * shape.scale_to_fit(self.size()))
    }

    /// Maps `point` from this rectangle to the same relative position in `other`.
    pub fn map(self, point: Point, other: Rect) -> Point {
        let offset = point - self.min;
        other.min
            + xy(offset.x / self.width() * other.width(), offset.y / self.height() * other.height())
    }

    pub fn map_rect(self, inner: Rect, other: Rect) -> Rect {
        Rect { min: self.map(inner.min, other), max: self.map(inner.max, other) }
    }

    /// The four corners, clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        [self.min, xy(self.max.x, self.min.y), self.max, xy(self.min.x, self.max.y)]
    }
}

/// The sides of the polygon `ring` as pairs of corners, including the side from the last to the
/// first.
pub fn sides<T: Copy>(ring: &[T]) -> impl Iterator<Item = (T, T)> + Clone {
    ring.iter().copied().zip(ring.iter().skip(1).chain(ring.first()).copied())
}

pub fn polygon_holds(polygon: &[Point], point: Point) -> bool {
    let crossed = sides(polygon).filter(|(a, b)| {
        (a.y > point.y) != (b.y > point.y)
            && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
    });
    crossed.count() % 2 == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cutting_a_hole_leaves_exactly_the_rest() {
        let whole = Rect::new(0.0, 0.0, 10.0, 10.0);
        for hole in [
            Rect::new(2.0, 3.0, 4.0, 5.0),
            Rect::new(-5.0, 8.0, 30.0, 9.0),
            Rect::new(20.0, 0.0, 1.0, 1.0),
        ] {
            let rest: f32 = whole.without(hole).map(Rect::area).sum();
            assert_eq!(rest, 100.0 - whole.clipped(hole).area());
            assert!(whole.without(hole).all(|strip| !strip.overlaps(hole)));
        }
    }

    #[test]
    fn a_rectangle_too_large_to_fit_is_centred() {
        let room = TableRect::new(0, 0, 100, 100);
        assert_eq!(
            TableRect::new(90, 500, 20, 200).kept_in(room),
            TableRect::new(80, -50, 20, 200)
        );
    }
}
