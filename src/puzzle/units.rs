//! The limits of table units.

use crate::geometry::{TablePoint, TableRect, xy};

/// No table reaches further from the origin, so that sums of positions stay far inside 32 bits.
const REACH: i32 = 1 << 27;
pub const WORLD: TableRect = TableRect { min: xy(-REACH, -REACH), max: xy(REACH, REACH) };

/// The nearest point within `bounds`.
pub fn clamped(point: TablePoint, bounds: TableRect) -> TablePoint {
    xy(point.x.clamp(bounds.min.x, bounds.max.x), point.y.clamp(bounds.min.y, bounds.max.y))
}

/// The part of a rectangle that a table may cover.
pub fn within_world(rect: TableRect) -> TableRect {
    TableRect::spanning(clamped(rect.min, WORLD), clamped(rect.max, WORLD))
}
