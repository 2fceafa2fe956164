//! Street furniture, flowers and bunting. Upright things are drawn in centimetres with y up.

use super::super::super::kit::*;
use super::view::*;
use super::{goods, lettering::write};

const IRON: Colour = 0x24463e;

/// Paints the shadow of something upright that stands on the origin.
pub fn footing(b: &mut Brush, width: f32) {
    let length = if b.light() == Light::Noon { 1.6 } else { 3.6 };
    b.soft(&leaf((width, 0.), width * (1. + length), width * 0.8, -1.6), 2.5, SHADOW);
    b.soft(&oval((0., 0.), width, width * 0.22), 2., SHADOW);
}

/// Paints a bunch of seasonal flowers about 36 wide.
pub fn posy(b: &mut Brush) {
    let petals = b.pick(match b.season() {
        Season::Spring => &[0xf8d838, 0xf090b0, 0xfff8e8, 0x9078d0, 0xe84048],
        Season::Summer => &[0xe03038, 0xf078a0, 0xfff8e8, 0x6c78d8, 0xf8c030],
        Season::Autumn => &[0xe87820, 0xf0b828, 0xb02838, 0xb060a8, 0xf8e0b0],
        Season::Winter => &[0xd02830, 0xfff8e8, 0xb82040, 0xd02830, 0xe8c8d8],
    });
    for _ in 0..18 {
        let green = b.pick(&[0x28583c, 0x44843c, 0x70a448]);
        b.fill(
            &leaf((b.jitter(7.), b.range(-2., 6.)), b.range(11., 19.), 6., PI + b.jitter(2.)),
            green,
        );
    }
    for _ in 0..13 {
        let (centre, radius) = ((b.jitter(13.), b.range(2., 18.)), b.range(2.8, 4.4));
        b.dot((centre.0 - 0.5, centre.1 - 0.7), radius, petals.dark(0.45));
        b.fill(&rosette(centre, radius, radius, 6, 0.35), petals.light(b.range(0., 0.3)));
        b.dot(centre, 1., 0xc88820);
    }
}

pub fn hanging_basket(b: &mut Brush) {
    b.line(&svg("M-20 0 L0 55 L20 0 M0 55 L-30 62"), 1.4, SOOT);
    round(b, &svg("M-22 0 C-20 -28 20 -28 22 0 Z"), 0x6c5430);
    for spot in [(0., 6.), (-14., -4.), (14., -4.), (2., -22.)] {
        b.at(spot, 0.85, 0., posy);
    }
}

pub fn lamp(b: &mut Brush) {
    footing(b, 18.);
    round(
        b,
        &svg(
            "M-14 0 Q0 -5 14 0 L13 16 L9 22 L9 80 L12 84 L6 96 L3.5 340 L9 352 L-9 352 L-3.5 340 L-6 96 L-12 84 L-9 80 L-9 22 L-13 16 Z",
        ),
        IRON,
    );
    b.line(&svg("M-9 84 L9 84 M-9 20 L9 20 M-5 200 L5 200"), 2.5, GILT);
    b.line(
        &svg("M-30 322 L30 322 M0 300 C24 296 26 320 12 318 M0 300 C-24 296 -26 320 -12 318"),
        3.,
        IRON,
    );
    let glass = svg("M-10 352 L-19 394 L19 394 L10 352 Z");
    b.fade(&glass, &[0xfff4d0, 0xa8c4cc]);
    if b.light() == Light::Dusk {
        b.hazy(0, 0., |b| {
            b.glow((0., 374.), 95., 0xffd070, 0.8);
            b.fill(&glass, 0xfff6c8);
        });
    }
    b.line(&svg("M-10 352 L-19 394 M10 352 L19 394 M3 352 L6 394"), 2.2, IRON);
    round(b, &svg("M-23 393 L-7 410 L-4 418 L0 430 L4 418 L7 410 L23 393 Z"), IRON);
    b.at((27., 278.), 0.78, 0., hanging_basket);
}

