//! Makes the flat cloth look padded: the wadding swells between seams, and light rakes across it.

use super::super::super::kit::*;
use tiny_skia::Pixmap;

const COLUMNS: usize = WIDTH as usize;
const ROWS: usize = HEIGHT as usize;

/// Each cell's approximate distance from the nearest seam, found in one sweep each way.
fn distances(seams: &Pixmap) -> Vec<f32> {
    let mut field: Vec<f32> = seams
        .pixels()
        .iter()
        .map(|pixel| match pixel.red() {
            255 => 40.,
            red => f32::from(red) / 255.,
        })
        .collect();
    for _ in 0..2 {
        for i in COLUMNS + 1..field.len() {
            let straight = field[i - 1].min(field[i - COLUMNS]) + 1.;
            let diagonal = field[i - COLUMNS - 1].min(field[i - COLUMNS + 1]) + 1.4;
            field[i] = field[i].min(straight).min(diagonal);
        }
        field.reverse();
    }
    field
}

fn blur(field: &mut [f32], passes: usize) {
    for stride in [1, COLUMNS].repeat(passes) {
        let sharp = field.to_vec();
        for i in stride..field.len() - stride {
            field[i] = (sharp[i - stride] + sharp[i] + sharp[i + stride]) / 3.;
        }
    }
}

/// Blurs the colours very slightly, as dye spreads in cotton.
fn bleed(cloth: &Pixmap) -> Vec<u8> {
    let mut dye = cloth.data().to_vec();
    for stride in [4, 8 * COLUMNS] {
        for i in 0..dye.len() - stride {
            dye[i] = ((dye[i] as u16 + dye[i + stride] as u16) >> 1) as u8;
        }
    }
    dye
}

/// Smooth noise from -1 to 1, with bumps about `size` cells apart.
fn noise(b: &Brush, size: f32) -> Vec<f32> {
    let across = (WIDTH / size) as usize + 2;
    let lattice: Vec<f32> = (0..across * across).map(|_| b.jitter(1.)).collect();
    let steps: Vec<(usize, f32)> = (0..COLUMNS)
        .map(|i| {
            let place = i as f32 / size;
            (place as usize, 0.5 - 0.5 * (place.fract() * PI).cos())
        })
        .collect();
    let mut field = Vec::with_capacity(COLUMNS * ROWS);
    for &(row, down) in &steps[..ROWS] {
        let line: Vec<f32> = (row * across..(row + 1) * across)
            .map(|i| lerp(lattice[i], lattice[i + across], down))
            .collect();
        field.extend(steps.iter().map(|&(i, along)| lerp(line[i], line[i + 1], along)));
    }
    field
}

/// How brightly each cell is lit, where 1 leaves the colour unchanged. `sun` points at the light.
fn shading(seams: &Pixmap, sun: Spot, b: &Brush) -> Vec<f32> {
    let mut puff = distances(seams);
    let (puckers, creases, swell) = (noise(b, 3.6), noise(b, 11.), noise(b, 90.));
    for value in &mut puff {
        *value /= *value + 4.5;
    }
    blur(&mut puff, 1);
    let mut height: Vec<f32> = (0..puff.len())
        .map(|i| {
            let gathered = 2.6 * puff[i] * (1. - puff[i]) * puckers[i];
            puff[i] * (7. + 1.1 * creases[i])
                + 0.5 * gathered
                + 7. * swell[i]
                + f32::from(seams.data()[4 * i + 1]) / 130.
        })
        .collect();
    blur(&mut height, 1);
    let mut shade = vec![0.85; puff.len() + COLUMNS + 1];
    for i in COLUMNS..puff.len() - COLUMNS {
        let slope = (height[i - 1] - height[i + 1]) * sun.0
            + (height[i - COLUMNS] - height[i + COLUMNS]) * sun.1;
        shade[i] = 0.88 + 0.22 * puff[i] + 0.3 * slope / (1. + 0.5 * slope.abs());
    }
    shade
}

/// Returns the cloth with lighting, a woven texture and a slight warp, so that it looks handmade.
pub fn light(cloth: &Pixmap, seams: &Pixmap, light: Light, b: &Brush) -> Pixmap {
    let (sun, tint) = match light {
        Light::Morning => ((-0.7, -0.7), [1.02, 1.01, 1.]),
        Light::Noon => ((-0.2, -0.85), [1.02, 1.02, 1.02]),
        Light::Golden => ((0.9, -0.55), [1.06, 1., 0.9]),
        Light::Dusk => ((0.7, -0.8), [1.01, 0.96, 0.9]),
    };
    let (shade, sway, sag) = (shading(seams, sun, b), noise(b, 70.), noise(b, 70.));
    let threads: Vec<f32> = (0..4096).map(|_| b.jitter(0.011)).collect();
    let (mut lit, source, width) = (cloth.clone(), bleed(cloth), 2 * COLUMNS);
    for (row, line) in lit.data_mut().chunks_exact_mut(4 * width).enumerate() {
        for (column, pixel) in line.chunks_exact_mut(4).enumerate() {
            let cell = row / 2 * COLUMNS + column / 2;
            let x = (column as f32 + 3. * sway[cell]).clamp(0., 2. * WIDTH - 1.01);
            let y = (row as f32 + 3. * sag[cell]).clamp(0., 2. * HEIGHT - 1.01);
            let (left, top) = (x as usize, y as usize);
            let (u, v) = (x - left as f32, y - top as f32);
            let (i, s, t) = (
                top / 2 * COLUMNS + left / 2,
                ((left % 2) as f32 + u) / 2.,
                ((top % 2) as f32 + v) / 2.,
            );
            let weave =
                threads[(left + top / 9 * 131) % 4096] + threads[(top + left / 9 * 173) % 4096];
            let level = weave
                + lerp(
                    lerp(shade[i], shade[i + 1], s),
                    lerp(shade[i + COLUMNS], shade[i + COLUMNS + 1], s),
                    t,
                );
            let (at, sheen) = (4 * (top * width + left), (level - 1.).max(0.));
            for (channel, tint) in tint.iter().enumerate() {
                // Shadows lose more blue than red, which keeps them warm.
                let level = level - (1. - level).max(0.) * 0.14 * (channel as f32 - 1.);
                let (i, below) = (at + channel, at + channel + 4 * width);
                let pair = |i: usize| lerp(source[i] as f32, source[i + 4] as f32, u);
                let dye = lerp(pair(i), pair(below), v);
                pixel[channel] = (dye * tint * (level - 0.7 * sheen) + 60. * sheen) as u8;
            }
            pixel[3] = u8::MAX;
        }
    }
    lit
}
