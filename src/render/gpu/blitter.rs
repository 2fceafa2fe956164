//! Shortcuts for llvmpipe, Mesa's software renderer. A quad wakes its threads and runs a shader
//! for each pixel, while a blit between like formats is a plain copy, thirty times as fast.

use std::cell::RefCell;

use gl::types::GLenum;

use super::texture::{Canvas, Target};
use crate::geometry::{Point, Rect, xy};

/// That of a window's pixels, so that none needs converting.
pub const FORMAT: GLenum = gl::BGRA;
/// Blending goes by squares that stay in the processor's cache.
const SQUARE: usize = 256;

type Pixel = [u8; 4];

/// For upright targets only, and rectangles of whole pixels that lie within them.
pub struct Blitter {
    /// Pixels can be written only to a texture, so they pass through this one.
    square: Canvas,
    above_and_below: RefCell<[Vec<Pixel>; 2]>,
}

impl Blitter {
    /// Needs GLES 3.
    pub fn new() -> Option<Blitter> {
        let square = Canvas::new(FORMAT, xy(SQUARE as f32, SQUARE as f32))?;
        Some(Blitter { square, above_and_below: RefCell::default() })
    }

    /// Replaces `onto` with the pixels of `canvas` that start at `from`.
    pub fn copy(&self, canvas: &Canvas, from: Point, target: Target, onto: Rect) {
        let [x, y, width, height] = target.place(onto);
        let (first, last) = if target.canvas.is_some() { (y, y + height) } else { (y + height, y) };
        let (left, top) = (from.x as i32, from.y as i32);
        // SAFETY: these calls take only names and numbers, and GLES 3 has them all.
        unsafe {
            gl::BindFramebuffer(gl::DRAW_FRAMEBUFFER, target.framebuffer());
            gl::BindFramebuffer(gl::READ_FRAMEBUFFER, canvas.framebuffer);
            // With a scissor it would draw a quad after all.
            gl::Disable(gl::SCISSOR_TEST);
            let (right, bottom, mask) = (left + width, top + height, gl::COLOR_BUFFER_BIT);
            gl::BlitFramebuffer(
                left,
                top,
                right,
                bottom,
                x,
                first,
                x + width,
                last,
                mask,
                gl::NEAREST,
            );
            gl::Enable(gl::SCISSOR_TEST);
        }
    }

    /// Lays the pixels of `canvas` that start at `from` over `onto`.
    pub fn blend(&self, canvas: &Canvas, from: Point, target: Target, onto: Rect) {
        let [above, below] = &mut *self.above_and_below.borrow_mut();
        for part in squares(onto) {
            read(canvas.target(onto.min - from), part, above);
            read(target, part, below);
            above.chunks_mut(SQUARE).zip(below.chunks(SQUARE)).for_each(lay_over);
            let size = [part.width() as u32, part.height() as u32];
            self.square.texture.write([0, 0], size, above.as_flattened());
            self.copy(&self.square, Point::default(), target, part);
        }
    }
}

fn squares(rect: Rect) -> impl Iterator<Item = Rect> {
    let starts = |length: f32| (0..length as usize).step_by(SQUARE).map(|start| start as f32);
    let square = move |x: f32, y: f32| Rect::new(x, y, SQUARE as f32, SQUARE as f32);
    starts(rect.height())
        .flat_map(move |y| starts(rect.width()).map(move |x| square(x, y)))
        .map(move |square| square.moved(rect.min).clipped(rect))
}

/// From the top row down.
fn read(source: Target, rect: Rect, pixels: &mut Vec<Pixel>) {
    let [x, y, width, height] = source.place(rect);
    pixels.resize(width as usize * height as usize, [0; 4]);
    // SAFETY: `pixels` has room for the rectangle.
    unsafe {
        gl::BindFramebuffer(gl::READ_FRAMEBUFFER, source.framebuffer());
        gl::ReadPixels(x, y, width, height, FORMAT, gl::UNSIGNED_BYTE, pixels.as_mut_ptr().cast());
    }
    if source.canvas.is_none() {
        let mut rows = pixels.chunks_exact_mut(width as usize);
        while let (Some(upper), Some(lower)) = (rows.next(), rows.next_back()) {
            upper.swap_with_slice(lower);
        }
    }
}

/// Blends up to `SQUARE` pixels, leaving the result in the upper ones. Alpha is premultiplied.
fn lay_over((above, below): (&mut [Pixel], &[Pixel])) {
    // In two plain passes, since the compiler vectorises those and not the one.
    let mut showing = [[0; 4]; SQUARE];
    for (showing, pixel) in showing.iter_mut().zip(&*above) {
        *showing = ((!u32::from_le_bytes(*pixel) >> 24) * 0x0101_0101).to_le_bytes();
    }
    let below = below.as_flattened().iter().zip(showing.as_flattened());
    for (level, (&under, &share)) in above.as_flattened_mut().iter_mut().zip(below) {
        let scaled = u16::from(under) * u16::from(share) + 128;
        *level = level.saturating_add(((scaled + (scaled >> 8)) >> 8) as u8);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blending_rounds_to_the_nearest_level() {
        for alpha in 0..=255u8 {
            let below: Vec<Pixel> =
                (0..=255).map(|level| [level, !level, level / 2, 255]).collect();
            let colour = [alpha, alpha / 3, 0, alpha];
            let mut above = vec![colour; below.len()];
            lay_over((&mut above, &below));
            for (blend, below) in above.into_iter().zip(below) {
                let shown =
                    below.map(|level| (f32::from(level) * f32::from(!alpha) / 255.0).round());
                assert_eq!(blend, [0, 1, 2, 3].map(|index| colour[index] + shown[index] as u8));
            }
        }
    }
}
