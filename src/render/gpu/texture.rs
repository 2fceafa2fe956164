//! GL textures, canvases (textures that can be drawn into) and render targets.

use std::marker::PhantomData;

use gl::types::{GLenum, GLint, GLuint};

use crate::geometry::{Point, Rect};
use crate::scene::Screen;

pub struct Texture {
    pub(super) id: GLuint,
    pub size: Point,
    format: GLenum,
    this_thread: PhantomData<*const ()>,
}

/// A texture that can be drawn into. Its first row is the top of the picture.
pub struct Canvas {
    pub(super) framebuffer: GLuint,
    pub texture: Texture,
}

/// A destination for drawing: a canvas or the window.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    /// The canvas to draw into, or `None` for the window.
    pub canvas: Option<&'a Canvas>,
    pub screen: Screen,
    /// The scene position of the target's top left corner.
    pub origin: Point,
}

impl Texture {
    /// Returns `None` if the GPU cannot allocate the texture.
    pub(super) fn new(format: GLenum, size: Point, filter: GLenum) -> Option<Texture> {
        let (mut id, width, height) = (0, size.x as GLint, size.y as GLint);
        // SAFETY: `GenTextures` writes one id, to `id`. The null pointer tells `TexImage2D` to
        // allocate storage without reading any data.
        let error = unsafe {
            // Clear any earlier error, so that the check below sees only errors from these calls.
            gl::GetError();
            gl::GenTextures(1, &mut id);
            gl::BindTexture(gl::TEXTURE_2D, id);
            for (name, value) in [
                (gl::TEXTURE_MIN_FILTER, filter),
                (gl::TEXTURE_MAG_FILTER, filter),
                (gl::TEXTURE_WRAP_S, gl::CLAMP_TO_EDGE),
                (gl::TEXTURE_WRAP_T, gl::CLAMP_TO_EDGE),
            ] {
                gl::TexParameteri(gl::TEXTURE_2D, name, value as GLint);
            }
            let (kind, data) = (gl::UNSIGNED_BYTE, std::ptr::null());
            gl::TexImage2D(
                gl::TEXTURE_2D,
                0,
                format as GLint,
                width,
                height,
                0,
                format,
                kind,
                data,
            );
            gl::GetError()
        };
        Some(Texture { id, size, format, this_thread: PhantomData })
            .filter(|_| error == gl::NO_ERROR)
    }

    /// Writes `texels` to a rectangle of the texture. Each texel is four bytes, in the channel
    /// order of the texture's format.
    pub fn write(&self, at: [u32; 2], size: [u32; 2], texels: &[u8]) {
        assert_eq!(texels.len(), size[0] as usize * size[1] as usize * 4);
        let [x, y, width, height] = [at[0], at[1], size[0], size[1]].map(|number| number as GLint);
        // SAFETY: the assertion above checks that `texels` holds all the bytes that GL will read.
        unsafe {
            gl::BindTexture(gl::TEXTURE_2D, self.id);
            let (kind, data) = (gl::UNSIGNED_BYTE, texels.as_ptr().cast());
            gl::TexSubImage2D(gl::TEXTURE_2D, 0, x, y, width, height, self.format, kind, data);
        }
    }
}

impl Canvas {
    /// Returns `None` if the driver cannot draw into a texture of this format and size.
    pub(super) fn new(format: GLenum, size: Point) -> Option<Canvas> {
        let texture = Texture::new(format, size, gl::NEAREST)?;
        let mut framebuffer = 0;
        // SAFETY: `GenFramebuffers` writes one id, to `framebuffer`. The other calls take no
        // pointers.
        let status = unsafe {
            gl::GenFramebuffers(1, &mut framebuffer);
            gl::BindFramebuffer(gl::FRAMEBUFFER, framebuffer);
            let place = gl::COLOR_ATTACHMENT0;
            gl::FramebufferTexture2D(gl::FRAMEBUFFER, place, gl::TEXTURE_2D, texture.id, 0);
            gl::CheckFramebufferStatus(gl::FRAMEBUFFER)
        };
        Some(Canvas { framebuffer, texture }).filter(|_| status == gl::FRAMEBUFFER_COMPLETE)
    }

    /// A target that draws into this canvas, whose top left corner is at scene position `origin`.
    pub fn target(&self, origin: Point) -> Target<'_> {
        Target { canvas: Some(self), screen: Screen::upright(self.texture.size), origin }
    }
}

impl Target<'_> {
    pub fn window(screen: Screen) -> Self {
        Target { canvas: None, screen, origin: Point::default() }
    }

    pub(super) fn framebuffer(self) -> GLuint {
        self.canvas.map_or(0, |canvas| canvas.framebuffer)
    }

    /// Converts a scene rectangle to the x, y, width and height that GL expects for this target. In
    /// the window, GL measures y upwards from the bottom.
    pub(super) fn gl_rect(self, rect: Rect) -> [GLint; 4] {
        let rect = self.screen.rect_in_window(rect.moved(-self.origin).rounded());
        let from_bottom = self.screen.window_size().y - rect.max.y;
        let y = if self.canvas.is_some() { rect.min.y } else { from_bottom };
        [rect.min.x, y, rect.width(), rect.height()].map(|number| number as GLint)
    }
}

impl Drop for Texture {
    fn drop(&mut self) {
        // SAFETY: GL reads exactly one id through the pointer.
        unsafe { gl::DeleteTextures(1, &self.id) };
    }
}

impl Drop for Canvas {
    fn drop(&mut self) {
        // SAFETY: GL reads exactly one id through the pointer.
        unsafe { gl::DeleteFramebuffers(1, &self.framebuffer) };
    }
}
