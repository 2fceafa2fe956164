//! Rasterises triangles into a depth buffer, then turns that into a picture with soft shadows.

use super::super::super::kit::*;
use super::space::*;
use tiny_skia::Pixmap;

const COLUMNS: usize = 2 * WIDTH as usize;
const ROWS: usize = 2 * HEIGHT as usize;
/// The shadow maps have one cell for this many pixels each way.
const CELL: usize = 4;
const FARTHEST: f32 = -440.;

/// A corner of a triangle: its pixel position and depth, and its colour in sun and in shadow.
#[derive(Clone, Copy)]
pub struct Corner {
    pub place: V,
    pub lit: V,
    pub shaded: V,
}

pub struct Film {
    depths: Vec<f32>,
    /// The lit colour of each pixel, followed by its shaded colour.
    colours: Vec<[u8; 6]>,
}

impl Film {
    pub fn new() -> Self {
        let mortar = [150, 128, 108, 104, 86, 80];
        Self { depths: vec![FARTHEST; COLUMNS * ROWS], colours: vec![mortar; COLUMNS * ROWS] }
    }

    pub fn triangle(&mut self, a: &Corner, b: &Corner, c: &Corner) {
        let (p, q, r) = (a.place, b.place, c.place);
        let (first, second) = (q - p, r - p);
        let scale = 1. / (first.0 * second.1 - first.1 * second.0);
        let (left, right) = (p.0.min(q.0).min(r.0) + 1., p.0.max(q.0).max(r.0) + 1.);
        let (top, bottom) = (p.1.min(q.1).min(r.1) + 1., p.1.max(q.1).max(r.1) + 1.);
        let (left, right) = (left as usize, (right as usize).min(COLUMNS));
        let (mut row, bottom) = (top as usize, (bottom as usize).min(ROWS));
        // `while` loops are much faster than ranges in a lightly optimised build.
        while row < bottom {
            let (mut column, y) = (left, row as f32 - p.1);
            while column < right {
                let (x, i) = (column as f32 - p.0, row * COLUMNS + column);
                column += 1;
                let u = (x * second.1 - y * second.0) * scale;
                let v = (y * first.0 - x * first.1) * scale;
                let (w, depth) = (1. - u - v, p.2 + u * first.2 + v * second.2);
                if u > -0.001 && v > -0.001 && w > -0.001 && depth > self.depths[i] {
                    let V(red, green, blue) = a.lit * w + b.lit * u + c.lit * v;
                    let dim = a.shaded * w + b.shaded * u + c.shaded * v;
                    self.depths[i] = depth;
                    self.colours[i] =
                        [red as u8, green as u8, blue as u8, dim.0 as u8, dim.1 as u8, dim.2 as u8];
                }
            }
            row += 1;
        }
    }

