//! The rippled bay, its boats, and the breaking waves in the foreground.

use super::super::super::kit::*;
use super::inks::*;
use super::{SHORE, people};

const BLUES: [Colour; 4] = [0x102858, 0x1c4c8c, 0x4890b8, 0xa8d8d8];

pub fn bay(b: &mut Brush) {
    let glow = sky_inks(b)[3].mix(PAPER, 0.45);
    b.fade(
        &rect(0., SHORE - 40., WIDTH, HEIGHT - SHORE + 40.),
        &[glow, glow, BLUES[2], BLUES[1], BLUES[0]],
    );
    let mut y = SHORE + 6.;
    while y < 900. {
        let near = (y - SHORE) / 340.;
        let (width, height) = (30. + near * 60., 5. + near * 19.);
        let tone = ramp(&[glow, 0xa8d4d0, 0x68b0c4, 0x4084b4, 0x2c64a0], near);
        let mut x = -b.range(0., width);
        while x < WIDTH {
            b.at((x, y + 0.35 * height * (x / 90. + y).sin()), 1., 0., |b| {
                ripple(b, width, height * b.range(0.8, 1.25), tone)
            });
            x += width * b.range(0.8, 1.05);
        }
        y += height * 0.75 + 1.5;
    }
}

/// A peaked wavelet of nested lines, centred on the origin.
fn ripple(b: &mut Brush, width: f32, height: f32, tone: Colour) {
    let arc = |share: f32| {
        polyline((-8..=8).map(|i| {
            let along = i as f32 / 8.;
            (along * width * 0.65, height * (0.4 - share * 0.7 * (1. + (along * PI).cos())))
        }))
    };
    b.fade(&arc(1.), &[tone.mix(BLUES[1], 0.45), tone, tone.light(0.3)]);
    b.line(&arc(1.), 0.5 + height * 0.03, BLUES[0].alpha(0.55));
    if height > 6. {
        b.line(&arc(0.72), 0.8, PAPER.alpha(0.72));
    }
}

pub fn sails(b: &mut Brush) {
    for (x, y, scale) in [
        (880., 577., 0.34),
        (925., 584., 0.42),
        (1240., 582., 0.4),
        (590., 600., 0.55),
        (1030., 630., 0.85),
        (1140., 668., 1.),
    ] {
        if b.chance(0.2) {
            continue;
        }
        b.at((x + b.jitter(22.), y), scale, b.jitter(0.04), |b| {
            b.line(&svg("M-44 -12 L0 -104 L46 -18 M0 -104 L0 -6"), 1.1, KEY);
            let cloth = b.pick(&[PAPER, PAPER, 0xf0c880]);
            print(
                b,
                &svg("M-25 -94 L25 -96 Q40 -56 29 -22 Q4 -30 -24 -20 Q-14 -58 -25 -94 Z"),
                &[0xffffff, cloth, cloth.dark(0.15)],
            );
            for x in [-15., -5., 5., 15.] {
                b.line(&svg(&format!("M{x} -94 Q{} -58 {} -25", x + 13., x + 2.)), 0.8, BARK);
            }
            b.line(&oval((7., -66.), 7., 7.), 3., b.pick(&[VERMILION, INDIGO]));
            b.at((0., 0.), 0.45, 0., hull);
        });
    }
}

/// A plank boat about 220 units long, floating at the origin.
fn hull(b: &mut Brush) {
    print(b, &svg("M-100 -28 Q0 -6 120 -42 Q90 2 50 6 L-84 6 Z"), &[0xf0d090, 0xd09c58, BARK]);
    b.line(&svg("M-96 -19 Q0 2 110 -30 M-90 -8 Q0 8 94 -15"), 0.9, KEY);
    b.line(&svg("M-100 -28 Q0 -6 120 -42"), 3., KEY);
}

fn ferry(b: &mut Brush) {
    b.at((-72., -8.), 0.95, 0., people::walker);
    b.rule((-48., -66.), (-124., 22.), 2.2, KEY);
    b.at((-24., 6.), 0.9, 0., people::lady_with_parasol);
    b.at((16., 8.), -0.9, 0., people::lady);
    for spot in [(50., -25.), (72., -29.), (59., -40.)] {
        print(b, &oval(spot, 12., 9.), &[PAPER, STRAW]);
        b.line(&oval(spot, 5., 9.), 0.8, BARK);
    }
    hull(b);
}

