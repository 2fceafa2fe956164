//! The quilt in progress, and the ways of sewing cloth to it.

use super::super::super::kit::*;
use super::fabrics::{self, DARK, GREEN, HUES, PALE, PRINTS};
use super::relief;
use std::ops::Deref;
use tiny_skia::{
    Color, FillRule, FilterQuality, LineCap, Paint, Path, Pattern, Pixmap, SpreadMode, Stroke,
    StrokeDash, Transform,
};

/// An index into the printed fabrics.
pub type Fabric = usize;

pub struct Quilt {
    /// The colours, at two pixels to a unit.
    cloth: Pixmap,
    /// A map of the stitching, at one pixel to a unit. Its red channel is zero where stitches hold
    /// the wadding down, and its green channel is the thickness of the cloth.
    seams: Pixmap,
    fabrics: Vec<Pixmap>,
    place: Transform,
    brush: Brush,
    /// The hue of the sashing (the strips between the blocks).
    pub theme: usize,
}

/// Gives access to the brush's random numbers, season and light.
impl Deref for Quilt {
    type Target = Brush;

    fn deref(&self) -> &Brush {
        &self.brush
    }
}

fn solid(colour: Colour) -> Paint<'static> {
    let [clear, red, green, blue] = colour.to_be_bytes();
    let mut paint = Paint::default();
    paint.set_color(Color::from_rgba8(red, green, blue, !clear));
    paint
}

/// A solid line, or a dashed one if `dashes` gives the length of a stitch and of a gap.
fn pen(width: f32, dashes: &[f32]) -> Stroke {
    let dash = StrokeDash::new(dashes.to_vec(), 0.);
    Stroke {
        width,
        dash,
        line_cap: LineCap::Round,
        line_join: tiny_skia::LineJoin::Round,
        ..Stroke::default()
    }
}

impl Quilt {
    pub fn new(edition: Edition) -> Self {
        let sheet = |density: u32| {
            Pixmap::new(WIDTH as u32 * density, HEIGHT as u32 * density)
                .expect("the quilt has a size")
        };
        let brush = Brush::of(edition);
        let (theme, fabrics) = (brush.pick(&[0, 1, 1, 3, 4]), fabrics::print_all(edition));
        Self {
            cloth: sheet(2),
            seams: sheet(1),
            fabrics,
            place: Transform::identity(),
            brush,
            theme,
        }
    }

    pub fn finish(self, light: Light) -> Pixmap {
        relief::light(&self.cloth, &self.seams, light, &self.brush)
    }

    pub fn deep(&self, hue: usize) -> Fabric {
        hue % HUES * PRINTS + self.below(5)
    }

    /// Picks a fabric in a dark shade of `hue`, usually with a large print that would not suit
    /// small shapes.
    pub fn bold(&self, hue: usize) -> Fabric {
        hue % HUES * PRINTS + 3 + self.below(7)
    }

    pub fn bright(&self, hue: usize) -> Fabric {
        (HUES + hue % HUES) * PRINTS + self.pick(&[0, 1, 2, 3, 4, 7, 8])
    }

    pub fn scrap(&self) -> Fabric {
        self.below(PALE * PRINTS)
    }

    pub fn pale(&self) -> Fabric {
        PALE * PRINTS + self.below(5)
    }

    pub fn green(&self) -> Fabric {
        GREEN * PRINTS + self.below(4)
    }

    pub fn dark(&self) -> Fabric {
        DARK * PRINTS + self.below(4)
    }

    /// Runs `sew` moved, scaled and turned, as `Brush::at` does. Prints and stitches keep their size.
    pub fn at(&mut self, spot: Spot, scale: f32, angle: f32, sew: impl FnOnce(&mut Self)) {
        let outer = self.place;
        self.place = outer
            .pre_translate(spot.0, spot.1)
            .pre_rotate(angle.to_degrees())
            .pre_scale(scale, scale.abs());
        sew(self);
        self.place = outer;
    }

    /// Runs `sew` `count` times, turning evenly about the origin.
    pub fn around(&mut self, count: usize, mut sew: impl FnMut(&mut Self, usize)) {
        for i in 0..count {
            self.at((0., 0.), 1., TAU * i as f32 / count as f32, |q| sew(q, i));
        }
    }

    fn placed(&self, path: &Path) -> Path {
        path.clone().transform(self.place).expect("the path stays finite")
    }

    fn draw(&mut self, path: &Path, pen: &Stroke, colour: Colour) {
        self.cloth.stroke_path(path, &solid(colour), pen, Transform::from_scale(2., 2.), None);
    }

