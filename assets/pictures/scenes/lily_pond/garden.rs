//! The sky, the far bank with its trees and house, and the willows.

use super::super::super::kit::*;
use super::{SHORE, easel::*, palette::*};

/// The sky, brightest at x = `gap`, where the trees part.
pub fn sky(e: &mut Easel, gap: f32) {
    let Palette { sky, sun, .. } = e.palette;
    for _ in 0..5600 {
        let (x, y) = (e.range(0., WIDTH), e.range(-5., 330.));
        let tone = ramp(&sky, y / 250. - (x - gap).abs() / 2600. + e.jitter(0.14));
        e.stroke((x, y), (e.range(28., 55.), e.range(8., 14.)), 1.3 + e.jitter(0.3), tone);
    }
    for _ in 0..13 {
        let (x, y, size) = (gap + e.jitter(520.), e.range(10., 170.), e.range(35., 85.));
        for _ in 0..2 * size as usize {
            let (u, v) = e.in_disc();
            let spot = (x + u * size * 1.3, y + v * size * 0.3 - 14. * u + 6. * (7. * u).sin());
            let cloud = ramp(&[0xfffcf0, sun.light(0.5), sky[2], sky[1]], 0.35 + 0.45 * v);
            let tone = cloud.mix(e.colour_at(spot), 0.25 + 0.6 * u * u);
            e.stroke(spot, (e.range(16., 32.), 7.), 1.35 + 0.4 * u + e.jitter(0.3), tone);
        }
    }
}

/// A tree or bush of leafy clumps, lit from the upper right. `mark` is the width of a stroke.
pub fn crown(e: &mut Easel, centre: Spot, radii: Spot, tones: &Ramp, mark: f32) {
    let clump = (radii.0.min(radii.1) * 0.42).min(30.);
    for _ in 0..(5. * radii.0 * radii.1 / (clump * clump)) as usize {
        let (across, down) = e.in_disc();
        let middle = (centre.0 + across * radii.0 * 0.85, centre.1 + down * radii.1 * 0.88);
        let light = 0.48 + 0.24 * across - 0.22 * down + e.jitter(0.17);
        for _ in 0..(1.1 * (clump / mark).powi(2)) as usize + 2 {
            let (u, v) = e.in_disc();
            let spot = (middle.0 + u * clump, middle.1 + v * clump * 0.8);
            let size = (mark * e.range(1.6, 3.2), mark * e.range(0.7, 1.2));
            e.dab(spot, size, 0.9 + e.jitter(0.7), e.tone(tones, light + 0.1 * u - 0.22 * v));
        }
    }
}

/// Three ranks of trees, which stand lower and paler towards x = `gap`.
pub fn woods(e: &mut Easel, gap: f32) {
    let Palette { trees, sky, .. } = e.palette;
    let misty = |tones: Ramp, haze: f32| tones.map(|c| c.mix(sky[1].mix(0x9098d8, 0.5), haze));
    for i in 0..16 {
        let centre = (i as f32 * 100., 315. + e.jitter(20.));
        crown(e, centre, (80., 75.), &misty(trees[i % 3], 0.66), 7.);
    }
    let first = gap - e.range(170., 290.);
    for i in 0..2 + e.below(4) {
        let (x, height) = (first + 47. * i as f32 + e.jitter(9.), e.range(105., 145.));
        crown(e, (x, 345. - height), (21., height), &misty(trees[0], 0.45), 4.5);
    }
    for i in 0..12 {
        let x = i as f32 * 140. + e.jitter(30.);
        let away = ((x - gap).abs() / 560.).min(1.);
        if away > 0.45 {
            let (height, tones) = (170. * away + e.jitter(25.), trees[i % 3]);
            crown(e, (x, 385. - height), (105., height), &misty(tones, 0.5 - 0.42 * away), 6.);
        }
    }
}

/// A house with green shutters that stands on the origin.
pub fn house(e: &mut Easel) {
    let roof = if e.season() == Season::Winter { WHITE } else { e.pick(&[RED, WOOD]) };
    let walls = e.pick(&[PINK, PINK, WHITE]).map(|c| c.light(0.3));
    e.mass("M-80 0 L-80 -70 L-62 -98 L-44 -70 L-44 0", 4., 0., &WHITE, (0.1, 0.3));
    e.mass("M-44 0 L-44 -70 L76 -70 L76 0", 4., 0., &walls, (0.65, 0.9));
    e.mass("M-62 -100 L58 -100 L82 -68 L-44 -68", 3.5, -0.6, &roof, (0.45, 0.7));
    let glass = if e.light() == Light::Dusk { 0xffe060 } else { 0x585c94 };
    for i in 0..8 {
        let (x, y) = ((i % 4) as f32 * 28. - 26., (i / 4) as f32 * 28. - 52.);
        for (shift, colour) in [(-7., JADE[2]), (7., JADE[2]), (-2., glass), (2., glass)] {
            e.dab((x + shift, y), (17., 4.6), 0., colour);
        }
    }
    e.follow(&trail("M-44 -66 L78 -66"), (3.5, 3.5), &WHITE, 0.05);
    for x in [-42., -37., 38., 43.] {
        e.dab((x, -105.), (20., 6.), 0., WOOD[2]);
    }
}

