//! The colours and layout of one edition.

use super::super::super::kit::*;
use tiny_skia::Pixmap;

pub const BRASS: Colour = 0xdca63c;
pub const IRON: Colour = 0x23242e;
pub const STEEL: Colour = 0xc4c8d0;
pub const SNOW: Colour = 0xf4f6ff;

pub struct Look {
    /// 1, or -1 if the whole scene is mirrored.
    pub facing: f32,
    pub livery: Colour,
    pub coach: Colour,
    pub joinery: Colour,
    pub wall: Colour,
    /// From the zenith to the horizon.
    pub sky: [Colour; 3],
    pub sunlit: Colour,
    pub shaded: Colour,
    pub fields: [Colour; 5],
    pub foliage: [Colour; 4],
    pub blooms: [Colour; 5],
    pub snowy: bool,
    pub lamps_lit: bool,
    /// The brightness of red, green and blue over the whole picture.
    exposure: [f32; 3],
}

impl Look {
    pub fn choose(b: &Brush) -> Look {
        let (sky, sunlit, shaded, exposure) = match b.light() {
            Light::Morning => {
                ([0x6c9fd8, 0xc4d6ea, 0xffdfc8], 0xfff4ea, 0x8490bc, [1.05, 1.03, 1.02])
            }
            Light::Noon => ([0x2a70c8, 0x6cb0e8, 0xd2ecf4], 0xffffff, 0x8ca0c4, [1.03; 3]),
            Light::Golden => {
                ([0x3478b8, 0x96c0d4, 0xffdc9c], 0xfff6e0, 0x8688ac, [1.08, 1.02, 0.92])
            }
            Light::Dusk => ([0x3450a4, 0xc890b0, 0xffc070], 0xffe8cc, 0x7470a8, [1.04, 0.96, 0.98]),
        };
        let (fields, foliage, blooms) = match b.season() {
            Season::Spring => (
                [0x7cb848, 0xa4cc58, 0xecdc48, 0x58a050, 0xa88060],
                [0x5c9c3c, 0x80b040, 0xf0a4c0, 0x3c8450],
                [0xf04858, 0xffd830, 0xfff4e4, 0x8474e0, 0xf490c0],
            ),
            Season::Summer => (
                [0x70a83c, 0xa4bc48, 0xe8c058, 0x4c9044, 0xd4a850],
                [0x3c7c38, 0x5c9034, 0x2c6c48, 0x789c34],
                [0xe83434, 0xf884ac, 0xfff4e4, 0x7c74e0, 0xffb830],
            ),
            Season::Autumn => (
                [0x94a044, 0xd0a848, 0xa06c44, 0x708c44, 0xe0bc68],
                [0xd47824, 0xb04428, 0xdca830, 0x647c34],
                [0xe86420, 0xffc030, 0xc02c48, 0xa868d0, 0xffe8c0],
            ),
            Season::Winter => (
                [0xf4f4fc, 0xd4dff4, 0xe8e4ec, 0xbccce8, 0xdcd4cc],
                [0x38645c, 0x8c7c80, 0x9cb0c0, 0x2c5450],
                [0xd82838, 0xfff8f0, 0xc878b0, 0xfff0d0, 0xb02040],
            ),
        };
        let liveries = [(0x17703c, 0x74301c), (0x9c1c28, 0x1c5440), (0x1c54a4, 0x901c28)];
        let (livery, coach) = b.pick(&liveries);
        Look {
            facing: b.pick(&[1., -1.]),
            livery,
            coach,
            joinery: b.pick(&[0x1f6858, 0x8c2830, 0x28588c]),
            wall: b.pick(&[0xb85c3c, 0xd0a468, 0xc07850]),
            sky,
            sunlit,
            shaded,
            fields,
            foliage,
            blooms,
            snowy: b.season() == Season::Winter,
            lamps_lit: b.light() == Light::Dusk,
            exposure,
        }
    }

    /// The colours of a window pane, from top to bottom.
    pub fn glazing(&self) -> [Colour; 3] {
        if self.lamps_lit {
            [0xfff4b8, 0xffd060, 0xe88c30]
        } else {
            [0x1c2838, self.sky[0].dark(0.4), self.sky[1]]
        }
    }

    /// The colour of a roof or other surface on which snow would lie.
    pub fn exposed(&self, colour: Colour) -> Colour {
        if self.snowy { colour.mix(SNOW, 0.85) } else { colour }
    }

    pub fn cast_light(&self, mut picture: Pixmap) -> Pixmap {
        for pixel in picture.data_mut().chunks_exact_mut(4) {
            pixel[0] = (f32::from(pixel[0]) * self.exposure[0]) as u8;
            pixel[1] = (f32::from(pixel[1]) * self.exposure[1]) as u8;
            pixel[2] = (f32::from(pixel[2]) * self.exposure[2]) as u8;
        }
        picture
    }
}
