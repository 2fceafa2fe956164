//! Draws a puzzle piece as `shaders/piece.frag` does. A test checks that the two match.

use bytemuck::cast;
use wide::{f32x4, u32x4};

use super::image::{Area, Image};
use super::pixels::{OPAQUE, SHIFTS};
use super::sampler::{Distances, Sampler};
use crate::render::shading;
use crate::scene::{Outline, Sprite};

/// Draws pieces, reusing its sampling buffers from one piece to the next.
#[derive(Default)]
pub struct PiecePainter {
    picture: Sampler,
    /// Samples the distance to the piece's outline at each pixel.
    here: Distances,
    /// Samples the distance to the outline at a small offset from each pixel, towards the light.
    /// The difference from `here` shades the bevel.
    lit: Distances,
}

/// Shading parameters that are constant across a piece, repeated in all four SIMD lanes. The first
/// four fields are the values from `shading::ramps`.
struct PieceShading {
    pixels: f32x4,
    bevels: f32x4,
    halos: f32x4,
    opacity: f32x4,
    deepest_seam: f32x4,
    /// The distance inside the outline beyond which there is no bevel or seam to shade.
    plain: f32x4,
    /// The halo's red, green, blue and alpha, from 0 to 255.
    tint: [f32x4; 4],
}

impl PiecePainter {
    pub fn draw(
        &mut self,
        target: &mut Image,
        area: &Area,
        sprite: &Sprite,
        outline: Outline,
        pages: &[Image],
    ) {
        let [picture, distances] =
            [sprite.source, outline.distances].map(|region| &pages[usize::from(region.page)]);
        let (Sprite { rect, turns, .. }, here) = (*sprite, outline.distances.rect);
        let lit = here.moved(shading::step_to_light(sprite, outline));
        self.picture.prepare(picture, sprite.source.rect, turns, rect, area);
        self.here.start(outline.channel).prepare(distances, here, turns, rect, area);
        self.lit.start(outline.channel).prepare(distances, lit, turns, rect, area);

        let look = PieceShading::of(sprite, outline);
        for y in area.rows.clone() {
            let (here, lit) = (self.here.row(distances, y), self.lit.row(distances, y));
            let row = self.picture.row(y);
            target.paint_row(
                area,
                y,
                #[inline(always)]
                |index, below| {
                    let inside = here.four(index);
                    let cover = clamp_to_unit(inside * look.pixels + 1.4) * look.opacity;
                    let face = if cover.simd_gt(f32x4::ZERO).any() {
                        Some(
                            self.picture.colours(picture, row, index).packed()
                                | u32x4::splat(OPAQUE),
                        )
                    } else {
                        None
                    };
                    match face {
                        Some(face) if inside.simd_ge(look.plain).all() => Some(face),
                        Some(face) => Some(look.rim(inside, lit.four(index), cover, face, below)),
                        None => look.halo_alone(lit.four(index), below),
                    }
                },
            );
        }
    }
}

impl PieceShading {
    fn of(sprite: &Sprite, outline: Outline) -> PieceShading {
        let [pixels, bevels, halos, opacity] = shading::ramps(outline);
        PieceShading {
            pixels: pixels.into(),
            bevels: bevels.into(),
            halos: halos.into(),
            opacity: opacity.into(),
            deepest_seam: (pixels / bevels * 0.3).min(0.6).into(),
            plain: (1.0 / bevels).max(0.55 / 0.8 / pixels).into(),
            tint: sprite.tint.0.map(|level| f32::from(level).into()),
        }
    }

    #[inline(always)]
    fn halo(&self, lit: f32x4) -> f32x4 {
        let halo = clamp_to_unit(lit * self.halos + 1.0);
        halo * halo
    }

    /// Blends the halo (shadow or glow) over four pixels that lie outside the piece. Returns `None`
    /// if the halo is too faint to show.
    #[inline(always)]
    fn halo_alone(&self, lit: f32x4, below: u32x4) -> Option<u32x4> {
        let halo = self.halo(lit);
        let alpha = halo * self.tint[3];
        if !alpha.simd_gt(f32x4::splat(0.25)).any() {
            return None;
        }
        let (showing, mut pixels) = (1.0 - alpha * (1.0 / 255.0), u32x4::ZERO);
        for (tint, shift) in self.tint.into_iter().zip(SHIFTS) {
            pixels |= pack_channel(tint * halo + unpack_channel(below, shift) * showing, shift);
        }
        Some(pixels)
    }

    /// Shades four pixels near the outline (bevel, seam and halo) and blends them over `below`.
    #[inline(always)]
    fn rim(&self, inside: f32x4, lit: f32x4, cover: f32x4, face: u32x4, below: u32x4) -> u32x4 {
        let slope = ((inside - lit) * self.bevels * 1.6).fast_max(-f32x4::ONE).fast_min(f32x4::ONE);
        let facing = slope * clamp_to_unit(1.0 - inside * self.bevels);
        let seam = clamp_to_unit(0.55 - inside * self.pixels * 0.8) * self.deepest_seam;
        let shade = (1.0 + facing.fast_min(f32x4::ZERO) * 0.45) * (1.0 - seam) * cover;
        let shine = facing.fast_max(f32x4::ZERO) * 0.42 * shade;

        let halo = self.halo(lit) * (1.0 - cover);
        let alpha = cover * 255.0 + self.tint[3] * halo;
        let (colour, white, showing) = (shade - shine, shine * 255.0, 1.0 - alpha * (1.0 / 255.0));
        let mut pixels =
            pack_channel(alpha + unpack_channel(below, SHIFTS[3]) * showing, SHIFTS[3]);
        for (tint, shift) in self.tint.into_iter().zip(SHIFTS).take(3) {
            let above = unpack_channel(face, shift) * colour + white + tint * halo;
            pixels |= pack_channel(above + unpack_channel(below, shift) * showing, shift);
        }
        pixels
    }
}

#[inline(always)]
fn clamp_to_unit(numbers: f32x4) -> f32x4 {
    numbers.fast_max(f32x4::ZERO).fast_min(f32x4::ONE)
}

#[inline(always)]
fn unpack_channel(pixels: u32x4, shift: u32) -> f32x4 {
    f32x4::from_i32x4(cast(pixels >> shift & u32x4::splat(0xff)))
}

#[inline(always)]
fn pack_channel(levels: f32x4, shift: u32) -> u32x4 {
    cast::<_, u32x4>(levels.fast_min(f32x4::splat(255.0)).fast_round_int()) << shift
}
