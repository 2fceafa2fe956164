//! The brush: fills, lines and textured washes on a canvas of `WIDTH` by `HEIGHT` units.

mod soft;

use super::{Colour, Edition, Light, Season, Spot, Tint, leaf, oval, paper, polyline, rng::Rng};
use std::{mem::replace, ops::Deref};
use tiny_skia::{
    Color, FillRule, FilterQuality, GradientStop, LineCap, LineJoin, LinearGradient, Paint, Path,
    Pattern, Pixmap, RadialGradient, Shader, SpreadMode, Stroke, Transform,
};

pub const WIDTH: f32 = 1536.;
pub const HEIGHT: f32 = 1024.;
const PIXELS_PER_UNIT: f32 = 2.;
const GENTLE_PIXELS_PER_UNIT: f32 = 1.25;

pub struct Brush {
    canvas: Pixmap,
    place: Transform,
    haze: (Colour, f32),
    rng: Rng,
    edition: Edition,
}

/// Nearly every stroke needs random numbers, so the generator's methods can be called on the brush.
impl Deref for Brush {
    type Target = Rng;

    fn deref(&self) -> &Rng {
        &self.rng
    }
}

impl Brush {
    pub fn new() -> Self {
        Self::with_density(PIXELS_PER_UNIT)
    }

    /// A brush for a scene that varies. Each layer's random numbers then depend on the edition too.
    pub fn of(edition: Edition) -> Self {
        Self { edition, rng: Rng::new(edition.seed), ..Self::new() }
    }

    pub fn season(&self) -> Season {
        self.edition.season
    }

    pub fn light(&self) -> Light {
        self.edition.light
    }

    /// A brush with a lower-resolution canvas, for the simple pictures. Those are cut into so few
    /// pieces that nobody zooms in on them.
    pub fn gentle() -> Self {
        Self::with_density(GENTLE_PIXELS_PER_UNIT)
    }

    fn with_density(pixels_per_unit: f32) -> Self {
        let (width, height) = (WIDTH * pixels_per_unit, HEIGHT * pixels_per_unit);
        Self {
            canvas: Pixmap::new(width as u32, height as u32).expect("the canvas has a size"),
            place: Transform::from_scale(pixels_per_unit, pixels_per_unit),
            haze: (0, 0.),
            rng: Rng::new(0),
            edition: Edition { seed: 0, season: Season::Summer, light: Light::Noon },
        }
    }

    /// Paints one layer with its own random seed, so that editing it does not change the other
    /// layers.
    pub fn layer(&mut self, seed: u64, paint: impl FnOnce(&mut Self)) {
        self.rng = Rng::new(seed.wrapping_add(self.edition.seed.wrapping_mul(1009)));
        paint(self);
    }

    pub fn finish(self) -> Pixmap {
        paper::roughen(&self.canvas)
    }

    /// Returns the picture without paper grain, which is only noise to someone with poor sight and
    /// makes the JPEG larger.
    pub fn finish_smooth(self) -> Pixmap {
        self.canvas
    }

    /// Runs `paint` with the origin moved to `spot`, scaled, and rotated by `angle` radians. A
    /// negative `scale` mirrors left and right.
    pub fn at(&mut self, spot: Spot, scale: f32, angle: f32, paint: impl FnOnce(&mut Self)) {
        let inner = self.place.pre_translate(spot.0, spot.1).pre_rotate(angle.to_degrees());
        let outer = replace(&mut self.place, inner);
        self.squashed(scale, scale.abs(), paint);
        self.place = outer;
    }

    pub fn squashed(&mut self, across: f32, down: f32, paint: impl FnOnce(&mut Self)) {
        let outer = self.place;
        self.place = outer.pre_scale(across, down);
        paint(self);
        self.place = outer;
    }

    /// Runs `paint` with every colour mixed towards `air` by `amount`, to make things look distant.
    pub fn hazy(&mut self, air: Colour, amount: f32, paint: impl FnOnce(&mut Self)) {
        let outer = replace(&mut self.haze, (air, amount));
        paint(self);
        self.haze = outer;
    }

    /// Runs `paint` clipped to `stencil`. For speed, it paints on a temporary canvas only as large
    /// as the stencil.
    pub fn inside(&mut self, stencil: &Path, paint: impl FnOnce(&mut Self)) {
        let Some(stencil) = stencil.clone().transform(self.place) else {
            return;
        };
        let bounds = stencil.bounds();
        let (left, top) = (bounds.left().floor(), bounds.top().floor());
        let scrap = Pixmap::new(bounds.width() as u32 + 3, bounds.height() as u32 + 3);
        let canvas = replace(&mut self.canvas, scrap.expect("the scrap has a size"));
        let outer = self.place;
        self.place = outer.post_translate(-left, -top);
        paint(self);
        let scrap = replace(&mut self.canvas, canvas);
        let shift = Transform::from_translate(left, top);
        let shader =
            Pattern::new(scrap.as_ref(), SpreadMode::Pad, FilterQuality::Nearest, 1., shift);
        self.place = Transform::identity();
        self.cover(&stencil, Some(shader));
        self.place = outer;
    }

