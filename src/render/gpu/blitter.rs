//! Copies pixels from memory into the window.
//!
//! Any driver can do that by drawing a textured quad. On llvmpipe, Mesa's software renderer, a quad
//! wakes the driver's threads and runs a shader for each pixel, whereas a blit between matching
//! formats is a plain memory copy. So a blit is used there.

use super::batch::QuadBatch;
use super::context::Gpu;
use super::quads::Quads;
use super::texture::{Canvas, Target};
use crate::geometry::{Point, Rect, xy};
use crate::render::backend::Batch;
use crate::scene::Screen;

/// Pixels are copied in bands of this size, small enough to stay in the processor's cache. Bands
/// are wide rather than tall, because on the Linux console each blit maps the window's rows again.
const BAND: Point = xy(2048.0, 64.0);

pub struct Blitter {
    /// A staging texture for one band, since GLES can upload pixels only to a texture.
    band: Canvas,
    /// What draws the band as a quad. `None` if the band is blitted.
    quads: Option<(Gpu, Box<Quads>)>,
}

impl Blitter {
    /// A blitter for any driver.
    pub fn new(gpu: Gpu) -> Result<Blitter, String> {
        if let Some(fast) = Blitter::fast(gpu) {
            return Ok(fast);
        }
        let band = gpu.canvas(BAND).ok_or("the GPU has no room for a strip of the window")?;
        Ok(Blitter { band, quads: Some((gpu, Box::new(Quads::new(gpu)?))) })
    }

    /// Returns `None` unless the driver is llvmpipe with GLES 3.
    pub fn fast(gpu: Gpu) -> Option<Blitter> {
        // `BlitFramebuffer` needs GLES 3, which llvmpipe provides even when asked for GLES 2.
        let has_blits = gpu.is_llvmpipe() && gpu.name().contains("OpenGL ES 3");
        // BGRA is the window's own pixel format, so the blit needs no conversion.
        let band = has_blits.then(|| Canvas::new(gl::BGRA, BAND))??;
        Some(Blitter { band, quads: None })
    }

    /// Fills `rect` in a window of size `window`. `read` is called for each band of `rect`, and
    /// must write that band's pixels to the buffer as blue, green, red and alpha.
    pub fn put(&self, window: Point, rect: Rect, read: impl Fn(Rect, &mut [u8])) {
        let (target, mut bytes) = (Target::window(Screen::upright(window)), Vec::new());
        for part in bands(rect) {
            let place = target.gl_rect(part);
            let size = [place[2] as u32, place[3] as u32];
            bytes.resize(4 * size[0] as usize * size[1] as usize, 0);
            read(part, &mut bytes);
            if self.quads.is_some() {
                // The quad's texture is RGBA, because GLES 2.0 has no BGRA textures.
                bytes.as_chunks_mut::<4>().0.iter_mut().for_each(|pixel| pixel.swap(0, 2));
            }
            self.band.texture.write([0, 0], size, &bytes);
            if let Some((gpu, quads)) = &self.quads {
                let from = Rect::of_size(part.size());
                QuadBatch::new(*gpu, quads, &[], target).copy(&self.band, from, part, part, false);
            } else {
                self.blit(place);
            }
        }
    }

    /// Blits the corner of the band to this place in the window, in GL's coordinates.
    fn blit(&self, [x, y, width, height]: [i32; 4]) {
        let (right, top, mask) = (x + width, y + height, gl::COLOR_BUFFER_BIT);
        // SAFETY: these calls take no pointers, and they all exist in GLES 3, which `fast` checked
        // for.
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

fn bands(rect: Rect) -> impl Iterator<Item = Rect> {
    let starts = |length: f32, step: f32| (0..length as usize).step_by(step as usize);
    starts(rect.height(), BAND.y)
        .flat_map(move |y| starts(rect.width(), BAND.x).map(move |x| xy(x as f32, y as f32)))
        .map(move |corner| Rect::at(rect.min + corner, BAND).clipped(rect))
}
