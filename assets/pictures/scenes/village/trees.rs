//! Firs, branching trees, shrubs and the planting that frames the picture.

use super::super::super::{kit::*, motifs::flowers};
use super::palette::{Palette, TIMBER};

pub fn fir(b: &mut Brush, p: &Palette) {
    conifer(b, p, b.range(55., 85.), 8);
}

/// A fir made of `tiers` rings of drooping boughs.
pub fn conifer(b: &mut Brush, p: &Palette, height: f32, tiers: usize) {
    let green = b.pick(&[0x14483c, 0x1c583c, 0x103c4c]);
    b.rule((0., 0.), (0., -height * 0.8), height / 24., TIMBER);
    for tier in 0..tiers {
        let up = tier as f32 / tiers as f32;
        let (root, length) = ((0., -height * (0.3 + 0.76 * up)), height * (0.35 - 0.27 * up));
        let mut boughs = Vec::new();
        for spread in [-1., 1., -0.55, 0.55, 0.] {
            let (angle, length) = (PI - spread + b.jitter(0.14), length * b.range(0.8, 1.05));
            let tone =
                if spread > 0. { green.mix(0x88b060, 0.25) } else { green.dark(b.range(0.1, 0.4)) };
            b.fill(&leaf(root, length, length * 0.36, angle), tone);
            for _ in 0..tiers.saturating_sub(8) * 3 {
                let twig = polar(root, length * b.range(0.4, 0.95), angle);
                b.fill(
                    &leaf(twig, height / 16., height / 150., angle + b.jitter(1.1)),
                    b.vary(tone, 0.3),
                );
            }
            let cap =
                if p.winter { p.turf(0.25 - 0.25 * spread) } else { tone.mix(0xa8c870, 0.25) };
            let top = polar((0., root.1 - length * 0.07), length * 0.3, angle);
            boughs.push((top, length, angle, cap));
        }
        for (top, length, angle, cap) in boughs {
            b.fill(&leaf(top, length * 0.55, length * 0.19, angle), cap);
            for _ in 0..tiers.saturating_sub(8) {
                let (x, y) = polar(top, length * b.range(0.2, 0.65), angle + b.jitter(0.2));
                let clump = rosette((x, y), height * b.range(0.012, 0.03), height / 90., 5, 0.3);
                b.fade(&clump, &[cap, cap.mix(p.shade, 0.4)]);
            }
        }
    }
}

/// Paints a bough and, recursively, `forks` generations of branches. Collects the twigs' tips.
fn branch(
    b: &mut Brush,
    p: &Palette,
    root: Spot,
    (length, width): Spot,
    angle: f32,
    forks: usize,
    tips: &mut Vec<Spot>,
) {
    let (mut spot, mut heading, curl) = (root, angle, b.jitter(0.16));
    let steps = if width > 2.5 { 6 } else { 2 };
    for step in 0..steps {
        let width = width * (1. - 0.3 * step as f32 / steps as f32);
        let next = polar(spot, length / steps as f32, heading);
        b.rule(spot, next, width, 0x3c2830);
        if p.winter && heading.abs() > 0.4 && width > 0.7 {
            b.rule(
                (spot.0, spot.1 - width * 0.5),
                (next.0, next.1 - width * 0.5),
                width * 0.55,
                p.ground,
            );
        }
        for _ in 0..(width / 1.6) as usize {
            let across = b.jitter(0.4);
            let bark =
                leaf(polar(spot, across * width, heading + PI / 2.), length / 5., 1.8, heading);
            b.fill(&bark, 0x3c2830.mix(0xb08868, (across + 0.4) * b.range(0.3, 1.)));
        }
        (spot, heading) = (next, heading + curl * 2. / steps as f32);
    }
    if forks < 3 || (forks == 3 && width > 2.) {
        tips.push(spot);
    }
    for side in [-1., 1., 0.].into_iter().take(if forks == 0 { 0 } else { b.pick(&[2, 2, 3]) }) {
        let size = (length * b.range(0.62, 0.82), (width * 0.62).max(0.45));
        branch(b, p, spot, size, heading * 0.9 + side * b.range(0.3, 0.65), forks - 1, tips);
    }
}

