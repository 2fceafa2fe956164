//! Paints the felt texture of the table top.

use image::{Rgba, RgbaImage};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::scene::{Atlas, Colour, Region};

/// The width and height of the tile, in pixels.
pub const SIDE: u32 = 256;
const FIBRES: usize = 9000;

/// A square of felt in this colour that repeats without visible seams.
pub fn tile(atlas: &mut Atlas, colour: Colour) -> Option<Region> {
    atlas.picture(("felt", colour.0), [SIDE; 2], || {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut light: Vec<f32> = (0..SIDE * SIDE).map(|_| rng.random_range(-2.0..2.0)).collect();
        for _ in 0..FIBRES {
            let [mut x, mut y] = [(); 2].map(|()| rng.random_range(0.0..SIDE as f32));
            let (mut heading, curl) =
                (rng.random_range(0.0..std::f32::consts::TAU), rng.random_range(-0.25..0.25));
            let strength = rng.random_range(-2.6..2.6);
            for _ in 0..rng.random_range(5..14) {
                let [column, row] = [x, y].map(|at| (at + SIDE as f32) as u32 % SIDE);
                light[(row * SIDE + column) as usize] += strength;
                (x, y, heading) = (x + heading.cos(), y + heading.sin(), heading + curl);
            }
        }
        RgbaImage::from_fn(SIDE, SIDE, |x, y| {
            let [red, green, blue, _] =
                colour.0.map(|it| (f32::from(it) + light[(y * SIDE + x) as usize]).round() as u8);
            Rgba([red, green, blue, 255])
        })
    })
}
