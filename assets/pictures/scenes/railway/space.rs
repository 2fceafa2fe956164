//! Painting in perspective. Points are in metres: x runs across the tracks towards the viewer, y up
//! from the rails, and z along the train from its front buffers.

use super::super::super::kit::*;
use tiny_skia::{Path, PathBuilder, PathSegment};

pub type Point = [f32; 3];

const EYE: Point = [8.6, 3.1, -10.4];
const YAW: f32 = 0.46;
const FOCAL_LENGTH: f32 = 1480.;
pub const HORIZON: f32 = 505.;

/// Canvas units per metre at a point.
fn scale([x, _, z]: Point) -> f32 {
    FOCAL_LENGTH / ((z - EYE[2]) * YAW.cos() - (x - EYE[0]) * YAW.sin()).max(1.)
}

/// Where a point appears on the canvas.
pub fn see(point: Point) -> Spot {
    let across = (point[0] - EYE[0]) * YAW.cos() + (point[2] - EYE[2]) * YAW.sin();
    (WIDTH / 2. + across * scale(point), HORIZON - (point[1] - EYE[1]) * scale(point))
}

/// Runs `paint` facing the viewer, with the origin at `point` and in centimetres.
pub fn stand(b: &mut Brush, point: Point, paint: impl FnOnce(&mut Brush)) {
    b.at(see(point), scale(point) / 100., 0., paint);
}

pub fn rod(b: &mut Brush, from: Point, to: Point, width: f32, colour: Colour) {
    let (width, from, to) = (width * (scale(from) + scale(to)) / 2., see(from), see(to));
    let lift = |(x, y): Spot| (x + width * 0.16, y - width * 0.16);
    b.rule(from, to, width, colour.dark(0.5));
    b.rule(lift(from), lift(to), width * 0.45, colour.light(0.1));
}

/// A flat surface to draw on, given by its origin and two axes.
#[derive(Clone, Copy)]
pub struct Plane(pub Point, pub Point, pub Point);

/// An upright plane along the tracks, with coordinates (z, y).
pub fn side(x: f32) -> Plane {
    Plane([x, 0., 0.], [0., 0., 1.], [0., 1., 0.])
}

/// An upright plane across the tracks, with coordinates (x, y).
pub fn front(z: f32) -> Plane {
    Plane([0., 0., z], [1., 0., 0.], [0., 1., 0.])
}

/// A horizontal plane, with coordinates (x, z).
pub fn level(y: f32) -> Plane {
    Plane([0., y, 0.], [1., 0., 0.], [0., 0., 1.])
}

impl Plane {
    pub fn point(self, (u, v): Spot) -> Point {
        std::array::from_fn(|i| self.0[i] + u * self.1[i] + v * self.2[i])
    }

    pub fn moved(self, u: f32, v: f32) -> Plane {
        Plane(self.point((u, v)), self.1, self.2)
    }

    pub fn map(self, path: &Path) -> Path {
        let mut seen = PathBuilder::new();
        let at = |p: tiny_skia::Point| see(self.point((p.x, p.y)));
        for segment in path.segments() {
            match segment {
                PathSegment::MoveTo(p) => seen.move_to(at(p).0, at(p).1),
                PathSegment::LineTo(p) => seen.line_to(at(p).0, at(p).1),
                PathSegment::QuadTo(p, q) => seen.quad_to(at(p).0, at(p).1, at(q).0, at(q).1),
                PathSegment::CubicTo(p, q, r) => {
                    seen.cubic_to(at(p).0, at(p).1, at(q).0, at(q).1, at(r).0, at(r).1);
                }
                PathSegment::Close => seen.close(),
            }
        }
        seen.finish().expect("a projected path is not empty")
    }

    pub fn fill(self, b: &mut Brush, shape: &Path, colour: Colour) {
        b.fill(&self.map(shape), colour);
    }

    /// Fills `shape` so that it is lighter at the top.
    pub fn panel(self, b: &mut Brush, shape: &Path, colour: Colour) {
        b.fade(&self.map(shape), &[colour.light(0.16), colour, colour.dark(0.35)]);
    }

    pub fn line(self, b: &mut Brush, path: &Path, width: f32, colour: Colour) {
        let area = path.bounds();
        let middle = self.point((area.x() + area.width() / 2., area.y() + area.height() / 2.));
        b.line(&self.map(path), width * scale(middle), colour);
    }

