//! The tile painter's stock of flowers and leaves. Each grows upwards from the origin and is about
//! 100 units long, except for the round flowers, which are centred on it with a radius of 50.

use super::super::super::kit::*;
use super::palette::{NAVY, Palette, WHITE};
use tiny_skia::Path;

pub type Motif = fn(&mut Brush, &Palette);

/// Fills `shape` with pigment that thins towards the top, and outlines it.
pub fn inked(b: &mut Brush, shape: &Path, colour: Colour, outline: f32) {
    b.fade(shape, &[colour.mix(WHITE, b.range(0.05, 0.28)), colour, colour.dark(0.12)]);
    b.line(shape, outline, NAVY.mix(colour, 0.12));
}

/// Paints `design` `count` times, turned evenly about the origin from the angle `start`.
pub fn around(b: &mut Brush, count: usize, start: f32, design: impl Fn(&mut Brush)) {
    for i in 0..count {
        b.at((0., 0.), 1., start + TAU * i as f32 / count as f32, &design);
    }
}

pub fn mirrored(b: &mut Brush, design: impl Fn(&mut Brush)) {
    for side in [-1., 1.] {
        b.at((0., 0.), side, 0., &design);
    }
}

/// A colour that shows up against `colour`.
fn contrast(colour: Colour, p: &Palette) -> Colour {
    if colour.to_be_bytes()[2] > 170 { p.accent } else { WHITE }
}

pub fn tulip(b: &mut Brush, p: &Palette) {
    inked(b, &svg("M0 -8 C-22 -30 -10 -70 0 -104 C10 -70 22 -30 0 -8 Z"), p.second, 2.);
    mirrored(b, |b| {
        inked(
            b,
            &svg("M0 0 C26 0 30 -26 21 -50 C15 -68 18 -84 30 -98 C6 -88 4 -62 1 -44 Q-3 -20 0 0 Z"),
            p.main,
            2.,
        );
        for (x, y, radius) in [
            (11., -14., 3.4),
            (14., -26., 3.2),
            (13., -38., 2.7),
            (11., -50., 2.2),
            (11., -61., 1.6),
        ] {
            b.dot((x, y), radius, contrast(p.main, p));
        }
    });
}

pub fn carnation(b: &mut Brush, p: &Palette) {
    let petal = svg("M0 0 L-11 -58 L-7 -54 L-5 -64 L-2 -57 L0 -67 L2 -57 L5 -64 L7 -54 L11 -58 Z");
    for (size, colour, count) in [(1., p.main, 7), (0.62, p.main.mix(WHITE, 0.35), 5)] {
        for i in 0..count {
            b.at((0., -30.), size, (i as f32 / (count - 1) as f32 - 0.5) * 2.2, |b| {
                inked(b, &petal, colour, 1.8);
                b.rule((0., -30.), (0., -50.), 1.6, contrast(p.main, p));
            });
        }
    }
    inked(
        b,
        &svg("M0 0 C-12 -8 -8 -24 -15 -40 L-5 -34 L0 -45 L5 -34 L15 -40 C8 -24 12 -8 0 0 Z"),
        p.leaf,
        2.,
    );
}

pub fn palmette(b: &mut Brush, p: &Palette) {
    for (angle, size, colour) in [(1.25, 0.55, p.leaf), (0.8, 0.72, p.main), (0.38, 0.88, p.second)]
    {
        mirrored(b, |b| {
            b.at((0., -6.), size, angle, |b| {
                inked(
                    b,
                    &svg("M0 0 C-16 -40 -20 -92 8 -96 C26 -96 26 -74 12 -74 C8 -50 6 -24 0 0 Z"),
                    colour,
                    2.6,
                );
            });
        });
    }
    inked(b, &leaf((0., 0.), 104., 27., 0.), p.main, 2.);
    b.fill(&leaf((0., -28.), 52., 9., 0.), contrast(p.main, p));
    inked(b, &rosette((0., -11.), 14., 14., 7, 0.25), p.accent, 2.);
}

