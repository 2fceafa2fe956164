//! Rounded rectangles in white: filled, outlined or blurred.

use image::{Rgba, RgbaImage};

use crate::geometry::{Point, xy};
use crate::scene::{Atlas, Region};

/// The style of a rounded rectangle, whose art is cut into nine slices and stretched to any size.
/// All sizes are whole pixels.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Rounded {
    pub radius: u32,
    /// The width of the outline; 0 fills the shape.
    pub line: u32,
    /// How far the edge fades out on each side of the shape's boundary.
    pub blur: u32,
}

impl Rounded {
    /// The width and height of each corner of the nine-slice image. The image has two more texels
    /// between the corners, which are stretched to form the sides and the middle.
    pub fn corner(self) -> f32 {
        (self.radius.max(self.line) + 2 * self.blur) as f32
    }

    pub fn art(self, atlas: &mut Atlas) -> Option<Region> {
        let side = 2 * self.corner() as u32 + 2;
        atlas.art(self, [side; 2], || {
            let (blur, middle) = (self.blur as f32, xy(1.0, 1.0) * (side as f32 / 2.0));
            RgbaImage::from_fn(side, side, |x, y| {
                let from_middle = xy(x as f32 + 0.5, y as f32 + 0.5) - middle;
                let inside = depth(from_middle, middle - xy(blur, blur), self.radius as f32);
                let ramp = |depth: f32| (depth / (2.0 * blur).max(1.0) + 0.5).clamp(0.0, 1.0);
                let cover = match (self.line, ramp(inside)) {
                    (0, cover) if self.blur > 0 => cover * cover * (3.0 - 2.0 * cover),
                    (0, cover) => cover,
                    (line, cover) => cover - ramp(inside - line as f32),
                };
                Rgba([(cover * 255.0).round() as u8; 4])
            })
        })
    }
}

/// The signed distance from `point` to the edge of a rounded rectangle centred on the origin. It is
/// positive inside.
pub fn depth(point: Point, half_size: Point, radius: f32) -> f32 {
    let past = xy(point.x.abs(), point.y.abs()) - half_size + xy(radius, radius);
    radius - xy(past.x.max(0.0), past.y.max(0.0)).length() - past.longer_side().min(0.0)
}

/// A single white texel, which is stretched and tinted to draw solid rectangles.
pub fn white(atlas: &mut Atlas) -> Option<Region> {
    atlas.art("white", [1, 1], || RgbaImage::from_pixel(1, 1, Rgba([255; 4])))
}
