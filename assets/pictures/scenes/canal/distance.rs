//! The church tower at the end of the side canal, and the birds round it.

use super::super::super::{kit::*, motifs::buildings::arch};
use super::view::*;

pub fn gulls(b: &mut Brush, view: &View) {
    for _ in 0..13 {
        let (spot, lift) = ((view.centre + b.jitter(400.), b.range(30., 210.)), b.range(0.6, 1.5));
        b.at(spot, b.range(0.6, 1.5), b.jitter(0.5), |b| {
            b.squashed(1., lift, |b| {
                b.blend(
                    &taper("M -12 -1 Q -5 -7 0 1 M 0 1 Q 4 -7 12 -5", 2.6),
                    (-12., 0.),
                    (12., 0.),
                    &[IRON, TRIM, 0x98a0b8, TRIM, IRON],
                );
            });
            b.fill(&leaf((-3., 3.), 8., 2.4, 1.1), TRIM);
        });
    }
}

/// A tiered clock tower about 560 decimetres high.
pub fn tower(b: &mut Brush, view: &View) {
    let lead = b.pick(&[0x4c8084, 0x4c8084, 0x58607c, 0xa89c84]);
    let tiers = [
        (0., 230., 38., 0x984c38),
        (230., 85., 29., 0xb8a488),
        (315., 70., 22., lead),
        (385., 52., 15., lead),
    ];
    for (foot, height, half, colour) in tiers {
        let (top, sunlit) = (-foot - height, colour.mix(view.sun, 0.22));
        b.blend(
            &rect(-half, top, half * 2., height),
            (-half, 0.),
            (half, 0.),
            &[sunlit, colour, colour.dark(0.25), colour.dark(0.55)],
        );
        (0..(height / 6.) as usize)
            .map(|i| top + i as f32 * 6.)
            .for_each(|y| b.rule((-half, y), (half, y), 0.7, IRON.alpha(0.2)));
        for side in [-1., 1.] {
            let louvre = arch((side * half * 0.4, top + half * 1.9), half * 0.42, half * 1.4);
            b.fill(&louvre, 0x303448);
            b.line(&louvre, 1.5, TRIM);
            b.rule(
                (side * half * 0.92, top),
                (side * half * 0.92, -foot),
                3.,
                TRIM.dark(0.15 + side * 0.15),
            );
            b.fill(&leaf((side * half, top), 22., 5., 0.), TRIM.dark(0.15));
        }
        b.rule((-half - 3., top), (half + 3., top), 4., TRIM);
        b.rule((-half, top + 4.), (half, top + 4.), 2.5, IRON.alpha(0.4));
    }
    b.dot((0., -272.), 21., GOLD);
    b.dot((0., -272.), 18.5, b.pick(&[0x8c2828, 0x203868]));
    (0..12).for_each(|hour| b.dot(polar((0., -272.), 15., hour as f32 * TAU / 12.), 1.5, GOLD));
    let hour = [8., 12., 6., 9.][b.light() as usize];
    b.line(
        &polyline([polar((0., -272.), 9., hour * TAU / 12.), (0., -272.), (0., -286.)]),
        1.8,
        GOLD,
    );
    b.model(
        &svg("M -14 -439 C -24 -462 -4 -464 -2 -486 L 2 -486 C 4 -464 24 -462 14 -439 Z"),
        0x4c8c94,
    );
    b.line(&svg("M 0 -486 L 0 -520 M -7 -512 L 8 -512"), 1.8, 0xc89428);
    b.dot((0., -493.), 4.5, GOLD);
}
