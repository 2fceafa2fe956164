//! Turns sprites into quads, and gathers them into as few draw calls as their textures allow.

use super::gpu::{Canvas, Gpu, Target, Texture, Vertex};
use crate::geometry::{Point, Rect, xy};
use crate::scene::{Colour, Outline, Sprite};

/// How far towards the light the shader looks, as a share of the bevel, on each axis.
const LIGHT_STEP: Point = xy(-0.38, -0.5);

/// What must be the same throughout one draw call.
#[derive(Clone, Copy, PartialEq)]
struct Call {
    clip: Rect,
    source_page: u8,
    distance_page: Option<u8>,
}

pub struct Batch<'a> {
    gpu: &'a Gpu,
    pages: &'a [Texture],
    target: Target<'a>,
    call: Option<Call>,
    corners: Vec<Vertex>,
}

impl<'a> Batch<'a> {
    pub fn new(gpu: &'a Gpu, pages: &'a [Texture], target: Target<'a>) -> Batch<'a> {
        Batch { gpu, pages, target, call: None, corners: Vec::new() }
    }

    pub fn clear(&mut self, clip: Rect, colour: Colour) {
        self.flush();
        self.gpu.clear(self.target, clip, colour);
    }

    pub fn sprite(&mut self, sprite: &Sprite, clip: Rect) {
        let distance_page = sprite.outline.map(|outline| outline.distances.page);
        // A page is missing only if the GPU has no room for even the smallest atlas.
        let last_page = usize::from(sprite.source.page.max(distance_page.unwrap_or(0)));
        if !sprite.rect.overlaps(clip) || last_page >= self.pages.len() {
            return;
        }
        let call = Some(Call { clip, source_page: sprite.source.page, distance_page });
        if self.call != call {
            self.flush();
            self.call = call;
        }
        let page = self.pages[0].size;
        let mut corners = quad(
            sprite.rect.moved(-self.target.origin),
            sprite.source.rect,
            sprite.turns,
            page,
            sprite.tint,
        );
        if let Some(outline) = sprite.outline {
            add_outline(&mut corners, sprite, outline, page);
        }
        self.corners.extend(corners);
    }

    /// Draws part of a canvas at `onto`, which is whole pixels. Without `blend`, it replaces what
    /// is there.
    pub fn copy(&mut self, canvas: &Canvas, from: Rect, onto: Rect, clip: Rect, blend: bool) {
        let shown = onto.clipped(clip).rounded();
        if shown.is_empty() {
            return;
        }
        self.flush();
        let start = from.min + shown.min - onto.min;
        match self.gpu.blitter(self.target).filter(|_| from.size() == onto.size()) {
            Some(blitter) if blend => blitter.blend(canvas, start, self.target, shown),
            Some(blitter) => blitter.copy(canvas, start, self.target, shown),
            None => {
                let (onto, texture) = (onto.moved(-self.target.origin), &canvas.texture);
                let corners = quad(onto, from, 0, texture.size, Colour::WHITE);
                self.gpu.draw(self.target, clip, texture, None, blend, &corners);
            }
        }
    }

    fn flush(&mut self) {
        if let Some(call) = self.call.take() {
            let page = |index: u8| &self.pages[usize::from(index)];
            self.gpu.draw(
                self.target,
                call.clip,
                page(call.source_page),
                call.distance_page.map(page),
                true,
                &self.corners,
            );
            self.corners.clear();
        }
    }
}

impl Drop for Batch<'_> {
    fn drop(&mut self) {
        self.flush();
    }
}

/// The texel at each corner of a quad that shows `source` turned clockwise.
fn source_corners(source: Rect, turns: u8) -> [Point; 4] {
    let mut corners = source.corners();
    corners.rotate_right(usize::from(turns % 4));
    corners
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
    // Stepping along the quad's own sides keeps the light at the top left however the piece turns.
    let across = (texels[1] - texels[0]) / sprite.rect.width();
    let down = (texels[3] - texels[0]) / sprite.rect.height();
    let to_light = (across * LIGHT_STEP.x + down * LIGHT_STEP.y) * outline.bevel;
    // Every ramp must end within the distances stored, or the quad's own edge would show.
    let ramp = |pixels: f32| (outline.span / pixels).max(2.0);
    let ramps =
        [outline.span.max(2.9), ramp(outline.bevel), ramp(outline.blur), f32::from(outline.face)];
    for (corner, here) in corners.iter_mut().zip(texels) {
        let lit = here + to_light;
        corner.distances = [here.x / page.x, here.y / page.y, lit.x / page.x, lit.y / page.y];
        corner.channel[usize::from(outline.channel)] = 255;
        corner.ramps = ramps;
    }
}
