//! Flower heads. Each is about 50 units in radius and covers the origin, where its stem ends.

use super::super::super::kit::*;
use super::pen::*;

pub type Bloom = fn(&mut Pen);
const YELLOW: Colour = 0xeab92c;

/// A ring of `count` petals, each of roughly the length and half-width in `size`.
pub fn whorl(p: &mut Pen, count: usize, size: Spot, form: Form, tones: [Colour; 3]) {
    let turn = p.range(0., TAU);
    for i in (0..count).step_by(2).chain((1..count).step_by(2)) {
        let angle = turn + TAU * (i as f32 + p.jitter(0.14)) / count as f32;
        p.blade(ORIGIN, angle, (size.0 * p.range(0.9, 1.08), size.1), p.jitter(0.1), form, tones);
    }
}

fn stamens(p: &mut Pen, reach: f32, colour: Colour) {
    for t in steps(44) {
        let tip = polar(ORIGIN, reach * p.range(0.65, 1.), t * TAU);
        p.line(&[ORIGIN, tip], 0.6, colour);
        p.dot(tip, 1.5, SEPIA);
        p.dot(tip, 1.1, colour);
    }
    p.berry(ORIGIN, reach * 0.4, 0x93a55a);
    for t in steps(9) {
        p.hatch(&[ORIGIN, polar(ORIGIN, reach * 0.4, t * TAU)]);
    }
}

fn disc(p: &mut Pen, radius: f32, heart: Colour, rim: Colour) {
    p.berry(ORIGIN, radius, deep(rim, 0.6));
    let count = (radius * radius / 3.) as usize;
    for i in 0..count {
        let out = (i as f32 / count as f32).sqrt();
        let (x, y) = polar(ORIGIN, out * radius, i as f32 * 2.4);
        p.dot((x + 0.4, y + 0.5), 1.4, SEPIA.alpha(0.7));
        p.dot((x, y), 1.15, ramp(&[heart, heart, rim], out).light(p.range(0., 0.2)));
    }
}

pub fn rose(p: &mut Pen) {
    let colour = p.variety(&[0xe8879a, 0xd4506e, 0xf0a9a8, 0xf2c478]);
    let shades = [deep(colour, 1.), deep(colour, 0.25), colour.light(0.6)];
    whorl(p, 7, (55., 24.), PETAL, shades);
    whorl(p, 6, (45., 22.), PETAL, shades);
    for t in steps(5) {
        let size = lerp(33., 7., t);
        let inner = [deep(colour, 1.3), deep(colour, 0.5 + t * 0.4), colour.light(0.55 - t * 0.4)];
        p.at((0., -6. - 7. * t), 1., 0., |p| {
            p.squashed(1., 0.82, |p| whorl(p, 5, (size, size * 0.62), PETAL, inner))
        });
    }
    for (angle, length) in [(-0.75, 40.), (0.8, 40.), (-0.25, 29.), (0.45, 24.)] {
        p.blade(
            (0., 26.),
            angle,
            (length, 17.),
            -angle * 0.15,
            PETAL,
            [deep(colour, 0.6), colour.light(0.15), shades[2]],
        );
    }
}

pub fn peony(p: &mut Pen) {
    let colour = p.variety(&[0xc93552, 0xe77c98, 0xf3cdbf]);
    for (ring, count) in [8, 9, 10, 9, 8].into_iter().enumerate() {
        let size = 60. - 9.5 * ring as f32;
        let shades = [deep(colour, 1.2), deep(colour, 0.3), colour.light(0.45)];
        p.at((0., -2. * ring as f32), 1., 0., |p| {
            whorl(p, count, (size, size * 0.38), FRILL, shades)
        });
    }
    p.at((0., -9.), 0.8, 0., |p| stamens(p, 13., YELLOW));
}

pub fn poppy(p: &mut Pen) {
    whorl(p, 3, (50., 38.), FRILL, tones(0xd2351f));
    whorl(p, 3, (43., 33.), FRILL, [0x7a1418, 0xe0452a, 0xf07c48]);
    whorl(p, 4, (20., 8.), FRILL, [SEPIA, 0x2a1a2c, 0x50182a]);
    stamens(p, 17., 0x504a6a);
}

