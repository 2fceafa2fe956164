//! The temple hill with its waterfall, and the two banks that the bridge joins.

use super::super::super::kit::*;
use super::inks::*;
use super::{buildings, people, sky, trees};

/// A crag with a grassy top. `crest` is its skyline from left to right, and `foot` its waterline.
fn crag(b: &mut Brush, crest: &str, foot: f32, turf: f32) {
    let top: Vec<Spot> = trail(crest).into_iter().map(|(x, y)| (x, y + b.jitter(1.3))).collect();
    let (left, right) = (top[0].0, top[top.len() - 1].0);
    let shape = polygon(top.iter().copied().chain([(right, foot), (left, foot)]));
    b.inside(&shape, |b| {
        b.fill(&shape, BARK);
        let mut y = shape.bounds().top();
        while y < foot + 20. {
            for i in 0..((right - left) / 36.) as usize + 2 {
                b.at(
                    (left + i as f32 * 36. + b.jitter(14.), y + 40. + b.jitter(16.)),
                    b.range(0.8, 1.3),
                    0.,
                    boulder,
                );
            }
            y += 36.;
        }
        let hem =
            top.iter().enumerate().rev().map(|(i, &(x, y))| {
                (x, y + turf * (1. + 0.2 * (i as f32 * 0.7).sin()) + b.jitter(3.))
            });
        let (grass, inks) = (polygon(top.iter().copied().chain(hem)), ground_inks(b));
        print(b, &grass, &[inks[2], inks[1]]);
        b.rim(&grass, (0., turf * 0.3), turf * 0.25, inks[0]);
        for &(x, y) in top.iter().chain(&top).chain(&top) {
            let tuft = (x + b.jitter(9.), y + b.range(0.2, 0.8) * turf);
            for lean in [-0.6, 0., 0.6] {
                b.rule(tuft, polar(tuft, 5., lean), 0.6, 0x204434);
            }
        }
    });
    b.line(&shape, 1.5, KEY);
}

fn boulder(b: &mut Brush) {
    let corners = [(-26., 8.), (-24., -28.), (-10., -46.), (12., -42.), (24., -22.), (27., 8.)]
        .map(|(x, y)| (x + b.jitter(6.), y + b.jitter(6.)));
    let stone = b.pick(&[0xc89860, 0xb08058, 0x8c9490, 0xd4b078]);
    print(
        b,
        &polygon(corners),
        &[if wintry(b) { 0xffffff } else { stone.light(0.4) }, stone, stone.dark(0.65)],
    );
    let fold = (b.jitter(7.), -24.);
    b.fill(&polygon([corners[0], corners[1], corners[2], fold, (-6., 8.)]), KEY.alpha(0.25));
    for _ in 0..4 {
        let (x, y) = (b.jitter(17.), b.range(-34., -12.));
        b.fill(&leaf((x, y), b.range(10., 22.), 1.6, PI + b.jitter(0.3)), KEY);
        b.dot((corners[2].0 + b.range(0., 18.), -38. + b.jitter(3.)), 1.6, 0x28543c);
    }
}

pub fn temple_hill(b: &mut Brush) {
    crag(b, "M-10 330 Q60 310 110 370 Q150 420 200 520", 660., 34.);
    for i in 0..12 {
        let x = i as f32 * 11.;
        b.at((x, 342. + x * x * 0.0036 + b.jitter(8.)), b.range(0.8, 1.3), 0., trees::cedar);
    }
    for i in 0..16 {
        b.at((140. + i as f32 * 19., 530. + b.jitter(5.)), b.range(1., 1.7), 0., trees::cedar);
    }
    crag(b, "M110 560 Q150 505 290 512 Q420 510 456 546 Q480 620 530 668", 668., 46.);
    waterfall(b);
    b.at((b.range(280., 320.), 526.), 1., 0., buildings::pagoda);
    b.at((436., 556.), -0.3, 0., trees::pine);
    b.at((186., 552.), 0.8, 0., trees::flowering);
    b.at((385., 558.), 0.62, 0., trees::flowering);
    for i in 0..17 {
        let (step, half) = (i as f32, 12. + i as f32 * 0.7);
        print(
            b,
            &rect(296. - half + 12. * (step / 4.).sin(), 533. + step * 7.5, half * 2., 7.5),
            &[PAPER, 0xa09888],
        );
    }
    b.at((305., 596.), -0.5, 0., people::pilgrim);
    b.at((287., 664.), 0.85, 0., buildings::shrine_gate);
    sky::mist(b, (270., 678.), 520., sky_inks(b)[3]);
}

fn waterfall(b: &mut Brush) {
    let fall = svg("M44 352 Q58 348 68 354 Q98 390 112 668 L36 668 Q58 440 44 352 Z");
    b.inside(&fall, |b| {
        b.fade(&fall, &[INDIGO, 0x68a8cc, 0xc8e4e8]);
        for _ in 0..46 {
            let (x, y) = (b.jitter(1.), b.range(335., 600.));
            let streak = leaf(
                (67. + x * 26., y),
                b.range(70., 150.),
                b.range(1.5, 4.),
                PI - x * 0.06 - 0.03,
            );
            b.fill(&streak, b.pick(&[PAPER, PAPER, 0x2c609c]));
        }
    });
    b.line(&fall, 1.2, KEY);
    for spot in [(34., 392.), (96., 408.), (40., 520.), (108., 590.)] {
        b.at(spot, 0.75, 0., boulder);
    }
    b.at((52., 364.), 0.42, 0., trees::flowering);
    let spray: Vec<_> = (0..16)
        .map(|_| rosette((74. + b.jitter(44.), 655. + b.jitter(12.)), 15., 11., 7, 0.3))
        .collect();
    print_joined(b, &spray, PAPER, INDIGO);
}

pub fn banks(b: &mut Brush) {
    crag(b, "M-10 752 Q150 740 280 764 Q380 770 410 800 Q430 850 470 900", 900., 74.);
    b.at((120., 798.), 1.15, 0., buildings::cottage);
    b.at((8., 800.), 1.05, 0., trees::flowering);
    b.at((215., 785.), b.range(1., 1.2), 0., trees::flowering);
    b.at((335., 812.), 0.95, 0., buildings::stone_lantern);
    b.at((275., 808.), 1., 0., people::porter);
    for i in 0..14 {
        b.at((1250. + i as f32 * 22., 756. + b.jitter(5.)), b.range(1.4, 2.3), 0., trees::cedar);
    }
    crag(b, "M1060 900 Q1100 850 1118 800 Q1150 756 1300 748 Q1440 736 1546 746", 900., 84.);
    b.at((1305., 778.), 1.05, 0., buildings::teahouse);
    b.at((1470., 800.), b.range(1.15, 1.3), 0., trees::pine);
    b.at((1180., 812.), 0.95, 0., buildings::stone_lantern);
    b.at((1232., 815.), -1., 0., people::lady_with_parasol);
    b.at((1425., 818.), 0.95, 0., trees::flowering);
}
