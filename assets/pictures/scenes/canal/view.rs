//! The camera and the light. Positions in the town are in decimetres: across from the middle of
//! the side canal, up from the water, and away from the viewer.

use super::super::super::kit::*;
use tiny_skia::{Path, PathBuilder, PathSegment, Point};

pub const HORIZON: f32 = 565.;
const FOCAL_LENGTH: f32 = 1000.;
const EYE: f32 = 42.;
/// The height of the streets above the water.
pub const STREET: f32 = 15.;
/// The distance to the quay wall and the bridge.
pub const QUAY: f32 = 270.;
pub const IRON: Colour = 0x1c2226;
pub const TRIM: Colour = 0xf6eedc;
pub const SNOW: Colour = 0xf4f6fc;

#[derive(Clone, Copy)]
pub struct View {
    /// The canvas x of the side canal's vanishing point.
    pub centre: f32,
    /// Whether the town is being painted upside down, as its own reflection.
    pub mirrored: bool,
    /// The sky's colours, from the top of the canvas to the horizon.
    pub sky: [Colour; 4],
    pub sun: Colour,
    pub shade: Colour,
    /// The share of windows that are lit.
    pub lamps: f32,
}

impl View {
    pub fn new(b: &Brush) -> Self {
        let (sky, sun, shade, lamps) = match b.light() {
            Light::Morning => ([0x6ea4d4, 0xa8c8e0, 0xf4dcd0, 0xfcecc8], 0xffe4c8, 0x44548c, 0.06),
            Light::Noon => ([0x3478c8, 0x68a8e0, 0xb0d4ec, 0xe4f0ec], 0xfff6d8, 0x344878, 0.),
            Light::Golden => ([0x3c7cb8, 0x8cb8d0, 0xf8d49c, 0xffc878], 0xffc068, 0x3c3868, 0.3),
            Light::Dusk => ([0x30448c, 0x7c6cb0, 0xec94a0, 0xffc484], 0xf09c90, 0x24286c, 0.75),
        };
        let centre = WIDTH / 2. + b.pick(&[-1., 1.]) * b.range(70., 210.);
        Self { centre, mirrored: false, sky, sun, shade, lamps }
    }

    pub fn project(&self, x: f32, y: f32, z: f32) -> Spot {
        let y = if self.mirrored { -y } else { y };
        (self.centre + x * FOCAL_LENGTH / z, HORIZON + (EYE - y) * FOCAL_LENGTH / z)
    }

    /// The position across the town that appears at `canvas_x` at the distance `z`.
    pub fn across(&self, canvas_x: f32, z: f32) -> f32 {
        (canvas_x - self.centre) * z / FOCAL_LENGTH
    }

    /// Paints something that faces the viewer, in decimetres from its foot, with y downwards.
    pub fn stand(&self, b: &mut Brush, [x, y, z]: [f32; 3], paint: impl FnOnce(&mut Brush)) {
        let down = if self.mirrored { -1. } else { 1. };
        b.at(self.project(x, y, z), FOCAL_LENGTH / z, 0., |b| b.squashed(1., down, paint));
    }
}

/// An upright surface seen in perspective. Shapes on it are in decimetres along the wall and up
/// from the street.
pub struct Wall<'a> {
    pub b: &'a mut Brush,
    pub view: View,
    /// The x and z of the wall's origin.
    pub origin: Spot,
    /// How far x and z change for each decimetre along the wall.
    pub heading: Spot,
}

impl Wall<'_> {
    pub fn spot(&self, (along, up): Spot) -> Spot {
        let (x, z) =
            (self.origin.0 + along * self.heading.0, self.origin.1 + along * self.heading.1);
        self.view.project(x, STREET + up, z)
    }

    fn map(&self, shape: &Path) -> Path {
        let mut path = PathBuilder::new();
        let map = |point: Point| self.spot((point.x, point.y));
        for segment in shape.segments() {
            match segment {
                PathSegment::MoveTo(a) => path.move_to(map(a).0, map(a).1),
                PathSegment::LineTo(a) => path.line_to(map(a).0, map(a).1),
                PathSegment::QuadTo(a, b) | PathSegment::CubicTo(a, _, b) => {
                    path.quad_to(map(a).0, map(a).1, map(b).0, map(b).1);
                }
                PathSegment::Close => path.close(),
            }
        }
        path.finish().expect("a mapped shape has points")
    }

    pub fn scale(&self) -> f32 {
        FOCAL_LENGTH / self.origin.1
    }

    pub fn fill(&mut self, shape: &Path, colour: Colour) {
        self.b.fill(&self.map(shape), colour);
    }

    /// Fills `shape` with a gradient from its top to its foot.
    pub fn fade(&mut self, shape: &Path, colours: &[Colour]) {
        let bounds = shape.bounds();
        let [from, to] = [bounds.bottom(), bounds.top()].map(|up| self.spot((bounds.left(), up)));
        self.b.blend(&self.map(shape), from, to, colours);
    }

    pub fn line(&mut self, path: &Path, width: f32, colour: Colour) {
        self.b.line(&self.map(path), width * self.scale(), colour);
    }

    /// A rectangle centred on `x`, with its foot at `y`.
    pub fn block(&mut self, (x, y): Spot, width: f32, height: f32, colour: Colour) {
        self.fill(&rect(x - width / 2., y, width, height), colour);
    }

    /// A projecting block with a shadow under it, and snow on it in winter.
    pub fn ledge(&mut self, (x, y): Spot, width: f32, height: f32, colour: Colour) {
        self.block((x + 0.3, y - 0.8), width, 1., IRON.alpha(0.45));
        self.block((x, y), width, height, colour);
        self.block((x, y), width, height * 0.3, colour.dark(0.22));
        if self.b.season() == Season::Winter {
            self.block((x, y + height * 0.7), width + 0.3, 1., SNOW);
        }
    }
}
