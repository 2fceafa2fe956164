//! Perspective. The street is measured in centimetres: x runs out from the shop fronts, y runs up
//! and z runs along the street, away from the viewer.

use super::super::super::kit::*;
use tiny_skia::{Path, PathBuilder, PathSegment};

pub type Point = [f32; 3];
/// Left, bottom, width and height on a `Face`.
pub type Area = [f32; 4];

pub const EYE: Point = [1600., 340., 0.];
pub const HORIZON: f32 = 590.;
pub const IVORY: Colour = 0xf4e9cf;
pub const SOOT: Colour = 0x22222c;
pub const GILT: Colour = 0xeec462;
pub const SNOW: Colour = 0xf3f5fc;
pub const SHADOW: Colour = 0x9c201a3c;

/// Canvas units for each centimetre at `point`.
pub fn scale([x, _, z]: Point) -> f32 {
    1500. / (z * 0.743 - (x - EYE[0]) * 0.669).max(100.)
}

pub fn project(point @ [x, y, z]: Point) -> Spot {
    let sideways = (x - EYE[0]) * 0.743 + z * 0.669;
    (WIDTH / 2. + sideways * scale(point), HORIZON - (y - EYE[1]) * scale(point))
}

/// Runs `paint` on an upright sheet that faces the viewer, in centimetres with y up. A negative
/// `size` mirrors it.
pub fn stand(b: &mut Brush, point: Point, size: f32, paint: impl FnOnce(&mut Brush)) {
    b.at(project(point), size * scale(point), 0., |b| b.squashed(1., -1., paint));
}

/// Runs `paint` tinted by the time of day, and faded by `distance` (0 to 1).
pub fn lit(b: &mut Brush, distance: f32, paint: impl FnOnce(&mut Brush)) {
    let (tint, amount, air) = match b.light() {
        Light::Morning => (0xffe6d0, 0.04, 0xdfe0ee),
        Light::Noon => (0xffffff, 0., 0xc4d8ee),
        Light::Golden => (0xf09a30, 0.07, 0xf2cfa8),
        Light::Dusk => (0x2c2a72, 0.24, 0x7a68a8),
    };
    b.hazy(tint.mix(air, (distance * 4.).min(1.)), amount + distance, paint);
}

/// Fills `shape` so that it looks like an upright, rounded thing.
pub fn round(b: &mut Brush, shape: &Path, colour: Colour) {
    let (left, right) = (shape.bounds().left(), shape.bounds().right());
    let tones = [colour.dark(0.5), colour.dark(0.15), colour, colour.light(0.25), colour.dark(0.1)];
    b.line(shape, 0.8, colour.dark(0.7).alpha(0.6));
    b.blend(shape, (left, 0.), (right, 0.), &tones);
}

/// A flat surface in the street, with its own coordinates in centimetres and y up.
#[derive(Clone, Copy)]
pub struct Face {
    pub origin: Point,
    pub across: Point,
    pub up: Point,
}

impl Face {
    pub const GROUND: Face = Face { origin: [0.; 3], across: [1., 0., 0.], up: [0., 0., 1.] };

    /// A wall that runs along the street.
    pub fn side(x: f32, z: f32) -> Face {
        Face { origin: [x, 0., z], across: [0., 0., 1.], up: [0., 1., 0.] }
    }

    /// A wall that runs across the street.
    pub fn front(x: f32, z: f32) -> Face {
        Face { across: [1., 0., 0.], ..Face::side(x, z) }
    }

    pub fn point(self, (x, y): Spot) -> Point {
        std::array::from_fn(|i| self.origin[i] + x * self.across[i] + y * self.up[i])
    }

    pub fn spot(self, spot: Spot) -> Spot {
        project(self.point(spot))
    }

    pub fn moved(self, x: f32, y: f32) -> Face {
        Face { origin: self.point((x, y)), ..self }
    }

    /// The parallel wall that stands `distance` in front of this one.
    pub fn out(self, distance: f32) -> Face {
        let ([x, y, z], [east, _, north]) = (self.origin, self.across);
        Face { origin: [x + north * distance, y, z - east * distance], ..self }
    }

    /// The surface that rises from this wall's baseline, leaning back by `run` for each unit up.
    pub fn leaning(self, run: f32) -> Face {
        Face { up: [-self.across[2] * run, 1., self.across[0] * run], ..self }
    }

    /// The wall at right angles to this one, which runs outwards from its left end.
    pub fn flank(self) -> Face {
        Face { across: [self.across[2], 0., -self.across[0]], ..self }
    }