pub fn pomegranate(b: &mut Brush, p: &Palette) {
    mirrored(b, |b| inked(b, &leaf((0., -2.), 46., 16., 1.4), p.leaf, 2.));
    let fruit = "M0 -2 C-46 -4 -46 -62 -9 -72 L-17 -92 L-6 -85 L0 -100 L6 -85 L17 -92 L9 -72 C46 -62 46 -4 0 -2 Z";
    inked(b, &svg(fruit), p.main, 2.);
    inked(b, &rosette((0., -37.), 22., 26., 12, 0.14), p.second, 1.6);
    for i in 0..12 {
        b.dot(
            polar((0., -37.), 4.8 * (i as f32 + 0.4).sqrt(), i as f32 * 2.4),
            2.8,
            contrast(p.second, p),
        );
    }
}

pub fn hyacinth(b: &mut Brush, p: &Palette) {
    b.rule((0., 0.), (0., -84.), 2.4, p.leaf);
    let bell = svg("M0 0 C-9 -4 -3 -13 -11 -19 L-4 -19 L0 -27 L4 -19 L11 -19 C3 -13 9 -4 0 0 Z");
    for i in 0..5 {
        mirrored(b, |b| {
            b.at((1., -14. - 16. * i as f32), 1.05 - 0.1 * i as f32, 1.6 - 0.17 * i as f32, |b| {
                inked(b, &bell, p.main, 1.6)
            });
        });
    }
    b.at((0., -84.), 0.65, 0., |b| inked(b, &bell, p.second, 2.));
}

/// The long, serrated, curving leaf of Ottoman ornament.
pub fn saz(b: &mut Brush, p: &Palette) {
    let spine = trail("M0 0 C-14 -40 -6 -84 26 -100");
    let edge = |side: f32| {
        spine.iter().enumerate().flat_map(move |(i, &spot)| {
            let (half, heading) = (15. * (PI * i as f32 / 16.).sin(), i as f32 / 11. - 0.35);
            [
                polar(spot, half * 0.7, heading + side * 1.57),
                polar(spot, half * 1.2, heading + side * 0.95),
            ]
        })
    };
    inked(b, &polygon(edge(1.).chain(edge(-1.).rev())), p.leaf, 1.4);
    b.fill(&taper("M0 0 C-14 -40 -6 -84 26 -100", 6.), contrast(p.leaf, p));
    for &spot in &spine[4..12] {
        b.dot(spot, 1.7, p.accent);
    }
}

pub fn rose(b: &mut Brush, p: &Palette) {
    let petal = svg("M0 0 L-14 -30 C-22 -42 -10 -50 -5 -46 Q0 -54 5 -46 C10 -50 22 -42 14 -30 Z");
    around(b, 8, 0., |b| {
        inked(b, &petal, p.main, 1.8);
        b.fill(&leaf((0., -28.), 16., 6., 0.), contrast(p.main, p));
    });
    around(b, 8, PI / 8., |b| inked(b, &leaf((0., 0.), 33., 15., 0.), p.second, 1.5));
    inked(b, &oval((0., 0.), 11., 11.), p.accent, 1.6);
    b.dot((0., 0.), 4., WHITE);
}

/// A small five-petalled flower, for filling gaps.
pub fn blossom(b: &mut Brush, centre: Spot, radius: f32, colour: Colour, heart: Colour) {
    inked(b, &rosette(centre, radius, radius, 5, 0.5), colour, radius * 0.1);
    b.dot(centre, radius * 0.3, heart);
}

/// A leafy tendril that winds in from the origin around a blossom at (0, -50).
pub fn scroll(b: &mut Brush, p: &Palette) {
    let coil = |i: usize| polar((0., -50.), 50. - 0.85 * i as f32, PI + 0.2 * i as f32);
    b.line(&polyline((0..42).map(coil)), 3.6, p.leaf);
    for i in (2..32).step_by(3) {
        let heading = 1.5 * PI + 0.2 * i as f32 + [-0.6, 0.75][i % 2];
        b.fill(&leaf(coil(i), 25., 11., heading), p.leaf);
    }
    blossom(b, (2., -48.), 18., p.second, p.accent);
}
