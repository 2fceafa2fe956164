//! Fruit, nuts and fungi, each roughly 100 units across.

use super::super::super::kit::*;
use super::{blooms::whorl, pen::*, plants::*};

/// A leafy twig that passes through `joint`.
fn twig(p: &mut Pen, joint: Spot, form: Form) {
    p.at(joint, 1., p.jitter(0.25), |p| {
        let curve = bow((-38., -4.), (0., 6.), (30., -10.));
        p.stem(&curve, 3.4, TWIG);
        for (t, angle) in [(0.2, -1.9), (0.35, -0.5), (0.7, 0.5), (1., 1.7)] {
            foliage(p, along(&curve, t), angle + p.jitter(0.25), (p.range(44., 58.), 14.), form);
        }
    });
}

/// One large fruit on its twig. `half` is the right half of its outline, from the stalk down.
fn hanging(p: &mut Pen, half: &str, lit: Colour, colour: Colour) {
    let outline = symmetric(half);
    let joint = (3., outline[0].1 - 20.);
    twig(p, joint, OVATE);
    p.solid(&outline, lit, colour);
    p.speckle(&outline, 90, 0.7, deep(colour, 1.).alpha(0.5));
    p.stem(&bow(joint, (-2., joint.1 + 10.), (0., joint.1 + 22.)), 2., TWIG);
}

pub fn pear(p: &mut Pen) {
    hanging(p, "M 0 -50 C 17 -50 13 -24 27 -6 C 46 22 24 44 0 38", 0xd8d060, 0xc89434);
}

pub fn apple(p: &mut Pen) {
    hanging(p, "M 0 -26 C 22 -42 42 -20 37 4 C 33 28 16 38 0 32", 0xecc858, 0xc8382a);
}

pub fn lemon(p: &mut Pen) {
    hanging(p, "M 0 -38 C 34 -34 38 22 9 36 Q 5 45 0 45", 0xf8e468, 0xe8bc28);
    p.at((34., -42.), 1., 0., |p| whorl(p, 5, (18., 5.), PETAL, [GOLD, CREAM, CREAM]));
}

pub fn cherries(p: &mut Pen) {
    let (colour, radius) = p.pick(&[(0xb41c28, 14.), (0x5c3c7c, 19.)]);
    twig(p, ORIGIN, TOOTHED);
    for spot in [(-26., 44.), (26., 48.), (0., 62.)] {
        p.stem(&bow(ORIGIN, (spot.0 * 0.8, 12.), spot), 1.2, STALK);
        p.berry(spot, radius, colour);
    }
}

pub fn grapes(p: &mut Pen) {
    let colour = p.pick(&[0x5a3c78, 0x843c64, 0xa8b45c]);
    for angle in [-2.1, 0.5, -1.45, -0.15, -0.8] {
        p.blade(
            (-14., -14.),
            angle,
            (62. - 12. * (angle + 0.8_f32).abs(), 19.),
            0.,
            TOOTHED,
            tones(0x749444),
        );
    }
    let tendril: Vec<Spot> =
        steps(50).map(|t| polar((t * 52., -22. - t * 10.), 7., t * 20.)).collect();
    p.stem(&tendril, 0.7, STALK);
    p.stem(&bow((12., -32.), (-4., -20.), (0., 20.)), 3., TWIG);
    for (row, count) in [3, 4, 5, 4, 4, 3, 2, 1].into_iter().enumerate().rev() {
        for i in 0..count {
            let x = (i as f32 - (count - 1) as f32 / 2.) * 15.;
            p.berry(
                (x + p.jitter(3.), row as f32 * 13. + p.jitter(4.)),
                p.range(9., 11.),
                p.vary(colour, 0.25),
            );
        }
    }
}

pub fn pomegranate(p: &mut Pen) {
    p.at((34., -30.), 1., 0.5, |p| {
        p.solid(
            &symmetric("M 0 -42 L 4 -49 L 6 -42 L 12 -46 L 8 -33 C 48 -24 44 36 0 36"),
            0xeca050,
            0xbc3430,
        );
    });
    foliage(p, (-10., -20.), -0.5, (56., 11.), OVATE);
    p.berry(ORIGIN, 38., 0xb03028);
    p.dot(ORIGIN, 34.5, 0xf2dca4);
    for i in 3..105 {
        let angle = i as f32 * 2.4;
        if (angle * 5. / TAU).fract() > 0.2 {
            p.berry(polar(ORIGIN, (i as f32).sqrt() * 2.95, angle), 3.4, 0xb81838);
        }
    }
}

