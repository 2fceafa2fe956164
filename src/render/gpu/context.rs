//! The GL context that is current on this thread.

use std::ffi::{CStr, c_void};
use std::marker::PhantomData;

use gl::types::{GLenum, GLint};
use image::RgbaImage;

use super::texture::{Canvas, Target, Texture};
use crate::geometry::{Point, Rect, xy};
use crate::scene::{Colour, Screen};

/// A handle to the current GL context. Neither the handle nor its textures are `Send`, and their
/// owner must drop them before the context is destroyed.
#[derive(Clone, Copy)]
pub struct Gpu {
    this_thread: PhantomData<*const ()>,
}

impl Gpu {
    /// Loads the GL functions through `address_of`, and sets up the current context for drawing.
    ///
    /// # Safety
    ///
    /// A GLES 2.0 or GL 2.1 context must be current on this thread for as long as the `Gpu` and its
    /// textures live. Given a GL function's name, `address_of` must return that function's address
    /// for this context, or null.
    pub unsafe fn new(address_of: impl FnMut(&'static str) -> *const c_void) -> Gpu {
        gl::load_with(address_of);
        // SAFETY: these calls take no pointers.
        unsafe {
            gl::Disable(gl::DITHER);
            gl::Enable(gl::SCISSOR_TEST);
            gl::BlendFunc(gl::ONE, gl::ONE_MINUS_SRC_ALPHA);
        }
        Gpu { this_thread: PhantomData }
    }

    pub fn is_llvmpipe(&self) -> bool {
        self.name().starts_with("llvmpipe")
    }

    /// The driver's name and its GL version.
    pub fn name(&self) -> String {
        let text = |name: GLenum| {
            // SAFETY: GL returns null or a terminated string that lives as long as the context.
            unsafe {
                let text = gl::GetString(name);
                (!text.is_null()).then(|| CStr::from_ptr(text.cast()).to_string_lossy())
            }
        };
        [gl::RENDERER, gl::VERSION].map(|name| text(name).unwrap_or_default()).join(", ")
    }

    pub fn max_texture_size(&self) -> u32 {
        let mut size = 0;
        // SAFETY: this query writes one integer.
        unsafe { gl::GetIntegerv(gl::MAX_TEXTURE_SIZE, &mut size) };
        size as u32
    }

    /// The size of the GL viewport. Until the first draw, this is the size of the window's buffer.
    pub fn viewport(&self) -> Point {
        let mut rect = [0; 4];
        // SAFETY: this query writes four integers.
        unsafe { gl::GetIntegerv(gl::VIEWPORT, rect.as_mut_ptr()) };
        xy(rect[2] as f32, rect[3] as f32)
    }

    /// Creates a texture with linear filtering. Returns `None` if the GPU is out of memory.
    pub fn texture(&self, size: Point) -> Option<Texture> {
        Texture::new(gl::RGBA, size, gl::LINEAR)
    }

    /// Creates a canvas. Returns `None` if the driver cannot draw into a texture of this size.
    pub fn canvas(&self, size: Point) -> Option<Canvas> {
        Canvas::new(gl::RGBA, size)
    }

    /// Directs later drawing to `target` and limits it to `clip`, which is in scene pixels.
    pub(super) fn bind_target(&self, target: Target, clip: Rect) {
        let ([x, y, width, height], size) = (target.gl_rect(clip), target.screen.window_size());
        // SAFETY: these calls take only a GL object id and numbers, and no pointers.
        unsafe {
            gl::BindFramebuffer(gl::FRAMEBUFFER, target.framebuffer());
            gl::Viewport(0, 0, size.x as GLint, size.y as GLint);
            gl::Scissor(x, y, width, height);
        }
    }

    pub fn clear(&self, target: Target, clip: Rect, colour: Colour) {
        #[cfg(feature = "bench")]
        super::tally::clear(target, clip);
        self.bind_target(target, clip);
        let [red, green, blue, alpha] = colour.0.map(|channel| f32::from(channel) / 255.0);
        // SAFETY: these calls take no pointers.
        unsafe {
            gl::ClearColor(red, green, blue, alpha);
            gl::Clear(gl::COLOR_BUFFER_BIT);
        }
    }

    /// Clears one pixel of the window, because any drawing makes Mesa resize its buffer to match
    /// the window. A blit would not do, because Mesa clips it to the old size first.
    pub fn touch_window(&self) {
        let pixel = Rect::new(0.0, 0.0, 1.0, 1.0);
        self.clear(Target::window(Screen::upright(pixel.size())), pixel, Colour::BLACK);
    }

    /// Makes the driver send its queued work to the GPU, without waiting for it.
    pub fn flush(&self) {
        #[cfg(feature = "bench")]
        super::tally::flush();
        // SAFETY: this call takes no arguments.
        unsafe { gl::Flush() };
    }

    /// How many textures, framebuffers and buffers the driver holds.
    #[cfg(test)]
    pub fn live_objects(&self) -> usize {
        // SAFETY: the `glIs*` calls accept any integer, even one that names no object.
        let kinds =
            |name| unsafe { [gl::IsTexture(name), gl::IsFramebuffer(name), gl::IsBuffer(name)] };
        (1..=self.texture(xy(1.0, 1.0)).unwrap().id + 1000).flat_map(kinds).map(usize::from).sum()
    }

    /// Reads the window's back buffer, top row first.
    pub fn read(&self, size: Point) -> RgbaImage {
        let mut pixels = RgbaImage::new(size.x as u32, size.y as u32);
        let (width, height) = (pixels.width() as GLint, pixels.height() as GLint);
        // SAFETY: `pixels` has room for width × height packed texels of four bytes.
        unsafe {
            gl::BindFramebuffer(gl::FRAMEBUFFER, 0);
            gl::ReadPixels(
                0,
                0,
                width,
                height,
                gl::RGBA,
                gl::UNSIGNED_BYTE,
                pixels.as_mut_ptr().cast(),
            );
        }
        image::imageops::flip_vertical_in_place(&mut pixels);
        pixels
    }
}