    /// Covers `shape` with courses of bricks, slates or flagstones of the given size.
    pub fn courses(self, b: &mut Brush, shape: &Path, (long, high): Spot, colour: Colour) {
        let area = shape.bounds();
        self.fill(b, shape, colour.dark(0.38));
        b.inside(&self.map(shape), |b| {
            for row in 0..=(area.height() / high) as usize {
                for column in 0..(area.width() / long) as usize + 2 {
                    let u = area.x() + long * (column as f32 - (row % 2) as f32 / 2.);
                    let block = rect(u, area.y() + high * row as f32, long - 0.018, high - 0.018);
                    self.fill(b, &block, b.vary(colour, 0.2).light(b.range(0., 0.12)));
                }
            }
        });
    }

    /// Writes `text` centred on the origin. `facing` is -1 in a mirrored scene.
    pub fn write(self, b: &mut Brush, text: &str, height: f32, facing: f32, colour: Colour) {
        let unit = height / 6.;
        let sheet = Plane(self.0, self.1.map(|v| v * unit * facing), self.2.map(|v| v * unit));
        for (i, letter) in text.chars().enumerate() {
            let strokes = match letter {
                'A' => "M0 0 L2 6 L4 0 M1 2 L3 2",
                'D' => "M0 0 L0 6 C5.4 6 5.4 0 0 0",
                'E' => "M4 0 L0 0 L0 6 L4 6 M0 3 L3 3",
                'L' => "M0 6 L0 0 L4 0",
                'M' => "M0 0 L0 6 L2 2 L4 6 L4 0",
                'W' => "M0 6 L1 0 L2 4 L3 0 L4 6",
                '1' => "M1 5 L2 6 L2 0 M1 0 L3 0",
                '4' => "M3 0 L3 6 L0 2 L4 2",
                '7' => "M0 6 L4 6 L1.5 0",
                _ => "M2 0 C-0.5 0 -0.5 6 2 6 C4.5 6 4.5 0 2 0",
            };
            let left = 5.8 * (i as f32 - text.len() as f32 / 2.) + 0.9;
            sheet.moved(left, -3.).line(b, &svg(strokes), unit * 0.85, colour);
        }
    }
}

/// Paints the visible faces of a box between two opposite corners.
pub fn cuboid(b: &mut Brush, [x, y, z]: Point, [right, top, back]: Point, colour: Colour) {
    if right < EYE[0] {
        side(right).panel(b, &rect(z, y, back - z, top - y), colour);
    }
    if top < EYE[1] {
        level(top).panel(b, &rect(x, z, right - x, back - z), colour.light(0.16));
    }
    front(z).panel(b, &rect(x, y, right - x, top - y), colour.dark(0.14));
}

/// Paints a polished solid of revolution whose cross-sections are parallel to `base`. `profile`
/// lists (distance from the plane, radius), in painting order.
pub fn turned(b: &mut Brush, base: Plane, profile: &[Spot], colour: Colour) {
    let facets = if profile[0].1 > 0.2 { 56 } else { 26 };
    let axis: Point = std::array::from_fn(|i| 1. - base.1[i] - base.2[i]);
    let dot = |p: Point, q: Point| p[0] * q[0] + p[1] * q[1] + p[2] * q[2];
    let at = |(along, radius): Spot, angle: f32| -> Point {
        let point = base.point(polar((0., 0.), radius, angle));
        std::array::from_fn(|i| point[i] + axis[i] * along)
    };
    for pair in profile.windows(2) {
        let (run, rise) = (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1);
        // The profile of an upright solid runs from the bottom up, and that of a horizontal one
        // from the back forwards. The sign of `length` makes the normals point outwards for both.
        let length = run.hypot(rise) * (axis[1] - axis[2]);
        for facet in 0..facets {
            let [from, to] = [0., 1.3].map(|step| TAU * (facet as f32 + step) / facets as f32);
            let tip = at((-rise / length, run / length), from);
            let normal: Point = std::array::from_fn(|i| tip[i] - base.0[i]);
            let corners = [at(pair[0], from), at(pair[0], to), at(pair[1], to), at(pair[1], from)];
            if dot(normal, std::array::from_fn(|i| EYE[i] - corners[0][i])) > -0.8 {
                let sun = dot(normal, [0.66, 0.66, -0.36]);
                let gleam = dot(normal, [0.78, 0.52, -0.35]).max(0.).powi(44);
                let tones = [colour.dark(0.75), colour.dark(0.5), colour, colour.light(0.14)];
                // Polished uprights mirror their surroundings in vertical bands.
                let sun = sun + axis[1] * (1. - normal[1].abs()) * 0.24 * (from * 6.).sin();
                let tone =
                    ramp(&tones, 0.24 + sun * 0.7).mix(0xb8d8f4, normal[1].max(0.).powi(6) * 0.35);
                let tone = tone.light((gleam * 9.).min(0.6));
                let quad = polygon(corners.map(see));
                b.fill(&quad, tone);
                b.line(&quad, 0.5, tone);
            }
        }
    }
}
