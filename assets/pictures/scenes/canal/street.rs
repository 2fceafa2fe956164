//! The quay and its bridge, with their bicycles, lamps and people. Sizes are in decimetres.

use super::super::super::kit::*;
use super::{greenery::flowers, houses::brickwork, view::*};

/// Half the length of the bridge.
const SPAN: f32 = 105.;
/// The middle, half-width and height of each arch.
const ARCHES: [[f32; 3]; 3] = [[0., 25., 26.], [-51., 18., 19.], [51., 18., 19.]];
const CLOTHES: [Colour; 7] = [0xc8302c, 0x2c6ca8, 0xe8b030, 0x2c8470, 0xe8e0d0, 0xe07030, 0x84487c];

/// The height of the roadway above the water.
fn deck(x: f32) -> f32 {
    STREET + 9.5 * (1. + (PI * (x / SPAN).clamp(-1., 1.)).cos())
}

/// The height of the opening under the bridge, which is 0 outside the arches.
fn opening(x: f32) -> f32 {
    ARCHES
        .iter()
        .map(|[middle, half, rise]| rise * (1. - ((x - middle) / half).powi(2)).max(0.).sqrt())
        .sum()
}

pub fn bridge(b: &mut Brush, view: &View) {
    for [middle, half, rise] in ARCHES {
        let rim = |z: f32| {
            (0..=20)
                .map(move |i| i as f32 * PI / 20.)
                .map(move |t| view.project(middle + half * t.cos(), rise * t.sin(), z))
        };
        b.fill(&polygon(rim(QUAY).chain(rim(QUAY + 34.).rev())), 0x2c2428.mix(view.sun, 0.1));
    }
    let mut wall = Wall { b, view: *view, origin: (0., QUAY), heading: (1., 0.) };
    let edge = |height: fn(f32) -> f32| {
        (-560..=560).map(move |i| (i as f32 / 2., height(i as f32 / 2.) - STREET))
    };
    let face = polygon(edge(deck).chain(edge(|x| opening(x) - 0.4).rev()));
    let brick = wall.b.pick(&[0x9c5038, 0x8c5844, 0xa86040]);
    wall.fill(&face, brick.light(0.15));
    brickwork(&mut wall, 280., (-STREET, 20.), brick, |(x, y)| {
        (opening(x) + 0.9..deck(x)).contains(&(y + STREET))
    });
    wall.fade(&face, &[view.sun.alpha(0.2), view.shade.alpha(0.08), 0x14281c.alpha(0.5)]);
    wall.line(&polyline(edge(|x| deck(x) - 1.3)), 1.8, IRON.alpha(0.45));
    wall.line(
        &polyline(edge(deck)),
        1.9,
        if wall.b.season() == Season::Winter { SNOW } else { 0xd0c4ac },
    );
    view.stand(b, [0., 0., QUAY], |b| {
        ARCHES.into_iter().for_each(|arch| arch_stones(b, view, arch));
        for x in [-200., -150., -112., -62., -14., 30., 36., 88., 135., 190.] {
            let x = x + b.jitter(if (30.0..40.).contains(&x) { 0.5 } else { 9. });
            b.at((x, -deck(x) - 0.5), b.pick(&[-1., 1.]) * b.range(0.92, 1.05), 0., person);
        }
        railing(b);
        for _ in 0..160 {
            let x = b.jitter(270.);
            let drop = b.range(3., 11.).min(deck(x) - opening(x) - 7.);
            b.fill(
                &leaf((x, 1. - deck(x)), drop.max(1.), b.range(0.5, 2.5), PI),
                b.pick(&[IRON, 0x486030, TRIM]).alpha(0.16),
            );
        }
        for i in -13..13 {
            let x = i as f32 * 19. + b.jitter(4.);
            if b.chance(if x.abs() < 85. { 0.9 } else { 0.55 }) {
                let slope = ((deck(x - 5.) - deck(x + 5.)) / 10.).atan();
                b.at((x, -deck(x) - 0.9), b.pick(&[-1.1, 1.1]), slope, bicycle);
            }
        }
        for x in [-76., -29., 29., 76.] {
            b.at((x, -deck(x)), 1., 0., |b| lamp(b, view));
            flowers(b, (x, 1. - deck(x)), (7., 3.4));
        }
        for _ in 0..14 {
            flowers(
                b,
                (b.pick(&[-1., 1.]) * b.range(90., 260.), -b.range(12., 14.)),
                (b.range(2., 6.), 2.5),
            );
        }
    });
}

