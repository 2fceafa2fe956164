//! Counts the work that is given to the GPU, so that `scripts/bench-gpu` can estimate its time.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::program::Vertex;
use super::texture::{Target, Texture};
use crate::geometry::{Point, Rect, xy};

/// What a pixel is shaded by. The driver has its own shader for clearing a part of a target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shader {
    Clear,
    Copy,
    Sprite,
    Piece,
}

impl Shader {
    pub const ALL: [Shader; 4] = [Shader::Clear, Shader::Copy, Shader::Sprite, Shader::Piece];
}

/// The work done on one canvas, or on the window, between two flushes.
#[derive(Clone, Debug, Default)]
pub struct Pass {
    /// The bounding box of the clip rectangles. A tiling GPU loads and stores all of it.
    pub bounds: Rect,
    /// Whether the whole target was cleared, so that its old pixels need not be loaded.
    pub is_cleared: bool,
    /// The pixels shaded by each of `Shader::ALL`.
    pub pixels: [f32; 4],
    pub texels_read: f32,
    pub quads: usize,
    pub calls: usize,
}

thread_local! {
    /// The passes since the last flush, by framebuffer.
    static PASSES: RefCell<BTreeMap<u32, Pass>> = RefCell::default();
    static FLUSHED: RefCell<Vec<Pass>> = RefCell::default();
}

/// Returns the passes that have been flushed since the last call.
pub fn take() -> Vec<Pass> {
    FLUSHED.take()
}

pub(super) fn flush() {
    FLUSHED.with_borrow_mut(|flushed| flushed.extend(PASSES.take().into_values()));
}

pub(super) fn clear(target: Target, clip: Rect) {
    count(target, clip, |pass, clip| match clip.size() == target.screen.size {
        true => pass.is_cleared = true,
        false => pass.pixels[Shader::Clear as usize] += clip.area(),
    });
}

pub(super) fn draw(
    target: Target,
    clip: Rect,
    source: &Texture,
    distances: Option<&Texture>,
    blend: bool,
    corners: &[Vertex],
) {
    let plain = if blend { Shader::Sprite } else { Shader::Copy };
    let shader = if distances.is_some() { Shader::Piece } else { plain };
    count(target, clip, |pass, clip| {
        for quad in corners.as_chunks::<4>().0 {
            let rect = bounding_box(quad.map(|it| it.position), xy(1.0, 1.0));
            let shown = rect.clipped(clip);
            if shown.is_empty() {
                continue;
            }
            let fields = distances.map_or(Point::default(), |texture| texture.size);
            let texels = bounding_box(quad.map(|it| it.source), source.size).area()
                + bounding_box(quad.map(|it| [it.distances[0], it.distances[1]]), fields).area();
            pass.texels_read += texels * shown.area() / rect.area();
            // A GPU shades squares of four pixels, which on average overhang a quad by one pixel.
            pass.pixels[shader as usize] += shown.grown(0.5).area();
        }
        pass.quads += corners.len() / 4;
    });
}

/// Counts one call. `add` is given the clip rectangle in the target's own pixels.
fn count(target: Target, clip: Rect, add: impl FnOnce(&mut Pass, Rect)) {
    let clip = clip.moved(-target.origin).clipped(Rect::of_size(target.screen.size));
    PASSES.with_borrow_mut(|passes| {
        let pass = passes.entry(target.framebuffer()).or_default();
        pass.bounds = if pass.calls == 0 { clip } else { pass.bounds.union(clip) };
        pass.calls += 1;
        add(pass, clip);
    });
}

fn bounding_box(corners: [[f32; 2]; 4], scale: Point) -> Rect {
    let [a, b, c, d] = corners.map(|[x, y]| xy(x * scale.x, y * scale.y));
    Rect::spanning(a, c).union(Rect::spanning(b, d))
}
