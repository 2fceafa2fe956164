//! The limits on coordinates in table units.

use crate::geometry::{TablePoint, TableRect, xy};

/// No table reaches further than this from the origin, so sums of positions fit easily in 32 bits.
const REACH: i32 = 1 << 27;
pub const WORLD: TableRect = TableRect { min: xy(-REACH, -REACH), max: xy(REACH, REACH) };

/// The nearest point within `bounds`.
pub fn clamped(point: TablePoint, bounds: TableRect) -> TablePoint {
    xy(point.x.clamp(bounds.min.x, bounds.max.x), point.y.clamp(bounds.min.y, bounds.max.y))
}

/// Clamps a rectangle to `WORLD`, the largest area that a table may cover.
pub fn within_world(rect: TableRect) -> TableRect {
    TableRect::spanning(clamped(rect.min, WORLD), clamped(rect.max, WORLD))
}
