//! Arithmetic on four pixels at a time.

use bytemuck::cast;
use wide::{u8x16, u16x8, u32x4};

/// Alpha, red, green and blue, from the highest byte down, as displays have them.
pub type Pixel = u32;

pub const OPAQUE: Pixel = 0xff00_0000;
/// How far up a pixel its red, green, blue and alpha lie.
pub const SHIFTS: [u32; 4] = [16, 8, 0, 24];

#[inline(always)]
pub fn pixel(red_green_blue_alpha: [u8; 4]) -> Pixel {
    // By masks, which the compiler can do for many at once.
    let levels = u32::from_le_bytes(red_green_blue_alpha);
    levels & 0xff00_ff00 | (levels & 0x00ff_00ff).rotate_left(16)
}

/// Four pixels with 16 bits for each level, which leaves room to multiply.
#[derive(Clone, Copy)]
pub struct Spread {
    blue_red: u16x8,
    green_alpha: u16x8,
}

impl Spread {
    #[inline(always)]
    pub fn new(pixels: u32x4) -> Spread {
        let pairs: u16x8 = cast(pixels);
        Spread { blue_red: pairs & u16x8::splat(0xff), green_alpha: pairs >> 8 }
    }

    #[inline(always)]
    pub fn packed(self) -> u32x4 {
        cast(self.blue_red | self.green_alpha << 8)
    }

    /// `share` is in 256ths.
    #[inline(always)]
    pub fn towards(self, other: Spread, share: u16x8) -> Spread {
        let half = u16x8::splat(128);
        Spread {
            blue_red: (mix(self.blue_red, other.blue_red, share) + half) >> 8,
            green_alpha: (mix(self.green_alpha, other.green_alpha, share) + half) >> 8,
        }
    }

    #[inline(always)]
    pub fn times(self, other: Spread) -> Spread {
        Spread {
            blue_red: product(self.blue_red, other.blue_red),
            green_alpha: product(self.green_alpha, other.green_alpha),
        }
    }
}

/// Both the share and the result are in 256ths. The steps wrap, but their sum cannot.
#[inline(always)]
pub fn mix(from: u16x8, to: u16x8, share: u16x8) -> u16x8 {
    (from << 8) + (to - from) * share
}

/// Of levels from 0 to 255, to the nearest.
#[inline(always)]
fn product(a: u16x8, b: u16x8) -> u16x8 {
    let scaled = a * b + u16x8::splat(128);
    (scaled + (scaled >> 8)) >> 8
}

/// `None` if nothing is above.
#[inline(always)]
pub fn lay_over(above: u32x4, below: u32x4) -> Option<u32x4> {
    let showing = !above >> 24;
    if above == u32x4::ZERO {
        None
    } else if showing == u32x4::ZERO {
        Some(above)
    } else {
        let showing = cast(showing | showing << 16);
        let below = Spread::new(below).times(Spread { blue_red: showing, green_alpha: showing });
        Some(cast(cast::<_, u8x16>(above).saturating_add(cast(below.packed()))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blending_and_mixing_round_to_the_nearest_level() {
        for (share, level) in (0..=255u8).flat_map(|a| (0..=255u8).map(move |b| (a, b))) {
            let (above, below) = ([share, share / 3, 0, share], [level, !level, level / 2, 255]);
            let [upper, lower] = [above, below].map(|levels| u32x4::splat(pixel(levels)));
            let expected = |level: &dyn Fn(f32, f32) -> f32| {
                let each =
                    |part: usize| level(above[part].into(), below[part].into()).round() as u8;
                u32x4::splat(pixel([0, 1, 2, 3].map(each)))
            };
            let blend = expected(&|above, below| above + below * f32::from(!share) / 255.0);
            assert_eq!(lay_over(upper, lower).unwrap_or(lower), blend);
            let mixed = Spread::new(upper).towards(Spread::new(lower), u16x8::splat(share.into()));
            assert_eq!(mixed.packed(), expected(&|a, b| a + (b - a) * f32::from(share) / 256.0));
        }
    }
}
