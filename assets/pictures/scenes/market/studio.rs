//! Places curved surfaces in space, lights them and projects them on to the film.

use super::super::super::kit::*;
use super::film::{Corner, Film};
use super::space::*;
use std::ops::Deref;

const EYE_DISTANCE: f32 = 2300.;
const HORIZON: f32 = 120.;

/// How shiny a surface is. Values between `MATT` and `GLOSSY` give a sheen.
pub type Gloss = f32;
pub const MATT: Gloss = 0.;
pub const GLOSSY: Gloss = 1.;
pub const METAL: Gloss = 2.;
pub const LUMINOUS: Gloss = 3.;

pub struct Studio {
    brush: Brush,
    film: Film,
    /// The local origin, and the local directions right, up and forward.
    frame: [V; 4],
    sun: V,
    sunlight: V,
    skylight: V,
    /// 1 or -1, chosen at random. The sign swaps objects between the left and right of the stall.
    pub hand: f32,
}

/// Gives access to the brush's random numbers, season and light.
impl Deref for Studio {
    type Target = Brush;

    fn deref(&self) -> &Brush {
        &self.brush
    }
}

/// The point at `depth` that appears at `spot` on the canvas.
pub fn seen_at((x, y): Spot, depth: f32) -> V {
    let scale = 1. - depth / EYE_DISTANCE;
    V((x - WIDTH / 2.) * scale, (HORIZON - y) * scale, depth)
}

impl Studio {
    pub fn new(brush: Brush) -> Self {
        let (sun, sunlight, skylight) = match brush.light() {
            Light::Morning => (V(0.6, 0.5, 1.), V(1., 1., 0.95), V(0.5, 0.58, 0.72)),
            Light::Noon => (V(-0.25, 0.75, 1.), V(1.1, 1.05, 0.95), V(0.47, 0.48, 0.52)),
            Light::Golden => (V(-0.6, 0.5, 1.), V(1.32, 1.05, 0.68), V(0.48, 0.45, 0.5)),
            Light::Dusk => (V(0.3, 0.6, 1.), V(1.1, 0.7, 0.36), V(0.34, 0.39, 0.74)),
        };
        let frame = [ORIGIN, V(1., 0., 0.), V(0., 1., 0.), V(0., 0., 1.)];
        let hand = brush.pick(&[-1., 1.]);
        Self { brush, film: Film::new(), frame, sun: sun.unit(), sunlight, skylight, hand }
    }

    pub fn finish(self, lamps: &[Spot]) -> tiny_skia::Pixmap {
        let halo = if self.light() == Light::Dusk { 0.75 } else { 0.3 };
        let mut canvas = self.brush.finish_smooth();
        self.film.develop(&mut canvas, self.sun, lamps, halo);
        canvas
    }

    /// Runs `build` with the origin moved to `place` and scaled. `turn` first tips the top towards
    /// the viewer, then swings it about the upright axis, then leans it left, all in radians.
    pub fn put(&mut self, place: V, scale: f32, turn: V, build: impl FnOnce(&mut Self)) {
        let outer = self.enter(place, scale, turn);
        build(self);
        self.frame = outer;
    }

    fn enter(&mut self, place: V, scale: f32, turn: V) -> [V; 4] {
        let spin = |a: V, b: V, angle: f32| {
            let (sin, cos) = angle.sin_cos();
            (a * cos + b * sin, b * cos - a * sin)
        };
        let (x, y) = spin(self.frame[1], self.frame[2], turn.2);
        let (z, x) = spin(self.frame[3], x, turn.1);
        let (y, z) = spin(y, z, turn.0);
        let inner = [self.locate(place), x * scale, y * scale, z * scale];
        std::mem::replace(&mut self.frame, inner)
    }

    fn locate(&self, V(x, y, z): V) -> V {
        self.frame[0] + self.frame[1] * x + self.frame[2] * y + self.frame[3] * z
    }

    /// How many facets a curve of this local `length` needs to look smooth.
    pub fn facets(&self, length: f32) -> usize {
        (length * self.frame[1].dot(self.frame[1]).sqrt() / 3.) as usize + 4
    }

    /// Draws a grid of facets. `surface` gives the point and colour for two numbers from 0 to 1.
    pub fn sheet(&mut self, grid: (usize, usize), gloss: Gloss, surface: Surface) {
        let (wide, high) = (grid.0 + 1, grid.1 + 1);
        let point = |i: usize| {
            let (place, colour) =
                surface((i % wide) as f32 / grid.0 as f32, (i / wide) as f32 / grid.1 as f32);
            (self.locate(place), colour)
        };
        let points: Vec<(V, Colour)> = (0..wide * high).map(point).collect();
        let corner = |i: usize| {
            let (u, v) = (i % wide, i / wide);
            let across = points[i + usize::from(u < grid.0)].0 - points[i - usize::from(u > 0)].0;
            let next = points[i + wide * usize::from(v < grid.1)].0;
            let normal = across.cross(next - points[i - wide * usize::from(v > 0)].0).unit();
            self.illuminate(points[i].0, normal, points[i].1, gloss)
        };
        let corners: Vec<Corner> = (0..wide * high).map(corner).collect();
        for i in (0..wide * grid.1).filter(|i| i % wide < grid.0) {
            self.film.triangle(&corners[i], &corners[i + 1], &corners[i + wide]);
            self.film.triangle(&corners[i + 1], &corners[i + wide + 1], &corners[i + wide]);
        }
    }

    fn illuminate(&self, place: V, normal: V, colour: Colour, gloss: Gloss) -> Corner {
        let eye = (V(0., 0., EYE_DISTANCE) - place).unit();
        let normal = normal * normal.dot(eye).signum();
        let [_, red, green, blue] = colour.to_be_bytes();
        let paint = V(red as f32, green as f32, blue as f32);
        let (facing, mirror) = (normal.dot(self.sun), normal.dot((self.sun + eye).unit()).max(0.));
        let mut sky =
            self.skylight * (0.68 + 0.36 * normal.1) + V(0.16, 0.08, 0.) * -normal.1.min(0.);
        let mut direct = rise(facing, 0., 1.) * (0.45 + 0.6 * facing);
        let mut glint = gloss * (0.95 * mirror.powi(60) + 0.07 * mirror.powi(10));
        if gloss == METAL {
            let band = (7. * normal.0 + 5. * normal.1 + 1.).sin();
            (sky, direct) = (sky * (0.9 + 0.7 * band), direct * direct * (0.75 + 0.5 * band));
            glint *= 0.5;
        } else if gloss == LUMINOUS {
            (sky, direct, glint) = (V(1., 1., 1.), 0., 0.);
        }
        let expose = |light: V, glint: f32| {
            // Light adds up in linear values, which are roughly the squares of colour values.
            let channel = |paint: f32, light: f32| {
                let value = (paint * paint * light + glint * 65000.).sqrt();
                if value > 215. { 255. - 1600. / (value - 175.) } else { value }
            };
            V(channel(paint.0, light.0), channel(paint.1, light.1), channel(paint.2, light.2))
        };
        let scale = 2. / (1. - place.2 / EYE_DISTANCE);
        Corner {
            place: V(WIDTH + place.0 * scale, 2. * HORIZON - place.1 * scale, place.2),
            lit: expose(sky + self.sunlight * direct, glint),
            shaded: expose(sky * 1.1, glint * 0.25),
        }
    }
}

type Surface<'a> = &'a dyn Fn(f32, f32) -> (V, Colour);