/// Clothes the twigs' `tips` in leaves or blossom, except in winter.
fn foliage(b: &mut Brush, p: &Palette, tips: &[Spot], leaf_size: f32) {
    let colour = b.pick(&p.leaves);
    if p.winter {
        return;
    }
    for &(x, y) in tips.iter().step_by(1 + tips.len() / 700) {
        let colour = colour.mix(b.pick(&p.leaves), 0.35).dark(b.range(0., 0.2));
        let tones = [colour.dark(0.5), colour.dark(0.1), colour, colour.light(0.4)];
        for i in 0..leaf_size as usize {
            let lit = i as f32 / leaf_size;
            let spot = (
                x + (b.jitter(1.) + lit - 0.5) * leaf_size,
                y + (b.jitter(0.8) + 0.7 - 1.4 * lit) * leaf_size,
            );
            b.fill(
                &leaf(spot, 3. + leaf_size * 0.7, 2. + leaf_size * 0.35, b.jitter(PI)),
                ramp(&tones, lit),
            );
        }
    }
}

pub fn broadleaf(b: &mut Brush, p: &Palette) {
    let mut tips = Vec::new();
    branch(b, p, (0., 0.), (b.range(20., 27.), 4.4), 0., 5, &mut tips);
    foliage(b, p, &tips, 4.);
}

/// A tall tree whose boughs spread across the sky.
fn great_tree(b: &mut Brush, p: &Palette) {
    let (mut tips, phase) = (Vec::new(), b.jitter(PI));
    let spine = |up: f32| (14. * (up * 7. + phase).sin() * up, -720. * up);
    for i in 0..11 {
        let (up, side) = (0.56 + 0.044 * i as f32, [-1., 1.][i % 2]);
        let size = (b.range(85., 110.) * (1.6 - up), 24. * (1.25 - up));
        branch(b, p, spine(up), size, side * (2. - 1.7 * up), 6, &mut tips);
    }
    let edge = |up: f32, side: f32| {
        let half = 23. - 20. * up + 22. * (-up * 30.).exp();
        (spine(up).0 + side * half, spine(up).1)
    };
    let side = |side: f32| (0..=60).map(move |i| edge(i as f32 / 60., side));
    let trunk = polygon(side(-1.).chain(side(1.).rev()));
    b.inside(&trunk, |b| {
        b.fill(&trunk, 0x3c2830);
        for _ in 0..900 {
            let across = b.jitter(1.);
            let tone = ramp(&[0x201830, 0x54383c, 0xa07858], 0.45 + 0.4 * across + b.jitter(0.3));
            let tone = if across < -0.7 { p.turf(0.4) } else { tone };
            b.fill(
                &leaf(edge(b.range(-0.02, 1.), across), b.range(10., 30.), 2.4, b.jitter(0.12)),
                tone,
            );
        }
    });
    foliage(b, p, &tips, 14.);
}

pub fn shrub(b: &mut Brush, p: &Palette) {
    let (colour, berry) = (b.pick(&p.leaves), b.pick(&[0xe02828, 0xf06030]));
    for i in 0..130 {
        let (angle, reach) = (b.jitter(1.5), b.range(2., 13.));
        let spot = polar((angle * 4., 0.), reach, angle);
        match i % 10 {
            0 => b.dot(spot, 1., berry),
            1 | 2 if p.winter => b.fill(&oval((spot.0, spot.1 - 2.), 3., 1.3), p.ground),
            _ => b.fill(&leaf(spot, 5., 2.6, angle + b.jitter(1.)), b.vary(colour, 0.4)),
        }
    }
}

