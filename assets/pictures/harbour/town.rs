//! The harbour's land: terraces of houses, the quay and the lighthouse.

use super::super::kit::*;
use super::super::motifs::{buildings::*, trees};
use super::SHORE;

/// The y coordinate, at `x`, of the top of the hill that the town stands on.
fn skyline(x: f32) -> f32 {
    let spread = if x < 380. { 760. } else { 470. };
    SHORE + 20. - 465. * (-((x - 380.) / spread).powi(2)).exp()
}

pub fn hillside(b: &mut Brush) {
    b.hazy(0x9c5cb0, 0.22, |b| {
        b.wash(
            &svg("M900 700 L900 590 Q1040 560 1180 622 Q1360 570 1536 590 L1536 700 Z"),
            0x3c5c94,
            14.,
            1.4,
        );
        for i in 0..66 {
            let spot = (b.range(940., 1536.), 622. + i as f32);
            if i % 3 == 0 {
                b.at(spot, 0.36, 0., |b| house(b, 2 + b.below(2), 2, b.pick(&WALLS)));
            } else {
                b.at(spot, 0.45, 0., trees::any);
            }
        }
    });
    let crest = (0..=110).map(|i| (i as f32 * 10., skyline(i as f32 * 10.)));
    b.wash(&polygon(crest.chain([(0., SHORE)])), 0x2f6c50, 16., 0.5);
    for x in (0..56).map(|i| i as f32 * 18.) {
        b.at((x, skyline(x) + 14.), b.range(0.7, 1.05), 0., trees::any);
    }
    b.at((120., 296.), 1., 0., windmill);
    b.at((385., 285.), 1.2, 0., church);
    let mut next_wall = 0;
    for (row, ground) in [338., 398., 462., 528., 596., 664.].into_iter().enumerate() {
        let scale = 0.74 + row as f32 * 0.06;
        let mut plots = Vec::new();
        let mut x = b.range(-30., 0.);
        while x < 380. || skyline(x) < ground - 34. {
            let bays = 2 + b.below(5) / 3;
            let width = (21. * bays as f32 + 15.) * scale;
            plots.push((x + width / 2., bays));
            x += width + b.pick(&[0., 0., 0., 4., 22.]);
        }
        b.hazy(0xb070b0, 0.15 - row as f32 * 0.03, |b| {
            for &(x, bays) in plots.iter().rev() {
                let y = if row == 5 { ground } else { ground + b.jitter(13.) };
                masonry(b, &rect(x - 44., y, 88., 30.), 0xa8806c);
                // Step through the palette by a random amount, so that neighbouring houses differ
                // in colour.
                next_wall = (next_wall + 1 + b.below(3)) % WALLS.len();
                b.at((x, y), scale, b.jitter(0.02), |b| {
                    house(b, bays, 2 + b.below(2), WALLS[next_wall])
                });
            }
            for &(x, _) in &plots {
                if row < 5 && b.chance(0.55) {
                    b.at((x + 30., ground + 26.), b.range(0.75, 1.05), 0., trees::any);
                }
            }
        });
    }
}

pub fn bunting(b: &mut Brush, from: Spot, to: Spot, sag: f32) {
    let flags = ((to.0 - from.0).hypot(to.1 - from.1) / 10.) as usize;
    let spot = |i: usize| {
        let along = i as f32 / flags as f32;
        (lerp(from.0, to.0, along), lerp(from.1, to.1, along) + sag * (along * PI).sin())
    };
    b.line(&polyline((0..=flags).map(spot)), 0.7, INK);
    for i in 0..flags {
        let (left, right) = (spot(i), spot(i + 1));
        b.fill(
            &polygon([left, right, ((left.0 + right.0) / 2., left.1.max(right.1) + 9.)]),
            BRIGHTS[i * 4 % 9],
        );
    }
}

pub fn quay(b: &mut Brush) {
    masonry(b, &rect(0., 670., 1330., SHORE - 670.), 0xc89870);
    b.model(&rect(0., 665., 1330., 7.), 0xf4d8a8);
    for x in (0..19).map(|i| 30. + 70. * i as f32) {
        b.fill(&arch((x, SHORE), 38., 25.), 0xecc898);
        b.fade(&arch((x, SHORE), 30., 21.), &[INK, 0x24587c]);
    }
    for x in (0..9).map(|i| 20. + 140. * i as f32) {
        bunting(b, (x, 618.), (x + 140., 618.), 13.);
        b.rule((x, 667.), (x, 612.), 2., INK);
        b.glow((x, 610.), 24., 0xffe08a, 0.8);
        b.fill(&oval((x, 610.), 4., 5.5), 0xfffad0);
    }
    for i in 0..44 {
        b.at((i as f32 * 30. + b.jitter(13.), 668.), b.pick(&[1.1, -1.1, 1., -0.8]), 0., person);
    }
}

pub fn lighthouse(b: &mut Brush) {
    b.at((1485., 640.), 1., 0., |b| house(b, 3, 2, 0xfff1dc));
    b.at((1395., 645.), 1.12, 0., |b| {
        let tower = svg("M-35 0 L-20 -200 L20 -200 L35 0 Z");
        b.wash(&tower, CREAM, 12., 0.);
        b.inside(&tower, |b| {
            for i in 0..3 {
                b.at((0., -42. - 68. * i as f32), 1., -0.25, |b| b.wash(&rect(-45., -17., 90., 34.), 0xe2343a, 10., 1.5));
            }
            b.blend(&tower, (-32., 0.), (30., 0.), &[INK.alpha(0.), INK.alpha(0.05), INK.alpha(0.45)]);
        });
        for y in [-66., -134.] {
            window(b, (0., y), 0, INK);
        }
        b.model(&arch((0., -2.), 17., 30.), 0x24539c);
        b.fade(&rect(-15., -234., 30., 32.), &[0xfffce0, GOLD]);
        b.glow((0., -222.), 70., 0xfffad0, 0.9);
        b.line(&svg("M-15 -202 L-15 -234 M15 -202 L15 -234 M-5 -202 L-5 -234 M5 -202 L5 -234 M-27 -200 L-27 -212 L27 -212 L27 -200 M0 -250 L0 -266"), 1.5, INK);
        b.model(&rect(-29., -203., 58., 7.), 0x2c3c78);
        tiled(b, &svg("M-21 -233 Q-16 -252 0 -256 Q16 -252 21 -233 Z"), 0x1f8c8c);
    });
    for i in 0..48 {
        let (y, size) = (648. + i as f32, b.range(13., 25.));
        let x = b.range(1355. - i as f32, WIDTH);
        let corners: Vec<Spot> =
            (0..7).map(|i| polar((x, y), size * b.range(0.7, 1.), i as f32 * TAU / 7.)).collect();
        b.wash(&polygon(corners), b.pick(&[0x8c6890, 0xb88078, 0x64588c]), 9., 1.);
        if i < 30 && i % 3 == 0 {
            trees::bush(b, (x, y - 8.), 13., b.pick(&trees::GREENS));
        }
    }
}
