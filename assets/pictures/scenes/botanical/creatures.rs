//! Insects, snails, eggs and feathers, each centred on the origin.

use super::super::super::kit::*;
use super::{pen::*, plants::TWIG};

const SOOT: Colour = 0x2a2024;

/// Butterfly colours: the root of the wing, its middle, the band across it, the border and the
/// spots in the border.
const WINGS: [[Colour; 5]; 8] = [
    [0x6a5a30, 0xf2d664, 0xf2d664, SOOT, 0x88a8dc],
    [0x4a2a20, 0xb43424, 0xc84c2c, 0x5a4438, 0xc8b090],
    [0x2a4890, 0x3c84d0, 0x74bce8, SOOT, CREAM],
    [0x4a3424, 0x382828, 0xe44c24, SOOT, CREAM],
    [0xb8541c, 0xe88424, 0xf0a43c, SOOT, CREAM],
    [0x8a9088, 0xf8f2e0, 0xf8f2e0, 0xec8c2c, SOOT],
    [0x1c4038, 0x24705c, 0x74c888, SOOT, 0xe8d870],
    [0x382438, 0x5c3c84, 0xe8dcec, 0x4a3030, 0xe8a048],
];

/// Consecutive values of `kind` give different species.
pub fn butterfly(p: &mut Pen, kind: usize) {
    let kind = kind % WINGS.len();
    let [root, middle, band, border, spots] = WINGS[kind];
    let fore = trail(p.pick(&[
        "M 52 -42 C 66 -42 52 -20 46 2",
        "M 46 -42 C 66 -44 60 -12 44 3",
        "M 60 -36 C 72 -30 50 -14 40 3",
    ]));
    let hind = trail("M 42 -2 C 54 22 30 48 7 36");
    let eyed = kind == 1 || p.chance(0.3);
    for side in [-1., 1.] {
        p.at(ORIGIN, side, 0., |p| {
            if kind.is_multiple_of(6) {
                p.blade((25., 32.), 2.75, (27., 3.4), 0., PETAL, [border; 3]);
            }
            for margin in [&hind, &fore] {
                // `u` runs along the outer margin, and `out` from the body to that margin.
                let spot = |u: f32, out: f32| {
                    let (x, y) = between(
                        ORIGIN,
                        along(margin, u),
                        out + 0.035 * out * (u * 7. * PI).sin().abs(),
                    );
                    (x, y - 5. * (1. - u) * (out * PI).sin())
                };
                let zone = |out: f32| -> Vec<Spot> {
                    let front = steps(8).map(|t| spot(0., t * out));
                    front.chain(steps(42).map(|u| spot(u, out))).chain([ORIGIN]).collect()
                };
                p.fill(&zone(1.), border);
                for t in steps(7) {
                    p.fill(&zone(0.8 - t * 0.66), ramp(&[band, band, middle, middle, root], t));
                }
                for u in steps(7) {
                    let vein: Vec<Spot> = steps(6).map(|t| spot(u, t)).collect();
                    p.line(&vein, if kind.is_multiple_of(4) { 1.3 } else { 0.5 }, SOOT.alpha(0.8));
                }
                steps(28).for_each(|u| {
                    p.hatch(&[spot(u, 0.1), spot(u, 0.35), spot(u, p.range(0.4, 0.55))])
                });
                steps(6).for_each(|u| p.dot(spot(0.07 + u * 0.86, 0.91), 1.7, spots));
                if eyed {
                    for (radius, colour) in
                        [(8., 0xf0d890), (6.2, SOOT), (3.8, 0x5884d0), (1.2, CREAM)]
                    {
                        p.dot(spot(0.45, 0.68), radius, colour);
                    }
                }
                p.ink(&zone(1.));
            }
            p.line(&bow((1., -12.), (4., -30.), (15., -38.)), 0.9, SOOT);
            p.dot((15., -38.), 1.3, SOOT);
        });
    }
    for (y, across, down) in [(15., 3., 14.), (-2., 4.4, 9.), (-12., 3.2, 3.)] {
        p.solid(&ellipse((0., y), across, down), TWIG, 0x4a3828);
    }
}

fn legs(p: &mut Pen) {
    for leg in [
        "M 8 -14 L 20 -20 L 23 -32 L 29 -37",
        "M 10 -2 L 26 -2 L 32 10 L 39 13",
        "M 10 10 L 25 19 L 27 35 L 33 43",
    ] {
        let leg = trail(leg);
        p.line(&leg[..33], 2.2, SOOT);
        p.line(&leg, 1.1, SOOT);
    }
    p.line(&bow((3., -27.), (6., -42.), (17., -45.)), 0.9, SOOT);
}

pub fn beetle(p: &mut Pen) {
    let (lit, colour, girth) = p.pick(&[
        (0xb8d850, 0x24804c, 1.),
        (0xb46834, 0x582818, 0.9),
        (0x64c8d0, 0x28488c, 0.85),
        (0xf06838, 0xcc241c, 1.3),
        (0xf4d460, 0xd89c28, 1.05),
        (0xe0884c, 0x7c2c64, 0.75),
    ]);
    let marks: Vec<Spot> = steps(2).map(|t| (p.range(5., 11.), t * 22.)).collect();
    let spotted = girth > 1.;
    for side in [-1., 1.] {
        p.squashed(side * girth, 1., |p| {
            legs(p);
            if colour == 0x582818 {
                p.solid(
                    &trail("M 3 -28 C 20 -36 16 -54 4 -60 L 9 -50 L 4 -47 L 10 -43 L 1 -32"),
                    lit,
                    colour,
                );
            }
            p.solid(&trail("M 0 -9 L 14 -10 C 22 4 19 32 0 36 L 0 -9"), lit, colour);
            for x in [4., 8., 12.] {
                p.hatch(&bow((x, -8.), (x * 1.6, 16.), (x * 0.4, 33.)));
            }
            marks.iter().filter(|_| spotted).for_each(|&spot| p.dot(spot, 3., SOOT));
        });
    }
    p.solid(&ellipse((0., -25.), 7., 6.), colour, SOOT);
    p.solid(&ellipse((0., -15.), 13. * girth, 8.), lit, if spotted { SOOT } else { colour });
    p.line(&bow((-8., -4.), (-11., 4.), (-10., 12.)), 1.6, CREAM.alpha(0.6));
}

