//! Copies a rectangle of one level (mipmap) of a photo into the atlas.

use image::RgbaImage;

use crate::geometry::{Point, Rect};
use crate::scene::{Atlas, Pace, Region};

/// The margin, in texels, that is copied around the wanted part of a photo. It is needed because a
/// piece's antialiased edge shows a little of the picture beyond its outline.
pub const FRINGE: f32 = 3.0;

/// Identifies a rectangle of one mipmap level of a photo. Only that rectangle is stored in the
/// atlas, but `find` and `paint` return the region that the whole level would cover if it were
/// stored around the rectangle.
#[derive(Clone, Copy, Hash)]
pub struct Patch {
    photo: u64,
    level: Rect,
    texels: Rect,
}

impl Patch {
    /// `size` is the size of the level, and `part` is given in fractions of its width and height.
    pub fn new(photo: u64, size: Point, part: Rect) -> Patch {
        let level = Rect::of_size(size);
        Patch { photo, level, texels: Rect::UNIT.map_rect(part, level).covering().grown(FRINGE) }
    }

    pub fn find(self, atlas: &Atlas) -> Option<Region> {
        atlas.find(self, self.size()).map(|region| self.level_at(region))
    }

    pub fn paint(self, atlas: &mut Atlas, level: &RgbaImage, pace: Pace) -> Option<Region> {
        let region = atlas.picture_by_rows(self, self.size(), pace, |rows| {
            let (corner, width) = (self.texels.min, self.texels.width());
            crop(level, Rect::new(corner.x, corner.y + rows.start as f32, width, rows.len() as f32))
        })?;
        Some(self.level_at(region))
    }

    fn size(self) -> [u32; 2] {
        [self.texels.width() as u32, self.texels.height() as u32]
    }

    fn level_at(self, region: Region) -> Region {
        region.part(self.level.moved(-self.texels.min))
    }
}

/// Copies `texels`, repeating the picture's border where they lie outside it.
fn crop(level: &RgbaImage, texels: Rect) -> RgbaImage {
    let (left, right, width) = (texels.min.x as i64, texels.max.x as i64, i64::from(level.width()));
    let rows: Vec<&[[u8; 4]]> = level.as_chunks().0.chunks(width as usize).collect();
    let mut cropped = RgbaImage::new(texels.width() as u32, texels.height() as u32);
    let (before, inside) =
        ((-left).max(0) as usize, left.max(0) as usize..right.min(width) as usize);
    for (y, target) in
        (texels.min.y as i64..).zip(cropped.as_chunks_mut().0.chunks_mut((right - left) as usize))
    {
        let row = rows[y.clamp(0, rows.len() as i64 - 1) as usize];
        target[..before].fill(row[0]);
        target[before..][..inside.len()].copy_from_slice(&row[inside.clone()]);
        target[before + inside.len()..].fill(row[row.len() - 1]);
    }
    cropped
}
