//! Cutting panes and leading them together. Each pane replaces whatever lay under it.

use super::super::super::kit::*;
use std::ops::Deref;
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, Pixmap, Point, Stroke, Transform};

/// Pixels per canvas unit.
pub const DENSITY: f32 = 2.;

#[derive(Clone, Copy, PartialEq)]
pub enum Texture {
    Streaky,
    Mottled,
    Rippled,
    Jewel,
}

/// A sheet of glass: its texture, and the three colours swirled into it.
pub type Sheet = (Texture, [Colour; 3]);

/// A streaky sheet in darker and lighter tones of one colour.
pub fn streaky(colour: Colour) -> Sheet {
    (Texture::Streaky, [colour.dark(0.42), colour, colour.light(0.55)])
}

pub fn jewel(colour: Colour) -> Sheet {
    (Texture::Jewel, [colour.dark(0.65), colour, colour.light(0.8)])
}

/// One piece of glass. Positions and sizes are in pixels.
pub struct Pane {
    pub texture: Texture,
    pub colours: [[f32; 3]; 3],
    pub centre: Spot,
    pub radius: f32,
    /// The unit vector along the streaks. The pane is lighter at that end.
    pub grain: Spot,
    /// Where in the sheet the pane was cut.
    pub offset: Spot,
}

pub struct Window<'a> {
    brush: &'a Brush,
    place: Transform,
    /// The red and green bytes of each pixel hold a pane's number, from 1, or 0 for lead.
    pub plan: Pixmap,
    pub panes: Vec<Pane>,
}

/// Gives access to the brush's random numbers, season and light.
impl Deref for Window<'_> {
    type Target = Brush;

    fn deref(&self) -> &Brush {
        self.brush
    }
}

fn numbered(number: usize) -> Paint<'static> {
    let mut paint = Paint { anti_alias: false, ..Paint::default() };
    paint.set_color_rgba8(number as u8, (number >> 8) as u8, 0, 255);
    paint
}

impl<'a> Window<'a> {
    pub fn new(brush: &'a Brush) -> Self {
        let plan = Pixmap::new((WIDTH * DENSITY) as u32, (HEIGHT * DENSITY) as u32);
        let place = Transform::from_scale(DENSITY, DENSITY);
        Self { brush, place, plan: plan.expect("the plan has a size"), panes: Vec::new() }
    }

    /// Moves, scales and rotates like `Brush::at`. Lead keeps its width at any scale.
    pub fn at(&mut self, spot: Spot, scale: f32, angle: f32, cut: impl FnOnce(&mut Self)) {
        let outer = self.place;
        let moved = outer.pre_translate(spot.0, spot.1).pre_rotate(angle.to_degrees());
        self.place = moved.pre_scale(scale, scale.abs());
        cut(self);
        self.place = outer;
    }

    /// Sets a pane in lead, with its streaks at the angle `grain`.
    pub fn pane(&mut self, shape: &Path, (texture, colours): Sheet, grain: f32) {
        let Some(placed) = shape.clone().transform(self.place) else { return };
        let (area, mut tip) = (placed.bounds(), Point::from(polar((0., 0.), 1., grain)));
        Transform { tx: 0., ty: 0., ..self.place }.map_point(&mut tip);
        tip.normalize();
        let exposure = self.range(0.86, 1.1);
        self.panes.push(Pane {
            texture,
            colours: colours
                .map(|c| [16, 8, 0].map(|shift| f32::from((c >> shift) as u8) * exposure)),
            centre: (area.x() + area.width() / 2., area.y() + area.height() / 2.),
            radius: area.width().max(area.height()) / 2. + 1.,
            grain: (tip.x, tip.y),
            offset: (self.range(2000., 3000.), self.range(2000., 3000.)),
        });
        let paint = numbered(self.panes.len());
        self.plan.fill_path(&placed, &paint, FillRule::Winding, Transform::identity(), None);
        self.lead(shape, (1.3 + (area.width() + area.height()) / 260.).min(2.9));
    }

    pub fn lead(&mut self, line: &Path, width: f32) {
        let Some(line) = line.clone().transform(self.place) else { return };
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width: width * DENSITY, line_cap, line_join, ..Stroke::default() };
        self.plan.stroke_path(&line, &numbered(0), &stroke, Transform::identity(), None);
    }

    pub fn gem(&mut self, centre: Spot, radius: f32, colour: Colour) {
        self.pane(&oval(centre, radius, radius), jewel(colour), 0.);
    }

    /// Glazes a band along `spine` in slanting panes, each `step` points long. `width` and `sheet`
    /// are given the position along the spine, from 0 to 1.
    pub fn ribbon(
        &mut self,
        spine: &[Spot],
        step: usize,
        width: impl Fn(f32) -> f32,
        sheet: impl Fn(f32) -> Sheet,
    ) {
        let last = spine.len() - 1;
        let edge = |i: usize, side: f32| {
            let across = heading(spine[i.saturating_sub(1)], spine[last.min(i + 1)]) + PI / 2.;
            polar(spine[i], side * width(i as f32 / last as f32), across)
        };
        for start in (0..last).step_by(step) {
            let end = last.min(start + step);
            let back = (start.saturating_sub(1)..=end).rev().map(|i| edge(i, -0.5));
            let outline = polygon((start..=end).map(|i| edge(i, 0.5)).chain(back));
            self.pane(
                &outline,
                sheet(start as f32 / last as f32),
                heading(spine[start], spine[end]),
            );
        }
    }
}

/// The angle from one spot to another, as `polar` measures it.
pub fn heading(from: Spot, to: Spot) -> f32 {
    (to.0 - from.0).atan2(from.1 - to.1)
}