pub fn pillar_box(b: &mut Brush) {
    let red = 0xd42624;
    footing(b, 30.);
    round(b, &svg("M-27 0 Q0 -13 27 0 L27 28 L-27 28 Z"), 0x30303a);
    round(b, &svg("M-25 27 Q0 16 25 27 L25 136 L-25 136 Z"), red);
    b.line(&svg("M-25 127 Q0 119 25 127 M-17 32 L-17 104 Q0 99 15 103 L15 31"), 1.4, red.dark(0.5));
    round(b, &rosette((0., 135.), 30., 9., 26, 0.1), red.dark(0.15));
    round(
        b,
        &svg("M-28 138 C-20 158 20 158 28 138 Q0 127 -28 138 Z"),
        if b.season() == Season::Winter { SNOW } else { red },
    );
    b.line(&svg("M-13 114 Q0 111 11 113"), 5., SOOT);
    b.fill(&rect(-10., 74., 18., 22.), IVORY);
    b.line(&svg("M-7 92 L5 92 M-7 87 L3 87 M-7 83 L5 83 M-7 79 L2 79"), 1., SOOT);
    b.fill(&svg("M-7 50 L-10 61 L-4 56 L-1 64 L2 56 L8 61 L5 50 Z"), GILT);
    b.rule((19., 36.), (19., 118.), 2., IVORY.alpha(0.45));
}

/// Paints a stepped stand of flower buckets, whose nearest corner is towards `x`, `z`.
pub fn flower_stall(b: &mut Brush, x: f32, z: f32) {
    Face::shadow(b, [x - 45., z - 10., 120., 190.]);
    for step in 0..3 {
        let (face, height) = (Face::side(x - 45. + step as f32 * 42., z), 78. - step as f32 * 26.);
        face.ledge(b, [0., 0., 180., height], 42., 0x8c6844);
        face.flank().courses(b, [0., 0., 42., height], (90., 13.), &[0xa88458, 0x94704c]);
        for i in (0..5).rev() {
            stand(b, face.out(20.).point((16. + i as f32 * 37., height)), 1.15, goods::vase);
        }
    }
    let board = Face::front(x - 42., z - 2.);
    board.panel(b, [0., 8., 78., 38.], 0x28383c);
    write(b, board, "FRESH CUT", [5., 32., 68., 8.], GILT);
    write(b, board, "FLOWERS", [5., 14., 68., 12.], IVORY);
    for i in 0..3 {
        stand(b, [x + 72. + i as f32 * 26., 0., z - 20. + i as f32 * 40.], 1.1, goods::vase);
    }
}

pub fn pigeon(b: &mut Brush) {
    footing(b, 7.);
    b.line(&svg("M0 0 L0 6 M4 0 L2 6"), 1., 0xc86058);
    round(
        b,
        &svg("M-18 7 L-6 6 Q10 2 11 15 L12 19 L15 20 L12 22 Q6 25 5 17 Q-4 16 -18 7 Z"),
        0x8c94ac,
    );
    b.fill(&leaf((5., 12.), 19., 7., -1.4), 0xc4c8d8);
    b.line(&svg("M-4 8 L-3 13 M-8 8 L-7 11 M7 16 L10 16"), 1.4, 0x385058);
}

/// Strings flags across the street, or coloured bulbs in winter.
pub fn bunting(b: &mut Brush) {
    let flags = b.pick(&[[0xcc3038, IVORY, 0x30509c], [0xe8b038, 0x3c947c, 0xd8546c]]);
    for z in [2600., 1880.] {
        let line = Face::front(0., z + b.jitter(30.));
        let sag = |x: f32| (x, z * 0.1 + 410. - x * 0.03 - 70. * (x / 1300. * PI).sin());
        line.line(b, &polyline((0..44).map(|i| sag(i as f32 * 30.))), 1.4, SOOT);
        for i in 1..43 {
            line.stamp(b, sag(i as f32 * 30.), |b| {
                if b.season() == Season::Winter {
                    b.hazy(0, 0., |b| b.glow((0., -5.), 17., BRIGHTS[i % 5], 0.9));
                    b.hazy(0, 0., |b| b.dot((0., -5.), 4.5, BRIGHTS[i % 5].light(0.5)));
                } else {
                    round(b, &polygon([(-11., 0.), (11., 0.), (b.jitter(6.), -28.)]), flags[i % 3]);
                }
            });
        }
    }
}
