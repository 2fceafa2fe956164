//! The thin GL wrapper: only calls that GLES 2.0 and GL 2.1 share, and shortcuts for llvmpipe.
//!
//! A `Gpu` stands for the context current on this thread. It and its textures are not `Send`,
//! and their owner drops them before the context.
#![allow(unsafe_code)]

mod blitter;
mod program;
mod texture;

use std::ffi::{CStr, c_void};
use std::marker::PhantomData;

use gl::types::{GLenum, GLint};
use image::RgbaImage;

use crate::geometry::{Point, Rect, xy};
use crate::scene::Colour;
use blitter::Blitter;
pub use program::Vertex;
use program::{ATTRIBUTES, Program};
pub use texture::{Canvas, Target, Texture};

/// As many as 16-bit indices reach.
const QUADS_PER_DRAW: usize = 16_384;

pub struct Gpu {
    sprite: Program,
    piece: Program,
    blitter: Option<Blitter>,
    this_thread: PhantomData<*const ()>,
}

impl Gpu {
    /// Takes charge of the current context, whose functions `address_of` finds.
    ///
    /// # Safety
    ///
    /// A GLES 2.0 or GL 2.1 context must be current on this thread for as long as the `Gpu` and its
    /// textures live. `address_of` must return that context's function of each name, or null.
    pub unsafe fn new(
        address_of: impl FnMut(&'static str) -> *const c_void,
    ) -> Result<Gpu, String> {
        gl::load_with(address_of);
        let name = driver_name();
        let on_llvmpipe = name.starts_with("llvmpipe");
        let (sprite, piece) = (Program::sprite(on_llvmpipe)?, Program::piece(on_llvmpipe)?);
        let quad = |index: usize| [0, 1, 2, 0, 2, 3].map(|corner| (index * 4 + corner) as u16);
        let indices: Vec<u16> = (0..QUADS_PER_DRAW).flat_map(quad).collect();
        let mut buffers = [0; 2];
        // SAFETY: `buffers` has room for two names, the index data's length is its own, and the
        // attribute offsets lie within `Vertex`.
        unsafe {
            gl::GenBuffers(2, buffers.as_mut_ptr());
            gl::BindBuffer(gl::ARRAY_BUFFER, buffers[0]);
            gl::BindBuffer(gl::ELEMENT_ARRAY_BUFFER, buffers[1]);
            let bytes = size_of_val(&indices[..]) as isize;
            gl::BufferData(
                gl::ELEMENT_ARRAY_BUFFER,
                bytes,
                indices.as_ptr().cast(),
                gl::STATIC_DRAW,
            );
            for (index, (_, count, kind, offset)) in (0..).zip(ATTRIBUTES) {
                let normalise = u8::from(kind == gl::UNSIGNED_BYTE);
                let stride = size_of::<Vertex>() as GLint;
                gl::VertexAttribPointer(
                    index,
                    count,
                    kind,
                    normalise,
                    stride,
                    offset as *const c_void,
                );
                gl::EnableVertexAttribArray(index);
            }
            gl::Disable(gl::DITHER);
            gl::Enable(gl::SCISSOR_TEST);
            gl::BlendFunc(gl::ONE, gl::ONE_MINUS_SRC_ALPHA);
        }
        // Blits came with GLES 3, which llvmpipe gives when asked for 2.
        let blitter = (on_llvmpipe && name.contains("OpenGL ES 3")).then(Blitter::new).flatten();
        Ok(Gpu { sprite, piece, blitter, this_thread: PhantomData })
    }

    /// The driver's name and its GL version.
    pub fn name(&self) -> String {
        driver_name()
    }

    pub fn max_texture_size(&self) -> u32 {
        let mut size = 0;
        // SAFETY: this query writes one integer.
        unsafe { gl::GetIntegerv(gl::MAX_TEXTURE_SIZE, &mut size) };
        size as u32
    }

    /// Until something is drawn, this is the size of the window's buffer.
    pub fn viewport(&self) -> Point {
        let mut rect = [0; 4];
        // SAFETY: this query writes four integers.
        unsafe { gl::GetIntegerv(gl::VIEWPORT, rect.as_mut_ptr()) };
        xy(rect[2] as f32, rect[3] as f32)
    }

    /// Filtered between texels. `None` if the GPU has no room for it.
    pub fn texture(&self, size: Point) -> Option<Texture> {
        Texture::new(gl::RGBA, size, gl::LINEAR)
    }

    /// `None` where the driver cannot draw into a texture of this size.
    pub fn canvas(&self, size: Point) -> Option<Canvas> {
        Canvas::new(if self.blitter.is_some() { blitter::FORMAT } else { gl::RGBA }, size)
    }

    /// The quick way to put a canvas's pixels on `target`, if there is one.
    pub fn blitter(&self, target: Target) -> Option<&Blitter> {
        self.blitter.as_ref().filter(|_| target.screen.turns == 0)
    }

    /// Sends what follows to `target`, within `clip`, which is in scene pixels.
    fn aim(&self, target: Target, clip: Rect) {
        let ([x, y, width, height], size) = (target.place(clip), target.screen.window_size());
        // SAFETY: these calls take only names and numbers.
        unsafe {
            gl::BindFramebuffer(gl::FRAMEBUFFER, target.framebuffer());
            gl::Viewport(0, 0, size.x as GLint, size.y as GLint);
            gl::Scissor(x, y, width, height);
        }
    }

    pub fn clear(&self, target: Target, clip: Rect, colour: Colour) {
        self.aim(target, clip);
        let [red, green, blue, alpha] = colour.0.map(|channel| f32::from(channel) / 255.0);
        // SAFETY: these calls take only numbers.
        unsafe {
            gl::ClearColor(red, green, blue, alpha);
            gl::Clear(gl::COLOR_BUFFER_BIT);
        }
    }

    /// Draws quads of four corners each, placed relative to the target's origin. With
    /// `distances` they are puzzle pieces.
    pub fn draw(
        &self,
        target: Target,
        clip: Rect,
        source: &Texture,
        distances: Option<&Texture>,
        blend: bool,
        corners: &[Vertex],
    ) {
        self.aim(target, clip);
        let program = if distances.is_some() { self.piece } else { self.sprite };
        let down = if target.canvas.is_some() { 1.0 } else { -1.0 };
        let (size, turns) = (target.screen.window_size(), target.screen.turns);
        let scaled = |pixels: Point| [2.0 * pixels.x / size.x, down * 2.0 * pixels.y / size.y];
        let top_left = target.screen.in_window(Point::default()) - size / 2.0;
        let view = [xy(1.0, 0.0).turned(turns), xy(0.0, 1.0).turned(turns), top_left].map(scaled);
        // SAFETY: each buffer is filled from a slice of the length given, `view` is three
        // pairs, and the index buffer covers `QUADS_PER_DRAW` quads.
        unsafe {
            gl::UseProgram(program.id);
            gl::Uniform2fv(program.view, 3, view.as_ptr().cast());
            for (unit, texture) in [(gl::TEXTURE1, distances), (gl::TEXTURE0, Some(source))] {
                gl::ActiveTexture(unit);
                gl::BindTexture(gl::TEXTURE_2D, texture.map_or(0, |texture| texture.id));
            }
            if blend {
                gl::Enable(gl::BLEND)
            } else {
                gl::Disable(gl::BLEND)
            }
            for chunk in corners.chunks(QUADS_PER_DRAW * 4) {
                gl::BufferData(
                    gl::ARRAY_BUFFER,
                    size_of_val(chunk) as isize,
                    chunk.as_ptr().cast(),
                    gl::STREAM_DRAW,
                );
                gl::DrawElements(
                    gl::TRIANGLES,
                    (chunk.len() / 4 * 6) as GLint,
                    gl::UNSIGNED_SHORT,
                    std::ptr::null(),
                );
            }
        }
    }

    /// How many textures, framebuffers and buffers the driver holds.
    #[cfg(test)]
    pub fn live_objects(&self) -> usize {
        // SAFETY: any number may be asked about.
        let kinds =
            |name| unsafe { [gl::IsTexture(name), gl::IsFramebuffer(name), gl::IsBuffer(name)] };
        (1..=self.texture(xy(1.0, 1.0)).unwrap().id + 1000).flat_map(kinds).map(usize::from).sum()
    }

    /// The window's back buffer.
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

fn driver_name() -> String {
    let text = |name: GLenum| {
        // SAFETY: GL returns null or a terminated string that lives as long as the context.
        unsafe {
            let text = gl::GetString(name);
            (!text.is_null()).then(|| CStr::from_ptr(text.cast()).to_string_lossy())
        }
    };
    [gl::RENDERER, gl::VERSION].map(|name| text(name).unwrap_or_default()).join(", ")
}