fn arch_stones(b: &mut Brush, view: &View, [middle, half, rise]: [f32; 3]) {
    let stones = half as usize;
    let spot = |step: f32, out: f32| {
        let turn = step * PI / stones as f32;
        (middle + (half + out) * turn.cos(), -(rise + out) * turn.sin())
    };
    for i in 0..stones {
        let (step, depth) = (i as f32, [4.2, 3.][i % 2]);
        let stone = polygon([
            spot(step, -0.4),
            spot(step, depth),
            spot(step + 1., depth),
            spot(step + 1., -0.4),
        ]);
        b.fill(
            &stone,
            b.vary(0xd8ccb4, 0.2).mix(0x48503c, (0.6 + spot(step + 0.5, 0.).1 / 18.).max(0.)),
        );
        b.line(&stone, 0.22, 0x54443c);
    }
    for i in (0..=stones).filter(|_| view.lamps > 0.2) {
        b.glow(spot(i as f32, 0.), 2.6, 0xffc050, view.lamps);
        b.dot(spot(i as f32, 0.), 0.5, 0xfff4c8);
    }
}

fn railing(b: &mut Brush) {
    for height in [3., 9.5] {
        b.line(
            &polyline((-35..=35).map(|i| i as f32 * 3.).map(|x| (x, -deck(x) - height))),
            0.55,
            IRON,
        );
    }
    for i in -35..=35 {
        let (x, is_post) = (i as f32 * 3., i % 5 == 0);
        let (width, height) = if is_post { (0.9, 11.) } else { (0.24, 9.5) };
        b.rule((x, -deck(x) - 1.), (x, -deck(x) - height), width, IRON);
    }
}

pub fn bicycle(b: &mut Brush) {
    for x in [-5.5, 5.5] {
        (0..6).for_each(|i| {
            b.rule(
                polar((x, -3.5), 3.3, i as f32 * 0.52),
                polar((x, -3.5), -3.3, i as f32 * 0.52),
                0.08,
                TRIM,
            )
        });
        b.line(&oval((x, -3.5), 3.4, 3.4), 0.6, IRON);
        b.line(&oval((x, -3.5), 2.95, 2.95), 0.22, TRIM);
    }
    let frame = svg(
        "M -2.8 -9.4 L -1 -3.2 L -5.5 -3.5 L -2.5 -8 M -1 -3.2 L 4 -8 M -1.5 -5 Q 2 -5.5 3.8 -9 M 5.5 -3.5 L 3.4 -10.5",
    );
    b.line(&frame, 0.85, IRON);
    b.line(&frame, 0.6, b.pick(&CLOTHES).light(0.1));
    b.line(&svg("M 3.4 -10.5 Q 3.4 -11.8 1.2 -11.2 M -8.5 -7.6 L -3 -7.6"), 0.4, 0xc8ccd0);
    b.rule((-4., -9.8), (-1.8, -9.7), 0.9, 0x5c341c);
    if b.chance(0.35) {
        b.model(&rect(4.4, -10.4, 3.8, 2.8), 0xc89850);
        flowers(b, (6.3, -11.), (2., 1.2));
    }
}

pub fn person(b: &mut Brush) {
    let stride = b.range(0.8, 2.4);
    for foot in [-stride, stride] {
        b.line(
            &polyline([(0., -8.), (foot * 0.6 + 0.3, -4.), (foot, -0.4), (foot + 0.7, -0.4)]),
            1.2,
            0x2c3448,
        );
    }
    let coat = b.pick(&CLOTHES);
    b.model(&svg("M -1.2 -14.6 Q -2.4 -13 -2.3 -6.5 L 2.2 -6.5 Q 2 -13 1 -14.6 Z"), coat);
    b.line(&svg("M 0 -13.5 L 0.2 -10.6 L 2 -9"), 1., coat.dark(0.3));
    b.dot((-0.1, -16.2), 1.35, b.pick(&[0x3c281c, 0xd8b060, 0xc0bcb8]));
    b.fill(&oval((0.4, -15.7), 0.95, 1.15), b.pick(&[0xe8b490, 0xe8b490, 0x9c6844]));
}

fn lamp(b: &mut Brush, view: &View) {
    b.fill(
        &svg("M -1.3 0 L -0.9 -7 L -0.4 -9 L -0.3 -27 L 0.3 -27 L 0.4 -9 L 0.9 -7 L 1.3 0 Z"),
        IRON,
    );
    b.glow((0., -29.5), 14., 0xffc860, view.lamps);
    let lantern = svg("M -1.2 -27 L -2.2 -32 L 2.2 -32 L 1.2 -27 Z");
    b.fill(&lantern, if view.lamps > 0. { 0xffeca8 } else { 0xd0e0e4 });
    b.line(&lantern, 0.35, IRON);
    b.fill(&svg("M -2.8 -32 L -0.7 -34 L 0 -36 L 0.7 -34 L 2.8 -32 Z"), IRON);
    b.rule((-2., -25.), (2., -25.), 0.35, IRON);
}
