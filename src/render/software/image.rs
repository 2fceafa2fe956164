//! An image in memory: an atlas page, a layer's canvas or the whole frame.

use std::ops::Range;

use bytemuck::cast;
use wide::{i32x4, u32x4};

use super::pixels::{Pixel, pixel};
use crate::geometry::{Point, Rect, xy};
use crate::render::backend::Page;

/// Extra pixels at the end of the buffer. Pixels are processed four at a time, so a group that
/// starts at the last pixel reaches three past it.
const PADDING: usize = 3;

pub struct Image {
    pixels: Vec<Pixel>,
    width: usize,
    height: usize,
}

/// A rectangle of whole pixels within an image.
pub struct Area {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Image {
    /// Creates a transparent image, or returns `None` if the allocation fails. The buffer is
    /// allocated zeroed, so it takes up physical memory only where it is written.
    pub fn new(size: Point) -> Option<Image> {
        let (width, height) = (size.x as usize, size.y as usize);
        let pixels = bytemuck::allocation::try_zeroed_vec(width * height + PADDING).ok()?;
        Some(Image { pixels, width, height })
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// All the pixels, row by row from the top, followed by the padding.
    pub fn pixels(&self) -> &[Pixel] {
        &self.pixels
    }

    /// The pixels whose centres are in `rect`, if there are any.
    pub fn area(&self, rect: Rect) -> Option<Area> {
        let first = |edge: f32, count: usize| ((edge + 0.498) as usize).min(count);
        let columns = first(rect.min.x, self.width)..first(rect.max.x, self.width);
        let rows = first(rect.min.y, self.height)..first(rect.max.y, self.height);
        (!columns.is_empty() && !rows.is_empty()).then_some(Area { columns, rows })
    }

    /// The pixels from (x, y) to the end of the buffer.
    pub fn pixels_from(&self, x: usize, y: usize) -> &[Pixel] {
        &self.pixels[y * self.width + x..]
    }

    pub fn row_mut(&mut self, area: &Area, y: usize) -> &mut [Pixel] {
        &mut self.pixels[y * self.width..][area.columns.clone()]
    }

    /// Repaints row `y` of `area` in groups of four pixels. `paint` receives each group's index and
    /// current pixels, and returns the new pixels, or `None` to leave the group unchanged.
    #[inline(always)]
    pub fn paint_row(
        &mut self,
        area: &Area,
        y: usize,
        mut paint: impl FnMut(usize, u32x4) -> Option<u32x4>,
    ) {
        let (start, count) = (y * self.width + area.columns.start, area.columns.len());
        let fours = self.pixels[start..][..count.next_multiple_of(4)].as_chunks_mut::<4>().0;
        for (index, four) in fours.iter_mut().enumerate() {
            let old: u32x4 = cast(*four);
            if let Some(new) = paint(index, old) {
                // The last group may reach past the area. Mask the write so that those pixels stay
                // unchanged.
                let left = i32x4::splat((count - 4 * index) as i32);
                let within: u32x4 = cast(left.simd_gt(i32x4::new([0, 1, 2, 3])));
                *four = cast(old ^ ((old ^ new) & within));
            }
        }
    }
}

impl Page for Image {
    fn size(&self) -> Point {
        xy(self.width as f32, self.height as f32)
    }

    fn put(&mut self, [x, y]: [u32; 2], art: &image::RgbaImage) {
        let rows = art.chunks_exact(4 * art.width().max(1) as usize);
        for (y, texels) in (y as usize..).zip(rows) {
            let row = &mut self.pixels[y * self.width + x as usize..];
            row.iter_mut().zip(texels.as_chunks().0).for_each(|(to, &texel)| *to = pixel(texel));
        }
    }
}
