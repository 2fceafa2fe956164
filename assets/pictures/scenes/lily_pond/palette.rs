//! The colours laid out for each season and light. Every ramp runs from shadow to full light.

use super::super::super::kit::*;

pub type Ramp = [Colour; 5];

#[derive(Clone, Copy)]
pub struct Palette {
    /// From the top of the sky down to the horizon.
    pub sky: [Colour; 4],
    pub sun: Colour,
    pub shadow: Colour,
    /// How strongly `sun` and `shadow` tint every other colour.
    pub cast: f32,
    pub trees: [Ramp; 3],
    pub willow: Ramp,
    pub grass: Ramp,
    pub pads: Ramp,
    pub blossoms: [Ramp; 3],
}

pub const WHITE: Ramp = [0x6c74b4, 0x9ca4d8, 0xd0cce8, 0xf8ecdc, 0xfffcf0];
pub const PINK: Ramp = [0x70306c, 0xb84884, 0xec78a0, 0xf8b0c0, 0xffe4dc];
pub const RED: Ramp = [0x601c44, 0xa82438, 0xe04434, 0xf88054, 0xffc090];
pub const VIOLET: Ramp = [0x282068, 0x4838a8, 0x7860d0, 0xa894e8, 0xdcd0f8];
pub const YELLOW: Ramp = [0x785038, 0xb88428, 0xe8b830, 0xf8dc60, 0xfff4b0];
pub const BLUE: Ramp = [0x18245c, 0x244c98, 0x3c7cc4, 0x78b0dc, 0xc0e0f0];
pub const JADE: Ramp = [0x14384c, 0x1c6868, 0x38a08c, 0x88d0b0, 0xe0f4d0];
pub const WOOD: Ramp = [0x281c3c, 0x54343c, 0x8c5840, 0xc88c54, 0xf0cc88];
pub const GREEN: Ramp = [0x142c48, 0x1c5850, 0x408c48, 0x90bc48, 0xe4e880];
const LIME: Ramp = [0x1c4054, 0x387860, 0x74ac4c, 0xbcd458, 0xf8f4a0];
pub const PINE: Ramp = [0x1c2450, 0x204868, 0x30746c, 0x60a07c, 0xb0cc90];
const COPPER: Ramp = [0x38204c, 0x80383c, 0xc86030, 0xec9c38, 0xfcdc78];
const AMBER: Ramp = [0x30384c, 0x68683c, 0xb89834, 0xecc448, 0xfff098];
const FROST: Ramp = [0x383c78, 0x6468a4, 0x9898c8, 0xd0c4dc, 0xfcf0ec];

impl Palette {
    pub fn of(edition: Edition) -> Self {
        let (sky, sun, shadow, cast) = match edition.light {
            Light::Morning => ([0x78a8e0, 0xa8c4ec, 0xecd0e0, 0xfff0cc], 0xffe8dc, 0x5868b8, 0.24),
            Light::Noon => ([0x4080d8, 0x70acec, 0xb0d8f4, 0xf4f4e4], 0xfffcd0, 0x183c80, 0.1),
            Light::Golden => ([0x5c94d8, 0xa4bce4, 0xfcd4a8, 0xffeca0], 0xffd070, 0x303088, 0.2),
            Light::Dusk => ([0x5858b8, 0xa878c4, 0xf88c94, 0xffcc70], 0xffa078, 0x382888, 0.34),
        };
        let (trees, willow, grass, pads, blossoms) = match edition.season {
            Season::Spring => ([LIME, PINK, GREEN], LIME, LIME, LIME, [VIOLET, WHITE, PINK]),
            Season::Summer => ([GREEN, PINE, LIME], LIME, GREEN, LIME, [PINK, RED, WHITE]),
            Season::Autumn => ([COPPER, PINE, AMBER], AMBER, AMBER, LIME, [RED, YELLOW, VIOLET]),
            Season::Winter => ([FROST, PINE, FROST], AMBER, WHITE, JADE, [WHITE, COPPER, WHITE]),
        };
        Self { sky, sun, shadow, cast, trees, willow, grass, pads, blossoms }
    }
}
