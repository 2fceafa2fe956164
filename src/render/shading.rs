//! Texture coordinates and shading parameters for sprites, shared by both backends.

use crate::geometry::{Point, Rect, xy};
use crate::scene::{Outline, Sprite};

/// The offset towards the light, in bevel widths. A piece is shaded by comparing the distance to
/// its outline at each pixel with the distance at this offset from the pixel.
const LIGHT_STEP: Point = xy(-0.38, -0.5);

/// The texel for each corner of a quad, clockwise from the top left, such that the quad shows
/// `source` rotated by `turns` clockwise quarter turns.
pub fn source_corners(source: Rect, turns: u8) -> [Point; 4] {
    let mut corners = source.corners();
    corners.rotate_right(usize::from(turns % 4));
    corners
}

/// `LIGHT_STEP` for this sprite, converted to texels of its distance field.
pub fn step_to_light(sprite: &Sprite, outline: Outline) -> Point {
    let texels = source_corners(outline.distances.rect, sprite.turns);
    // Convert the step from screen axes to texel axes, so that the light stays at the top left of
    // the screen however the piece is rotated.
    let across = (texels[1] - texels[0]) / sprite.rect.width();
    let down = (texels[3] - texels[0]) / sprite.rect.height();
    (across * LIGHT_STEP.x + down * LIGHT_STEP.y) * outline.bevel
}

/// The piece shader's `ramps` vector. The first three values convert a stored distance into pixels,
/// bevel widths and halo widths. The fourth is the opacity of the piece's face, 0 or 1.
pub fn ramps(outline: Outline) -> [f32; 4] {
    // The bevel and halo must fade out within half the span, which is the greatest distance that
    // the field stores. Otherwise the edge of the quad would show.
    let ramp = |pixels: f32| (outline.span / pixels).max(2.0);
    [outline.span.max(2.9), ramp(outline.bevel), ramp(outline.blur), f32::from(outline.face)]
}