pub fn strawberry(p: &mut Pen) {
    p.stem(&bow(ORIGIN, (0., -40.), (-10., -78.)), 2., STALK);
    for angle in [-1.4, 1.1, -0.15] {
        foliage(p, (-10., -78.), angle, (44., 16.), TOOTHED);
    }
    for (spot, colour) in
        [((40., -50.), 0xd02a28), ((-36., -42.), 0xdc4a30), ((18., -26.), 0xc42028)]
    {
        p.stem(&bow(ORIGIN, (spot.0 * 0.3, spot.1 - 40.), spot), 1.3, STALK);
        p.at(spot, 1., -spot.0 / 120., |p| {
            p.solid(&symmetric("M 0 0 C 24 -4 16 28 0 35"), 0xf07048, colour);
            for i in 0..34 {
                let (x, y) = polar(ORIGIN, (i as f32).sqrt() * 2.3, i as f32 * 2.4);
                p.dot((x * (0.9 - y / 50.), 17. + y), 0.8, 0xf8dc78);
            }
            p.squashed(1., 0.55, |p| whorl(p, 7, (14., 3.4), STRAP, tones(STALK)));
        });
    }
}

pub fn bramble(p: &mut Pen) {
    let curve = shoot(p, (14., -100.), 4, (52., 14.), TOOTHED);
    for (angle, colour) in [(-1., 0x30244a), (1.2, 0xb42c40), (-0.3, 0x3a2448), (0.45, 0x30244a)] {
        let centre = polar(curve[15], 32., angle);
        p.stem(&[curve[14], centre], 1.3, STALK);
        for i in (0..22).rev() {
            p.berry(polar(centre, (i as f32).sqrt() * 2.1, i as f32 * 2.4), 3.2, colour);
        }
    }
}

pub fn holly(p: &mut Pen) {
    let curve = shoot(p, (8., -85.), 5, (54., 14.), JAGGED);
    for angle in [-0.9, 0.9, 0.] {
        p.blade(curve[16], angle, (50., 14.), 0., JAGGED, tones(0x36704a));
    }
    for i in (0..10).rev() {
        p.berry(polar(curve[15], (i as f32).sqrt() * 5., i as f32 * 2.4), 5.2, 0xcc2420);
    }
}

pub fn oak(p: &mut Pen) {
    twig(p, ORIGIN, LOBED);
    for angle in [-0.5, 0.45] {
        p.at(ORIGIN, 1., angle, |p| {
            p.stem(&[ORIGIN, (0., 20.)], 1.6, TWIG);
            p.solid(&ellipse((0., 36.), 9., 15.), 0xc8b858, 0xa06c2c);
            p.at((0., 26.), 1., 0., |p| {
                let cup = symmetric("M 0 -9 C 9 -9 12 -2 11 5 L 0 4");
                p.solid(&cup, 0xb09868, TWIG);
                p.speckle(&cup, 36, 0.8, SEPIA);
            });
        });
    }
}

pub fn pine_cone(p: &mut Pen) {
    let branch = bow((-40., -22.), (0., -22.), (34., -42.));
    for t in steps(70) {
        let root = along(&branch, 0.2 + 0.8 * t);
        p.line(
            &[root, polar(root, p.range(22., 36.), 0.9 + p.jitter(1.))],
            0.9,
            deep(green(p), 0.3),
        );
    }
    p.stem(&branch, 3.5, TWIG);
    for (i, row) in steps(9).rev().enumerate() {
        let girth = 16. * (0.9 + row * 2.15).sin();
        for side in [-1., 1., -0.35, 0.35].map(|side| side + [0.15, -0.15][i % 2]) {
            let root = (side * girth - 10., row * 62. - 24.);
            p.blade(
                root,
                PI - side * 0.75 * (1.2 - row),
                (17., 6.),
                0.,
                STRAP,
                [SEPIA, 0x86542c, 0xd8b078],
            );
        }
    }
}

