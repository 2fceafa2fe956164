//! The thin GL wrapper: only calls that GLES 2.0 and GL 2.1 share, and one shortcut for llvmpipe.
//!
//! A `Gpu` stands for the context current on this thread. It and its textures are not `Send`,
//! and their owner drops them before the context.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_void};
use std::marker::PhantomData;
use std::mem::offset_of;

use bytemuck::{Pod, Zeroable};
use gl::types::{GLenum, GLint, GLuint};
use image::RgbaImage;

use crate::geometry::{Point, Rect, xy};
use crate::scene::{Colour, Screen};

/// As many as 16-bit indices reach.
const QUADS_PER_DRAW: usize = 16_384;

#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub struct Vertex {
    pub position: [f32; 2],
    pub source: [f32; 2],
    pub tint: [u8; 4],
    pub distances: [f32; 4],
    pub channel: [u8; 4],
    pub ramps: [f32; 4],
}

const ATTRIBUTES: [(&CStr, GLint, GLenum, usize); 6] = [
    (c"a_position", 2, gl::FLOAT, offset_of!(Vertex, position)),
    (c"a_source", 2, gl::FLOAT, offset_of!(Vertex, source)),
    (c"a_tint", 4, gl::UNSIGNED_BYTE, offset_of!(Vertex, tint)),
    (c"a_distances", 4, gl::FLOAT, offset_of!(Vertex, distances)),
    (c"a_channel", 4, gl::UNSIGNED_BYTE, offset_of!(Vertex, channel)),
    (c"a_ramps", 4, gl::FLOAT, offset_of!(Vertex, ramps)),
];

macro_rules! shader {
    ($file:literal) => {
        include_str!(concat!(env!("OUT_DIR"), "/", $file))
    };
}

#[derive(Clone, Copy)]
struct Program {
    id: GLuint,
    view: GLint,
}

pub struct Texture {
    id: GLuint,
    pub size: Point,
    this_thread: PhantomData<*const ()>,
}

/// A texture that can be drawn into. Its first row is the top of the picture.
pub struct Canvas {
    framebuffer: GLuint,
    pub texture: Texture,
}

/// Where drawing goes, and which pixel of the scene lies at its top left.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    /// `None` is the window.
    pub canvas: Option<&'a Canvas>,
    pub screen: Screen,
    pub origin: Point,
}

pub struct Gpu {
    sprite: Program,
    piece: Program,
    /// Llvmpipe does a blit between like formats as a plain copy, thirty times as fast as a quad.
    blits: bool,
    this_thread: PhantomData<*const ()>,
}