    pub fn warp(self, shape: &Path) -> Path {
        let mut path = PathBuilder::new();
        let at = |point: tiny_skia::Point| self.spot((point.x, point.y));
        for segment in shape.segments() {
            match segment {
                PathSegment::MoveTo(a) => path.move_to(at(a).0, at(a).1),
                PathSegment::LineTo(a) => path.line_to(at(a).0, at(a).1),
                PathSegment::QuadTo(a, b) => path.quad_to(at(a).0, at(a).1, at(b).0, at(b).1),
                PathSegment::CubicTo(a, b, c) => {
                    path.cubic_to(at(a).0, at(a).1, at(b).0, at(b).1, at(c).0, at(c).1);
                }
                PathSegment::Close => path.close(),
            }
        }
        path.finish().expect("a warped shape is not empty")
    }

    pub fn quad(self, [x, y, width, height]: Area) -> Path {
        self.warp(&rect(x, y, width, height))
    }

    pub fn panel(self, b: &mut Brush, area: Area, colour: Colour) {
        b.fill(&self.quad(area), colour);
    }

    pub fn line(self, b: &mut Brush, path: &Path, width: f32, colour: Colour) {
        let corner = (path.bounds().left(), path.bounds().top());
        b.line(&self.warp(path), width * 0.85 * scale(self.point(corner)), colour);
    }

    pub fn frame(self, b: &mut Brush, [x, y, w, h]: Area, width: f32, colour: Colour) {
        self.line(b, &rect(x, y, w, h), width, colour);
    }

    /// A moulding that projects by `depth` and casts a shadow.
    pub fn ledge(self, b: &mut Brush, area @ [x, y, w, h]: Area, depth: f32, colour: Colour) {
        let drop = (depth * 0.9).min(self.point((x, y))[1]);
        self.panel(b, [x - depth * 0.2, y - drop, w, h + drop], SHADOW);
        let front = self.out(depth);
        let level = if self.point((x, y))[1] < EYE[1] { y + h } else { y };
        for (from, to, tone) in [((x, y), (x, y + h), 0.35), ((x, level), (x + w, level), 0.2)] {
            let corners = [self.spot(from), self.spot(to), front.spot(to), front.spot(from)];
            b.fill(&polygon(corners), colour.dark(tone));
        }
        b.fade(&front.quad(area), &[colour.light(0.15), colour.dark(0.08)]);
        if b.season() == Season::Winter && h < 25. && w > 60. {
            front.line(b, &polyline([(x, y + h), (x + w, y + h)]), 7., SNOW);
        }
    }

    /// Covers `area` with staggered bricks, slates or stones of the given `size`.
    pub fn courses(self, b: &mut Brush, [x, y, w, h]: Area, size: Spot, tones: &[Colour]) {
        for row in 0..(h / size.1).ceil() as usize {
            let bottom = y + row as f32 * size.1;
            let mut left = x - size.0 * (row % 2) as f32 / 2.;
            while left < x + w {
                let (from, to) = (left.max(x), (left + size.0 - 1.8).min(x + w));
                let (column, line) = self.spot((from, bottom));
                if (-150.0..WIDTH + 60.).contains(&column) && (-30.0..1100.).contains(&line) {
                    let height = (size.1 - 1.8).min(y + h - bottom);
                    self.panel(b, [from, bottom, to - from, height], b.vary(b.pick(tones), 0.14));
                }
                left += size.0;
            }
        }
    }

    /// Runs `paint` flat on this face with its origin at `spot`. The perspective is only
    /// approximate, so it suits small things. The skew is split into two turns and a squash.
    pub fn stamp(self, b: &mut Brush, spot @ (x, y): Spot, paint: impl FnOnce(&mut Brush)) {
        let (at, right, up) = (self.spot(spot), self.spot((x + 1., y)), self.spot((x, y + 1.)));
        let (xx, xy, yx, yy) = (right.0 - at.0, right.1 - at.1, up.0 - at.0, up.1 - at.1);
        let (turn, flip) = ((xy - yx).atan2(xx + yy), (xy + yx).atan2(xx - yy));
        let (even, odd) = ((xy - yx).hypot(xx + yy) / 2., (xy + yx).hypot(xx - yy) / 2.);
        b.at(at, 1., (turn + flip) / 2., |b| {
            b.squashed(even + odd, even - odd, |b| b.at((0., 0.), 1., (turn - flip) / 2., paint));
        });
    }

    /// Paints a soft shadow on the ground under `area`.
    pub fn shadow(b: &mut Brush, area @ [x, z, w, length]: Area) {
        b.soft(&Face::GROUND.quad([x - 50., z - 35., w + 60., length + 35.]), 7., SHADOW);
        b.soft(&Face::GROUND.quad(area), 3., 0x141224.alpha(0.85));
    }
}