/// The lawn and the flowering shrubs along the far shore.
pub fn far_bank(e: &mut Easel) {
    let Palette { grass, trees, blossoms, .. } = e.palette;
    for _ in 0..2400 {
        let spot = (e.range(0., WIDTH), e.range(362., SHORE));
        let light = 0.75 + 0.2 * (spot.0 / 60. + spot.1 / 7.).sin();
        e.dab(spot, (e.range(14., 30.), 5.), LEVEL + e.jitter(0.15), e.tone(&grass, light));
    }
    for i in 0..34 {
        let (x, size) = (i as f32 * 46. + e.jitter(18.), e.range(16., 30.));
        let size = size * (1. + ((x - 700.).abs() / 520.).powi(2).min(1.2));
        let centre = (x, SHORE - size * 0.75);
        crown(e, centre, (size * 1.25, size), &e.pick(&[trees[1], trees[2], PINE]), 4.5);
        if e.chance(0.7) {
            flowering(e, centre, size, &e.pick(&blossoms));
        }
    }
    for _ in 0..420 {
        let spot = (e.range(0., WIDTH), SHORE - e.range(0., 5.));
        e.dab(spot, (e.range(10., 26.), 3.5), LEVEL, e.tone(&PINE, 0.1));
    }
}

/// Trusses of blossom over a bush of radius `size`.
pub fn flowering(e: &mut Easel, centre: Spot, size: f32, tones: &Ramp) {
    for _ in 0..(size * size / 55.) as usize {
        let (across, down) = e.in_disc();
        for _ in 0..9 {
            let (u, v) = e.in_disc();
            let spot =
                (centre.0 + across * size * 1.1 + 7. * u, centre.1 + down * size * 0.8 + 5. * v);
            let tone = e.tone(tones, 0.6 - 0.25 * v - 0.18 * down + 0.1 * across);
            e.dab(spot, (6.5, 4.2), e.range(0., PI), tone);
        }
    }
}

/// A weeping willow, about 560 units tall, that stands on the origin.
pub fn willow(e: &mut Easel) {
    let leaves = e.palette.willow;
    for _ in 0..22 {
        let x = e.jitter(210.);
        tress(e, (x, e.range(-560., -400.) + x * x / 400.), 300., &leaves, 0.14);
    }
    let trunk =
        "M-50 10 Q-10 -100 -22 -200 Q-30 -300 8 -400 L36 -390 Q14 -300 28 -200 Q30 -80 52 10";
    e.mass(trunk, 6., 0.05, &WOOD, (-0.1, 0.65));
    for _ in 0..70 {
        let y = e.range(-300., 0.);
        let spot = (e.range(-8., 24.) + 22. * (1. + y / 300.).powi(4), y);
        let light = 0.45 + spot.0 / 80. + 0.25 * (y / 17.).sin();
        e.dab(spot, (e.range(12., 26.), 4.), e.jitter(0.25), e.tone(&WOOD, light));
    }
    for bough in
        ["M10 -290 Q60 -420 180 -470", "M-4 -270 Q-50 -420 -150 -480", "M20 -380 Q30 -470 70 -540"]
    {
        e.follow(&trail(bough), (20., 6.), &WOOD, 0.15);
    }
    for i in 0..40 {
        let t = i as f32 / 40.;
        let x = ((i as f32 * 0.618).fract() - 0.5) * lerp(470., 380., t) + e.jitter(12.);
        let top = lerp(-430., -610., t) + x * x / 420.;
        let length = e.range(110., 190.) + x.abs() * 0.75 * (1. - t);
        tress(e, (x, top), length, &leaves, 0.48 + x / 900. + 0.12 * t + e.jitter(0.14));
    }
}

/// A lock of willow shoots that spring from `root` and hang down for `length`.
fn tress(e: &mut Easel, root: Spot, length: f32, tones: &Ramp, light: f32) {
    for _ in 0..7 {
        let (spread, length) = (e.jitter(30.), length * e.range(0.65, 1.1));
        let outward = spread + root.0 * 0.14;
        for step in 0..(length / 7.) as usize {
            let t = step as f32 * 7. / length;
            let spot = (root.0 + outward * t.powf(0.4) + e.jitter(3.), root.1 + length * t);
            let angle = e.jitter(0.3) - outward / 60. * (1. - t).powi(4);
            let tone = e.tone(tones, light + spread / 190. + 0.2 - 0.3 * t);
            e.dab(spot, (e.range(14., 26.), lerp(6.2, 3.8, t)), angle, tone);
        }
    }
}

/// The shrubs below the house, which stands at `x`.
pub fn terrace(e: &mut Easel, x: f32) {
    for (dx, y) in [(-90., 305.), (95., 300.), (-35., 330.), (35., 326.)] {
        let tones = e.pick(&e.palette.trees).map(|c| c.mix(e.palette.sky[1], 0.3));
        crown(e, (x + dx, y), (48., 36.), &tones, 4.5);
    }
}

/// The spit of flowery ground on which the near willow stands.
pub fn near_bank(e: &mut Easel) {
    let Palette { grass, blossoms, .. } = e.palette;
    e.mass("M-20 570 L300 585 Q270 625 -20 636", 6., LEVEL, &PINE, (0., 0.15));
    for i in 0..1100 {
        let t = i as f32 / 1100.;
        let spot =
            (e.range(-10., 130. + 170. * (PI * (0.15 + 0.7 * t)).sin()), lerp(548., 612., t));
        let light = 0.45 + spot.0 / 900. + 0.22 * (spot.0 / 28. + spot.1 / 9.).sin();
        e.dab(spot, (e.range(12., 26.), 3.5), e.jitter(0.5), e.tone(&grass, light));
    }
    for centre in [(20., 560.), (215., 562.), (70., 590.)] {
        flowering(e, centre, 32., &e.pick(&blossoms));
    }
}
