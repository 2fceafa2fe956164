//! Turns sprites into quads, and gathers them into as few draw calls as their textures allow.

use super::context::Gpu;
use super::program::Vertex;
use super::quads::Quads;
use super::texture::{Canvas, Target, Texture};
use crate::geometry::{Point, Rect};
use crate::render::backend::Batch;
use crate::render::shading::{self, source_corners};
use crate::scene::{Colour, Outline, Sprite};

/// An opaque sprite of this many pixels is worth a draw call of its own, with a shader that only
/// copies.
const LEAST_COPIED: f32 = 200.0 * 200.0;

/// The state that all quads in one draw call must share.
#[derive(Clone, Copy, PartialEq)]
struct DrawState {
    clip: Rect,
    source_page: u8,
    distance_page: Option<u8>,
    blend: bool,
}

pub struct QuadBatch<'a> {
    gpu: Gpu,
    quads: &'a Quads,
    pages: &'a [Texture],
    target: Target<'a>,
    call: Option<DrawState>,
    corners: Vec<Vertex>,
}

impl<'a> QuadBatch<'a> {
    pub fn new(gpu: Gpu, quads: &'a Quads, pages: &'a [Texture], target: Target<'a>) -> Self {
        QuadBatch { gpu, quads, pages, target, call: None, corners: Vec::new() }
    }

    fn flush(&mut self) {
        if let Some(call) = self.call.take() {
            let page = |index: u8| &self.pages[usize::from(index)];
            self.quads.draw(
                self.target,
                call.clip,
                page(call.source_page),
                call.distance_page.map(page),
                call.blend,
                &self.corners,
            );
            self.corners.clear();
        }
    }
}

impl Batch for QuadBatch<'_> {
    type Canvas = Canvas;

    fn clear(&mut self, clip: Rect, colour: Colour) {
        self.flush();
        self.gpu.clear(self.target, clip, colour);
    }

    fn sprite(&mut self, sprite: &Sprite, clip: Rect) {
        let distance_page = sprite.outline.map(|outline| outline.distances.page);
        if !sprite.is_drawable(clip, self.pages.len()) {
            return;
        }
        let is_copy =
            sprite.is_opaque() && sprite.tint == Colour::WHITE && sprite.rect.area() > LEAST_COPIED;
        let call = Some(DrawState {
            clip,
            source_page: sprite.source.page,
            distance_page,
            blend: !is_copy,
        });
        if self.call != call {
            self.flush();
            self.call = call;
        }
        let size_of = |page: u8| self.pages[usize::from(page)].size;
        let mut corners = quad(
            sprite.rect.moved(-self.target.origin),
            sprite.source.rect,
            sprite.turns,
            size_of(sprite.source.page),
            sprite.tint,
        );
        if let Some(tilt) = sprite.tilt {
            let places = tilt.corners(sprite.rect.centre() - self.target.origin);
            corners.iter_mut().zip(places).for_each(|(corner, at)| corner.position = [at.x, at.y]);
        }
        if let Some(outline) = sprite.outline {
            add_outline(&mut corners, sprite, outline, size_of(outline.distances.page));
        }
        self.corners.extend(corners);
    }

    fn copy(&mut self, canvas: &Canvas, from: Rect, onto: Rect, clip: Rect, blend: bool) {
        if !onto.clipped(clip).rounded().is_empty() {
            self.flush();
            let (onto, texture) = (onto.moved(-self.target.origin), &canvas.texture);
            let corners = quad(onto, from, 0, texture.size, Colour::WHITE);
            self.quads.draw(self.target, clip, texture, None, blend, &corners);
        }
    }

    fn end_area(&mut self) {
        self.flush();
        self.gpu.flush();
    }
}

impl Drop for QuadBatch<'_> {
    fn drop(&mut self) {
        self.flush();
    }
}

fn quad(rect: Rect, source: Rect, turns: u8, texture: Point, tint: Colour) -> [Vertex; 4] {
    let (places, texels) = (rect.corners(), source_corners(source, turns));
    std::array::from_fn(|corner| Vertex {
        position: [places[corner].x, places[corner].y],
        source: [texels[corner].x / texture.x, texels[corner].y / texture.y],
        tint: tint.0,
        ..Vertex::default()
    })
}

fn add_outline(corners: &mut [Vertex; 4], sprite: &Sprite, outline: Outline, page: Point) {
    let texels = source_corners(outline.distances.rect, sprite.turns);
    let (to_light, ramps) = (shading::step_to_light(sprite, outline), shading::ramps(outline));
    for (corner, here) in corners.iter_mut().zip(texels) {
        let lit = here + to_light;
        corner.distances = [here.x / page.x, here.y / page.y, lit.x / page.x, lit.y / page.y];
        corner.channel[usize::from(outline.channel)] = 255;
        corner.ramps = ramps;
    }
}
