//! The thatched cottage, its fence and the path to its door.

use super::super::kit::*;
use super::super::motifs::{buildings::*, flowers, trees};

const DOORSTEP: Spot = (960., 470.);

/// The x coordinate of the middle of the garden path at `y`, and half the path's width there.
pub fn path_at(y: f32) -> (f32, f32) {
    let down = (y - DOORSTEP.1) / 554.;
    (DOORSTEP.0 - 190. * down + 75. * (down * 5.5).sin(), 34. + 90. * down)
}

fn thatch(b: &mut Brush) {
    masonry(b, &rect(96., -290., 34., 80.), 0xc86848);
    b.model(&rect(92., -295., 42., 8.), 0x8c4838);
    let roof = svg(
        "M-205 -104 Q-186 -190 -146 -244 Q0 -256 146 -244 Q186 -190 205 -104 Q160 -96 128 -112 C120 -186 52 -186 44 -112 Q0 -100 -44 -112 C-52 -186 -120 -186 -128 -112 Q-160 -96 -205 -104 Z",
    );
    b.at((0., 9.), 0.95, 0., |b| b.fill(&roof, INK.alpha(0.35)));
    b.model(&roof, 0xdc9c40);
    b.inside(&roof, |b| {
        for _ in 0..2600 {
            let spot = b.within(&roof);
            let tone = ramp(
                &[0xffe090, 0xe0a040, 0x8c5028],
                (spot.1 + 256.) % 36. / 60. + b.range(0., 0.45),
            );
            b.fill(&leaf(spot, 18., 1.8, PI - spot.0 / 420.), tone);
        }
        for x in (-6..=6).map(|i| i as f32 * 26.) {
            b.fade(&oval((x, -240.), 14., 22.), &[0xe0a040, 0x9c582c]);
            b.line(
                &polygon((0..4).map(|i| polar((x, -235.), 9., i as f32 * PI / 2.))),
                1.3,
                0xffe8a8,
            );
        }
    });
    b.line(&roof, 2., 0x8c5028);
}

fn walls(b: &mut Brush) {
    b.wash(&rect(-180., -180., 360., 185.), 0xfff0d4, 16., 0.);
    masonry(b, &rect(-180., -20., 360., 28.), 0xc89880);
    for spot in [(-86., -116.), (86., -116.)] {
        b.at(spot, 2.5, 0., |b| window(b, (0., 0.), 0, INK));
    }
    for spot in [(-104., -36.), (104., -36.)] {
        b.at(spot, 3.4, 0., |b| window(b, (0., 0.), 2, 0x14908c));
    }
    b.fill(&arch((0., 4.), 60., 94.), 0xb88868);
    b.wash(&arch((0., 4.), 48., 88.), 0x2463b8, 12., 0.);
    b.line(&svg("M-12 2 L-12 -78 M0 2 L0 -82 M12 2 L12 -78"), 1., INK.alpha(0.5));
    b.model(&oval((0., -58.), 9., 9.), GOLD);
    b.dot((16., -34.), 2.8, GOLD);
}

fn climbers(b: &mut Brush) {
    let porch = (-9..=9).map(|i: i8| {
        let (x, y) = polar((0., -56.), 42., f32::from(i.clamp(-5, 5)) * PI / 10.);
        ((x, y + 14. * f32::from((i.abs() - 5).max(0))), 0xe83858)
    });
    let corners =
        (0..16).map(|i| (([-176., 176.][i % 2], -7.5 * i as f32), [0xa878e8, 0xffb0c0][i % 2]));
    for (spot, colour) in porch.chain(corners) {
        trees::bush(b, spot, b.range(11., 16.), 0x3c8c48);
        for _ in 0..4 {
            flowers::floret(b, (spot.0 + b.jitter(12.), spot.1 + b.jitter(10.)), 5., colour);
        }
    }
}

fn cobbles(b: &mut Brush) {
    let side = |side: f32| {
        (0..=56).map(move |i| {
            let y = DOORSTEP.1 + 10. * i as f32;
            (path_at(y).0 + side * (path_at(y).1 + 14.), y)
        })
    };
    b.wash(&polygon(side(-1.).chain(side(1.).rev())), 0x8c8858, 12., 0.);
    let (mut y, mut shift) = (DOORSTEP.1 + 6., 0.25);
    while y < HEIGHT + 20. {
        let (middle, half) = path_at(y);
        for i in -2..=2 {
            let spot = (middle + (i as f32 + shift) * half * 0.44, y + b.jitter(2.));
            let stone =
                rosette(spot, half * b.range(0.19, 0.23), half * 0.125, 5 + b.below(3), 0.08);
            b.wash(
                &stone,
                b.pick(&[0xf4d8a8, 0xe8b890, 0xd8c8c8, 0xdc9878, 0xfce8c8, 0xb0b8d0]),
                8.,
                1.5,
            );
        }
        (y, shift) = (y + half * 0.24, -shift);
    }
}

pub fn paint(b: &mut Brush) {
    b.rule((1230., 470.), (1234., 330.), 16., 0x5c3830);
    for i in (0..22).rev() {
        let spot = polar((1235., 322.), 15. * (i as f32).sqrt(), i as f32 * 2.4);
        trees::bush(b, spot, 26., 0x3c8c58);
        b.at(spot, 0.4, 0., |b| flowers::hydrangea(b, b.pick(&[0xb868d8, 0x9060d8, 0xd888e0])));
    }
    b.at((725., 470.), 2.8, 0., |b| trees::cypress(b, 0x1c7a68));
    b.fade(&rect(0., 470., WIDTH, HEIGHT), &[0x2c7048, 0x103c3c, 0x141c3c]);
    for x in (0..78).map(|i| i as f32 * 20.) {
        b.at((x, 490.), 1., b.jitter(0.03), |b| {
            b.fill(&rect(0., -48., 20., 6.), 0xc8c0d0);
            b.model(&svg("M-6 0 L-6 -62 L0 -72 L6 -62 L6 0 Z"), 0xfffcf0);
        });
    }
    b.at(DOORSTEP, 1.12, 0., |b| {
        walls(b);
        thatch(b);
        climbers(b);
    });
    cobbles(b);
}
