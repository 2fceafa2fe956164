//! Copies pixels from memory into the window on llvmpipe, Mesa's software renderer. Drawing a
//! textured quad there wakes llvmpipe's threads and runs a shader for each pixel, whereas a blit
//! between matching formats is a plain memory copy.

use gl::types::GLenum;

use super::context::Gpu;
use super::texture::{Canvas, Target};
use crate::geometry::{Point, Rect, xy};
use crate::scene::Screen;

/// The window's own pixel format, so that the blit needs no conversion.
const FORMAT: GLenum = gl::BGRA;
/// Pixels are copied in bands of this size, small enough to stay in the processor's cache. Bands
/// are wide rather than tall, because on the Linux console each blit maps the window's rows again.
const BAND: Point = xy(2048.0, 64.0);

pub struct Blitter {
    /// A staging texture for one band, since GLES can upload pixels only to a texture.
    band: Canvas,
}

impl Blitter {
    /// Returns `None` unless the driver is llvmpipe with GLES 3.
    pub fn new(gpu: Gpu) -> Option<Blitter> {
        // `BlitFramebuffer` needs GLES 3, which llvmpipe provides even when asked for GLES 2.
        let has_blits = gpu.is_llvmpipe() && gpu.name().contains("OpenGL ES 3");
        let band = has_blits.then(|| Canvas::new(FORMAT, BAND))??;
        Some(Blitter { band })
    }

    /// Fills `rect` in a window of size `window`. `read` is called for each band of `rect`, and
    /// must write that band's pixels to the buffer.
    pub fn put(&self, window: Point, rect: Rect, read: impl Fn(Rect, &mut [u8])) {
        let mut bytes = Vec::new();
        for part in bands(rect) {
            let [x, y, width, height] = Target::window(Screen::upright(window)).gl_rect(part);
            bytes.resize(4 * width as usize * height as usize, 0);
            read(part, &mut bytes);
            self.band.texture.write([0, 0], [width as u32, height as u32], &bytes);
            let (right, top, mask) = (x + width, y + height, gl::COLOR_BUFFER_BIT);
            // SAFETY: these calls take no pointers, and they all exist in GLES 3, which `new`
            // checked for.
            unsafe {
                gl::BindFramebuffer(gl::DRAW_FRAMEBUFFER, 0);
                gl::BindFramebuffer(gl::READ_FRAMEBUFFER, self.band.framebuffer);
                // With the scissor test on, Mesa would do the blit by drawing a quad.
                gl::Disable(gl::SCISSOR_TEST);
                gl::BlitFramebuffer(0, 0, width, height, x, top, right, y, mask, gl::NEAREST);
                gl::Enable(gl::SCISSOR_TEST);
            }
        }
    }
}

fn bands(rect: Rect) -> impl Iterator<Item = Rect> {
    let starts = |length: f32, step: f32| (0..length as usize).step_by(step as usize);
    starts(rect.height(), BAND.y)
        .flat_map(move |y| starts(rect.width(), BAND.x).map(move |x| xy(x as f32, y as f32)))
        .map(move |corner| Rect::at(rect.min + corner, BAND).clipped(rect))
}