pub fn pea_pod(p: &mut Pen) {
    p.blade(ORIGIN, 0., (105., 14.), 0.15, STRAP, tones(0x86a84c));
    p.blade((0., -6.), 0., (92., 9.), 0.14, STRAP, tones(0x486c30));
    for t in steps(5).map(|t| 0.22 + t * 0.56) {
        p.berry((15. * t * t, -105. * t), 6.4, 0xa4c458);
    }
    whorl(p, 5, (13., 3.5), STRAP, tones(STALK));
}

/// A clump of three fungi in moss. `half` is the right half of the cap, whose rim is at y = 0.
fn clump(p: &mut Pen, half: &str, colours: [Colour; 2], girth: f32, warts: usize) {
    let ([colour, flesh], cap) = (colours, symmetric(half));
    let reach = cap.iter().fold(0., |most, spot| spot.0.max(most));
    for (x, scale, lean) in [(0., 1., 0.05), (-20., 0.62, -0.42), (22., 0.46, 0.45)] {
        p.at((x, 0.), scale, lean + p.jitter(0.08), |p| {
            p.at((0., -78.), 1., 0., |p| {
                let gills = ellipse(ORIGIN, reach, reach * 0.26);
                p.solid(&gills, flesh, flesh.mix(TWIG, 0.45));
                steps(60).for_each(|t| p.hatch(&[ORIGIN, along(&gills, t)]));
                p.squashed(girth, 1., |p| {
                    p.solid(
                        &symmetric("M 0 -2 L 7 -2 C 5 30 8 50 11 68 Q 12 80 0 80"),
                        flesh,
                        flesh.mix(TWIG, 0.25),
                    );
                    if warts > 0 {
                        p.solid(&symmetric("M 0 16 L 7 16 L 13 30 Q 6 34 0 32"), CREAM, flesh);
                    }
                });
                p.solid(&cap, colour.mix(GOLD, 0.25), colour);
                for t in steps(warts + 1).skip(2) {
                    let (x, y) =
                        polar(ORIGIN, t.sqrt(), (t * warts as f32 * 0.382).fract() * 2.8 - 1.4);
                    p.solid(
                        &ellipse((x * reach * 0.84, y * 27. - 5.), p.range(2., 3.6), 2.),
                        CREAM,
                        flesh,
                    );
                }
            });
        });
    }
    for _ in 0..46 {
        foliage(p, (p.jitter(38.), p.range(2., 9.)), p.jitter(1.), (p.range(8., 19.), 1.6), STRAP);
    }
}

pub fn fly_agaric(p: &mut Pen) {
    clump(p, "M 0 -38 C 26 -38 44 -18 46 0 Q 24 -6 0 -5", [0xd02c1c, 0xf6ecd4], 1., 28);
}

pub fn cep(p: &mut Pen) {
    clump(p, "M 0 -36 C 28 -36 44 -16 42 1 Q 24 2 0 2", [0x8c5028, 0xe8d6a4], 2., 0);
}

pub fn chanterelle(p: &mut Pen) {
    for (x, scale, lean) in [(0., 1., 0.), (-8., 0.7, -0.65), (10., 0.6, 0.7)] {
        p.at((x, 0.), scale, lean, |p| {
            p.solid(&symmetric("M 0 2 L 6 0 C 6 -34 14 -50 36 -66 L 0 -66"), 0xf6cc58, 0xe8a028);
            steps(16).for_each(|t| {
                p.hatch(&bow((t * 8. - 4., -20.), (t * 20. - 10., -48.), (t * 68. - 34., -66.)))
            });
            let rim = steps(60).map(|t| polar(ORIGIN, 38. + 3. * (t * 7. * TAU).sin(), t * TAU));
            p.solid(&rim.map(|(x, y)| (x, y * 0.3 - 68.)).collect::<Vec<_>>(), 0xd88c20, 0xf0b438);
        });
    }
}

pub fn bonnets(p: &mut Pen) {
    let colour = p.pick(&[0x8c5c9c, 0x5c9c9c, 0xb4845c]);
    clump(p, "M 0 -34 C 16 -34 18 -12 27 0 Q 14 -4 0 -3", [colour, colour.light(0.5)], 0.5, 0);
}
