//! Arithmetic on four pixels at a time.

use bytemuck::cast;
use wide::{u8x16, u16x8, u32x4};

/// `0xAARRGGBB`, the layout that displays use.
pub type Pixel = u32;

pub const OPAQUE: Pixel = 0xff00_0000;
/// The bit positions of red, green, blue and alpha in a `Pixel`.
pub const SHIFTS: [u32; 4] = [16, 8, 0, 24];

#[inline(always)]
pub fn pixel(red_green_blue_alpha: [u8; 4]) -> Pixel {
    // Swap red and blue with masks, which the compiler can vectorise.
    let levels = u32::from_le_bytes(red_green_blue_alpha);
    levels & 0xff00_ff00 | (levels & 0x00ff_00ff).rotate_left(16)
}

/// Four pixels widened to 16 bits a channel, so that channels can be multiplied without overflow.
#[derive(Clone, Copy)]
pub struct WidePixels {
    blue_red: u16x8,
    green_alpha: u16x8,
}

impl WidePixels {
    #[inline(always)]
    pub fn new(pixels: u32x4) -> WidePixels {
        let pairs: u16x8 = cast(pixels);
        WidePixels { blue_red: pairs & u16x8::splat(0xff), green_alpha: pairs >> 8 }
    }

    #[inline(always)]
    pub fn packed(self) -> u32x4 {
        cast(self.blue_red | self.green_alpha << 8)
    }

    /// Interpolates towards `other` by `share` 256ths.
    #[inline(always)]
    pub fn towards(self, other: WidePixels, share: u16x8) -> WidePixels {
        let half = u16x8::splat(128);
        WidePixels {
            blue_red: (mix(self.blue_red, other.blue_red, share) + half) >> 8,
            green_alpha: (mix(self.green_alpha, other.green_alpha, share) + half) >> 8,
        }
    }

    #[inline(always)]
    pub fn times(self, other: WidePixels) -> WidePixels {
        WidePixels {
            blue_red: product(self.blue_red, other.blue_red),
            green_alpha: product(self.green_alpha, other.green_alpha),
        }
    }
}

/// Interpolates from `from` to `to` by `share` 256ths, and returns the result multiplied by 256.
/// The intermediate values may wrap around, but the final sum always fits in 16 bits.
#[inline(always)]
pub fn mix(from: u16x8, to: u16x8, share: u16x8) -> u16x8 {
    (from << 8) + (to - from) * share
}

/// Computes `a * b / 255`, rounded to the nearest, for values from 0 to 255.
#[inline(always)]
fn product(a: u16x8, b: u16x8) -> u16x8 {
    let scaled = a * b + u16x8::splat(128);
    (scaled + (scaled >> 8)) >> 8
}

/// Blends premultiplied `above` over `below`. Returns `None` if all four pixels of `above` are
/// fully transparent, so that `below` need not be written.
#[inline(always)]
pub fn blend_over(above: u32x4, below: u32x4) -> Option<u32x4> {
    let showing = !above >> 24;
    if above == u32x4::ZERO {
        None
    } else if showing == u32x4::ZERO {
        Some(above)
    } else {
        let showing = cast(showing | showing << 16);
        let below =
            WidePixels::new(below).times(WidePixels { blue_red: showing, green_alpha: showing });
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
            assert_eq!(blend_over(upper, lower).unwrap_or(lower), blend);
            let mixed =
                WidePixels::new(upper).towards(WidePixels::new(lower), u16x8::splat(share.into()));
            assert_eq!(mixed.packed(), expected(&|a, b| a + (b - a) * f32::from(share) / 256.0));
        }
    }
}
