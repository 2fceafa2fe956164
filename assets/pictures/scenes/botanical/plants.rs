//! Whole plants, each growing up from the origin, and the bouquet in the middle of the plate.

use super::super::super::kit::*;
use super::{blooms::*, pen::*};

pub const STALK: Colour = 0x82994a;
pub const TWIG: Colour = 0x866038;

pub fn green(p: &Pen) -> Colour {
    p.pick(&match p.season() {
        Season::Spring => [0x6e9c48, 0x5c9060, 0x86ac48, 0x98b458],
        Season::Summer => [0x5a8442, 0x4a7c58, 0x6e9450, 0x86a444],
        Season::Autumn => [0x6c8440, 0x8c9040, 0xb09638, 0xb4783c],
        Season::Winter => [0x447060, 0x5c8a78, 0x3c6c48, 0x789878],
    })
}

pub fn foliage(p: &mut Pen, root: Spot, angle: f32, size: Spot, form: Form) {
    let colour = green(p);
    let shades = [deep(colour, 0.4), colour, colour.mix(0xdcd27a, p.range(0.2, 0.6))];
    p.blade(root, angle, size, angle.sin() * p.range(-0.1, 0.3), form, shades);
}

/// A swaying stem with leaves of the given `size` on alternate sides. Returns the stem's curve.
pub fn shoot(p: &mut Pen, tip: Spot, leaves: usize, size: Spot, form: Form) -> Vec<Spot> {
    let curve = bow(ORIGIN, (p.jitter(22.), tip.1 * 0.6), tip);
    p.stem(&curve, 3.4, STALK);
    for i in (0..leaves).rev() {
        let t = 0.1 + 0.55 * i as f32 / leaves as f32;
        let angle = [1., -1.][i % 2] * p.range(0.75, 1.1) * (75. / size.0).min(1.);
        foliage(p, along(&curve, t), angle, (size.0 * (1.1 - t * 0.6), size.1), form);
    }
    curve
}

/// A plant with a main flower, a smaller one and a bud.
pub fn flowering(p: &mut Pen, bloom: Bloom, leaf_size: Spot, form: Form) {
    let (height, lean) = (p.range(165., 205.), p.range(5., 25.));
    let (side, bud) = ((-p.range(38., 52.), -height * 0.64), (lean + 38., -height * 0.62));
    p.stem(&bow((0., -14.), (4., bud.1 * 0.6), bud), 2., STALK);
    p.at(bud, 1., 0.5, |p| {
        p.solid(&ellipse((0., -10.), 7.5, 12.), 0xe0c890, STALK);
        [-0.4, 0.4].into_iter().for_each(|angle| foliage(p, ORIGIN, angle, (20., 3.5), STRAP));
    });
    p.stem(&bow((0., -14.), (-8., side.1 * 0.7), side), 2.4, STALK);
    shoot(p, (lean, -height), if leaf_size.0 > 100. { 4 } else { 6 }, leaf_size, form);
    p.at(side, 0.68, -0.55, |p| p.squashed(1., 0.8, bloom));
    p.at((lean, -height), 1., lean / 80., |p| p.squashed(1., 0.92, bloom));
}

/// A bell that hangs from the origin, 38 units long.
fn bell(p: &mut Pen, colour: Colour) {
    p.solid(&symmetric("M 0 0 C 9 2 8 20 13 32 Q 8 36 0 36"), colour.light(0.3), colour);
    p.at((0., 32.), 1., 0., |p| {
        p.squashed(1., 0.55, |p| {
            whorl(p, 5, (14., 7.), PETAL, [deep(colour, 1.), colour, colour.light(0.65)])
        });
        p.speckle(&ellipse(ORIGIN, 8., 5.), 7, 0.9, deep(colour, 1.4));
    });
}

pub fn foxglove(p: &mut Pen) {
    let colour = p.pick(&[0xcc6a9e, 0xd888a8, 0x7c84cc]);
    let curve = shoot(p, (16., -285.), 0, ORIGIN, OVATE);
    for (i, t) in steps(4).rev().enumerate() {
        foliage(p, along(&curve, t * 0.2), [0.8, -0.85][i % 2], (82. - t * 20., 17.), TOOTHED);
    }
    for (i, t) in steps(23).enumerate() {
        let (spot, angle) =
            (along(&curve, 0.47 + t * 0.53), [0.9, -0.9, 0.15][i % 3] + p.jitter(0.2));
        let tone = colour.mix(0xc8d088, t.powi(4));
        p.at(spot, lerp(1.2, 0.35, t), angle, |p| bell(p, tone));
    }
}

