//! The track and the station's buildings.

use super::super::super::kit::*;
use super::super::super::motifs::flowers::fern;
use super::{look::*, passengers, platform, space::*};

const TRIM: Colour = 0xf8e8c4;
const SLATE: Colour = 0x626880;

pub fn permanent_way(b: &mut Brush, look: &Look) {
    let ballast = look.exposed(0x8c7868);
    b.fade(&rect(0., HORIZON + 25., WIDTH, HEIGHT), &[ballast, ballast.dark(0.6)]);
    for _ in 0..9000 {
        let point = [b.range(-1.6, 5.), -0.12, -6.5 + 40. * b.range(0., 1.).powi(3)];
        let tone = b.pick(&[ballast, ballast.light(0.4), 0x504850, 0xa87c58, 0x8c8c98]);
        stand(b, point, |b| b.fill(&leaf((0., 0.), b.range(7., 13.), 6., b.range(1., 2.2)), tone));
    }
    for centre in [0., 3.3] {
        for z in (0..56).rev().map(|i| i as f32 * 0.72 - 6.5) {
            let timber = b.vary(0x5c402e, 0.2);
            cuboid(b, [centre - 1.25, -0.16, z], [centre + 1.25, -0.1, z + 0.27], timber);
            for _ in 0..if z < 6. { 7 } else { 0 } {
                let grain = rect(centre + b.range(-1.2, 0.4), z + b.range(0., 0.25), 0.8, 0.014);
                level(-0.1).fill(b, &grain, b.pick(&[0x302028, look.exposed(0xa88868)]));
            }
            for x in [centre - 0.75, centre + 0.75] {
                cuboid(b, [x - 0.15, -0.1, z + 0.05], [x + 0.17, -0.05, z + 0.22], 0x48302c);
            }
        }
        for x in [centre - 0.75, centre + 0.75] {
            side(x + 0.035).fill(b, &rect(-7., -0.09, 200., 0.12), 0x6c3820);
            level(0.03).fill(b, &rect(x - 0.04, -7., 0.075, 200.), look.sky[1].light(0.55));
        }
    }
    for _ in 0..46 {
        stand(b, [1.65 + b.jitter(0.3), -0.1, b.range(-5., 0.)], |b| {
            for _ in 0..12 {
                let (height, lean) = (b.range(8., 26.), b.jitter(0.7));
                b.fill(&leaf((0., 0.), height, 1.6, lean), b.vary(look.foliage[1], 0.4));
                if b.chance(0.16) {
                    b.dot(polar((0., 0.), height, lean), 1.8, b.pick(&look.blooms));
                }
            }
        });
    }
    side(-1.6).courses(b, &rect(-4.5, -0.1, 9., 0.95), (0.42, 0.16), look.wall.dark(0.3));
    b.fade(&side(-1.6).map(&rect(-6., 0.55, 12., 0.3)), &[INK.alpha(0.35), INK.alpha(0.45)]);
    for _ in 0..12 {
        let point = [-1.45, -0.02, b.range(-4.6, -1.)];
        stand(b, point, |b| {
            for _ in 0..5 {
                let green = b.vary(look.foliage[1], 0.3);
                b.at((0., 8.), b.range(0.18, 0.36), b.jitter(0.9), |b| fern(b, green));
            }
        });
    }
    level(0.9).courses(b, &rect(-6.5, -4., 5., 12.), (0.7, 0.9), look.exposed(0xbca488));
    cuboid(b, [-1.75, 0.8, -6.], [-1.5, 0.91, 18.], TRIM);
}

/// Paints a window of small panes, with its bottom left corner at the plane's origin.
fn window(b: &mut Brush, look: &Look, wall: Plane, width: f32, height: f32) {
    b.fade(&wall.map(&rect(0., 0., width, height)), &look.glazing());
    let drapes = svg(
        "M0 0 L0 1 L0.4 1 Q0.3 0.5 0.1 0.35 L0.16 0 Z M1 0 L1 1 L0.6 1 Q0.7 0.5 0.9 0.35 L0.84 0 Z",
    );
    if width >= 1. {
        Plane(wall.0, wall.1, [0., height, 0.]).panel(b, &drapes, b.pick(&[0xd8c8b0, 0xb86860]));
    }
    wall.fill(b, &rect(0., height * 0.86, width, height * 0.14), INK.alpha(0.4));
    for i in 0..6 {
        let (u, v) = ((i % 2) as f32 * width / 2., (i / 2) as f32 * height / 3.);
        wall.line(b, &rect(u, v, width / 2., height / 3.), 0.03, TRIM);
    }
    wall.line(b, &rect(0., 0., width, height), 0.07, TRIM);
    wall.panel(b, &rect(-0.12, -0.16, width + 0.24, 0.12), look.joinery);
}