pub fn anemone(p: &mut Pen) {
    let colour = p.variety(&[0x5f58ae, 0x8d4a9c, 0x4a70b8]);
    whorl(p, 5, (44., 21.), PETAL, tones(colour));
    whorl(p, 5, (37., 17.), PETAL, [CREAM, colour.light(0.15), colour]);
    stamens(p, 14., 0x2a2444);
}

pub fn hellebore(p: &mut Pen) {
    let colour = p.variety(&[0xfaf2e0, 0xf2c4c4, 0xb9688a]);
    whorl(p, 5, (42., 21.), PETAL, [0xa9b466, colour.light(0.4), colour]);
    stamens(p, 15., YELLOW);
}

pub fn sunflower(p: &mut Pen) {
    whorl(p, 19, (64., 9.), STRAP, tones(0xe09a1c));
    whorl(p, 19, (57., 8.), STRAP, tones(0xf2bd2a));
    disc(p, 26., 0x5a4a1c, 0xb06a20);
}

pub fn daisy(p: &mut Pen) {
    let colour = p.variety(&[0xfdf8ea, 0xfdf8ea, 0xb49ad4]);
    whorl(p, 22, (40., 4.6), PETAL, [colour.mix(0x707a70, 0.5), colour, colour.light(0.3)]);
    disc(p, 11., 0xc9b830, YELLOW);
}

pub fn dahlia(p: &mut Pen) {
    let colour = p.variety(&[0xe0702a, 0xa82a50, 0xe49a4a]);
    for t in steps(6) {
        let size = lerp(52., 9., t);
        p.at((0., -6. * t), 1., 0., |p| {
            whorl(
                p,
                lerp(17., 8., t) as usize,
                (size, 3. + size * 0.12),
                PETAL,
                tones(deep(colour, t * 0.3)),
            )
        });
    }
}

pub fn cornflower(p: &mut Pen) {
    for t in steps(8) {
        for fork in [-0.55, 0.55, -0.2, 0.2] {
            let angle = t * 5.6;
            p.blade(
                polar(ORIGIN, 11., angle),
                angle + fork * 0.8,
                (p.range(21., 27.), 3.6),
                0.,
                STRAP,
                tones(0x4678d0),
            );
        }
    }
    whorl(p, 14, (15., 2.), STRAP, tones(0x6a3f9c));
}

pub fn lily(p: &mut Pen) {
    let colour = p.variety(&[0xec8428, 0xf0a03a, 0xec9cac]);
    for i in [0., 2., 4., 1., 3., 5.] {
        p.at(ORIGIN, 1., i * TAU / 6., |p| {
            p.blade(
                ORIGIN,
                0.,
                (58., 13.),
                p.jitter(0.2),
                STRAP,
                [0xd8c850, colour, deep(colour, 0.3)],
            );
            p.at((0., -23.), 1., 0., |p| p.speckle(&ellipse(ORIGIN, 8., 14.), 14, 1.1, 0x5a1c18));
        });
    }
    for t in steps(5) {
        let tip = polar(ORIGIN, p.range(26., 36.), t * 1.8 - 0.6);
        p.stem(&bow(ORIGIN, (tip.0 * 0.2, tip.1 * 0.7), tip), 0.8, 0xe8e4a0);
        p.solid(&ellipse(tip, 4.5, 1.8), 0x9a4a1c, 0x6a2a14);
    }
}

pub fn tulip(p: &mut Pen) {
    let (ground, flame) =
        p.variety(&[(0xfaf0dc, 0xb81e38), (0xf4c840, 0xc4301c), (0xf6e8e0, 0x6e2a6c)]);
    for (angle, bend) in [(-0.2, 0.05), (0.22, 0.), (-0.52, 0.26), (0.55, -0.24), (0.03, 0.02)] {
        p.at((0., 24.), 1., angle, |p| {
            let shade = if angle.abs() > 0.1 && angle.abs() < 0.3 { 0.5 } else { 0. };
            p.blade(ORIGIN, 0., (78., 20.), bend, STRAP, tones(ground.mix(flame, shade)));
            for t in steps(15) {
                let (side, reach) = (t * 2. - 1., p.range(0.65, 0.95) - (t - 0.5).abs() * 0.4);
                let streak: Vec<Spot> = steps(9)
                    .map(|u| u * reach)
                    .map(|u| (bend * 78. * u * u + side * 17. * (PI * u).sin(), -78. * u))
                    .collect();
                p.fill(
                    &[&streak[..], &[between(streak[5], (bend * 24., -43.), 0.3)]].concat(),
                    flame.alpha(0.35),
                );
                p.line(&streak, p.range(0.4, 1.3), flame.alpha(0.7));
            }
        });
    }
}

