//! The clumps of irises and rushes at the near edge of the pond.

use super::super::super::kit::*;
use super::{easel::*, palette::*};

/// A clump rooted along y = 0 between x = 0 and `width`. It is `height` tall at x = 0.
pub fn clump(e: &mut Easel, width: f32, height: f32) {
    let leaves = match e.season() {
        Season::Autumn => [GREEN, PINE, e.palette.grass],
        Season::Winter => [PINE, WOOD, WHITE],
        _ => [GREEN, PINE, JADE],
    };
    let blades = (width * 0.6) as usize;
    for i in 0..blades {
        let (x, front) = (e.range(-20., width), i as f32 / blades as f32);
        let tall =
            height * (1. - 0.7 * (x / width).powi(2)) * e.range(0.6, 1.) * (1. - 0.4 * front);
        let (lean, light) = (e.jitter(0.3) + 0.2 * x / width, 0.08 + front * e.range(0., 0.9));
        let tones = e.pick(&leaves);
        e.follow(&shoot((x, 20.), tall, lean), (12., 2.), &tones, light);
        e.follow(&shoot((x + 3., 18.), tall, lean)[3..], (3.5, 1.5), &tones, light + 0.3);
    }
    let count = (width * height / 5200.) as usize;
    for i in 0..count {
        let (x, front) = ((i as f32 * 0.618).fract() * width * 0.92, i as f32 / count as f32);
        let tall = height * (1. - 0.65 * (x / width).powi(2)) * (1.05 - 0.72 * front);
        let stem = shoot((x, 20.), tall, e.jitter(0.12));
        e.follow(&stem[4..], (4., 3.), &GREEN, 0.55);
        if e.season() == Season::Winter && i % 3 > 0 {
            e.dab(stem[8], (46., 11.), e.jitter(0.1), WOOD[1]);
            e.dab((stem[8].0 + 3., stem[8].1 - 6.), (32., 4.), 0., WHITE[3]);
        } else {
            let tones = e.pick(&[VIOLET, VIOLET, VIOLET, VIOLET, BLUE, YELLOW, WHITE]);
            iris(e, stem[8], e.range(24., 34.), &tones);
        }
    }
}

fn shoot(root: Spot, height: f32, lean: f32) -> [Spot; 9] {
    std::array::from_fn(|i| {
        let t = i as f32 / 8.;
        (root.0 + lean * height * t * (0.4 + 0.6 * t * t), root.1 - height * t)
    })
}

/// Three petals that stand up, and three darker ones that fall, each with a yellow beard.
fn iris(e: &mut Easel, heart: Spot, size: f32, tones: &Ramp) {
    let lean = e.jitter(0.3);
    let petals = [(-0.5, 0.55), (0.5, 0.8), (0., 0.72), (-1.9, 0.25), (1.9, 0.5), (PI, 0.33)];
    for (angle, light) in petals {
        let falls = angle.abs() > 1.;
        let curl = if falls { 0.9 * angle.sin() } else { -1.3 * angle };
        for _ in 0..8 {
            let heading = angle + lean + e.jitter(0.3);
            let out = e.range(0.35, 0.8);
            let spot = polar(heart, size * out, heading + curl * out * 0.3);
            e.dab(spot, (size * 0.6, size * 0.23), heading + curl * out, e.tone(tones, light));
        }
        if falls {
            let beard = polar(heart, size * 0.28, angle + lean);
            e.dab(beard, (size * 0.42, size * 0.13), angle + lean, e.pick(&[GOLD, CREAM]));
        }
    }
}
