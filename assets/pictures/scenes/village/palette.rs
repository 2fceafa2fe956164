//! The colours of each season and time of day.

use super::super::super::kit::*;

pub const TIMBER: Colour = 0x4a2c28;
pub const CLOTHES: [Colour; 8] =
    [0xc8282c, 0x24589c, 0x1c7058, 0xe09a28, 0x7c3470, 0xd8502c, 0x28305c, 0x2890a4];

pub struct Palette {
    pub winter: bool,
    pub lamps: bool,
    /// From the zenith down to the horizon.
    pub sky: [Colour; 5],
    pub air: Colour,
    /// The snow or grass where it is lit.
    pub ground: Colour,
    pub shade: Colour,
    pub crops: [Colour; 5],
    pub leaves: [Colour; 5],
}

impl Palette {
    pub fn of(Edition { season, light, .. }: Edition) -> Self {
        let (sky, sun, warmth) = match light {
            Light::Morning => ([0x4c8cc0, 0x88bcd4, 0xd8d0d8, 0xfcd0b0, 0xffecc0], 0xffe4d4, 0.15),
            Light::Noon => ([0x2464b4, 0x4890d0, 0x84bce4, 0xc0e0ec, 0xf0f4e0], 0xfff8dc, 0.05),
            Light::Golden => ([0x3c749c, 0x8ca4ac, 0xf0bc80, 0xfca050, 0xffdc80], 0xffc070, 0.22),
            Light::Dusk => ([0x162c6c, 0x34509c, 0x8c68b0, 0xf08c88, 0xffd488], 0xf8d0c8, 0.18),
        };
        let (ground, shade, crops, leaves) = match season {
            Season::Spring => (
                0xa8cc58,
                0x348058,
                [0x8cc050, 0xe8d848, 0x9c7050, 0x58a050, 0xc0d878],
                [0xf8b0c4, 0xfce4e4, 0xe880a8, 0x90c048, 0x68ac48],
            ),
            Season::Summer => (
                0xc4d058,
                0x286c48,
                [0xecc050, 0x74a840, 0xdca038, 0x9078c0, 0x4c9048],
                [0x3c8c44, 0x68a438, 0x247858, 0x8cb038, 0x4c9450],
            ),
            Season::Autumn => (
                0xc4c060,
                0x386440,
                [0xe0a838, 0x90583c, 0xc07030, 0x8c9440, 0xe8c870],
                [0xe07020, 0xc03824, 0xf0b028, 0x98982c, 0xd85820],
            ),
            Season::Winter => (
                0xfffcf8,
                if light == Light::Dusk { 0x4c64bc } else { 0x6088cc },
                [0xfff8f4, 0xa8b8ec, 0xfcdcd4, 0x88a0dc, 0xd8e4fc],
                [0x1c5c48, 0x28704c, 0x184c48, 0x3c7c48, 0x20584c],
            ),
        };
        let winter = season == Season::Winter;
        Self {
            winter,
            lamps: winter || matches!(light, Light::Golden | Light::Dusk),
            sky,
            air: sky[2].mix(0x88a4dc, 0.6),
            ground: ground.mix(sun, warmth),
            shade,
            crops: crops.map(|crop: Colour| crop.mix(sun, warmth)),
            leaves,
        }
    }

    /// The ground's colour, from fully lit at 0 to fully shaded at 1.
    pub fn turf(&self, shaded: f32) -> Colour {
        self.ground.mix(self.shade, shaded)
    }
}
