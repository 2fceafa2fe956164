//! Puts pixels from memory into the window on llvmpipe, Mesa's software renderer. A quad there wakes
//! its threads and runs a shader for each pixel, while a blit between like formats is a plain copy.

use gl::types::GLenum;

use super::context::Gpu;
use super::texture::{Canvas, Target};
use crate::geometry::{Point, Rect, xy};
use crate::scene::Screen;

/// That of a window's pixels, so that none needs converting.
const FORMAT: GLenum = gl::BGRA;
/// Pixels go by squares that stay in the processor's cache.
const SQUARE: usize = 256;

pub struct Blitter {
    /// Pixels can be written only to a texture, so they pass through this one.
    square: Canvas,
}

impl Blitter {
    /// `None` on any other driver.
    pub fn new(gpu: Gpu) -> Option<Blitter> {
        // Blits came with GLES 3, which llvmpipe gives when asked for 2.
        let has_blits = gpu.is_llvmpipe() && gpu.name().contains("OpenGL ES 3");
        let square = has_blits.then(|| Canvas::new(FORMAT, xy(SQUARE as f32, SQUARE as f32)))??;
        Some(Blitter { square })
    }

    /// Fills `rect`, in a window of this size. `read` writes the pixels of each part of it.
    pub fn put(&self, window: Point, rect: Rect, read: impl Fn(Rect, &mut [u8])) {
        let mut bytes = Vec::new();
        for part in squares(rect) {
            let [x, y, width, height] = Target::window(Screen::upright(window)).place(part);
            bytes.resize(4 * width as usize * height as usize, 0);
            read(part, &mut bytes);
            self.square.texture.write([0, 0], [width as u32, height as u32], &bytes);
            let (right, top, mask) = (x + width, y + height, gl::COLOR_BUFFER_BIT);
            // SAFETY: these calls take only names and numbers, and GLES 3 has them all.
            unsafe {
                gl::BindFramebuffer(gl::DRAW_FRAMEBUFFER, 0);
                gl::BindFramebuffer(gl::READ_FRAMEBUFFER, self.square.framebuffer);
                // With a scissor it would draw a quad after all.
                gl::Disable(gl::SCISSOR_TEST);
                gl::BlitFramebuffer(0, 0, width, height, x, top, right, y, mask, gl::NEAREST);
                gl::Enable(gl::SCISSOR_TEST);
            }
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
