//! Soft-edged brush effects: airbrushed shading, and strokes that smear the paint already there.

use super::super::{Colour, Spot, leaf, polar, rect, svg};
use super::Brush;
use tiny_skia::{
    FillRule, FilterQuality, Mask, Path, Pattern, Pixmap, Point, Rect, SpreadMode, Transform,
};

/// The blur radius, in cells of the `Stencil` mask. A wider blur uses larger cells instead of more
/// of them, so it is no slower.
const REACH: usize = 3;

impl Brush {
    /// Fills `shape` with its edge blurred over about `blur` units on each side.
    pub fn soft(&mut self, shape: &Path, blur: f32, colour: Colour) {
        let area = around(shape, 2.5 * blur);
        let sheet = rect(area.x(), area.y(), area.width(), area.height());
        self.spray(&sheet, &Stencil::cut(shape, area, blur / REACH as f32).blurred(), colour);
    }

    /// Paints blurred patches of colour, clipped to `shape`. Each patch is an SVG path, a blur
    /// width and a colour.
    pub fn shade(&mut self, shape: &Path, patches: &[(&str, f32, Colour)]) {
        self.inside(shape, |b| {
            for &(outline, blur, colour) in patches {
                b.soft(&svg(outline), blur, colour);
            }
        });
    }

    /// Makes `shape` look rounded by airbrushing `colour` inside its edge. The offset `inward` sets
    /// the direction in which the colour spreads from the edge, and how far.
    pub fn rim(&mut self, shape: &Path, inward: Spot, blur: f32, colour: Colour) {
        let area = around(shape, 2.5 * blur + inward.0.hypot(inward.1));
        let mut stencil = Stencil::cut(shape, area, blur / REACH as f32).blurred();
        stencil.mask.invert();
        stencil.place = stencil.place.post_translate(inward.0, inward.1);
        self.spray(shape, &stencil, colour);
    }

    /// Smears the paint in `shape` into fur, feathers or brush marks. `mark` is each stroke's
    /// length and width, `shine` is how much its brightness varies, and `flow` gives its angle at
    /// each spot.
    pub fn comb(&mut self, shape: &Path, mark: (f32, f32), shine: f32, flow: impl Fn(Spot) -> f32) {
        let (bounds, (length, width)) = (shape.bounds(), mark);
        let stencil = Stencil::cut(shape, around(shape, 2.), 1.);
        // Sample all the colours before painting any stroke, or strokes would pick up each other's
        // colours and carry them across the shape.
        let roots: Vec<(Spot, Colour)> = (0..(2. * bounds.width() * bounds.height()
            / (length * width)) as usize)
            .map(|_| self.within(shape))
            .filter(|&spot| stencil.holds(spot))
            .filter_map(|spot| Some((spot, self.colour_at(spot)?)))
            .collect();
        for (spot, colour) in roots {
            let (angle, length) = (flow(spot) + self.jitter(0.16), length * self.range(0.6, 1.4));
            let touch = leaf(polar(spot, -0.35 * length, angle), length, width, angle);
            self.fill(&touch, deepen(colour, self.jitter(shine).exp()));
        }
    }

    fn colour_at(&self, spot: Spot) -> Option<Colour> {
        let mut point = Point::from(spot);
        self.place.map_point(&mut point);
        let column = (point.x as u32).min(self.canvas.width() - 1);
        let pixel = self.canvas.pixel(column, point.y as u32)?.demultiply();
        Some(Colour::from_be_bytes([!pixel.alpha(), pixel.red(), pixel.green(), pixel.blue()]))
    }

    fn spray(&mut self, shape: &Path, stencil: &Stencil, colour: Colour) {
        let (mask, pigment) = (&stencil.mask, self.pigment(colour));
        let mut film = Pixmap::new(mask.width(), mask.height()).expect("the film has a size");
        for (pixel, &share) in film.pixels_mut().iter_mut().zip(mask.data()) {
            let mut thinned = pigment;
            thinned.apply_opacity(f32::from(share) / 255.);
            *pixel = thinned.premultiply().to_color_u8();
        }
        let smooth = FilterQuality::Bilinear;
        let shader = Pattern::new(film.as_ref(), SpreadMode::Pad, smooth, 1., stencil.place);
        self.cover(shape, Some(shader));
    }
}

/// Darkens or lightens `colour` and makes it slightly transparent. A gamma curve keeps yellows and
/// whites clean, whereas mixing in a shadow colour would turn them grey.
fn deepen(colour: Colour, gamma: f32) -> Colour {
    let curve = |value: u8| (255. * (f32::from(value) / 255.).powf(gamma)) as u8;
    let [_, red, green, blue] = colour.to_be_bytes().map(curve);
    Colour::from_be_bytes([0x40, red, green, blue])
}

fn around(shape: &Path, margin: f32) -> Rect {
    shape.bounds().outset(margin, margin).expect("a shape has bounds")
}

/// A coverage mask of a shape, and the transform from the mask's cells to the brush's coordinates.
struct Stencil {
    mask: Mask,
    place: Transform,
}

impl Stencil {
    fn cut(shape: &Path, area: Rect, cell: f32) -> Self {
        let cells = |length: f32| (length / cell) as u32 + 1;
        let mut mask =
            Mask::new(cells(area.width()), cells(area.height())).expect("the mask has a size");
        let place = Transform::from_row(cell, 0., 0., cell, area.x(), area.y());
        mask.fill_path(shape, FillRule::Winding, true, place.invert().expect("a cell has a size"));
        Self { mask, place }
    }

    fn holds(&self, (x, y): Spot) -> bool {
        let (column, row) =
            ((x - self.place.tx) / self.place.sx, (y - self.place.ty) / self.place.sy);
        self.mask.data()[row as usize * self.mask.width() as usize + column as usize] > 127
    }

    /// Approximates a Gaussian blur with two box blurs on each axis. The mask's empty margin stops
    /// the end of one row from bleeding into the next.
    fn blurred(mut self) -> Self {
        let width = self.mask.width() as usize;
        for stride in [1, width, 1, width] {
            let sharp = self.mask.data().to_vec();
            for (i, value) in self.mask.data_mut().iter_mut().enumerate() {
                let near = (0..=2 * REACH)
                    .filter_map(|step| sharp.get((i + step * stride).wrapping_sub(REACH * stride)));
                *value = (near.map(|&v| usize::from(v)).sum::<usize>() / (2 * REACH + 1)) as u8;
            }
        }
        self
    }
}
