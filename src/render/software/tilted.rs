//! Draws a sprite that is rotated by any angle.

use bytemuck::cast;
use wide::{f32x4, i32x4, u16x8, u32x4};

use super::image::{Area, Image};
use super::pixels::{WidePixels, blend_over, pixel};
use crate::geometry::xy;
use crate::scene::{Sprite, Tilt};

/// Pixels outside the sprite are given the texel at its nearest edge, which is transparent. So the
/// bounding box can be painted with no test for each pixel.
pub fn draw(target: &mut Image, area: &Area, sprite: &Sprite, tilt: Tilt, pages: &[Image]) {
    let (page, source) = (&pages[usize::from(sprite.source.page)], sprite.source.rect);
    let (texels, stride) = (page.pixels(), page.width());
    let tint = WidePixels::new(u32x4::splat(pixel(sprite.tint.0)));
    // For each axis of the source, the change in the texel's position from one pixel to the next.
    let [across, down] = tilt.axes();
    let rates = [across * (source.width() / tilt.size.x), down * (source.height() / tilt.size.y)];
    let spans = [(source.min.x, source.max.x), (source.min.y, source.max.y)];
    for y in area.rows.clone() {
        let first = xy(area.columns.start as f32 + 0.5, y as f32 + 0.5) - sprite.rect.centre();
        target.paint_row(area, y, |index, below| {
            let steps = f32x4::new([0.0, 1.0, 2.0, 3.0]) + 4.0 * index as f32;
            // The position of each pixel's texel, in 256ths of a texel.
            let [columns, rows]: [i32x4; 2] = [0, 1].map(|axis| {
                let ((min, max), rate) = (spans[axis], rates[axis]);
                let place = steps * rate.x + (first.dot(rate) + (min + max) / 2.0);
                let place = place.fast_max(f32x4::splat(min)).fast_min(f32x4::splat(max));
                ((place - 0.5) * 256.0).fast_round_int()
            });
            let [left, top] = [columns, rows].map(|fine| (fine >> 8_i32).to_array());
            let offsets = [0, 1, 2, 3].map(|it| top[it] as usize * stride + left[it] as usize);
            // The neighbour of a texel at the page's very edge has no weight, and may not exist.
            let texel = |at: usize| texels.get(at).copied().unwrap_or(0);
            let four = |by: usize| WidePixels::new(u32x4::new(offsets.map(|at| texel(at + by))));
            let [sideways, downwards]: [u16x8; 2] = [columns, rows].map(|fine| {
                let share = fine & i32x4::splat(0xff);
                cast(share | share << 16_i32)
            });
            let upper = four(0).towards(four(1), sideways);
            let lower = four(stride).towards(four(stride + 1), sideways);
            blend_over(upper.towards(lower, downwards).times(tint).packed(), below)
        });
    }
}