    /// Reflects everything above y = `shore` into the water below it, distorted by ripples.
    pub fn reflect(&mut self, shore: f32, strength: f32) {
        let (width, height) = (self.canvas.width() as usize, self.canvas.height() as usize);
        let shore = (shore * self.place.sy) as usize;
        let (land, water) = self.canvas.data_mut().split_at_mut(shore * width * 4);
        for (row, line) in water.chunks_exact_mut(width * 4).enumerate() {
            let depth = row as f32 / (height - shore) as f32;
            let phase = (row as f32 + 30.).sqrt() * 7.;
            let share = strength * (1. - 0.75 * depth);
            let above = &land[shore.saturating_sub(row + 1) * width * 4..];
            for (column, pixel) in line.chunks_exact_mut(4).enumerate() {
                let x = column as f32;
                let ripple = (phase + 2. * (x / 130. + phase * 0.37).sin()).sin();
                let from = ((x + ripple * (5. + 26. * depth)) as usize).min(width - 1);
                for (value, &seen) in pixel.iter_mut().zip(&above[from * 4..]) {
                    *value = super::lerp(f32::from(*value), f32::from(seen), share) as u8;
                }
            }
        }
    }

    pub fn fill(&mut self, shape: &Path, colour: Colour) {
        self.cover(shape, Some(Shader::SolidColor(self.pigment(colour))));
    }

    pub fn blend(&mut self, shape: &Path, from: Spot, to: Spot, colours: &[Colour]) {
        let (from, to, stops) = (from.into(), to.into(), self.stops(colours));
        let shader = LinearGradient::new(from, to, stops, SpreadMode::Pad, Transform::identity());
        self.cover(shape, shader);
    }

    pub fn radiate(&mut self, shape: &Path, centre: Spot, reach: f32, colours: &[Colour]) {
        let (centre, stops, fixed) = (centre.into(), self.stops(colours), Transform::identity());
        let shader = RadialGradient::new(centre, 0., centre, reach, stops, SpreadMode::Pad, fixed);
        self.cover(shape, shader);
    }

    /// Fills `shape` with a gradient that runs through `colours` from top to bottom.
    pub fn fade(&mut self, shape: &Path, colours: &[Colour]) {
        let bounds = shape.bounds();
        self.blend(shape, (0., bounds.top()), (0., bounds.bottom()), colours);
    }

    /// Fills `shape` with a gradient that makes it look solid and lit from the upper right.
    pub fn model(&mut self, shape: &Path, colour: Colour) {
        let bounds = shape.bounds();
        let (lit, shaded) = ((bounds.right(), bounds.top()), (bounds.left(), bounds.bottom()));
        self.blend(shape, lit, shaded, &[colour.light(0.35), colour, colour.dark(0.4)]);
    }

    /// Fills `shape` with the gradient of `model`, then adds brush marks about `mark` units long at
    /// roughly `angle` radians.
    pub fn wash(&mut self, shape: &Path, colour: Colour, mark: f32, angle: f32) {
        self.model(shape, colour);
        let bounds = shape.bounds();
        self.inside(shape, |b| {
            for _ in 0..(3. * bounds.width() * bounds.height() / (mark * mark)) as usize {
                let tone = b.pick(&[colour.light(0.5), colour.dark(0.4), colour]);
                let touch = leaf(
                    b.within(shape),
                    mark * b.range(0.6, 1.6),
                    mark * 0.25,
                    angle + b.jitter(0.25),
                );
                b.fill(&touch, tone.alpha(b.range(0.12, 0.4)));
            }
        });
    }

    pub fn line(&mut self, path: &Path, width: f32, colour: Colour) {
        let mut paint = Paint::default();
        paint.set_color(self.pigment(colour));
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        self.canvas.stroke_path(path, &paint, &stroke, self.place, None);
    }

    pub fn rule(&mut self, from: Spot, to: Spot, width: f32, colour: Colour) {
        self.line(&polyline([from, to]), width, colour);
    }

    pub fn dot(&mut self, centre: Spot, radius: f32, colour: Colour) {
        self.fill(&oval(centre, radius, radius), colour);
    }

    pub fn glow(&mut self, centre: Spot, radius: f32, colour: Colour, strength: f32) {
        let colours = [1., 0.4, 0.].map(|share| colour.alpha(strength * share));
        self.radiate(&oval(centre, radius, radius), centre, radius, &colours);
    }

    /// A random point in the bounding box of `shape`.
    pub fn within(&self, shape: &Path) -> Spot {
        let bounds = shape.bounds();
        (self.range(bounds.left(), bounds.right()), self.range(bounds.top(), bounds.bottom()))
    }

    /// A random slight variation of `colour`, as if the paint had been mixed again by eye.
    pub fn vary(&self, colour: Colour, amount: f32) -> Colour {
        let towards = self.pick(&[0xfff3c0, 0xffd23d, 0x1e1245, 0x1a6a9a]);
        colour.mix(towards, self.range(0., amount))
    }

    fn pigment(&self, colour: Colour) -> Color {
        let [_, red, green, blue] = colour.mix(self.haze.0, self.haze.1).to_be_bytes();
        Color::from_rgba8(red, green, blue, !colour.to_be_bytes()[0])
    }

    fn stops(&self, colours: &[Colour]) -> Vec<GradientStop> {
        let last = (colours.len() - 1) as f32;
        let stop = |i: usize| GradientStop::new(i as f32 / last, self.pigment(colours[i]));
        (0..colours.len()).map(stop).collect()
    }

    fn cover(&mut self, shape: &Path, shader: Option<Shader>) {
        let Some(shader) = shader else { return };
        let paint = Paint { shader, ..Paint::default() };
        self.canvas.fill_path(shape, &paint, FillRule::Winding, self.place, None);
    }
}
