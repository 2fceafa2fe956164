//! Skies and what fills them: swirling colour, suns, clouds, mountains and gulls.

use super::super::kit::*;

/// Fills the canvas, from the top down to y = `floor`, with flowing brush strokes. `tone` gives the
/// colour at each point.
pub fn swirls(b: &mut Brush, floor: f32, tone: impl Fn(f32, f32) -> Colour) {
    for x in (0..WIDTH as usize).step_by(8).map(|x| x as f32) {
        let column: [Colour; 9] = std::array::from_fn(|i| tone(x, floor * i as f32 / 8.));
        b.fade(&rect(x, 0., 8., floor), &column);
    }
    let area = rect(-60., -20., WIDTH + 60., floor + 20.);
    for _ in 0..floor as usize * 11 {
        let (x, y) = b.within(&area);
        let flow = PI / 2. + 0.36 * (x / 130. + y / 90.).sin() + 0.18 * (x / 61. - y / 140.).cos();
        let colour = tone(x + b.jitter(130.), y + b.jitter(75.)).light(b.range(0., 0.4).powi(2));
        b.fill(&leaf((x, y), b.range(24., 75.), b.range(3., 9.), flow), colour.alpha(0.62));
    }
}

pub fn sun(b: &mut Brush, centre: Spot, radius: f32) {
    b.glow(centre, radius * 5., 0xffe79a, 0.75);
    for i in 0..32 {
        let angle = TAU * i as f32 / 32.;
        let length = radius * [3.4, 1.2, 2.1, 1.2][i % 4];
        let ray = leaf(polar(centre, radius * 1.1, angle), length, radius * 0.17, angle);
        b.radiate(&ray, centre, radius * 4.6, &[CREAM, 0xfff2b0.alpha(0.6), 0xfff2b0.alpha(0.15)]);
    }
    b.fill(&rosette(centre, radius * 1.22, radius * 1.22, 24, 0.12), 0xffa838);
    b.radiate(&oval(centre, radius, radius), centre, radius, &[0xfffef0, 0xfff6bb, 0xffd95a]);
    for i in 0..36 {
        b.dot(polar(centre, radius * 0.86, TAU * i as f32 / 36.), radius * 0.03, 0xffb23c);
    }
}

/// Paints a billowing cloud about 220 units wide, with its base at the origin.
pub fn cloud(b: &mut Brush, lit: Colour, shade: Colour) {
    for (row, (spread, rise)) in [(38., 38.), (72., 22.), (100., 7.)].into_iter().enumerate() {
        for _ in 0..5 + row * 4 {
            let x = b.jitter(spread);
            let radius = b.range(17., 29.) * (1. - x.abs() / 220.) * (1. - row as f32 * 0.12);
            let centre = (x, b.jitter(6.) - rise * (1. - x.abs() / 160.));
            let billow = rosette(centre, radius * 1.35, radius * 0.9, 9, 0.1);
            let top = lit.mix(shade, b.range(0., 0.25));
            b.fade(&billow, &[top, top.mix(shade, 0.55), shade.alpha(0.75)]);
            let curl = (0..22)
                .map(|i| polar(centre, radius * (0.62 - 0.024 * i as f32), -1.5 + 0.3 * i as f32));
            if b.chance(0.35) {
                b.line(&polyline(curl), 1., lit.alpha(0.7));
            }
        }
    }
    for _ in 0..16 {
        let wisp = leaf(
            (b.range(-150., 30.), b.range(4., 20.)),
            b.range(70., 130.),
            b.range(2., 7.),
            PI / 2.,
        );
        b.fill(&wisp, shade.mix(lit, b.range(0., 1.)).alpha(0.8));
    }
}

/// Paints a mountain 100 units high, with its base at the origin.
pub fn mountain(b: &mut Brush, rock: Colour, cap: Colour) {
    let slope = |side: f32| -> Vec<Spot> {
        (1..=7).map(|i| (side * i as f32 + b.jitter(7.), -100. + 14.3 * i as f32)).collect()
    };
    let (left, spine, right) = (slope(-21.), slope(-2.), slope(21.));
    let flank =
        |other: Vec<Spot>| polygon(left.iter().rev().copied().chain([(0., -100.)]).chain(other));
    let (whole, shaded) = (flank(right), flank(spine));
    b.wash(&whole, rock, 14., 2.5);
    b.inside(&whole, |b| {
        for _ in 0..16 {
            b.fill(&leaf((b.jitter(5.), -106.), b.range(30., 58.), 9., PI + b.jitter(0.95)), cap);
        }
        b.fill(&shaded, 0x3a2f8f.alpha(0.3));
    });
}

pub fn gull(b: &mut Brush) {
    b.at((0., 0.), 1., b.range(-0.2, 0.5), |b| {
        let wing = svg("M2 0 Q8 -18 -2 -24 Q-12 -30 -26 -33 Q-12 -20 -9 2 Z");
        b.blend(&wing, (0., 0.), (-24., -33.), &[0xc9c4e0, CREAM, 0xd5d0e8, INK]);
    });
    b.fill(&svg("M21 -5 L29 -2 L21 -1 Z"), 0xf5822a);
    let body =
        svg("M22 -5 Q17 -10 11 -4 Q-2 -4 -14 1 L-27 0 L-24 7 L-13 5 Q6 13 16 2 Q22 1 22 -5 Z");
    b.fade(&body, &[0xffffff, CREAM, 0xb9aed6]);
    b.at((0., 1.), 1., b.range(-0.7, 0.1), |b| {
        let wing = svg("M7 0 Q4 -16 -10 -17 Q-24 -19 -42 -15 Q-20 -9 -7 3 Z");
        b.blend(&wing, (0., 0.), (-42., -15.), &[CREAM, 0xffffff, 0xd5d0e8, INK]);
    });
    b.dot((18., -4.5), 1., INK);
}

/// A flock of distant birds.
pub fn flock(b: &mut Brush, centre: Spot, colour: Colour) {
    let bird = svg("M0 0 Q-5 -8 -13 -4 Q-5 -4 0 3 Q5 -5 13 -6 Q5 -9 0 0 Z");
    for i in -3..=4_i8 {
        let spot =
            (centre.0 + f32::from(i) * 19., centre.1 + f32::from(i.abs()) * 9. + b.jitter(9.));
        b.at(spot, b.range(0.5, 0.9), b.jitter(0.4), |b| b.fill(&bird, colour));
    }
}
