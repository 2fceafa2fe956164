//! Turns the plan of a window into pixels: daylight through the glass, and soldered lead.

use super::super::super::kit::*;
use super::glass::{DENSITY, Pane, Texture, Window};
use tiny_skia::Pixmap;

const COLUMNS: usize = (WIDTH * DENSITY) as usize;
const TILE: usize = 128;

/// Smooth random values from -1 to 1, with features about one unit across.
struct Noise(Vec<f32>);

impl Noise {
    #[inline(always)]
    fn at(&self, x: f32, y: f32) -> f32 {
        let (column, row) = (x as i32, y as i32);
        let (u, v) = (x - column as f32, y - row as f32);
        let (u, v) = (u * u * (3. - 2. * u), v * v * (3. - 2. * v));
        let i = (row as usize % TILE) * TILE + column as usize % TILE;
        let cell = &self.0[i..i + TILE + 2];
        let (top, bottom) =
            (cell[0] + (cell[1] - cell[0]) * u, cell[TILE] + (cell[TILE + 1] - cell[TILE]) * u);
        top + (bottom - top) * v
    }
}

/// Where a pixel lies among its pane's three colours, from about 0 to 1.
fn swirl(pane: &Pane, noise: &Noise, x: f32, y: f32) -> f32 {
    let (dx, dy) = (x - pane.centre.0, y - pane.centre.1);
    let (along, across) =
        (dx * pane.grain.0 + dy * pane.grain.1, dy * pane.grain.0 - dx * pane.grain.1);
    let (u, v) = (along + pane.offset.0, across + pane.offset.1);
    let slope = 0.5 + 0.24 * along / pane.radius;
    match pane.texture {
        Texture::Streaky => {
            let v = v + 17. * noise.at(u / 75., v / 55.);
            slope + 0.36 * noise.at(u / 170., v / 19.) + 0.19 * noise.at(u / 110., v / 4.5)
        }
        Texture::Mottled => {
            let spots =
                noise.at((u + v) / 11., (v - u + 4000.) / 11.) + noise.at(u / 5., v / 5.) * 0.5;
            slope + 0.3 * noise.at(u / 40., v / 30.) + 0.17 * spots
        }
        Texture::Rippled => {
            let v = v + 5. * noise.at(u / 17., v / 22.);
            slope + 0.26 * noise.at(u / 150., v / 20.) + 0.25 * noise.at(u / 36., v / 4.)
        }
        Texture::Jewel => {
            let (dx, dy) = (dx / pane.radius, dy / pane.radius);
            let facet = ((dy.atan2(dx) * 4. / PI).floor() + 0.5) * PI / 4.;
            let glint = (1. - 5. * (dx + 0.28).hypot(dy + 0.3)).max(0.);
            let table = dx.hypot(dy) < 0.46;
            glint + if table { 0.62 + 0.3 * dy } else { 0.42 + 0.3 * (facet - 1.).cos() }
        }
    }
}

/// A box blur over `reach` pixels on each side.
fn blurred(sharp: &[u8], reach: usize) -> Vec<u8> {
    let mut values = sharp.to_vec();
    let share = 65536 / (2 * reach as u32 + 1);
    for stride in [1, COLUMNS] {
        let (source, span) = (values.clone(), reach * stride);
        let mut sums = vec![0_u32; stride];
        let (mut i, mut lane) = (0, 0);
        while i < source.len() {
            let sum = &mut sums[lane];
            *sum += u32::from(source[i]);
            if i >= 2 * span {
                values[i - span] = ((*sum * share) >> 16) as u8;
                *sum -= u32::from(source[i - 2 * span]);
            }
            (i, lane) = (i + 1, if lane + 1 == stride { 0 } else { lane + 1 });
        }
    }
    values
}

pub fn backlight(window: &Window) -> Pixmap {
    // The extra rows repeat the first ones, so that the noise wraps round.
    let lattice: Vec<f32> = (0..TILE * TILE).map(|_| window.jitter(1.)).collect();
    let noise = Noise(lattice.repeat(2));
    let numbers: Vec<u16> =
        window.plan.data().chunks_exact(4).map(|p| u16::from_le_bytes([p[0], p[1]])).collect();
    let lead: Vec<u8> = numbers.iter().map(|&number| if number == 0 { 255 } else { 0 }).collect();
    let (edge, halo) = (blurred(&lead, 1), blurred(&lead, 4));
    let mut picture = window.plan.clone();
    let mut glass = [0.; 3];
    for (i, pixel) in picture.data_mut().chunks_exact_mut(4).enumerate() {
        let (x, y) = ((i % COLUMNS) as f32, (i / COLUMNS) as f32);
        let near = f32::from(halo[i]) / 255.;
        // Lead pixels keep the last glass colour, which softens their edges.
        if numbers[i] > 0 {
            let pane = &window.panes[usize::from(numbers[i]) - 1];
            let tone = 2. * (swirl(pane, &noise, x, y) - 0.12 * near).clamp(0., 0.999);
            let (from, to) = (&pane.colours[tone as usize], &pane.colours[tone as usize + 1]);
            let (share, glow) = (tone - (tone as usize) as f32, 1.1 - 0.3 * near);
            let mix = |c: usize| (from[c] + (to[c] - from[c]) * share) * glow;
            glass = [mix(0), mix(1), mix(2)];
        }
        // Solder gathers where strips of lead meet, which is where `halo`, the blurred mask of the
        // lead, is highest.
        let cover = (f32::from(edge[i]) / 190. + (near - 0.66).max(0.) * 5.).min(1.);
        let slope = f32::from(halo[i]) - f32::from(halo[i.saturating_sub(2 * COLUMNS + 2)]);
        let metal = 24. + slope.max(0.) * 0.4;
        pixel[0] = (glass[0] + (metal - glass[0]) * cover) as u8;
        pixel[1] = (glass[1] + (metal - 3. - glass[1]) * cover) as u8;
        pixel[2] = (glass[2] + (metal + 3. - glass[2]) * cover) as u8;
        pixel[3] = u8::MAX;
    }
    bloom(&mut picture);
    picture
}

/// Lets bright glass spill its light over the lead beside it, and deepens the darker glass.
fn bloom(picture: &mut Pixmap) {
    for channel in 0..3 {
        let sharp: Vec<u8> = picture.data().iter().skip(channel).step_by(4).copied().collect();
        let (soft, spill) = (blurred(&sharp, 1), blurred(&blurred(&sharp, 14), 14));
        for (i, pixel) in picture.data_mut().chunks_exact_mut(4).enumerate() {
            let value = (f32::from(sharp[i]) + f32::from(soft[i])) / 510.;
            let (value, light) = (value * (0.98 + 0.06 * value), f32::from(spill[i]) / 255.);
            pixel[channel] = (255. * (value + (1. - value) * 0.34 * light * light * light)) as u8;
        }
    }
}
