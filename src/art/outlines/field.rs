//! Paints one outline as signed distances.

use image::RgbaImage;

use crate::geometry::{Point, Rect, xy};

/// Working space for one piece. Texel (x, y) is sampled at the point (x, y).
pub struct Field {
    width: usize,
    reach: f32,
    squared_distances: Vec<f32>,
    /// Whether the outline crosses a row just before this texel.
    crossed: Vec<bool>,
}

impl Field {
    pub fn new([width, height]: [u32; 2], reach: f32) -> Field {
        let texels = (width * height) as usize;
        Field {
            width: width as usize,
            reach,
            squared_distances: vec![0.0; texels],
            crossed: vec![false; texels],
        }
    }

    pub fn paint(
        &mut self,
        outline: &[Point],
        pixels: &mut RgbaImage,
        corner: Point,
        channel: usize,
    ) {
        self.squared_distances.fill(self.reach * self.reach);
        self.crossed.fill(false);
        for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            self.add_line(from, to);
        }
        let (stride, scale) = (pixels.width() as usize, 127.5 / self.reach);
        // It may start above the pixels, and end below them.
        let (above, lines) = (-corner.y as usize, corner.y as usize..pixels.height() as usize);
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

    fn add_line(&mut self, from: Point, to: Point) {
        let along = to - from;
        let inverse_length = 1.0 / along.dot(along).max(1e-9);
        let near = Rect::spanning(from, to).grown(self.reach);
        // The margin keeps `near` positive and inside the field, so a cast rounds down.
        let (left, right) = (near.min.x as usize + 1, near.max.x as usize + 1);
        for y in near.min.y as usize + 1..=near.max.y as usize {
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
