//! The arched bridge and the travellers who are crossing it.

use super::super::super::kit::*;
use super::inks::*;
use super::{buildings, people};
use tiny_skia::Path;

pub fn paint(b: &mut Brush) {
    let rise = b.range(88., 112.);
    let timber = if b.chance(0.75) { VERMILION } else { 0xd09850 };
    // `along` runs from -1 at the left end to 1 at the right; `lift` is the height above the deck.
    let deck =
        |along: f32, lift: f32| (760. + along * 400., 795. - rise * (1. - along * along) - lift);
    let beam = |lift: f32, depth: f32| -> Path {
        let edge = |lift: f32| (-30..=30).map(move |i| deck(i as f32 / 30., lift));
        polygon(edge(lift).chain(edge(lift - depth).rev()))
    };
    for along in [-0.7, -0.43, -0.15, 0.15, 0.43, 0.7] {
        b.at(deck(along, 0.), 1., 0., |b| trestle(b, 850. - deck(along, 0.).1));
    }
    let railing = |b: &mut Brush, base: f32, colour: Colour| {
        for i in -18..=18 {
            let (x, y) = deck(i as f32 / 18., base);
            print(b, &rect(x - 1.6, y - 22., 3.2, 22.), &[colour]);
        }
        print(b, &beam(base + 13., 3.), &[colour]);
        print(b, &beam(base + 25., 4.5), &[if wintry(b) { 0xffffff } else { colour }]);
        for i in -3..=3 {
            let (x, y) = deck(i as f32 / 3., base);
            print(b, &rect(x - 4., y - 31., 8., 32.), &[colour]);
            print(b, &leaf((x, y - 29.), 14., 9., 0.), &[GOLD, 0x508870]);
        }
    };
    railing(b, 20., timber.dark(0.25));
    print(b, &beam(20., 20.), &[if wintry(b) { 0xffffff } else { 0xecd098 }]);
    for i in -60..60 {
        b.rule(deck(i as f32 / 60., 0.), deck(i as f32 / 60. + 0.012, 20.), 0.6, BARK);
    }
    let figures = [
        people::lady_with_parasol,
        people::porter,
        people::lady,
        people::pilgrim,
        people::lady_with_parasol,
        people::walker,
    ];
    let first = b.below(6);
    for i in 0..11 {
        let spot = deck(i as f32 * 0.172 - 0.86 + b.jitter(0.03), b.range(11., 17.));
        b.at(spot, b.pick(&[1., 1., -1.]) * b.range(1., 1.12), 0., figures[(first + i) % 6]);
    }
    railing(b, 0., timber);
    print(b, &beam(0., 13.), &[timber.light(0.1), timber.dark(0.2)]);
    print(b, &beam(-13., 6.), &[0x48302c]);
    for i in -24..=24 {
        b.dot(deck(i as f32 / 24.5, -6.5), 1.8, GOLD);
    }
    for along in [-0.57, -0.29, 0., 0.29, 0.57] {
        b.at(deck(along, -29.), 1.05, 0., buildings::lantern);
    }
}

/// Braced piles that run from the origin down to the water, `depth` below.
fn trestle(b: &mut Brush, depth: f32) {
    for (from, to) in [(-17., 21.), (17., -21.)] {
        b.rule((from, 28.), (to, depth - 34.), 4.5, KEY);
        b.rule((from, 28.), (to, depth - 34.), 2.6, 0xb08050);
    }
    for side in [-1., 1.] {
        let pile = [(12., 6.), (20., 6.), (27., depth), (18., depth)].map(|(x, y)| (x * side, y));
        print(b, &polygon(pile), &[0x48302c, 0xb88450, BARK]);
        print(b, &rosette((side * 22., depth), 14., 4.5, 8, 0.4), &[PAPER]);
    }
    for y in [26., depth - 36.] {
        print(b, &rect(-30., y, 60., 5.), &[0xb88450]);
    }
}
