//! A bristle brush loaded with oil paint. Every mark in the picture is one of its strokes.

use super::super::super::kit::*;
use super::palette::Palette;
use std::ops::Deref;
use tiny_skia::Pixmap;

const COLUMNS: usize = 2 * WIDTH as usize;
const ROWS: usize = 2 * HEIGHT as usize;
/// The angle of a level stroke. Angles are clockwise from straight up.
pub const LEVEL: f32 = PI / 2.;

pub struct Easel {
    brush: Brush,
    pixels: Vec<[u8; 3]>,
    /// How much paint each bristle carries, from -1 to 1. A stroke uses a random run of them.
    bristles: Vec<f32>,
    origin: Spot,
    /// The vertical scale is negative while a reflection is being painted.
    scale: Spot,
    pub palette: Palette,
}

/// Gives access to the brush's random numbers, season and light.
impl Deref for Easel {
    type Target = Brush;

    fn deref(&self) -> &Brush {
        &self.brush
    }
}

impl Easel {
    pub fn new(edition: Edition) -> Self {
        let (brush, palette) = (Brush::of(edition), Palette::of(edition));
        let bristles = (0..1024).map(|_| brush.jitter(1.)).collect();
        let mut pixels = Vec::with_capacity(COLUMNS * ROWS);
        for row in 0..ROWS {
            // The canvas is primed with sky and water, which show wherever the strokes leave a gap.
            let priming = if row < 620 { ramp(&palette.sky, row as f32 / 600.) } else { 0x486c8c };
            let [_, red, green, blue] = priming.to_be_bytes();
            pixels.resize((row + 1) * COLUMNS, [red, green, blue]);
        }
        Self { brush, pixels, bristles, origin: (0., 0.), scale: (1., 1.), palette }
    }

    pub fn finish(self, mirrored: bool) -> Pixmap {
        let mut canvas = self.brush.finish_smooth();
        for (i, pixel) in canvas.data_mut().as_chunks_mut::<4>().0.iter_mut().enumerate() {
            let from = if mirrored { i + COLUMNS - 1 - 2 * (i % COLUMNS) } else { i };
            let [red, green, blue] = self.pixels[from];
            *pixel = [red, green, blue, u8::MAX];
        }
        canvas
    }

    /// Runs `paint` moved to `origin` and scaled, with random numbers that start from `seed`. The
    /// same seed paints the same thing again, which is how reflections match.
    pub fn at(&mut self, origin: Spot, scale: Spot, seed: u64, paint: impl FnOnce(&mut Self)) {
        self.brush.layer(seed, |_| {});
        (self.origin, self.scale) = (origin, scale);
        paint(self);
        (self.origin, self.scale) = ((0., 0.), (1., 1.));
    }

    pub fn colour_at(&self, (x, y): Spot) -> Colour {
        let (column, row) = ((2. * x) as usize, (2. * y) as usize);
        let [r, g, b] = self.pixels[row.min(ROWS - 1) * COLUMNS + column.min(COLUMNS - 1)];
        Colour::from_be_bytes([0, r, g, b])
    }

    /// Paints a stroke of `colour`, tinted for the time of day. `size` is its length and width.
    pub fn dab(&mut self, centre: Spot, size: Spot, angle: f32, colour: Colour) {
        let Palette { sun, shadow, cast, .. } = self.palette;
        let [_, red, green, _] = colour.to_be_bytes();
        let brightness = (f32::from(red) + 2. * f32::from(green)) / 765.;
        let lit = colour.mix(shadow.mix(sun, (2. * brightness - 0.5).clamp(0., 1.)), cast);
        let seen = if self.scale.1 < 0. { lit.mix(0x143850, 0.24) } else { lit };
        self.stroke(centre, size, angle, seen);
    }