    fn lay(&mut self, shape: &Path, fabric: Fabric, thickness: Colour) {
        let turn = self.place.ky.atan2(self.place.sx).to_degrees() + self.jitter(3.);
        let grain = Transform::from_rotate(turn)
            .post_scale(0.5, 0.5)
            .post_translate(self.jitter(48.), self.jitter(48.));
        let shader = Pattern::new(
            self.fabrics[fabric].as_ref(),
            SpreadMode::Repeat,
            FilterQuality::Bilinear,
            1.,
            grain,
        );
        let (paint, fixed) = (Paint { shader, ..Paint::default() }, Transform::identity());
        self.cloth.fill_path(shape, &paint, FillRule::Winding, fixed.post_scale(2., 2.), None);
        self.seams.fill_path(
            shape,
            &solid(0xff0000 | thickness << 8),
            FillRule::Winding,
            fixed,
            None,
        );
        self.seams.stroke_path(shape, &solid(thickness << 8), &pen(1.5, &[]), fixed, None);
        self.draw(shape, &pen(0.6, &[]), 0x301c20.alpha(0.35));
    }

    /// Sews in a patch with plain seams.
    pub fn patch(&mut self, shape: &Path, fabric: Fabric) {
        self.lay(&self.placed(shape), fabric, self.below(50) as Colour);
    }

    /// Sews in a convex patch, and quilts just inside its seams if there is room.
    pub fn piece(&mut self, shape: &Path, fabric: Fabric) {
        self.patch(shape, fabric);
        let (points, count) = (shape.points(), shape.points().len() as f32);
        let (x, y) = points
            .iter()
            .fold((0., 0.), |sum, point| (sum.0 + point.x / count, sum.1 + point.y / count));
        let reach =
            points.iter().map(|point| (point.x - x).hypot(point.y - y)).fold(f32::MAX, f32::min);
        if reach > 11. {
            let shrink = 1. - 6.5 / reach;
            let inset =
                Transform::from_translate(-x, -y).post_scale(shrink, shrink).post_translate(x, y);
            if let Some(inner) = shape.clone().transform(inset) {
                self.thread(&self.placed(&inner));
            }
        }
    }

    /// Sews a shape on top, with small stitches over its edge.
    pub fn applique(&mut self, shape: &Path, fabric: Fabric) {
        let shape = self.placed(shape);
        self.draw(&shape, &pen(2.2, &[]), 0x301c20.alpha(0.25));
        self.lay(&shape, fabric, 150);
        let whipped = Stroke { line_cap: LineCap::Butt, ..pen(2.4, &[0.6, 3.2]) };
        self.draw(&shape, &whipped, CREAM.alpha(0.38));
    }

    fn thread(&mut self, path: &Path) {
        let dashes = [self.range(1.9, 2.4), 2.1, self.range(1.7, 2.6), 2.3];
        self.draw(path, &pen(1.5, &dashes), 0x402820.alpha(0.24));
        self.draw(path, &pen(0.85, &dashes), 0xfffaec.alpha(0.82));
    }

    /// Quilts a running stitch through all the layers.
    pub fn stitch(&mut self, path: &Path) {
        let path = self.placed(path);
        self.thread(&path);
        self.seams.stroke_path(
            &path,
            &solid(0x002000),
            &pen(1.4, &[]),
            Transform::identity(),
            None,
        );
    }

    /// Quilts a diagonal grid over a rectangle centred on the origin.
    pub fn crosshatch(&mut self, half_width: f32, half_height: f32, gap: f32) {
        let lines = ((half_width + half_height - 1.) / gap) as i32;
        for offset in (-lines..=lines).map(|i| i as f32 * gap) {
            let ends =
                [(offset - half_height).max(-half_width), (offset + half_height).min(half_width)];
            for slope in [1., -1.] {
                self.stitch(&polyline(ends.map(|x| (x, slope * (x - offset)))));
            }
        }
    }

    pub fn embroider(&mut self, path: &Path, colour: Colour) {
        let path = self.placed(path);
        self.draw(&path, &pen(1.7, &[]), colour.dark(0.35));
        self.draw(&path, &pen(1., &[2., 1.6]), colour.light(0.15));
    }

    /// Embroiders a French knot.
    pub fn knot(&mut self, (x, y): Spot, radius: f32, colour: Colour) {
        let path = self.placed(&polyline([(x, y), (x + 0.2, y)]));
        self.draw(&path, &pen(2. * radius, &[]), colour.dark(0.4));
        self.draw(&path, &pen(1.3 * radius, &[]), colour);
    }
}