    /// Writes the picture into `canvas`, with shadows cast by `sun`. `halo` is the strength of the
    /// glow round each lamp, and of the blue shade at the sides.
    pub fn develop(&self, canvas: &mut Pixmap, sun: V, lamps: &[Spot], halo: f32) {
        let from_sun = |x: f32, y: f32, depth: f32| {
            let reach = 2. * (depth + 100.) / sun.2;
            // The view from the sun is shrunk, so that the nearest and farthest things stay on the
            // shadow map.
            (0.72 * (x - sun.0 * reach) + 430., 0.68 * (y + sun.1 * 0.7 * reach) + 250.)
        };
        let relief = Map::of(|x, y| self.depths[y * COLUMNS + x]);
        let mut blockers = Map::of(|_, _| FARTHEST);
        for i in (0..ROWS / 2).flat_map(|y| (0..COLUMNS / 2).map(move |x| 2 * (y * COLUMNS + x))) {
            let (x, y) = from_sun((i % COLUMNS) as f32, (i / COLUMNS) as f32, self.depths[i]);
            let cell = &mut blockers.0[Map::index(x, y)];
            *cell = cell.max(self.depths[i]);
        }
        let (blockers, near, wide) = (blockers.blurred(1), relief.blurred(3), relief.blurred(11));
        let glow = Map::of(|x, y| {
            let gap = |lamp: &Spot| (x as f32 / 2. - lamp.0).hypot(y as f32 / 2. - lamp.1);
            lamps.iter().map(|lamp| halo / (1. + (gap(lamp) / (22. + 45. * halo)).powi(2))).sum()
        });
        let pixels = canvas.data_mut().as_chunks_mut::<4>().0;
        for (i, pixel) in pixels.iter_mut().enumerate() {
            let (column, row, depth) = (i % COLUMNS, i / COLUMNS, self.depths[i]);
            let (x, y) = (column as f32, row as f32);
            let (across, down) = from_sun(x, y, depth);
            let sunny = 1. - rise(blockers.at(across, down) - depth, 9., 36.);
            let hollow = 0.36 * rise(near.at(x, y) - depth, 0., 16.)
                + 0.3 * rise(wide.at(x, y) - depth, 0., 55.);
            let [r, g, b, dim_r, dim_g, dim_b] = self.colours[i];
            let colour = V(r as f32, g as f32, b as f32) * sunny
                + V(dim_r as f32, dim_g as f32, dim_b as f32) * (1. - sunny);
            let grain = 1.04 + 0.03 * speck(column as u32 / 3, row as u32 / 3);
            let colour = colour * (grain - hollow) + V(14., 2., 14.) * hollow;
            let lamplight = glow.0[Map::index(x, y)];
            let edge = halo * (x / WIDTH - 1.).powi(2) * 0.3;
            let colour = V(colour.0 * (1. - edge), colour.1 * (1. - 0.8 * edge), colour.2);
            let colour = colour + V(255., 180., 80.) * lamplight;
            *pixel = [colour.0 as u8, colour.1 as u8, colour.2 as u8, u8::MAX];
        }
        smooth_edges(pixels);
    }
}

/// Averages each block of four pixels, which hides the steps along the edges of triangles.
fn smooth_edges(pixels: &mut [[u8; 4]]) {
    let quarter = |pixel: [u8; 4]| (u32::from_le_bytes(pixel) >> 2) & 0x3f_3f3f;
    for i in (0..COLUMNS * (ROWS - 1)).filter(|i| i % COLUMNS < COLUMNS - 1) {
        let above = quarter(pixels[i]) + quarter(pixels[i + 1]);
        let below = quarter(pixels[i + COLUMNS]) + quarter(pixels[i + COLUMNS + 1]);
        pixels[i] = (above + below + 0xff01_0101).to_le_bytes();
    }
}

/// A coarse grid of values that is looked up by pixel position.
struct Map(Vec<f32>);

impl Map {
    const WIDE: usize = COLUMNS / CELL;
    const HIGH: usize = ROWS / CELL;

    fn of(value: impl Fn(usize, usize) -> f32) -> Self {
        let cells = 0..Self::WIDE * Self::HIGH;
        Self(cells.map(|i| value(i % Self::WIDE * CELL, i / Self::WIDE * CELL)).collect())
    }

    #[inline]
    fn index(x: f32, y: f32) -> usize {
        let row = (y as usize / CELL).min(Self::HIGH - 2);
        row * Self::WIDE + (x as usize / CELL).min(Self::WIDE - 2)
    }

    #[inline]
    fn at(&self, x: f32, y: f32) -> f32 {
        let part = |value: f32| value / CELL as f32 - (value as usize / CELL) as f32;
        let (i, u, v) = (Self::index(x, y), part(x), part(y));
        let along = |i: usize| self.0[i] * (1. - u) + self.0[i + 1] * u;
        along(i) * (1. - v) + along(i + Self::WIDE) * v
    }

    fn blurred(&self, reach: usize) -> Self {
        let pass = |map: &Map, stride: usize| {
            Self::of(|x, y| {
                let start = Self::index(x as f32, y as f32).saturating_sub(reach * stride);
                let near = |step: usize| map.0[(start + step * stride).min(map.0.len() - 1)];
                (0..2 * reach + 1).map(near).sum::<f32>() / (2 * reach + 1) as f32
            })
        };
        pass(&pass(self, 1), Self::WIDE)
    }
}
