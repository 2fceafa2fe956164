//! The engraver's pen. It records a specimen as a list of marks, so that the specimen can be
//! measured and given a place on the plate before it is painted.

use super::super::super::kit::*;
use std::ops::Deref;
use tiny_skia::{Path, PathBuilder, Point, Transform};

pub const SEPIA: Colour = 0x33220f;
pub const ORIGIN: Spot = (0., 0.);

pub enum Mark {
    Flat(Path, Colour),
    Graded(Path, Spot, Spot, [Colour; 3]),
    Rounded(Path, Spot, f32, [Colour; 4]),
    Line(Path, f32, Colour),
}

/// The shape of a leaf or petal.
#[derive(Clone, Copy)]
pub struct Form {
    /// Below 1 the blade is widest near its root, and above 1 near its tip.
    belly: f32,
    /// Near 1 the ends are pointed, and near 0.4 they are round.
    point: f32,
    /// The share of the full width at each fraction of the length.
    edge: fn(f32) -> f32,
    /// Pairs of side veins. With none, the veins run lengthways.
    veins: usize,
    ruffle: f32,
}

pub const STRAP: Form = Form { belly: 0.95, point: 0.7, edge: |_| 1., veins: 0, ruffle: 0. };
pub const PETAL: Form = Form { belly: 1.7, point: 0.52, ruffle: 0.025, ..STRAP };
pub const FRILL: Form = Form { belly: 2.1, point: 0.5, ruffle: 0.06, ..STRAP };
pub const OVATE: Form = Form { belly: 0.8, point: 0.9, veins: 6, ..STRAP };
pub const WING: Form = Form { ruffle: 0., ..PETAL };
pub const TOOTHED: Form = Form { edge: |t| 0.85 + 0.17 * (t * 11.).fract(), ..OVATE };
pub const JAGGED: Form = Form { edge: |t| 1.15 - 0.6 * (t * 5. * PI).sin().abs(), ..OVATE };
pub const LOBED: Form =
    Form { belly: 1.3, point: 0.6, edge: |t| 0.45 + 0.55 * (t * 5. * PI).sin().abs(), ..OVATE };
pub const PINNA: Form =
    Form { belly: 0.5, edge: |t| 0.25 + 0.75 * (t * 9. * PI).sin().abs(), veins: 9, ..OVATE };

pub struct Pen<'a> {
    brush: &'a Brush,
    place: Transform,
    pub marks: Vec<Mark>,
    /// Chooses flower colours, so that all the flowers on one plant match.
    pub strain: usize,
}

impl Deref for Pen<'_> {
    type Target = Brush;

    fn deref(&self) -> &Brush {
        self.brush
    }
}

pub fn between(from: Spot, to: Spot, along: f32) -> Spot {
    (lerp(from.0, to.0, along), lerp(from.1, to.1, along))
}

/// `count + 1` evenly spaced numbers from 0 to 1.
pub fn steps(count: usize) -> impl DoubleEndedIterator<Item = f32> + Clone {
    (0..=count).map(move |i| i as f32 / count as f32)
}

/// The point a fraction `share` of the way through `curve`.
pub fn along(curve: &[Spot], share: f32) -> Spot {
    let place = share.clamp(0., 0.9999) * (curve.len() - 1) as f32;
    between(curve[place as usize], curve[place as usize + 1], place.fract())
}

/// A curve from `from` to `to`, pulled towards `via`.
pub fn bow(from: Spot, via: Spot, to: Spot) -> Vec<Spot> {
    steps(16).map(|t| between(between(from, via, t), between(via, to, t), t)).collect()
}

pub fn ellipse((x, y): Spot, across: f32, down: f32) -> Vec<Spot> {
    steps(24).map(|t| (x + across * (t * TAU).sin(), y - down * (t * TAU).cos())).collect()
}

/// A whole outline, from the SVG path of its right half.
pub fn symmetric(half: &str) -> Vec<Spot> {
    let right = trail(half);
    right.iter().copied().chain(right.iter().rev().map(|&(x, y)| (-x, y))).collect()
}

/// A darker, richer tone, like a second coat of the same watercolour.
pub fn deep(colour: Colour, amount: f32) -> Colour {
    let coat = |value: u8| (255. * (f32::from(value) / 255.).powf(1. + 1.5 * amount)) as u8;
    Colour::from_be_bytes(colour.to_be_bytes().map(coat)).mix(0x2c1c1c, amount * 0.4)
}

/// The tones of a leaf or petal from root to tip.
pub fn tones(colour: Colour) -> [Colour; 3] {
    [deep(colour, 0.7), colour, colour.light(0.4)]
}

impl<'a> Pen<'a> {
    pub fn new(brush: &'a Brush) -> Self {
        Self { brush, place: Transform::identity(), marks: Vec::new(), strain: brush.below(600) }
    }

