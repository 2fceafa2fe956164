//! The harbour's sky: sunset, far mountains, kites and gulls.

use super::super::{kit::*, motifs::sky};
use super::SHORE;

pub const SUN: Spot = (1185., 440.);

fn tone(x: f32, y: f32) -> Colour {
    let distance = ((x - SUN.0) * 0.52).hypot(y - SUN.1 - 40.);
    ramp(
        &[0xffe27a, 0xffb845, 0xf8804e, 0xdc5c86, 0x8657b0, 0x3562b4, 0x1c7c9c, 0x173c78],
        distance / 790.,
    )
}

pub fn sunset(b: &mut Brush) {
    sky::swirls(b, SHORE, tone);
    for _ in 0..70 {
        let spot = (b.range(0., 1.).powi(2) * 800., b.range(0., 170.));
        let size = b.range(1., 2.3).powi(2);
        b.fill(
            &polygon((0..8).map(|i| polar(spot, size * [1.3, 0.4][i % 2], i as f32 * PI / 4.))),
            0xfff0b8,
        );
    }
    b.glow((110., 76.), 100., CREAM, 0.4);
    b.model(
        &svg("M108 38 C56 46 62 122 120 114 Q138 110 146 96 C106 108 84 66 108 38 Z"),
        0xffeeb0,
    );
    sky::sun(b, SUN, 58.);
    for (x, y, scale) in [
        (290., 105., 0.8),
        (30., 200., 0.9),
        (660., 84., 1.05),
        (1130., 78., 1.25),
        (1490., 150., 1.1),
        (830., 290., 1.05),
        (1370., 285., 0.8),
        (1520., 390., 0.7),
        (985., 425., 0.6),
        (610., 215., 0.55),
    ] {
        b.at((x, y), scale, 0., |b| {
            sky::cloud(b, tone(x + 250., y + 190.).light(0.7), tone(x, y - 30.).mix(0xd0609c, 0.45))
        });
    }
    for (x, scale, rock) in [
        (1500., 1.9, 0xa864a8),
        (940., 1.7, 0xb870a8),
        (1330., 1.25, 0xd0789c),
        (1110., 1.1, 0xdc849c),
    ] {
        b.at((x, 640.), scale, 0., |b| sky::mountain(b, rock, 0xffd8b8));
    }
    sky::flock(b, (1090., 318.), 0x6c2c64);
    sky::flock(b, (1400., 36.), 0xffe0d0);
}

fn kite(b: &mut Brush, colours: [Colour; 2]) {
    let tail = |i: usize| (16. * (i as f32 * 0.2).sin() + i as f32 * 0.8, 46. + 3. * i as f32);
    b.line(&polyline((0..42).map(tail)), 1.2, CREAM);
    for i in 1..7 {
        for side in [-1.3, 1.8] {
            b.fill(&leaf(tail(i * 7 - 1), 12., 8., side), [colours[0], CREAM, colours[1]][i % 3]);
        }
    }
    let corners = [(0., -34.), (29., -4.), (0., 48.), (-29., -4.)];
    for i in 0..4 {
        b.model(&polygon([(0., -4.), corners[i], corners[(i + 1) % 4]]), colours[i % 2]);
    }
    b.line(&polygon(corners), 1.6, CREAM);
    b.fill(&rosette((0., -4.), 12., 12., 8, 0.4), CREAM);
    b.dot((0., -4.), 4.5, colours[0]);
}

pub fn kites_and_gulls(b: &mut Brush) {
    b.line(
        &svg("M905 125 Q880 330 770 440 M1300 130 Q1335 440 1290 645 M520 70 Q545 170 530 250"),
        0.8,
        CREAM.alpha(0.65),
    );
    b.at((905., 125.), 1.15, 0.4, |b| kite(b, [0x14a3a0, GOLD]));
    b.at((1300., 130.), -1., -0.45, |b| kite(b, [0x2458b8, 0x7cd0c8]));
    b.at((520., 70.), 0.75, -0.3, |b| kite(b, [0xe23d3a, 0xffa03c]));
    for (x, y, scale) in [
        (1060., 205., 1.3),
        (1180., 185., -0.9),
        (730., 185., 1.),
        (215., 165., 0.9),
        (905., 380., 0.8),
        (1455., 215., -1.1),
        (1000., 40., 0.7),
    ] {
        b.at((x, y), scale, b.jitter(0.3), sky::gull);
    }
}
