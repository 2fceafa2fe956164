//! Outlines to paint: simple geometry and a small subset of SVG path notation.

use std::f32::consts::TAU;
use tiny_skia::{Path, PathBuilder};

pub type Spot = (f32, f32);

pub fn lerp(from: f32, to: f32, along: f32) -> f32 {
    from + (to - from) * along
}

/// The point at distance `reach` from `centre`. `angle` is in radians, clockwise from straight up.
pub fn polar(centre: Spot, reach: f32, angle: f32) -> Spot {
    (centre.0 + reach * angle.sin(), centre.1 - reach * angle.cos())
}

fn trace(spots: impl IntoIterator<Item = Spot>) -> PathBuilder {
    let mut path = PathBuilder::new();
    for (x, y) in spots {
        if path.is_empty() {
            path.move_to(x, y);
        } else {
            path.line_to(x, y);
        }
    }
    path
}

pub fn polyline(spots: impl IntoIterator<Item = Spot>) -> Path {
    trace(spots).finish().expect("a line has two spots")
}

pub fn polygon(spots: impl IntoIterator<Item = Spot>) -> Path {
    let mut path = trace(spots);
    path.close();
    path.finish().expect("a polygon has three spots")
}

pub fn rect(x: f32, y: f32, width: f32, height: f32) -> Path {
    let (right, bottom) = (x + width, y + height);
    polygon([(x, y), (right, y), (right, bottom), (x, bottom)])
}

pub fn oval((x, y): Spot, across: f32, down: f32) -> Path {
    tiny_skia::Rect::from_xywh(x - across, y - down, 2. * across, 2. * down)
        .and_then(PathBuilder::from_oval)
        .expect("an oval has positive radii")
}

/// An oval with a scalloped edge. `depth` is the depth of the notches, as a fraction of the radius.
pub fn rosette(centre: Spot, across: f32, down: f32, lobes: usize, depth: f32) -> Path {
    let steps = lobes * 10;
    polygon((0..steps).map(|i| {
        let angle = TAU * i as f32 / steps as f32;
        let reach = 1. - depth + depth * (angle * lobes as f32 / 2.).sin().abs();
        let (x, y) = polar((0., 0.), reach, angle);
        (centre.0 + x * across, centre.1 + y * down)
    }))
}

/// A shape pointed at both ends, used for leaves, petals and single brush marks.
pub fn leaf(root: Spot, length: f32, width: f32, angle: f32) -> Path {
    let (tip, belly) = (polar(root, length, angle), polar(root, length * 0.45, angle));
    let (dx, dy) = (width * angle.cos(), width * angle.sin());
    let mut path = trace([root]);
    path.quad_to(belly.0 + dx, belly.1 + dy, tip.0, tip.1);
    path.quad_to(belly.0 - dx, belly.1 - dy, root.0, root.1);
    path.close();
    path.finish().expect("a leaf has a length")
}

/// Parses SVG path notation. Only the absolute commands `M`, `L`, `Q`, `C` and `Z` are supported,
/// with numbers separated by spaces.
pub fn svg(notation: &str) -> Path {
    let mut path = PathBuilder::new();
    for (start, command) in notation.match_indices(char::is_uppercase) {
        let numbers: Vec<f32> =
            notation[start + 1..].split_whitespace().map_while(|word| word.parse().ok()).collect();
        match (command, &numbers[..]) {
            ("M", &[x, y]) => path.move_to(x, y),
            ("L", &[x, y]) => path.line_to(x, y),
            ("Q", &[a, b, x, y]) => path.quad_to(a, b, x, y),
            ("C", &[a, b, c, d, x, y]) => path.cubic_to(a, b, c, d, x, y),
            ("Z", []) => path.close(),
            _ => panic!("bad {command} in outline {notation:?}"),
        }
    }
    path.finish().expect("an outline is not empty")
}
