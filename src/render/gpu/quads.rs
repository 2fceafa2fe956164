//! Draws quads through the three shader programs.

use std::ffi::c_void;

use gl::types::GLint;

use super::context::Gpu;
use super::program::{ATTRIBUTES, Program, Vertex};
use super::texture::{Target, Texture};
use crate::geometry::{Point, Rect, xy};

/// The most quads that 16-bit indices can address, at four vertices each.
const QUADS_PER_DRAW: usize = 16_384;

pub struct Quads {
    gpu: Gpu,
    copy: Program,
    sprite: Program,
    piece: Program,
}

impl Quads {
    pub fn new(gpu: Gpu) -> Result<Quads, String> {
        let [copy, sprite, piece] =
            [Program::copy, Program::sprite, Program::piece].map(|link| link(gpu.is_llvmpipe()));
        let (copy, sprite, piece) = (copy?, sprite?, piece?);
        let quad = |index: usize| [0, 1, 2, 0, 2, 3].map(|corner| (index * 4 + corner) as u16);
        let indices: Vec<u16> = (0..QUADS_PER_DRAW).flat_map(quad).collect();
        let mut buffers = [0; 2];
        // SAFETY: `buffers` has room for two ids, `bytes` is the size of `indices`, and the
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
        }
        Ok(Quads { gpu, copy, sprite, piece })
    }

    /// Draws one quad for every four `corners`, which are relative to the target's origin. If a
    /// `distances` texture is given, the quads are drawn with the puzzle piece shader. Without
    /// `blend`, the source is copied and the corners' tint is ignored.
    pub fn draw(
        &self,
        target: Target,
        clip: Rect,
        source: &Texture,
        distances: Option<&Texture>,
        blend: bool,
        corners: &[Vertex],
    ) {
        #[cfg(feature = "bench")]
        super::tally::draw(target, clip, source, distances, blend, corners);
        self.gpu.bind_target(target, clip);
        let plain = if blend { self.sprite } else { self.copy };
        let program = if distances.is_some() { self.piece } else { plain };
        let down = if target.canvas.is_some() { 1.0 } else { -1.0 };
        let (size, turns) = (target.screen.window_size(), target.screen.turns);
        let scaled = |pixels: Point| [2.0 * pixels.x / size.x, down * 2.0 * pixels.y / size.y];
        let top_left = target.screen.in_window(Point::default()) - size / 2.0;
        let view = [xy(1.0, 0.0).turned(turns), xy(0.0, 1.0).turned(turns), top_left].map(scaled);
        // SAFETY: `BufferData` is given each chunk's true size, `view` holds the three vectors that
        // `Uniform2fv` reads, and the index buffer covers `QUADS_PER_DRAW` quads.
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
}
