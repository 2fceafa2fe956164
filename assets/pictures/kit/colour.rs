//! Colours as hex numbers, and the ways a painter mixes them.

/// `0xTTRRGGBB`, where `TT` is transparency, so a six-digit literal is opaque.
pub type Colour = u32;

pub const CREAM: Colour = 0xfff6e0;
pub const GOLD: Colour = 0xffc53d;
pub const INK: Colour = 0x231a3c;
pub const BRIGHTS: [Colour; 9] =
    [0xe23d3a, 0xf5822a, 0xffc53d, 0x62b04a, 0x14a3a0, 0x2673c9, 0x7a4bb5, 0xe2508f, 0xfff1d6];

pub trait Tint: Sized {
    fn mix(self, other: Colour, amount: f32) -> Colour;
    fn alpha(self, opacity: f32) -> Colour;

    /// Lightens the colour by mixing in a warm cream. `dark` likewise mixes in a deep violet. Pure
    /// white or black would look chalky or muddy.
    fn light(self, amount: f32) -> Colour {
        self.mix(0xfff8dc, amount)
    }

    fn dark(self, amount: f32) -> Colour {
        self.mix(0x1e1245, amount)
    }
}

impl Tint for Colour {
    fn mix(self, other: Colour, amount: f32) -> Colour {
        let (from, to) = (self.to_be_bytes(), other.to_be_bytes());
        Colour::from_be_bytes(std::array::from_fn(|i| {
            (f32::from(from[i]) * (1. - amount) + f32::from(to[i]) * amount).round() as u8
        }))
    }

    fn alpha(self, opacity: f32) -> Colour {
        self & 0xffffff | Colour::from(((1. - opacity) * 255.) as u8) << 24
    }
}

/// The colour at position `along` (0 to 1) in a gradient of evenly spaced `stops`.
pub fn ramp(stops: &[Colour], along: f32) -> Colour {
    let place = along.clamp(0., 0.9999) * (stops.len() - 1) as f32;
    stops[place as usize].mix(stops[place as usize + 1], place.fract())
}
