//! Paints one piece's outline as a signed distance field.

use std::ops::Range;

use image::RgbaImage;

use crate::geometry::{Point, Rect, xy};

/// Scratch buffers for computing one piece's distances. Texel (x, y) is sampled at the point (x,
/// y), not half a texel further on.
pub struct DistanceField {
    width: usize,
    /// The largest distance stored, in texels.
    reach: f32,
    squared_distances: Vec<f32>,
    /// For each texel, whether the outline crosses its row between it and the texel to its left.
    /// Each crossing switches between outside and inside.
    crossed: Vec<bool>,
}

impl DistanceField {
    pub fn new([width, height]: [u32; 2], reach: f32) -> DistanceField {
        let texels = (width * height) as usize;
        DistanceField {
            width: width as usize,
            reach,
            squared_distances: vec![0.0; texels],
            crossed: vec![false; texels],
        }
    }

    /// Writes the distances to `outline` into one channel of `pixels`, with the field's top left at
    /// `corner`. 128 is on the outline and higher values are inside. Where fields overlap, the
    /// higher value is kept.
    pub fn paint(
        &mut self,
        outline: &[Point],
        pixels: &mut RgbaImage,
        corner: Point,
        channel: usize,
    ) {
        // `pixels` may be only a strip of rows, so the field can start above it and end below it.
        let (above, height) = (-corner.y as usize, self.crossed.len() / self.width);
        let needed_rows = above..height.min((pixels.height() as f32 - corner.y) as usize);
        let needed = needed_rows.start * self.width..needed_rows.end * self.width;
        self.squared_distances[needed.clone()].fill(self.reach * self.reach);
        self.crossed[needed].fill(false);
        for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            self.add_line(from, to, &needed_rows);
        }
        let (stride, scale) = (pixels.width() as usize, 127.5 / self.reach);
        let lines = corner.y as usize..pixels.height() as usize;
        let texels = pixels.as_chunks_mut::<4>().0;
        let rows = self.squared_distances.chunks(self.width).zip(self.crossed.chunks(self.width));
        for (y, (distances, crossed)) in lines.zip(rows.skip(above)) {
            let mut sign = -scale;
            for ((texel, distance), &crossed) in
                texels[y * stride + corner.x as usize..].iter_mut().zip(distances).zip(crossed)
            {
                sign = if crossed { -sign } else { sign };
                texel[channel] = texel[channel].max((128.0 + sign * distance.sqrt()) as u8);
            }
        }
    }

    fn add_line(&mut self, from: Point, to: Point, rows: &Range<usize>) {
        let along = to - from;
        let inverse_length = 1.0 / along.dot(along).max(1e-9);
        let near = Rect::spanning(from, to).grown(self.reach);
        // The margin around the piece keeps `near` inside the field. Its coordinates are therefore
        // positive, and casting them rounds down.
        let (left, right) = (near.min.x as usize + 1, near.max.x as usize + 1);
        for y in rows.start.max(near.min.y as usize + 1)..rows.end.min(near.max.y as usize + 1) {
            let (row, down) = (y * self.width, y as f32 - from.y);
            for (x, nearest) in
                (left as i32..).zip(&mut self.squared_distances[row + left..row + right])
            {
                let offset = xy(x as f32 - from.x, down);
                let gap = offset - along * (offset.dot(along) * inverse_length).clamp(0.0, 1.0);
                *nearest = nearest.min(gap.dot(gap));
            }
            if (from.y > y as f32) != (to.y > y as f32) {
                self.crossed[row + (from.x + down / along.y * along.x) as usize + 1] ^= true;
            }
        }
    }
}
