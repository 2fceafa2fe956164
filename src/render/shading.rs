//! The numbers that a sprite is drawn from, by either backend.

use crate::geometry::{Point, Rect, xy};
use crate::scene::{Outline, Sprite};

/// How far towards the light a piece is looked at, as a share of the bevel, on each axis.
const LIGHT_STEP: Point = xy(-0.38, -0.5);

/// The texel at each corner of a quad that shows `source` turned clockwise.
pub fn source_corners(source: Rect, turns: u8) -> [Point; 4] {
    let mut corners = source.corners();
    corners.rotate_right(usize::from(turns % 4));
    corners
}

/// In texels of the distances.
pub fn step_to_light(sprite: &Sprite, outline: Outline) -> Point {
    let texels = source_corners(outline.distances.rect, sprite.turns);
    // Stepping along the quad's own sides keeps the light at the top left however the piece turns.
    let across = (texels[1] - texels[0]) / sprite.rect.width();
    let down = (texels[3] - texels[0]) / sprite.rect.height();
    (across * LIGHT_STEP.x + down * LIGHT_STEP.y) * outline.bevel
}

/// What turns a stored distance into pixels, bevel widths and halo widths; then the face's opacity.
pub fn ramps(outline: Outline) -> [f32; 4] {
    // Every ramp must end within the distances stored, or the quad's own edge would show.
    let ramp = |pixels: f32| (outline.span / pixels).max(2.0);
    [outline.span.max(2.9), ramp(outline.bevel), ramp(outline.blur), f32::from(outline.face)]
}