pub fn surf(b: &mut Brush) {
    let boat = b.range(680., 860.);
    // Each entry is the y of a row of waves, then the x and scale of each breaker that is painted
    // between that row and the next.
    let rows: [(f32, &[(f32, f32)]); 4] = [
        (880., &[(1090., 0.55), (440., 0.55)]),
        (918., &[(1490., 0.95), (1220., 0.7), (30., 0.9)]),
        (964., &[(1340., 1.3), (470., 0.8), (210., 1.45)]),
        (1016., &[(1020., 0.85), (640., 0.6)]),
    ];
    for (y, breakers) in rows {
        swell(b, y);
        if y == 880. {
            b.at((boat, 908.), 1.15, -0.05, ferry);
        }
        for &(x, scale) in breakers {
            b.at((x + b.jitter(30.), y + 30.), scale * b.range(0.92, 1.12), b.jitter(0.1), breaker);
        }
    }
    swell(b, 1052.);
}

/// A row of rolling waves across the whole print, striped along their length and edged with foam.
fn swell(b: &mut Brush, level: f32) {
    let (phase, length) = (b.range(0., TAU), 42. + (level - 880.) * 0.14);
    let contour = |depth: f32| {
        (-2..260).map(move |i| {
            let x = i as f32 * 6.;
            let turn = x / length + phase + 0.8 * (x / 170. + phase).sin();
            let peak = (turn + depth * 0.012 - 0.5 * turn.cos()).sin();
            (x, level + depth - peak * length * (0.3 - depth * 0.002))
        })
    };
    for i in 0..11 {
        let depth = i as f32 * 7.5;
        let tone = BLUES[[3, 2, 2, 1, 2, 1, 0, 1, 0, 0, 0][i]];
        b.fill(&polygon(contour(depth).chain(contour(depth + 9.).rev())), tone);
        b.line(&polyline(contour(depth)), 0.9, PAPER.alpha(0.8 - depth * 0.007));
    }
    b.line(&polyline(contour(0.)), 1.3, KEY);
    let mut foam = Vec::new();
    for spot in contour(0.).filter(|spot| spot.1 < level) {
        let size = 1.5 + (level - spot.1) * 0.2;
        foam.extend([
            oval(spot, 5., size),
            claw(spot, size * b.range(2.5, 4.5), 2.3 + b.jitter(0.3)),
        ]);
    }
    print_joined(b, &foam, PAPER, BLUES[0]);
}

/// A wave about 110 units high that curls over to the right, with claws of foam.
fn breaker(b: &mut Brush) {
    let back = trail("M-190 50 C-110 20 -80 -70 -10 -98 C30 -114 74 -96 80 -62");
    let face = trail("M150 50 C60 44 10 -6 24 -46 C32 -70 62 -76 80 -62");
    let contour = |share: f32| {
        back.iter().zip(&face).map(move |(p, q)| (lerp(p.0, q.0, share), lerp(p.1, q.1, share)))
    };
    let body = polygon(contour(0.).chain(contour(1.).rev()));
    b.fill(&body, BLUES[1]);
    for i in 0..12 {
        let share = i as f32 / 12.;
        let band = polygon(contour(share).chain(contour(share + 1. / 12.).rev()));
        let tone = BLUES[[3, 2, 1, 2, 1, 0, 1, 0, 1, 2, 1, 0][i]];
        b.fade(&band, &[tone, tone, tone.mix(BLUES[2], 0.6)]);
        b.line(&polyline(contour(share)), 0.9, PAPER.alpha(0.7));
    }
    b.line(&polyline(contour(0.).chain(contour(1.).rev())), 1.5, KEY);
    for (share, from, ink) in [(0.46, 15, 0x9ccce0), (0.06, 9, PAPER)] {
        let crest: Vec<Spot> = contour(share).collect();
        let mut foam = Vec::new();
        for (i, &spot) in crest.iter().enumerate().skip(from) {
            let size = 2.5 + 4.5 * ((i - from) as f32 / 8.).min(1.);
            foam.push(oval(spot, size * 1.6, size * b.range(0.9, 1.1)));
            if i < 17 || i % 3 != 1 {
                let heading = 1.7 + i as f32 * 0.018 + b.jitter(0.3);
                foam.extend(
                    [-0.55, 0.3]
                        .map(|spread| claw(spot, size * b.range(2.4, 5.4), heading + spread)),
                );
            }
        }
        print_joined(b, &foam, ink, BLUES[0]);
    }
    for _ in 0..26 {
        b.dot((b.range(10., 130.), b.range(-70., 0.)), b.range(0.9, 2.6), PAPER);
    }
}

/// A hooked finger of foam.
fn claw(root: Spot, length: f32, angle: f32) -> tiny_skia::Path {
    let (knuckle, tip) =
        (polar(root, length * 1.15, angle - 0.3), polar(root, length, angle + 0.45));
    let stroke = format!("M{} {} Q{} {} {} {}", root.0, root.1, knuckle.0, knuckle.1, tip.0, tip.1);
    taper(&stroke, length * 0.17)
}
