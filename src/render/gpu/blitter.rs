//! Puts pixels from memory into the window on llvmpipe, Mesa's software renderer. A quad there wakes
//! its threads and runs a shader for each pixel, while a blit between like formats is a plain copy.

use gl::types::GLenum;

use super::context::Gpu;
use super::texture::{Canvas, Target};
use crate::geometry::{Point, Rect, xy};
use crate::scene::Screen;

/// That of a window's pixels, so that none needs converting.
const FORMAT: GLenum = gl::BGRA;
/// Pixels go by bands that stay in the processor's cache. They are wide, as on the console each
/// blit maps the window's rows afresh.
const BAND: Point = xy(2048.0, 64.0);

pub struct Blitter {
    /// Pixels can be written only to a texture, so they pass through this one.
    band: Canvas,
}

impl Blitter {
    /// `None` on any other driver.
    pub fn new(gpu: Gpu) -> Option<Blitter> {
        // Blits came with GLES 3, which llvmpipe gives when asked for 2.
        let has_blits = gpu.is_llvmpipe() && gpu.name().contains("OpenGL ES 3");
        let band = has_blits.then(|| Canvas::new(FORMAT, BAND))??;
        Some(Blitter { band })
    }

    /// Fills `rect`, in a window of this size. `read` writes the pixels of each part of it.
    pub fn put(&self, window: Point, rect: Rect, read: impl Fn(Rect, &mut [u8])) {
        let mut bytes = Vec::new();
        for part in bands(rect) {
            let [x, y, width, height] = Target::window(Screen::upright(window)).place(part);
            bytes.resize(4 * width as usize * height as usize, 0);
            read(part, &mut bytes);
            self.band.texture.write([0, 0], [width as u32, height as u32], &bytes);
            let (right, top, mask) = (x + width, y + height, gl::COLOR_BUFFER_BIT);
            // SAFETY: these calls take only names and numbers, and GLES 3 has them all.
            unsafe {
                gl::BindFramebuffer(gl::DRAW_FRAMEBUFFER, 0);
                gl::BindFramebuffer(gl::READ_FRAMEBUFFER, self.band.framebuffer);
                // With a scissor it would draw a quad after all.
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
