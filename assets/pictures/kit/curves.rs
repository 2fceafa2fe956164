//! Shapes that follow a curve.

use super::{PI, Spot, lerp, polygon, svg};
use tiny_skia::{Path, PathBuilder, PathSegment, Point};

const STEPS: usize = 16;

/// Samples one unbroken path in SVG notation, at `STEPS` points for each segment.
pub fn trail(notation: &str) -> Vec<Spot> {
    let mut spots: Vec<Spot> = Vec::new();
    for segment in svg(notation).segments() {
        let handles = match segment {
            PathSegment::MoveTo(a) | PathSegment::LineTo(a) => vec![a],
            PathSegment::QuadTo(a, b) => vec![a, b],
            PathSegment::CubicTo(a, b, c) => vec![a, b, c],
            PathSegment::Close => continue,
        };
        let handles = handles.iter().map(|&Point { x, y }| (x, y));
        let hull: Vec<Spot> = spots.last().copied().into_iter().chain(handles).collect();
        let steps = if spots.is_empty() { 1 } else { STEPS };
        spots.extend((1..=steps).map(|i| bezier(&hull, i as f32 / steps as f32)));
    }
    spots
}

fn bezier(hull: &[Spot], along: f32) -> Spot {
    if let [spot] = hull {
        return *spot;
    }
    let (from, to) = (bezier(&hull[..hull.len() - 1], along), bezier(&hull[1..], along));
    (lerp(from.0, to.0, along), lerp(from.1, to.1, along))
}

/// The outline of brush strokes along the SVG paths in `notation`. Each stroke is pointed at both
/// ends and `width` wide in the middle.
pub fn taper(notation: &str, width: f32) -> Path {
    let mut path = PathBuilder::new();
    for line in notation.split('M').skip(1) {
        let spots = trail(&format!("M{line}"));
        let last = spots.len() - 1;
        let edge = |i: usize, side: f32| {
            let (from, to) = (spots[i.saturating_sub(1)], spots[last.min(i + 1)]);
            let (dx, dy) = (to.0 - from.0, to.1 - from.1);
            let swell = (PI * i as f32 / last as f32).sin().abs().powf(0.7);
            let reach = side * width * swell / dx.hypot(dy);
            (spots[i].0 - dy * reach, spots[i].1 + dx * reach)
        };
        let back = (0..=last).rev().map(|i| edge(i, -0.5));
        path.push_path(&polygon((0..=last).map(|i| edge(i, 0.5)).chain(back)));
    }
    path.finish().expect("a taper has a line")
}
