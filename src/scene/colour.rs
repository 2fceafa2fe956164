//! Colours, as sRGB with premultiplied alpha.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const CLEAR: Colour = Colour([0; 4]);
    pub const BLACK: Colour = Colour::hex(0x000000);
    pub const WHITE: Colour = Colour::hex(0xffffff);

    pub const fn hex(rgb: u32) -> Colour {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Colour([red, green, blue, 255])
    }

    pub fn faded(self, opacity: f32) -> Colour {
        Colour::CLEAR.mixed(self, opacity)
    }

    pub fn mixed(self, other: Colour, share: f32) -> Colour {
        let share = share.clamp(0.0, 1.0);
        let mix = |a: u8, b: u8| (f32::from(a) * (1.0 - share) + f32::from(b) * share + 0.5) as u8;
        Colour(std::array::from_fn(|channel| mix(self.0[channel], other.0[channel])))
    }

    /// The relative luminance that WCAG defines, from 0 for black to 1 for white.
    pub fn luminance(self) -> f32 {
        let [red, green, blue, _] = self.0.map(|level| match f32::from(level) / 255.0 {
            level if level <= 0.04045 => level / 12.92,
            level => ((level + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    pub fn is_opaque(self) -> bool {
        self.0[3] == 255
    }
}
