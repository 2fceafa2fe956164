//! The limits of table units, and how they are saved.

use serde::{Deserialize, Serialize};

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

#[derive(Serialize, Deserialize)]
#[serde(remote = "TablePoint")]
pub struct SavedPoint {
    x: i32,
    y: i32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "TableRect")]
pub struct SavedRect {
    #[serde(with = "SavedPoint")]
    min: TablePoint,
    #[serde(with = "SavedPoint")]
    max: TablePoint,
}
