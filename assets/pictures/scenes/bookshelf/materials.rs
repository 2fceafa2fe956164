//! Wood, brass and glaze, all lit from the upper right.

use super::super::super::kit::*;
use tiny_skia::Path;

pub const GILT: Colour = 0xf0c662;
pub const SOOT: Colour = 0x1a0c08;
pub const IVORY: Colour = 0xf5ead0;
pub const MAHOGANY: Colour = 0x7a3218;

/// A shape turned on a lathe. `profile` is its right-hand edge, which is mirrored about x = 0.
pub fn turned(profile: &str) -> Path {
    let right = trail(profile);
    polygon(right.iter().copied().chain(right.iter().rev().map(|&(x, y)| (-x, y))))
}

/// Fills `shape` with a gradient that runs from left to right.
pub fn across(b: &mut Brush, shape: &Path, colours: &[Colour]) {
    b.blend(shape, (shape.bounds().left(), 0.), (shape.bounds().right(), 0.), colours);
}

pub fn brass(b: &mut Brush, shape: &Path) {
    b.line(shape, 0.7, 0x3a2008);
    across(b, shape, &[0x8a5c1c, 0x5c3810, 0xb9852c, 0xe2b24c, 0xfff2b8, 0xcf9a38, 0x7a4c14]);
}

pub fn brass_wire(b: &mut Brush, path: &Path, width: f32) {
    b.line(path, width, 0x5c3810);
    b.line(path, width * 0.7, 0xc9963a);
    b.at((width * 0.12, -width * 0.12), 1., 0., |b| b.line(path, width * 0.22, 0xffeca8));
}

/// Fills `shape` with timber whose grain runs along its longer side.
pub fn wood(b: &mut Brush, shape: &Path, colour: Colour) {
    let (width, height) = (shape.bounds().width(), shape.bounds().height());
    let angle = if width > height { PI / 2. } else { 0. };
    b.inside(shape, |b| {
        across(b, shape, &[colour.mix(SOOT, 0.25), colour, colour.mix(GILT, 0.2)]);
        for _ in 0..(width * height / 70.) as usize {
            let tone = b.pick(&[SOOT, 0x3a1408, 0xf0b060]).alpha(b.range(0.08, 0.24));
            let root = polar(b.within(shape), -30., angle);
            b.fill(
                &leaf(root, b.range(30., 110.), b.range(0.4, 1.8), angle + b.jitter(0.03)),
                tone,
            );
        }
    });
}

/// Makes an already painted shape look rounded and glossy, by adding a shaded side and the
/// reflection of a window.
pub fn glaze(b: &mut Brush, shape: &Path) {
    let area = shape.bounds();
    let size = area.width().min(area.height());
    b.rim(shape, (size * 0.16, -size * 0.09), size * 0.14, 0x1c1428.alpha(0.62));
    let spot = (area.left() + area.width() * 0.69, area.top() + area.height() * 0.42);
    b.inside(shape, |b| {
        b.glow(spot, size * 0.28, 0xffffff, 0.4);
        b.fill(&leaf(spot, size * 0.13, size * 0.04, -0.3), 0xffffff.alpha(0.7));
    });
}