/// Paints a row of pointed boards that hangs from the plane's origin.
fn valance(b: &mut Brush, edge: Plane, length: f32, colour: Colour) {
    let board = svg("M0 0 L0.19 0 L0.19 -0.36 L0.095 -0.52 L0 -0.36 Z");
    for i in 0..(length / 0.2) as usize {
        edge.moved(i as f32 * 0.2, 0.).panel(b, &board, TRIM.dark((i % 2) as f32 * 0.08));
    }
    edge.panel(b, &rect(0., -0.08, length, 0.14), colour);
}

pub fn booking_hall(b: &mut Brush, look: &Look) {
    let wall = side(-6.);
    for z in [7.6, 1.6] {
        front(z).courses(b, &rect(-8., 7., 0.8, 1.7), (0.3, 0.12), look.wall.dark(0.25));
        side(-7.2).courses(b, &rect(z, 7., 1., 1.7), (0.3, 0.12), look.wall);
        cuboid(b, [-8.1, 8.6, z - 0.1], [-7.1, 8.75, z + 1.1], TRIM);
        for pot in [0.8, 0.25] {
            turned(
                b,
                level(8.75).moved(-7.4, z + pot),
                &[(0., 0.15), (0.45, 0.11), (0.5, 0.15)],
                0xc86c40,
            );
        }
    }
    wall.courses(b, &rect(-1.5, 0.9, 10.5, 5.4), (0.36, 0.13), look.wall);
    let pitch = Plane([-5.8, 6.2, 0.], [0., 0., 1.], [-0.75, 0.66, 0.]);
    pitch.courses(b, &rect(-1.7, 0., 11., 2.6), (0.34, 0.26), look.exposed(SLATE));
    pitch.line(b, &svg("M-1.7 0 L9.3 0"), 0.1, look.joinery);
    wall.courses(b, &svg("M2.2 6 L6.2 6 L6.2 6.3 L4.2 8.1 L2.2 6.3 Z"), (0.36, 0.13), look.wall);
    let gable = svg("M2 6.15 L4.2 8.2 L6.4 6.15 M4.2 7.8 L4.2 8.7");
    side(-5.85).line(b, &gable, 0.2, look.joinery);
    side(-5.8).line(b, &gable, 0.07, TRIM);
    let clock = wall.moved(4.2, 6.7);
    clock.panel(b, &oval((0., 0.), 0.68, 0.56), look.joinery);
    clock.fill(b, &oval((0., 0.), 0.56, 0.46), CREAM);
    for hour in 0..12 {
        let mark = [0.33, 0.41].map(|reach| polar((0., 0.), reach, TAU * hour as f32 / 12.));
        clock.line(b, &polyline(mark.map(|(u, v)| (u * 1.2, v))), 0.025, IRON);
    }
    let hand = |length| polar((0., 0.), length, b.jitter(PI));
    clock.line(b, &polyline([hand(0.24), (0., 0.), hand(0.36)]), 0.035, IRON);
    for (bay, z) in [0.5, 2.6, 4.7, 6.9].into_iter().enumerate() {
        window(b, look, wall.moved(z, 4.85), 1., 1.05);
        if bay == 1 {
            wall.panel(b, &rect(z - 0.1, 0.9, 1.2, 2.4), look.joinery);
            window(b, look, wall.moved(z + 0.1, 2.1), 0.8, 1.);
        } else {
            window(b, look, wall.moved(z, 1.9), 1., 1.4);
        }
        let poster = wall.moved(z + 1.2, 1.9);
        b.fade(&poster.map(&rect(0., 0., 0.62, 1.)), &[0x48a0d8, 0xffe8a0, b.pick(&BRIGHTS)]);
        poster.fill(b, &oval((b.range(0.15, 0.45), 0.75), 0.1, 0.09), 0xf87830);
        let view = b.pick(&[
            "M0 0.25 L0 0.5 L0.2 0.72 L0.34 0.5 L0.46 0.62 L0.62 0.4 L0.62 0.25 Z",
            "M0 0.25 L0 0.42 L0.12 0.42 L0.16 0.8 L0.24 0.8 L0.28 0.42 L0.62 0.32 L0.62 0.25 Z",
        ]);
        poster.panel(b, &svg(view), b.pick(&[0x387858, 0x585c9c]));
        poster.fill(b, &rect(0., 0., 0.62, 0.22), CREAM);
        poster.moved(0.31, 0.11).write(b, b.pick(&["DALE", "WOLD"]), 0.12, look.facing, IRON);
        poster.line(b, &rect(0., 0., 0.62, 1.), 0.04, IRON);
    }
    b.fade(
        &wall.map(&rect(-1.5, 2.2, 10.5, 2.2)),
        &[INK.alpha(0.7), INK.alpha(0.3), INK.alpha(0.)],
    );
    let eaves = wall.map(&rect(-1.5, 5.85, 3.6, 0.3));
    b.soft(&eaves, 4., INK.alpha(0.5));
    for i in 0..12 {
        let z = [0.55, 2.65, 4.75, 6.95][i / 3] + (2 - i % 3) as f32 * 0.4;
        stand(b, [-5.85, 4.88, z], |b| platform::posy(b, look, 22.));
    }
    let canopy = Plane([-3.9, 4.15, 0.], [0., 0., 1.], [-0.97, 0.26, 0.]);
    canopy.courses(b, &rect(-1.5, 0., 10.5, 2.15), (0.5, 2.2), look.exposed(0x8ca4b0));
    for z in [7., 3.6, 0.2] {
        turned(
            b,
            level(0.9).moved(-4., z),
            &[(0., 0.13), (0.7, 0.11), (0.8, 0.06), (3., 0.05)],
            look.joinery,
        );
        let bracket = svg("M-0.8 3.8 Q0 3.8 0 3 Q0 3.8 0.8 3.8");
        side(-4.).moved(z, 0.).line(b, &bracket, 0.05, look.joinery);
        rod(b, [-3.9, 3.8, z + 1.], [-3.9, 3.2, z + 1.], 0.02, IRON);
        stand(b, [-3.9, 3.1, z + 1.], |b| platform::posy(b, look, 30.));
    }
    valance(b, side(-3.9).moved(-1.5, 4.15), 10.5, look.joinery);
}