impl Gpu {
    /// Takes charge of the current context, whose functions `address_of` finds.
    pub fn new(address_of: impl FnMut(&'static str) -> *const c_void) -> Result<Gpu, String> {
        gl::load_with(address_of);
        let sprite = link(shader!("sprite.vert"), shader!("sprite.frag"))?;
        let piece = link(shader!("piece.vert"), shader!("piece.frag"))?;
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
        let gpu = Gpu { sprite, piece, blits: false, this_thread: PhantomData };
        Ok(Gpu {
            blits: gpu.name().starts_with("llvmpipe") && gpu.name().contains("OpenGL ES 3"),
            ..gpu
        })
    }

    /// The driver's name and its GL version.
    pub fn name(&self) -> String {
        let text = |name: GLenum| {
            // SAFETY: GL returns null or a terminated string that lives as long as the context.
            unsafe {
                gl::GetString(name)
                    .as_ref()
                    .map(|first| CStr::from_ptr((&raw const *first).cast()).to_string_lossy())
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

    /// `smooth` filters between texels; without it the nearest is taken, which is cheaper.
    pub fn texture(&self, size: Point, smooth: bool) -> Texture {
        self.texture_of(gl::RGBA, size, smooth)
    }

    fn texture_of(&self, format: GLenum, size: Point, smooth: bool) -> Texture {
        let mut id = 0;
        let filter = if smooth { gl::LINEAR } else { gl::NEAREST };
        // SAFETY: one name is written, and a null pointer asks for storage with no data.
        unsafe {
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
            let (width, height) = (size.x as GLint, size.y as GLint);
            gl::TexImage2D(
                gl::TEXTURE_2D,
                0,
                format as GLint,
                width,
                height,
                0,
                format,
                gl::UNSIGNED_BYTE,
                std::ptr::null(),
            );
        }
        Texture { id, size, this_thread: PhantomData }
    }

    pub fn upload(&self, texture: &Texture, at: [u32; 2], pixels: &RgbaImage) {
        let [x, y, width, height] =
            [at[0], at[1], pixels.width(), pixels.height()].map(|n| n as GLint);
        // SAFETY: an `RgbaImage` holds width × height packed texels of four bytes.
        unsafe {
            gl::BindTexture(gl::TEXTURE_2D, texture.id);
            gl::TexSubImage2D(
                gl::TEXTURE_2D,
                0,
                x,
                y,
                width,
                height,
                gl::RGBA,
                gl::UNSIGNED_BYTE,
                pixels.as_ptr().cast(),
            );
        }
    }

    /// `None` where the driver cannot draw into a texture of this size.
    pub fn canvas(&self, size: Point) -> Option<Canvas> {
        // A window's pixels are BGRA.
        let format = if self.blits { gl::BGRA } else { gl::RGBA };
        let mut canvas = Canvas { framebuffer: 0, texture: self.texture_of(format, size, false) };
        // SAFETY: one name is written; the other calls take only names.
        let status = unsafe {
            gl::GenFramebuffers(1, &mut canvas.framebuffer);
            gl::BindFramebuffer(gl::FRAMEBUFFER, canvas.framebuffer);
            gl::FramebufferTexture2D(
                gl::FRAMEBUFFER,
                gl::COLOR_ATTACHMENT0,
                gl::TEXTURE_2D,
                canvas.texture.id,
                0,
            );
            gl::CheckFramebufferStatus(gl::FRAMEBUFFER)
        };
        (status == gl::FRAMEBUFFER_COMPLETE).then_some(canvas)
    }

    /// Sends what follows to `target`, within `clip`, which is in scene pixels.
    fn aim(&self, target: Target, clip: Rect) {
        let clip = target.screen.rect_in_window(clip.moved(-target.origin).rounded());
        let size = target.screen.window_size();
        let bottom = if target.canvas.is_some() { clip.min.y } else { size.y - clip.max.y };
        // SAFETY: these calls take only names and numbers.
        unsafe {
            gl::BindFramebuffer(
                gl::FRAMEBUFFER,
                target.canvas.map_or(0, |canvas| canvas.framebuffer),
            );
            gl::Viewport(0, 0, size.x as GLint, size.y as GLint);
            gl::Scissor(
                clip.min.x as GLint,
                bottom as GLint,
                clip.width() as GLint,
                clip.height() as GLint,
            );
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

    /// Copies the pixels at `from` in a canvas to `onto`, if this driver has a quick way to.
    pub fn blit(&self, target: Target, canvas: &Canvas, from: Point, onto: Rect) -> bool {
        if !self.blits || target.screen.turns != 0 {
            return false;
        }
        let (from, mut onto) = (Rect::at(from, onto.size()), onto.moved(-target.origin));
        if target.canvas.is_none() {
            (onto.min.y, onto.max.y) =
                (target.screen.size.y - onto.min.y, target.screen.size.y - onto.max.y);
        }
        let [a, b] = [from, onto].map(|rect| {
            [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(|side| side.round() as GLint)
        });
        // SAFETY: these calls take only names and numbers, and GLES 3 has them all.
        unsafe {
            gl::BindFramebuffer(
                gl::DRAW_FRAMEBUFFER,
                target.canvas.map_or(0, |canvas| canvas.framebuffer),
            );
            gl::BindFramebuffer(gl::READ_FRAMEBUFFER, canvas.framebuffer);
            // With a scissor it would draw a quad after all.
            gl::Disable(gl::SCISSOR_TEST);
            gl::BlitFramebuffer(
                a[0],
                a[1],
                a[2],
                a[3],
                b[0],
                b[1],
                b[2],
                b[3],
                gl::COLOR_BUFFER_BIT,
                gl::NEAREST,
            );
            gl::Enable(gl::SCISSOR_TEST);
        }
        true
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
        (1..=self.texture(xy(1.0, 1.0), false).id + 1000).flat_map(kinds).map(usize::from).sum()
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

fn link(vertex: &str, fragment: &str) -> Result<Program, String> {
    let mut log = [0u8; 512];
    let (mut succeeded, room) = (0, log.len() as GLint);
    let failure = |log: &[u8]| {
        let text = CStr::from_bytes_until_nul(log).unwrap_or_default().to_string_lossy();
        format!("the driver rejected a shader: {}", text.lines().next().unwrap_or_default())
    };
    // SAFETY: sources are passed with their lengths, names are terminated strings, and the log
    // is written within `room`.
    unsafe {
        let id = gl::CreateProgram();
        for (kind, source) in [(gl::VERTEX_SHADER, vertex), (gl::FRAGMENT_SHADER, fragment)] {
            let shader = gl::CreateShader(kind);
            gl::ShaderSource(shader, 1, &source.as_ptr().cast(), &(source.len() as GLint));
            gl::CompileShader(shader);
            gl::GetShaderiv(shader, gl::COMPILE_STATUS, &mut succeeded);
            if succeeded == 0 {
                gl::GetShaderInfoLog(shader, room, std::ptr::null_mut(), log.as_mut_ptr().cast());
                return Err(failure(&log));
            }
            gl::AttachShader(id, shader);
            gl::DeleteShader(shader);
        }
        for (index, (name, ..)) in (0..).zip(ATTRIBUTES) {
            gl::BindAttribLocation(id, index, name.as_ptr());
        }
        gl::LinkProgram(id);
        gl::GetProgramiv(id, gl::LINK_STATUS, &mut succeeded);
        if succeeded == 0 {
            gl::GetProgramInfoLog(id, room, std::ptr::null_mut(), log.as_mut_ptr().cast());
            return Err(failure(&log));
        }
        gl::UseProgram(id);
        gl::Uniform1i(gl::GetUniformLocation(id, c"u_distances".as_ptr()), 1);
        Ok(Program { id, view: gl::GetUniformLocation(id, c"u_view".as_ptr()) })
    }
}

impl Drop for Texture {
    fn drop(&mut self) {
        // SAFETY: one name is read.
        unsafe { gl::DeleteTextures(1, &self.id) };
    }
}

impl Drop for Canvas {
    fn drop(&mut self) {
        // SAFETY: one name is read.
        unsafe { gl::DeleteFramebuffers(1, &self.framebuffer) };
    }
}