fn holly(b: &mut Brush, p: &Palette) {
    let blade = svg(
        "M0 0 Q-2 -5 -7 -6 Q-4 -10 -8 -14 Q-3 -16 -5 -21 Q-1 -21 0 -28 Q1 -21 5 -21 Q3 -16 8 -14 Q4 -10 7 -6 Q2 -5 0 0 Z",
    );
    for i in 0..5 {
        b.at((0., 0.), b.range(0.7, 1.1), i as f32 * 1.26 + b.jitter(0.5), |b| {
            b.model(&blade, b.vary(p.leaves[i], 0.3));
            b.line(&blade, 0.7, p.turf(0.2).alpha(0.8));
            b.rule((0., 0.), (0., -24.), 0.7, 0x90b878);
        });
    }
    for _ in 0..b.below(7) {
        let (x, y) = (b.jitter(6.), b.jitter(6.));
        b.model(&oval((x, y), 3.2, 3.2), 0xe01c24);
        b.dot((x + 1., y - 1.), 0.8, CREAM);
    }
}

fn robin(b: &mut Brush) {
    b.line(&svg("M-1 0 L-2 -7 M3 0 L2 -7 M12 -22 L16 -21"), 0.9, INK);
    b.model(
        &svg("M-20 -13 L-9 -14 Q-3 -20 2 -22 C4 -30 13 -28 13 -21 C15 -6 -2 -1 -10 -10 Z"),
        0x8c6440,
    );
    b.fade(
        &svg("M12 -24 Q5 -24 5 -17 Q3 -10 -6 -8 C2 -1 16 -8 12 -24 Z"),
        &[0xe84818, 0xf07828, CREAM],
    );
    b.fill(&leaf((3., -17.), 17., 6., -1.95), 0x5c3c2c);
    b.dot((9., -23.), 0.9, INK);
}

/// The great tree, the firs, the paling fence and the holly or flowers along the bottom edge.
pub fn foreground(b: &mut Brush, p: &Palette) {
    b.at((b.range(1450., 1500.), 925.), 1., -0.03, |b| {
        great_tree(b, p);
    });
    for x in [1445., 1510.] {
        b.at((x, 945.), 2.4, 0., |b| shrub(b, p));
    }
    b.at((b.range(-10., 30.), 1030.), 1., 0., |b| conifer(b, p, 330., 16));
    let wood = if p.winter { 0x8c5c40 } else { 0xe8dcc0 };
    let top = |x: f32| 992. - 50. * ((x - 720.) / 720.).powi(2);
    b.line(
        &polyline((0..50).map(|i| (i as f32 * 32., top(i as f32 * 32.) + 18.))),
        6.,
        wood.dark(0.45),
    );
    for i in 0..70 {
        let x = i as f32 * 22.5;
        b.at((x, top(x) + b.jitter(3.)), 1., b.jitter(0.05), |b| {
            b.wash(&svg("M-6 90 L-6 3 L0 -2 L6 3 L6 90 Z"), b.vary(wood, 0.25), 12., 0.);
            if [9, 15, 58].contains(&i) {
                b.at((0., 1.), b.pick(&[-1.2, 1.2]), b.jitter(0.2), robin);
            } else if p.winter {
                b.fade(&oval((0., 0.), 7.5, b.range(3.5, 5.5)), &[p.ground, p.turf(0.4)]);
            }
        });
    }
    let blooms: [(flowers::Flower, Colour); 3] = match b.season() {
        Season::Spring => {
            [(flowers::tulip, 0xe83850), (flowers::daisy, CREAM), (flowers::tulip, GOLD)]
        }
        Season::Summer => {
            [(flowers::poppy, 0xe83028), (flowers::daisy, CREAM), (flowers::daisy, 0x5878e0)]
        }
        _ => [(flowers::sunflower, GOLD), (flowers::dahlia, 0xc83048), (flowers::daisy, 0xa870d0)],
    };
    for _ in 0..if p.winter { 150 } else { 130 } {
        let x = b.range(0., WIDTH);
        b.at((x, b.range(top(x) + 26., 1045.)), 1., b.jitter(0.3), |b| {
            if p.winter {
                return holly(b, p);
            }
            for _ in 0..5 {
                flowers::veined_leaf(b, (0., 8.), 30., b.jitter(2.5), b.vary(0x2c7440, 0.3));
            }
            let (flower, colour) = b.pick(&blooms);
            b.at((0., 0.), b.range(0.22, 0.36), 0., |b| flower(b, colour));
        });
    }
}