pub fn iris(p: &mut Pen) {
    let colour = p.variety(&[0x5a4aa8, 0x4862b4, 0x783c94]);
    for (angle, bend) in [(-0.65, 0.35), (0.65, -0.35), (0., 0.)] {
        p.blade(ORIGIN, angle, (52., 17.), bend, FRILL, tones(colour.light(0.35)));
    }
    for (angle, bend) in [(-1.6, -0.5), (1.6, 0.5), (3.1, 0.)] {
        p.blade(ORIGIN, angle, (54., 19.), bend, FRILL, [CREAM, colour, deep(colour, 0.5)]);
        p.blade(ORIGIN, angle, (25., 3.), bend * 0.5, STRAP, tones(YELLOW));
    }
}

pub fn daffodil(p: &mut Pen) {
    let (petals, cup) = p.variety(&[(0xf4d44c, 0xeeac1c), (0xfbf4d8, 0xec8a24)]);
    whorl(p, 6, (46., 14.), STRAP, [petals.mix(0x8a8a30, 0.5), petals, petals.light(0.4)]);
    p.at(ORIGIN, 1., 1.9, |p| {
        p.solid(&symmetric("M 0 8 C 13 8 11 -12 17 -24 L 0 -24"), YELLOW, cup);
        p.at((0., -24.), 1., 0., |p| {
            p.squashed(1., 0.62, |p| whorl(p, 9, (19., 7.), FRILL, tones(cup)))
        });
    });
}

pub fn thistle(p: &mut Pen) {
    for _ in 0..60 {
        let angle = p.jitter(1.);
        p.blade(
            (angle * 6., -16.),
            angle,
            (p.range(22., 38.), 1.8),
            angle * 0.1,
            STRAP,
            tones(0xb458ac),
        );
    }
    p.berry(ORIGIN, 18., 0x6c8a58);
    for row in steps(5) {
        for side in steps(5).map(|t| t * 2. - 1.) {
            let root = (side * 15. * (0.7 + row * 2.).sin(), row * 28. - 10.);
            p.blade(root, side, (12., 2.6), 0., STRAP, tones(0x86a068));
        }
    }
}

pub fn pansy(p: &mut Pen) {
    let (upper, lower) =
        p.variety(&[(0x5c3488, 0xf2cc48), (0x4a4a9c, 0xc4b4e4), (0x8a2438, 0xeeb040)]);
    for angle in [-0.5, 0.5] {
        p.blade(ORIGIN, angle, (42., 23.), 0., PETAL, tones(upper));
    }
    for angle in [-1.5, 1.5, PI] {
        p.blade(
            ORIGIN,
            angle,
            (35., 22.),
            0.,
            PETAL,
            [lower, lower.light(0.2), lower.mix(upper, 0.25)],
        );
        p.blade(ORIGIN, angle, (18., 9.), 0., FRILL, [SEPIA, deep(upper, 0.7), upper]);
    }
    p.berry(ORIGIN, 3., YELLOW);
}

pub fn hydrangea(p: &mut Pen) {
    let colour: Colour = p.variety(&[0x7a9ad8, 0x9a92d4]);
    p.dot(ORIGIN, 40., deep(colour, 1.));
    for i in (0..46).rev() {
        let spot = polar(ORIGIN, (i as f32).sqrt() * 6.5, i as f32 * 2.4);
        let tone =
            colour.mix(0xe4a4c8, p.range(0., 0.5)).light((0.25 - (spot.0 + spot.1) / 170.).max(0.));
        p.at(spot, 1., 0., |p| whorl(p, 4, (11., 5.5), PETAL, tones(tone)));
        p.dot(spot, 1.2, CREAM);
    }
}
