//! Turns the upside-down town into rippling water.

use super::super::super::kit::*;
use super::view::*;
use tiny_skia::Pixmap;

const DEEP: [f32; 3] = [12., 66., 80.];

/// Fills the transparent parts of `town` with a rippled copy of `mirror`.
pub fn flood(town: &mut Pixmap, mirror: &Pixmap, view: &View) {
    let (width, height) = (town.width() as usize, town.height() as usize);
    let horizon = HORIZON / HEIGHT * height as f32;
    let [_, sky @ ..] = view.sky[1].light(0.25).to_be_bytes();
    let source = mirror.data();
    for (row, line) in town.data_mut().chunks_exact_mut(width * 4).enumerate() {
        let near = ((row as f32 - horizon) / (height as f32 - horizon)).max(0.05);
        // Waves are evenly spaced on the water, so they crowd together in the distance.
        let away = 150. * near.ln();
        for (column, pixel) in
            line.chunks_exact_mut(4).enumerate().filter(|(_, pixel)| pixel[3] < 255)
        {
            let x = (column as f32 - width as f32 / 2.) / (near + 0.3) / 60. + view.centre;
            let swell =
                (away + 2.2 * (x * 0.7 + away * 0.23).sin() + 1.4 * (x * 0.31 - away * 0.41).sin())
                    .sin();
            let chop = (away * 2.3 + 2.6 * (x * 1.3 - away * 0.57).sin()).sin();
            let from_x = (column as f32 + (swell * 11. + chop * 3.) * near).abs();
            let from_x = from_x.min(2. * (width as f32 - 1.) - from_x);
            let from_y =
                (row as f32 + (swell * 7. - chop * 5.) * near).clamp(horizon, height as f32 - 1.);
            let seen = &source[(from_y as usize * width + from_x as usize) * 4..];
            let slope = swell * 0.65 + chop * 0.35;
            let (glint, murk) = (((slope - 0.66) * 3.).clamp(0., 0.5) * near, 0.23 - 0.13 * slope);
            let clear = 1. - f32::from(pixel[3]) / 255.;
            for channel in 0..3 {
                let water = lerp(f32::from(seen[channel]), DEEP[channel], murk);
                pixel[channel] = (f32::from(pixel[channel])
                    + clear * lerp(water, f32::from(sky[channel]), glint))
                    as u8;
            }
            pixel[3] = u8::MAX;
        }
    }
}

/// Leaves, petals or scraps of ice afloat in front of the quay.
pub fn flotsam(b: &mut Brush) {
    let colours = match b.season() {
        Season::Spring => [0xf8d0dc, 0xe8e8a8],
        Season::Summer => [0x84ac48, 0xc8d070],
        Season::Autumn => [0xf0b030, 0xd06c24],
        Season::Winter => [SNOW, 0xc8dcec],
    };
    for _ in 0..110 {
        let (x, y) = (b.range(0., WIDTH), b.range(780., HEIGHT));
        let size = (y - HORIZON) / 40. * b.range(0.6, 1.2);
        b.fill(&leaf((x, y), size, size * 0.36, PI / 2. + b.jitter(0.35)), b.pick(&colours));
    }
}
