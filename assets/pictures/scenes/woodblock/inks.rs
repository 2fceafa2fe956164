//! The printer's colours, and the way a shape is printed: a gradient inside an outline.

use super::super::super::kit::*;
use tiny_skia::Path;

pub const KEY: Colour = 0x20202e;
pub const PAPER: Colour = 0xfaf0d8;
pub const VERMILION: Colour = 0xd4402a;
pub const INDIGO: Colour = 0x16356c;
pub const STRAW: Colour = 0xe4bc68;
pub const BARK: Colour = 0x6c4430;

/// Prints `shape` in `colours`, graded from top to bottom, and outlines it.
pub fn print(b: &mut Brush, shape: &Path, colours: &[Colour]) {
    match colours {
        [flat] => b.fill(shape, *flat),
        _ => b.fade(shape, colours),
    }
    b.line(shape, 1.1, KEY);
}

/// Prints overlapping `shapes` with one outline around them all.
pub fn print_joined(b: &mut Brush, shapes: &[Path], colour: Colour, outline: Colour) {
    shapes.iter().for_each(|shape| b.line(shape, 2., outline));
    shapes.iter().for_each(|shape| b.fill(shape, colour));
}

pub fn wintry(b: &Brush) -> bool {
    b.season() == Season::Winter
}

/// The colours of the sky, from the zenith to the horizon.
pub fn sky_inks(b: &Brush) -> [Colour; 5] {
    match b.light() {
        Light::Morning => [0x3c6ca4, 0xa8c8d4, 0xf8dcc8, 0xf4a8a0, 0xf8d8a0],
        Light::Noon => [0x18448c, 0x5ca0c8, 0xa8d4dc, 0xf0ecc8, 0xf4d890],
        Light::Golden => [0x1c407c, 0x88b0b8, 0xf8d898, 0xf4a060, 0xe05c44],
        Light::Dusk => [0x18245c, 0x44549c, 0x9478b0, 0xe8949c, 0xf8b878],
    }
}

/// The colours of grassy ground, from its crest to its foot.
pub fn ground_inks(b: &Brush) -> [Colour; 3] {
    match b.season() {
        Season::Spring => [0x38784c, 0x8cb45c, 0xdcd888],
        Season::Summer => [0x1c6048, 0x509850, 0xb4cc6c],
        Season::Autumn => [0x607038, 0xc0a448, 0xecc878],
        Season::Winter => [0xfffcf4, 0xe8ecec, 0x98b0c8],
    }
}

/// The colours of blossom or leaves, from dark to light.
pub fn foliage_inks(b: &Brush) -> [Colour; 3] {
    match b.season() {
        Season::Spring => [0xdc6888, 0xf6acb8, 0xffe8e4],
        Season::Summer => [0x28744c, 0x60a848, 0xb4d468],
        Season::Autumn => [0xb4281c, 0xe85c24, 0xf4b038],
        Season::Winter => [0xc42840, 0xe8647c, 0xfff4f0],
    }
}

pub fn roof_inks(b: &Brush, usual: Colour) -> [Colour; 2] {
    if wintry(b) { [0xffffff, 0xd4e0e8] } else { [usual.dark(0.4), usual.light(0.25)] }
}
