//! Turns the flat painting into fired tiles: crazed, uneven, glossy and set in grout.

use super::super::super::kit::*;
use super::TILE;
use tiny_skia::Pixmap;

/// The side of a tile in pixels.
const SIDE: usize = 2 * TILE as usize;
const GROUT: [f32; 3] = [206., 194., 172.];

/// Draws hairline cracks, and chips that show the clay.
pub fn crackle(b: &mut Brush) {
    for _ in 0..2000 {
        let (mut spot, mut heading) = ((b.range(0., WIDTH), b.range(0., HEIGHT)), b.jitter(PI));
        let (left, top) = (spot.0 - spot.0 % TILE, spot.1 - spot.1 % TILE);
        let mut crack = vec![spot];
        for _ in 0..7 {
            let (x, y) = polar(spot, b.range(3., 9.), heading);
            spot = (x.clamp(left, left + TILE), y.clamp(top, top + TILE));
            heading += b.jitter(0.7);
            crack.push(spot);
        }
        b.line(&polyline(crack), 0.4, 0x584430.alpha(b.range(0.15, 0.45)));
    }
    for _ in 0..90 {
        let (x, y) = (b.below(25) as f32 * TILE, b.below(17) as f32 * TILE);
        let centre = (x + b.pick(&[-3., 3.]), y + b.pick(&[-3., 3., 20., 41.]));
        let chip = polygon((0..7).map(|i| polar(centre, b.range(1.5, 5.), i as f32 * TAU / 7.)));
        b.fade(&chip, &[0x94643c, 0xe0bc90]);
    }
}

/// The random variations in one tile's glaze and in how it is set in the wall.
struct Firing {
    /// How far its painting is out of line, in pixels.
    slip: Spot,
    tint: [f32; 3],
    /// Where the light glints on it, in pixels from its top left corner.
    glint: Spot,
    gloss: f32,
    /// The width of the joint at its left, right, top and bottom.
    joints: [f32; 4],
    phase: f32,
}

impl Firing {
    fn any(b: &Brush, light: [f32; 3], brightness: f32) -> Self {
        let (tone, warmth) = (brightness * b.range(0.94, 1.03), b.jitter(0.015));
        Self {
            slip: (b.jitter(1.8), b.jitter(1.8)),
            tint: [light[0] * (tone + warmth), light[1] * tone, light[2] * (tone - warmth)],
            glint: (b.range(14., 60.), b.range(12., 50.)),
            gloss: b.range(0.2, 1.).powi(2),
            joints: [0; 4].map(|_| b.range(1.2, 2.6)),
            phase: b.range(0., 200.),
        }
    }

    /// The colour at (`x`, `y`) on the tile, given its `pigment` and a smooth `ripple` from -1 to 1.
    fn colour(&self, (x, y): Spot, pigment: &[u8], ripple: f32) -> [u8; 3] {
        let (far, [left, right, top, bottom]) = (SIDE as f32 - 1., self.joints);
        let (left, right, top, bottom) = (x - left, far - x - right, y - top, far - y - bottom);
        let (across, down) = ((7. - left.min(right)).max(0.), (7. - top.min(bottom)).max(0.));
        let inset = 7. - (across * across + down * down).sqrt() + 0.7 * ripple;
        let shadow = (1. - right.min(bottom) / 6.).max(0.);
        let edge = (1. - (left.min(top) - 3.).abs() / 2.).max(0.) * (0.3 + 0.4 * ripple).max(0.);
        let (dx, dy) = (x - self.glint.0, y - self.glint.1);
        let (along, off) = ((dx - dy) / 62., (dx + dy) / 26. + 0.8 * ripple);
        let sheen = (1. - along * along - off * off).max(0.);
        let shine = (edge + 0.62 * self.gloss * sheen * sheen).min(1.);
        let (cover, bevel) = (inset.clamp(0., 1.), 1. - 0.3 * shadow * shadow);
        let joint = if left.min(top) < right.min(bottom) { 0.95 } else { 0.62 };
        let channel = |i: usize| {
            let paint = 250. - (250. - f32::from(pigment[i])) * (1. + 0.09 * ripple);
            let glaze = paint.max(0.) * self.tint[i] * bevel;
            let (glaze, grout) = (glaze + (255. - glaze) * shine, GROUT[i] * joint);
            (grout + (glaze - grout) * cover) as u8
        };
        [channel(0), channel(1), channel(2)]
    }
}

/// A square of smooth noise, from -1 to 1. It is larger than a tile, so that each tile can read it
/// at its own random offset (`Firing::phase`).
fn ripples(b: &Brush) -> Vec<Vec<f32>> {
    let waves: Vec<(Spot, f32)> = (0..12)
        .map(|_| (polar((0., 0.), b.range(0.05, 0.3), b.jitter(PI)), b.jitter(PI)))
        .collect();
    let at = |x: f32, y: f32| {
        waves.iter().map(|((u, v), shift)| (u * x + v * y + shift).sin()).sum::<f32>() / 5.
    };
    (0..SIDE + 200).map(|y| (0..SIDE + 200).map(|x| at(x as f32, y as f32)).collect()).collect()
}

/// Mixes each byte with those `stride` before and after it, as pigment spreads in molten glaze.
fn bleed(sharp: &[u8], stride: usize) -> Vec<u8> {
    let mut soft = sharp.to_vec();
    let mut i = stride;
    while i + stride < sharp.len() {
        soft[i] = sharp[i - stride].midpoint(sharp[i + stride]).midpoint(sharp[i]);
        i += 1;
    }
    soft
}

pub fn fire(painting: &Pixmap, edition: Edition) -> Pixmap {
    let b = Brush::of(edition);
    let (light, brightest) = match edition.light {
        Light::Morning => ([0.98, 1., 1.02], 0.2),
        Light::Noon => ([1.01, 1., 0.99], 0.5),
        Light::Golden => ([1.05, 0.98, 0.86], 0.8),
        Light::Dusk => ([1.01, 0.95, 0.9], 0.5),
    };
    let (width, height) = (painting.width() as usize, painting.height() as usize);
    let (ripples, mut wall) = (ripples(&b), painting.clone());
    let source = bleed(&bleed(painting.data(), 4), 4 * width);
    let target = wall.data_mut();
    for top in (0..height).step_by(SIDE) {
        for left in (0..width).step_by(SIDE) {
            let gloom =
                (left as f32 / width as f32 - brightest).hypot(top as f32 / height as f32 - 0.4);
            let tile = Firing::any(&b, light, 1.04 - 0.14 * gloom * gloom);
            for y in 0..SIDE {
                let row = (((top + y) as f32 + tile.slip.1).round() as usize).min(height - 1);
                let ripples = &ripples[y + tile.phase as usize][tile.phase as usize * 7 % 200..];
                for (x, &ripple) in ripples[..SIDE].iter().enumerate() {
                    let column = (((left + x) as f32 + tile.slip.0 + 0.5) as usize).min(width - 1);
                    let [red, green, blue] = tile.colour(
                        (x as f32, y as f32),
                        &source[(row * width + column) * 4..],
                        ripple,
                    );
                    target[((top + y) * width + left + x) * 4..][..4].copy_from_slice(&[
                        red,
                        green,
                        blue,
                        u8::MAX,
                    ]);
                }
            }
        }
    }
    wall
}