    pub fn variety<T: Copy>(&self, choices: &[T]) -> T {
        choices[self.strain % choices.len()]
    }

    /// Like `Brush::at`, except that engraved lines keep their width.
    pub fn at(&mut self, spot: Spot, scale: f32, angle: f32, draw: impl FnOnce(&mut Self)) {
        let outer = self.place;
        self.place = outer.pre_translate(spot.0, spot.1).pre_rotate(angle.to_degrees());
        self.squashed(scale, scale.abs(), draw);
        self.place = outer;
    }

    pub fn squashed(&mut self, across: f32, down: f32, draw: impl FnOnce(&mut Self)) {
        let outer = self.place;
        self.place = outer.pre_scale(across, down);
        draw(self);
        self.place = outer;
    }

    fn map(&self, spot: Spot) -> Spot {
        let mut point = Point::from(spot);
        self.place.map_point(&mut point);
        (point.x, point.y)
    }

    fn scale(&self) -> f32 {
        self.place.sx.hypot(self.place.ky)
    }

    fn shape(&self, outline: &[Spot]) -> Path {
        polygon(outline.iter().map(|&spot| self.map(spot)))
    }

    pub fn fill(&mut self, outline: &[Spot], colour: Colour) {
        self.marks.push(Mark::Flat(self.shape(outline), colour));
    }

    pub fn dot(&mut self, centre: Spot, radius: f32, colour: Colour) {
        let radius = radius * self.scale();
        self.marks.push(Mark::Flat(oval(self.map(centre), radius, radius), colour));
    }

    pub fn line(&mut self, curve: &[Spot], width: f32, colour: Colour) {
        let path = polyline(curve.iter().map(|&spot| self.map(spot)));
        self.marks.push(Mark::Line(path, width * self.scale(), colour));
    }

    pub fn ink(&mut self, curve: &[Spot]) {
        self.line(curve, 0.495 / self.scale(), SEPIA);
    }

    pub fn hatch(&mut self, curve: &[Spot]) {
        self.line(curve, 0.48 / self.scale(), SEPIA.alpha(0.45));
    }

    pub fn stem(&mut self, curve: &[Spot], width: f32, colour: Colour) {
        self.line(curve, width + 1.3 / self.scale(), SEPIA);
        self.line(curve, width, deep(colour, 0.25));
        let lit: Vec<Spot> = curve.iter().map(|&(x, y)| (x - width * 0.18, y)).collect();
        self.line(&lit, width * 0.4, colour.light(0.3));
    }

    /// A leaf or petal. `size` is its length and half-width, and `bend` moves its tip sideways by
    /// that share of its length.
    pub fn blade(
        &mut self,
        root: Spot,
        angle: f32,
        size: Spot,
        bend: f32,
        form: Form,
        tones: [Colour; 3],
    ) {
        let ((length, width), phase) = (size, self.range(0., TAU));
        // `t` runs from root to tip, and `side` from -1 at the left edge to 1 at the right.
        let spot = |t: f32, side: f32| {
            let swell = (PI * t.clamp(0., 1.).powf(form.belly)).sin().abs().powf(form.point);
            let out = side * width * swell * (form.edge)(t) * (t * 9.).clamp(0., 1.);
            let wave = 1. + form.ruffle * t * (out / width * 8. + t * 9. + phase).sin();
            ((bend * length * t * t + out) * wave, (1.4 * bend * t * out - length * t) * wave)
        };
        let drawn = length * self.scale();
        let fine = steps(if drawn < 20. {
            8
        } else if form.veins == 0 || drawn < 35. {
            22
        } else {
            50
        })
        .map(|t| 0.5 * (t + (t * PI / 2.).sin()));
        let strip = |left: f32, right: f32| -> Vec<Spot> {
            let back = fine.clone().rev().map(|t| spot(t, right));
            fine.clone().map(|t| spot(t, left)).chain(back).collect()
        };
        self.at(root, 1., angle, |p| {
            let outline = strip(-1., 1.);
            let (shape, drop) = (p.shape(&outline), (drawn * 0.05).min(2.2));
            let shadow = shape.clone().transform(Transform::from_translate(drop, drop));
            if let Some(shadow) = shadow.filter(|_| drawn > 26.) {
                p.marks.push(Mark::Flat(shadow, deep(tones[0], 0.8).alpha(0.2)));
            }
            p.marks.push(Mark::Graded(shape, p.map(ORIGIN), p.map(spot(1., 0.)), tones));
            if form.veins > 0 {
                p.fill(&strip(0., 1.), deep(tones[1], 0.8).alpha(0.33));
                for i in (0..form.veins * 2).step_by(if drawn < 30. { 3 } else { 1 }) {
                    let (t, side) = (0.03 + 0.4 * i as f32 / form.veins as f32, [1., -1.][i % 2]);
                    let vein = |t: f32, reach: f32| {
                        [0., 0.5, 1.].map(|u| {
                            spot(
                                t + 0.13 * u * reach * (0.5 + u * reach / 2.),
                                side * u * reach * 0.9,
                            )
                        })
                    };
                    if drawn > 50. {
                        p.line(&vein(t + 0.015, 0.85), 0.49 / p.scale(), tones[2].light(0.5));
                        p.hatch(&vein(t + 0.06, 0.8));
                        p.hatch(&vein(t - 0.02, 0.6));
                        p.hatch(&vein(t - 0.04, 0.35));
                    }
                    p.line(&vein(t, 1.), 0.5 / p.scale(), SEPIA.alpha(0.7));
                }
                let midrib: Vec<Spot> = steps(10).map(|t| spot(t * 0.93, 0.)).collect();
                p.line(&midrib, length * 0.016, tones[2].light(0.35));
            } else {
                let pleat = p.range(-0.1, 0.5);
                if drawn > 24. {
                    p.fill(&strip(pleat, pleat + 0.4), tones[0].alpha(0.26));
                    p.fill(&strip(-0.75, -0.4), tones[2].light(0.4).alpha(0.22));
                }
                for share in steps((width * p.scale() / 1.5) as usize + 1) {
                    let reach = p.range(0.35, 0.75) + 0.2 * share;
                    let vein: Vec<Spot> =
                        steps(5).map(|t| spot(t * reach, share * 1.8 - 0.9)).collect();
                    p.line(&vein, 0.48 / p.scale(), deep(tones[0], 0.9).alpha(0.42));
                }
            }
            p.ink(&outline);
        });
    }