fn clear_wings(p: &mut Pen, length: f32, angles: [f32; 2]) {
    for angle in angles.into_iter().flat_map(|angle| [angle, -angle]) {
        p.blade((0., -12.), angle, (length, 8.), 0., WING, [0xd0bc84, 0xe4ece4, 0xc4d8dc]);
    }
}

pub fn dragonfly(p: &mut Pen) {
    let colour = p.pick(&[0x348cb4, 0xc8482c, 0x4c9c5c]);
    clear_wings(p, 68., [1.8, 1.4]);
    steps(8)
        .rev()
        .for_each(|t| p.solid(&ellipse((0., t * 58.), 3.4 - t, 5.), colour.light(0.3), colour));
    p.solid(&ellipse((0., -12.), 6., 11.), GOLD, colour);
    [-3.5, 3.5].into_iter().for_each(|x| p.berry((x, -25.), 4.4, deep(colour, 0.5)));
}

pub fn bee(p: &mut Pen) {
    [-0.65, 0.65].into_iter().for_each(|side| p.squashed(side, 0.7, legs));
    let coat = [SOOT, 0xe8b428, SOOT, SOOT, 0xe8b428, SOOT, 0xf0e4c8];
    for t in steps(170).rev() {
        let x = p.jitter(1.);
        let root = (x * 11. * (0.4 + t * 2.4).sin(), t * 48. - 26.);
        p.line(&[root, polar(root, 5., PI - x)], 2.3, coat[(t * 6.9) as usize]);
    }
    clear_wings(p, 38., [2.2, 1.85]);
    p.berry((0., -11.), 6., SOOT);
}

pub fn snail(p: &mut Pen) {
    p.solid(
        &trail("M -44 24 C -10 12 20 18 30 2 C 40 -6 46 4 40 14 C 32 30 0 28 -44 24"),
        0xe0d0b0,
        0xa89878,
    );
    [(35., -16.), (49., -12.)].into_iter().for_each(|tip| p.stem(&[(38., 1.), tip], 1., 0xa89878));
    let colour = p.pick(&[0xd8a848, 0xc08458]);
    for t in steps(5) {
        let (centre, radius) = (polar(ORIGIN, 5. * (1. - t), t * 9.), 25. * 0.16_f32.powf(t));
        p.solid(&ellipse(centre, radius, radius), colour.light(0.4), colour);
        p.line(&ellipse(centre, radius * 0.85, radius * 0.85)[2..21], radius * 0.09, 0x5c341c);
    }
}

fn speckled_egg(p: &mut Pen, colour: Colour) {
    let shell = symmetric("M 0 -29 C 12 -29 21 -8 21 6 C 21 20 11 28 0 28");
    p.solid(&shell, colour.light(0.3), colour);
    p.speckle(&shell, 20 + p.below(110), 0.9, 0x4c3020.alpha(0.7));
    p.speckle(&shell, p.below(26), 2.6, 0x6c3c24.alpha(0.55));
}

pub fn egg(p: &mut Pen) {
    speckled_egg(p, p.pick(&[0x8cc4c4, 0xe4d4b4, 0xb4c49c, 0xcc9468, 0xa8c4d8]));
}

pub fn nest(p: &mut Pen) {
    p.solid(&ellipse(ORIGIN, 56., 56.), SEPIA, 0x6c4c28);
    for _ in 0..170 {
        let (reach, start, drift) = (p.range(34., 60.), p.range(0., TAU), p.jitter(11.));
        let straw: Vec<Spot> =
            steps(7).map(|t| polar(ORIGIN, reach + drift * t, start + t)).collect();
        p.stem(&straw, p.range(0.5, 1.4), p.pick(&[TWIG, 0xc8a864, 0xdcc488, 0x94944c]));
    }
    for angle in [0.3, 1.9, 3.4, 5.] {
        p.at(polar(ORIGIN, 17., angle), 0.55, angle + 2.6, |p| speckled_egg(p, 0x84c4c8));
    }
}

pub fn feather(p: &mut Pen) {
    let (colour, bar) = p.pick(&[(0x5c94d0, SOOT), (0xd8a464, 0x5c341c), (0xe8dcc4, 0x6c5844)]);
    p.blade((0., 40.), 0., (100., 13.), 0.1, STRAP, tones(colour));
    for (i, t) in steps(64).enumerate().skip(3) {
        let root = (9. * t * t, 40. - t * 93.);
        for side in [-0.9, 1.] {
            let tip = polar(root, 17. * (t * PI).sin().abs().powf(0.6) + p.jitter(1.), side);
            p.line(&[root, tip], 0.8, if i % 8 < 3 { bar } else { colour });
        }
    }
    p.stem(&bow((0., 58.), (-1., 0.), (9., -54.)), 0.9, CREAM);
}
