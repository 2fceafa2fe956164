//! How much of its picture a puzzle is cut from: all, a rectangle, or what lies inside an outline.

use std::sync::Arc;

use crate::geometry::{Point, Rect, TablePoint, TableRect, xy};

/// Coordinates in a `Part` are integers from 0 to this along each side, so that they save exactly.
pub(super) const SIDE: i32 = 10_000;
const ALL: TableRect = TableRect { min: xy(0, 0), max: xy(SIDE, SIDE) };
const MOST_CORNERS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    crop: TableRect,
    /// Clockwise corners, relative to the crop and strictly inside it. Empty if there is no
    /// outline.
    outline: Arc<[TablePoint]>,
}

impl Default for Part {
    fn default() -> Part {
        Part { crop: ALL, outline: Arc::default() }
    }
}

impl Part {
    /// Returns `None` if the crop is empty, a coordinate is out of range, or the outline has too
    /// few or too many corners.
    pub fn new(crop: TableRect, outline: Vec<TablePoint>) -> Option<Part> {
        let is_sound = ALL.encloses(crop)
            && !crop.is_empty()
            && matches!(outline.len(), 0 | 3..=MOST_CORNERS)
            && outline.iter().all(|&corner| ALL.grown(-1).contains(corner));
        is_sound.then(|| Part { crop, outline: outline.into() })
    }

    /// A rectangular part, given in fractions of the picture's width and height.
    pub fn cropped(shares: Rect) -> Part {
        let crop = TableRect { min: from_fractions(shares.min), max: from_fractions(shares.max) }
            .clipped(ALL);
        Part::new(crop, Vec::new()).unwrap_or_default()
    }

    /// The part inside an outline, given in fractions of the picture's width and height. The
    /// picture is cropped to the outline, with a small margin.
    pub fn outlined(shares: &[Point]) -> Part {
        let around = shares.iter().map(|&at| Rect { min: at, max: at }).reduce(Rect::union);
        let cropped = Part::cropped(around.unwrap_or_default().grown(0.015));
        let (crop, unit) = (cropped.shares(), Rect::UNIT);
        let outline = shares.iter().map(|&at| from_fractions(crop.map(at, unit)));
        Part::new(cropped.crop, outline.collect()).unwrap_or_default()
    }

    pub fn is_all(&self) -> bool {
        *self == Part::default()
    }

    pub fn crop(&self) -> TableRect {
        self.crop
    }

    pub fn outline(&self) -> &[TablePoint] {
        &self.outline
    }

    /// The crop, in fractions of the picture's width and height.
    pub fn shares(&self) -> Rect {
        Rect { min: to_fractions(self.crop.min), max: to_fractions(self.crop.max) }
    }

    /// The outline, in fractions of the crop's width and height.
    pub fn corners(&self) -> impl Iterator<Item = Point> {
        self.outline.iter().copied().map(to_fractions)
    }

    /// The crop's size in pixels, in a picture of this size.
    pub fn size_in(&self, [width, height]: [u32; 2]) -> [u32; 2] {
        [(width, self.crop.width()), (height, self.crop.height())]
            .map(|(pixels, kept)| (u64::from(pixels) * kept as u64).div_ceil(SIDE as u64) as u32)
    }
}

fn to_fractions(at: TablePoint) -> Point {
    xy(at.x as f32, at.y as f32) / SIDE as f32
}

fn from_fractions(shares: Point) -> TablePoint {
    let at = (shares * SIDE as f32).rounded();
    xy(at.x as i32, at.y as i32)
}