pub fn bluebell(p: &mut Pen) {
    let (colour, width) = p.pick(&[(0x6474c8, 6.), (0xf6f2e4, 17.)]);
    for angle in [-0.35, 0.2, -0.1] {
        foliage(p, ORIGIN, angle, (p.range(95., 130.), width), STRAP);
    }
    let curve = bow(ORIGIN, (-10., -220.), (68., -158.));
    p.stem(&curve, 2.2, STALK);
    for (i, t) in steps(8).enumerate() {
        p.at(along(&curve, 0.42 + 0.58 * t), 0.72 - 0.15 * t, [-0.55, 0.4][i % 2], |p| {
            bell(p, colour)
        });
    }
}

pub fn fern(p: &mut Pen) {
    let curve = bow(ORIGIN, (-24., -160.), (p.range(25., 60.), -270.));
    let colour = green(p);
    for t in steps(18) {
        let (root, next) = (along(&curve, 0.12 + t * 0.86), along(&curve, 0.14 + t * 0.86));
        let heading = (next.0 - root.0).atan2(root.1 - next.1);
        let length = 9. + 54. * (PI * (0.22 + 0.78 * t)).sin();
        for side in [-1., 1.] {
            p.blade(
                root,
                heading + side * (1.4 - t * 0.5),
                (length, 2.2 + length * 0.078),
                -side * 0.15,
                PINNA,
                tones(colour.mix(0xb8c050, t * 0.5)),
            );
        }
    }
    p.stem(&curve, 1.2, 0x8c8c44);
}

pub fn wheat(p: &mut Pen) {
    for lean in [-0.14, 0.1] {
        p.at(ORIGIN, 1. + lean, lean, |p| {
            p.stem(&[ORIGIN, (0., -100.)], 1.6, 0xc8ac58);
            p.blade((0., -20.), lean * 2., (70., 3.), lean * 2., STRAP, tones(0xb4ac58));
            for (i, t) in steps(15).rev().enumerate() {
                let (root, side) = ((0., -92. - t * 52.), [1., -1.][i % 2]);
                p.hatch(&[root, polar(root, 44., side * 0.3)]);
                p.blade(root, side * 0.5, (16., 3.8), 0., STRAP, tones(0xdcb45a));
            }
        });
    }
}

/// A bouquet of `blooms` about 480 units wide, tied with a ribbon at the origin.
pub fn bouquet(p: &mut Pen, blooms: &[Bloom]) {
    for t in steps(11) {
        let x = t * 2. - 1.;
        p.stem(
            &bow((x * 70., -130.), (-x * 12., 10.), (-x * 42., p.range(70., 100.))),
            4.,
            green(p),
        );
    }
    for (i, angle) in [-0.95, 0.95, -0.62, 0.66, -0.33, 0.36, -0.08, 0.12].into_iter().enumerate() {
        let spray = [fern, fern, foxglove, foxglove, fern, fern, foxglove, wheat][i];
        p.at(
            polar(ORIGIN, 185. - 215. * angle * angle, angle),
            angle.signum() * 1.05,
            angle,
            spray,
        );
    }
    p.dot((0., -205.), 125., 0x2c4028);
    for i in (16..70).rev() {
        let angle = i as f32 * 2.4;
        let (x, y) = polar(ORIGIN, (i as f32).sqrt() * 16., angle);
        let colour = deep(green(p), 0.55 - i as f32 / 130.);
        p.blade(
            (x, y - 205.),
            angle + p.jitter(0.5),
            (p.range(65., 90.), 20.),
            p.jitter(0.2),
            TOOTHED,
            tones(colour),
        );
    }
    let turn = p.range(0., TAU);
    for i in (0..15).rev() {
        let (x, y) =
            polar(ORIGIN, (i as f32).sqrt() * 43. + i.min(1) as f32 * 20., turn + i as f32 * 2.4);
        p.strain += 1 + p.below(2);
        p.at(
            (x, y * 0.86 - 228.),
            1.3 - (i as f32).sqrt() * 0.12,
            x / 230.,
            blooms[i % blooms.len()],
        );
    }
    let silk = p.pick(&[0x5a86b4, 0xb83c48, 0x4a8c94]);
    for side in [-1., 1.] {
        p.at((0., 12.), side, side * 0.1, |p| {
            p.solid(
                &trail("M 0 0 C 40 10 25 55 78 62 L 66 68 L 72 82 C 15 70 25 22 0 0"),
                silk.light(0.3),
                silk,
            );
            p.blade(ORIGIN, 1.4, (62., 17.), 0.1, PETAL, tones(silk));
            p.blade((8., 1.), 1.55, (44., 5.), 0., PETAL, tones(deep(silk, 0.9)));
        });
    }
    p.solid(&ellipse((0., 12.), 11., 10.), silk.light(0.3), silk);
}