    /// Paints a stroke centred on `centre`, with a slight random variation in its colour.
    pub fn stroke(&mut self, centre: Spot, size: Spot, angle: f32, colour: Colour) {
        let (across, down) = self.scale;
        let x = 2. * (self.origin.0 + centre.0 * across);
        let y = 2. * (self.origin.1 + centre.1 * down);
        let (long, wide) = (size.0 * across.abs(), size.1 * across.abs());
        let (dx, dy) = (angle.sin() * across.signum(), -angle.cos() * down.signum());
        let [_, red, green, blue] = colour.to_be_bytes().map(f32::from);
        let warmth = self.jitter(13.);
        let paint = [red + warmth, green + self.jitter(7.), blue - warmth + self.jitter(8.)];
        let (bend, first) = (self.jitter(0.7), self.range(8., 900.));
        let (reach_x, reach_y) = (
            long * dx.abs() + 1.4 * wide * dy.abs() + 1.,
            long * dy.abs() + 1.4 * wide * dx.abs() + 1.,
        );
        let (right, bottom) = (((x + reach_x) as usize).min(COLUMNS), (y + reach_y) as usize);
        // The ridge of paint along a stroke is bright on its upper edge and dark on its lower.
        let ridge = 15. * (0.5 * dy - dx);
        for row in (y - reach_y) as usize..bottom.min(ROWS) {
            // A `while` loop is much faster than a range in a lightly optimised build.
            let mut column = (x - reach_x) as usize;
            while column < right {
                let (px, py, i) = (column as f32 - x, row as f32 - y, row * COLUMNS + column);
                column += 1;
                let u = (px * dx + py * dy) / long;
                let v = (py * dx - px * dy) / wide + bend * (u * u - 0.4);
                let body = 1. - u * u * u * u - v * v * (1.15 + 0.55 * u);
                if body <= 0. {
                    continue;
                }
                let hair = first + v * wide * 0.34;
                let (n, part) = (hair as usize, hair - hair as usize as f32);
                let load = self.bristles[n] * (1. - part) + self.bristles[n + 1] * part;
                let dry = if u > 0. { u * u * (0.5 - 0.6 * load) } else { 0. };
                let cover = ((body - dry) * (0.75 + 0.2 * wide)).clamp(0., 0.92);
                let shine = 7. * load + ridge * v * v * v;
                let [r, g, b] = self.pixels[i];
                let lay =
                    |old: u8, new: f32| (old as f32 + (new + shine - old as f32) * cover) as u8;
                self.pixels[i] = [lay(r, paint[0]), lay(g, paint[1]), lay(b, paint[2])];
            }
        }
    }

    /// Picks a colour from the gradient `tones`, near the position `light` (0 to 1). Occasionally a
    /// contrasting colour is mixed in.
    pub fn tone(&self, tones: &[Colour], light: f32) -> Colour {
        let colour = ramp(tones, light + self.jitter(0.13));
        let accents = if light < 0.5 { [0x6848b0, 0x2868b8] } else { [0xf8b098, 0xa8d0e8] };
        if self.chance(0.14) { colour.mix(self.pick(&accents), 0.45) } else { colour }
    }

    /// Strokes along a line of `spots`, narrowing from the first of `widths` to the second.
    pub fn follow(&mut self, spots: &[Spot], widths: Spot, tones: &[Colour], light: f32) {
        for (i, pair) in spots.windows(2).enumerate() {
            let (dx, dy) = (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1);
            let width = lerp(widths.0, widths.1, i as f32 / spots.len() as f32);
            let centre = (pair[0].0 + dx / 2., pair[0].1 + dy / 2.);
            let size = (dx.hypot(dy) * self.range(1.4, 2.) + width, width);
            self.dab(centre, size, dx.atan2(-dy), self.tone(tones, light));
        }
    }

    /// Fills the SVG `outline` with strokes `width` wide at about `angle`. `light` gives the place
    /// in `tones` at the outline's left and at its right.
    pub fn mass(&mut self, outline: &str, width: f32, angle: f32, tones: &[Colour], light: Spot) {
        let (shape, edge) = (svg(outline), trail(outline));
        let bounds = shape.bounds();
        for _ in 0..(2.2 * bounds.width() * bounds.height() / (width * width)) as usize {
            let (spot, angle) = (self.within(&shape), angle + self.jitter(0.25));
            let fits = |length: &f32| {
                [-0.4, 0.4].iter().all(|end| encloses(&edge, polar(spot, end * length, angle)))
            };
            if let Some(length) = [5. * width, 2. * width].into_iter().find(fits) {
                let light = lerp(light.0, light.1, (spot.0 - bounds.left()) / bounds.width());
                self.dab(spot, (length, width), angle, self.tone(tones, light));
            }
        }
    }

    /// A random offset inside the circle of radius one.
    pub fn in_disc(&self) -> Spot {
        polar((0., 0.), self.range(0., 1.).sqrt(), self.range(0., TAU))
    }
}

fn encloses(edge: &[Spot], (x, y): Spot) -> bool {
    let sides = edge.iter().zip(edge.iter().cycle().skip(1));
    let crossed = sides
        .filter(|(a, b)| (a.1 > y) != (b.1 > y) && x < lerp(a.0, b.0, (y - a.1) / (b.1 - a.1)));
    crossed.count() % 2 == 1
}