pub fn footbridge(b: &mut Brush, look: &Look) {
    let deck = |x: f32| 5.3 - 0.035 * (x - 1.6).powi(2);
    for (z, tone) in [(18.6, look.joinery.dark(0.35)), (17., look.joinery)] {
        for x in [-3., 5.6].into_iter().filter(|&x| x > 0. || z < 18.) {
            rod(b, [x, if x > 0. { 0.9 } else { 3.8 }, z], [x, deck(x) + 1.3, z], 0.2, tone);
        }
        for x in (0..29).map(|i| i as f32 * 0.45 - 5.) {
            let (next, from, to) = (x + 0.45, deck(x), deck(x + 0.45));
            front(z).line(
                b,
                &polyline([(x, from), (next, to + 1.), (next, to), (x, from + 1.)]),
                0.05,
                TRIM.mix(tone, z / 4. - 4.25),
            );
            rod(b, [x, from + 1., z], [next, to + 1., z], 0.1, look.exposed(tone));
            front(z).panel(
                b,
                &polygon([(x, from), (next, to), (next, to - 0.36), (x, from - 0.36)]),
                tone,
            );
            b.dot(see([x, from - 0.18, z]), 1.4, TRIM);
        }
        for _ in 0..if z > 18. { 3 } else { 0 } {
            let x = b.range(0., 5.);
            stand(b, [x, deck(x) - 0.1, 17.8], passengers::traveller);
        }
    }
}

pub fn signal_box(b: &mut Brush, look: &Look) {
    let (wall, left) = (front(14.), 6.5);
    wall.courses(b, &rect(left, 0.9, 3.4, 2.3), (0.32, 0.12), look.wall);
    wall.courses(b, &svg("M6.5 3.2 L9.9 3.2 L9.9 5.3 L8.2 6.5 L6.5 5.3 Z"), (4., 0.16), TRIM);
    for i in 0..4 {
        window(b, look, wall.moved(left + 0.12 + i as f32 * 0.8, 3.95), 0.72, 1.15);
    }
    wall.panel(b, &rect(7.9, 0.9, 0.7, 1.6), look.joinery);
    wall.line(
        b,
        &svg("M6.5 5.3 L6.5 3.2 L9.9 3.2 M6.5 5.3 L9.9 5.3 M8.2 5.3 L8.2 7.1"),
        0.11,
        look.joinery,
    );
    wall.line(b, &svg("M6.2 5.25 L8.2 6.65 L10.2 5.25"), 0.2, look.exposed(SLATE));
    wall.line(b, &svg("M6.25 5.13 L8.2 6.5 L10.15 5.13"), 0.12, look.joinery);
    for x in [6.9, 7.3, 7.7] {
        wall.panel(
            b,
            &polygon([(x - 0.1, 2.78), (x + 0.1, 2.78), (x + 0.14, 3.05), (x - 0.14, 3.05)]),
            0xd82c24,
        );
    }
}

pub fn signal(b: &mut Brush, _: &Look) {
    stand(b, [5.4, 0.9, 11.], |b| {
        b.model(&svg("M-9 0 L-6 -640 L0 -690 L6 -640 L9 0 Z"), CREAM);
        b.line(&svg("M-9 0 L-6 -640 L0 -690 M14 -600 L16 -100"), 2.5, 0x58546c);
        b.model(&rect(-10., -110., 20., 110.), IRON);
        for (y, colour) in [(-610., 0xd82c24), (-510., GOLD)] {
            b.at((0., y), 1., b.pick(&[0., -0.6]), |b| {
                b.model(&rect(-105., -11., 110., 22.), colour);
                b.fill(&rect(-86., -11., 14., 22.), CREAM);
                b.fill(&oval((22., 8.), 17., 24.), IRON);
                b.dot((24., -3.), 8., 0xff5040);
                b.dot((22., 18.), 8., 0x48d8a8);
            });
        }
    });
}