    /// A rounded body lit from the upper left, with curved hatching on its shaded side.
    pub fn solid(&mut self, outline: &[Spot], lit: Colour, colour: Colour) {
        let shape = self.shape(outline);
        let bounds = shape.bounds();
        let (width, height) = (bounds.width(), bounds.height());
        let shine = (bounds.left() + width * 0.36, bounds.top() + height * 0.34);
        let colours = [lit.light(0.4), lit.mix(colour, 0.6), colour, deep(colour, 0.85)];
        self.marks.push(Mark::Rounded(shape, shine, 0.4 * (width + height), colours));
        let mut hatching = PathBuilder::new();
        let rings = (width.min(height) / 5.5) as usize;
        for ring in 1..=rings {
            let inset = ring as f32 / rings as f32;
            for pair in outline.windows(2) {
                let [from, to] = [0, 1].map(|i| between(self.map(pair[i]), shine, inset * 0.5));
                let (dx, dy) = ((from.0 - shine.0) / width, (from.1 - shine.1) / height);
                if (dx + 0.7 * dy) / dx.hypot(dy) > 1.3 * inset - 0.3 + self.jitter(0.15) {
                    hatching.move_to(from.0, from.1);
                    hatching.line_to(to.0, to.1);
                }
            }
        }
        self.marks.extend(hatching.finish().map(|path| Mark::Line(path, 0.48, SEPIA.alpha(0.42))));
        self.ink(outline);
    }

    pub fn berry(&mut self, centre: Spot, radius: f32, colour: Colour) {
        self.solid(&ellipse(centre, radius, radius), colour.light(0.25), colour);
        let ((x, y), size) = (self.map(centre), radius * self.scale());
        let glint = oval((x - size * 0.35, y - size * 0.4), size * 0.19, size * 0.15);
        self.marks.push(Mark::Flat(glint, CREAM.alpha(0.8)));
    }

    /// Scatters spots of up to `size` inside an outline that surrounds the origin.
    pub fn speckle(&mut self, outline: &[Spot], count: usize, size: f32, colour: Colour) {
        for _ in 0..count {
            let spot =
                between(ORIGIN, along(outline, self.range(0., 1.)), self.range(0., 0.8).sqrt());
            self.dot(spot, size * self.range(0.3, 1.), colour);
        }
    }
}

pub fn print(b: &mut Brush, marks: &[Mark]) {
    for mark in marks {
        match mark {
            Mark::Flat(shape, colour) => b.fill(shape, *colour),
            Mark::Graded(shape, from, to, colours) => b.blend(shape, *from, *to, colours),
            Mark::Rounded(shape, centre, reach, colours) => {
                b.radiate(shape, *centre, *reach, colours)
            }
            Mark::Line(path, width, colour) => b.line(path, *width, *colour),
        }
    }
}

impl Mark {
    pub fn path(&self) -> &Path {
        let (Self::Flat(path, ..)
        | Self::Graded(path, ..)
        | Self::Rounded(path, ..)
        | Self::Line(path, ..)) = self;
        path
    }
}
