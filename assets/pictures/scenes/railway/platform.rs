//! What stands on the two platforms: luggage, lamps, flowers and people.

use super::super::super::kit::*;
use super::super::super::motifs::flowers::{self, Flower};
use super::{country::foliage, look::*, passengers, space::*};

/// The height of the platforms above the rails.
const FLOOR: f32 = 0.9;
const LEATHERS: [Colour; 6] = [0xa85c2c, 0x7c3424, 0xd0a060, 0x2c5078, 0x386450, 0xa83030];

/// Paints a ball of leaves and small flowers around the origin.
pub fn posy(b: &mut Brush, look: &Look, radius: f32) {
    foliage(b, (0., 0.), radius, 7., 0x40803c);
    let colours = [b.pick(&look.blooms), b.pick(&look.blooms)];
    for _ in 0..(radius * radius / 32.) as usize {
        let spot = polar((0., 0.), radius * b.range(0., 1.).sqrt(), b.jitter(PI));
        b.model(&rosette(spot, 4.4, 4., 5, 0.4), b.pick(&colours));
    }
}

/// Paints a long shadow for something that stands at (x, z) on a platform.
fn shadow(b: &mut Brush, x: f32, z: f32, radius: f32) {
    let floor = level(FLOOR).moved(x, z);
    b.soft(&floor.map(&oval((-radius * 0.6, 0.08), radius * 1.7, radius)), 4., INK.alpha(0.5));
}

/// Paints a strapped case from its lower front left corner and its size.
fn case(b: &mut Brush, [x, y, z]: Point, [wide, high, deep]: Point) {
    let (leather, face) = (b.pick(&LEATHERS), front(z).moved(x, y));
    cuboid(b, [x, y, z], [x + wide, y + high, z + deep], leather);
    b.wash(&face.map(&rect(0., 0., wide, high)), leather.dark(0.15), 9., 1.7);
    face.line(b, &rect(0., 0., wide, high * 0.72), 0.008, leather.dark(0.6));
    face.line(b, &rect(0., 0., wide, high), 0.012, leather.light(0.3));
    for u in [0.2 * wide, 0.8 * wide] {
        let strap = [[x + u, y, z], [x + u, y + high, z], [x + u, y + high, z + deep]];
        b.line(&polyline(strap.map(see)), 5., leather.dark(0.55));
        face.line(b, &rect(u - 0.02, high * 0.55, 0.04, 0.05), 0.01, GOLD);
    }
    face.line(b, &oval((wide / 2., high * 0.62), 0.06, 0.025), 0.016, 0x38201c);
    for _ in 0..3 {
        let (u, v) = (wide * b.range(0.3, 0.65), high * b.range(0.2, 0.4));
        let label =
            if b.chance(0.4) { oval((u, v), 0.04, 0.035) } else { rect(u, v - 0.03, 0.08, 0.05) };
        face.panel(b, &label, b.pick(&BRIGHTS).light(0.3));
        face.line(b, &label, 0.005, CREAM);
    }
}

fn barrow(b: &mut Brush, look: &Look, x: f32, z: f32) {
    b.soft(&level(FLOOR).map(&rect(x - 0.25, z - 0.05, 1.55, 0.75)), 7., INK.alpha(0.65));
    for (u, v) in [(0.2, 0.55), (1.1, 0.55), (0.2, -0.02), (1.1, -0.02)] {
        let hub = front(z + v).moved(x + u, FLOOR + 0.14);
        hub.line(b, &oval((0., 0.), 0.13, 0.13), 0.035, IRON);
        hub.line(
            b,
            &svg("M-0.12 0 L0.12 0 M-0.06 -0.1 L0.06 0.1 M0.06 -0.1 L-0.06 0.1"),
            0.02,
            0xc03028,
        );
    }
    cuboid(b, [x, 1.16, z], [x + 1.3, 1.23, z + 0.62], look.joinery);
    case(b, [x + 0.04, 1.23, z + 0.05], [0.78, 0.38, 0.5]);
    case(b, [x + 0.1, 1.61, z + 0.08], [0.62, 0.18, 0.42]);
    case(b, [x + 0.86, 1.23, z + 0.06], [0.42, 0.28, 0.46]);
    let hatbox = [(0., 0.16), (0.13, 0.16), (0.13, 0.17), (0.18, 0.17), (0.185, 0.)];
    turned(
        b,
        level(1.51).moved(x + 1.07, z + 0.25),
        &hatbox,
        b.pick(&[0xe0a0a0, 0xe8d8a8, 0x90b8c8]),
    );
}

fn churn(b: &mut Brush, x: f32, z: f32) {
    shadow(b, x, z, 0.2);
    let profile = [
        (0., 0.19),
        (0.05, 0.19),
        (0.06, 0.175),
        (0.42, 0.17),
        (0.44, 0.18),
        (0.56, 0.1),
        (0.64, 0.1),
        (0.68, 0.14),
        (0.72, 0.),
    ];
    turned(b, level(FLOOR).moved(x, z), &profile, 0xa4b0bc);
}

fn tub(b: &mut Brush, look: &Look, x: f32, z: f32) {
    shadow(b, x, z, 0.3);
    turned(
        b,
        level(FLOOR).moved(x, z),
        &[(0., 0.22), (0.3, 0.28), (0.31, 0.31), (0.38, 0.31)],
        0xb05c34,
    );
    stand(b, [x, 1.48, z], |b| posy(b, look, 36.));
}

fn lamp(b: &mut Brush, look: &Look, x: f32, z: f32) {
    shadow(b, x, z, 0.2);
    let post = [(0., 0.13), (0.5, 0.1), (0.56, 0.12), (0.7, 0.055), (2.5, 0.035), (2.56, 0.08)];
    turned(b, level(FLOOR).moved(x, z), &post, look.joinery);
    stand(b, [x, 3.45, z], |b| {
        let glass = svg("M-11 0 L-21 -46 L21 -46 L11 0 Z");
        b.fade(&glass, &[0xfff8d0, if look.lamps_lit { GOLD } else { 0xa8c0c8 }]);
        b.line(
            &svg("M-11 0 L-21 -46 M11 0 L21 -46 M4 0 L7 -46 M-11 0 L11 0 M-30 22 L30 22"),
            2.5,
            IRON,
        );
        b.model(
            &svg("M-25 -45 L-7 -63 L-6 -72 L0 -84 L6 -72 L7 -63 L25 -45 Z"),
            look.exposed(0xb86838),
        );
        b.glow((0., -24.), 110., 0xffd878, if look.lamps_lit { 0.7 } else { 0. });
    });
}

fn person(b: &mut Brush, x: f32, z: f32, height: f32, figure: fn(&mut Brush)) {
    let (x, z) = (x + b.jitter(0.08), z + b.jitter(0.25));
    shadow(b, x, z, 0.25);
    stand(b, [x, FLOOR, z], |b| b.at((0., 0.), height, 0., figure));
}

pub fn far_side(b: &mut Brush, look: &Look) {
    b.soft(&level(FLOOR).map(&rect(-7., -2., 2.6, 11.)), 8., INK.alpha(0.35));
    person(b, -4.6, 3.2, -1., passengers::traveller);
    person(b, -3.3, 1.3, 1., passengers::gentleman);
    person(b, -4.4, 0.7, -1., passengers::lady);
    churn(b, -3.2, -0.3);
    person(b, -2.4, -0.7, -1., passengers::traveller);
    tub(b, look, -2.4, -1.8);
}

fn flower_bed(b: &mut Brush, look: &Look) {
    let kinds: [Flower; 3] = match b.season() {
        Season::Spring => [flowers::tulip, flowers::daisy, flowers::tulip],
        Season::Summer => [flowers::rose, flowers::daisy, flowers::hydrangea],
        Season::Autumn => [flowers::dahlia, flowers::daisy, flowers::dahlia],
        Season::Winter => [flowers::poppy, flowers::rose, flowers::poppy],
    };
    cuboid(b, [7.75, FLOOR, -5.5], [9.6, 1.02, 2.], 0x38281c);
    side(7.75).courses(b, &rect(-5.5, FLOOR, 7.5, 0.2), (0.24, 0.1), look.wall);
    for row in 0..30 {
        for column in 0..5 {
            let point = [7.8 + column as f32 * 0.3 + b.jitter(0.1), 1.12, 2. - row as f32 * 0.26];
            if see(point).0 > WIDTH + 50. {
                continue;
            }
            let drift = (row / 4 + column / 2 * 2) % 5;
            stand(b, point, |b| {
                for _ in 0..6 {
                    let green = b.vary(b.pick(&[0x2c6c3c, 0x4c8c38, look.exposed(0x245840)]), 0.2);
                    flowers::veined_leaf(
                        b,
                        (b.jitter(10.), 8.),
                        b.range(14., 24.),
                        b.jitter(1.7),
                        green,
                    );
                }
                if column > 1 && row < 20 && b.chance(0.4) && !look.snowy {
                    b.at((0., -20.), b.range(0.2, 0.32), b.jitter(0.15), |b| {
                        flowers::lupin(b, b.pick(&look.blooms))
                    });
                }
                if look.snowy {
                    b.fade(
                        &rosette((b.jitter(8.), -4.), 13., 5., 5, 0.3),
                        &[SNOW, SNOW, look.shaded],
                    );
                }
                for _ in 0..if look.snowy { b.below(2) } else { 2 } {
                    let spot = (b.jitter(13.), -b.range(2., 20.));
                    b.at(spot, b.range(0.09, 0.15), b.jitter(0.4), |b| {
                        kinds[drift % 3](b, look.blooms[drift])
                    });
                }
            });
        }
    }
}

pub fn paving(b: &mut Brush, look: &Look) {
    level(FLOOR).courses(b, &rect(4.9, -5.6, 3.7, 44.), (0.62, 0.8), look.exposed(0xc4a888));
    level(FLOOR).courses(b, &rect(4.8, -5.6, 0.34, 44.), (0.8, 0.9), 0xf0e4cc);
    for _ in 0..900 {
        let point = [b.range(5.2, 8.), FLOOR, b.range(-6., 5.)];
        let tone = b.pick(&[0x6c5c58, 0xf0e0c0, look.foliage[2]]).alpha(0.6);
        stand(b, point, |b| b.fill(&leaf((0., 0.), b.range(2., 7.), 1.4, b.range(1.2, 1.9)), tone));
    }
}

pub fn near_side(b: &mut Brush, look: &Look) {
    for (x, z) in [(5.8, 13.), (6.3, 8.)] {
        person(b, x, z, b.pick(&[1., -1.]), passengers::traveller);
    }
    lamp(b, look, 7.7, 5.);
    let board = front(3.).moved(8.25, 2.55);
    for u in [-0.6, 0.6] {
        rod(b, board.point((u, 0.)), board.point((u, -1.65)), 0.08, CREAM);
    }
    board.panel(b, &rect(-0.75, -0.2, 1.4, 0.4), look.joinery);
    board.line(b, &rect(-0.75, -0.2, 1.4, 0.4), 0.04, CREAM);
    board.moved(-0.05, 0.).write(
        b,
        b.pick(&["ELMDALE", "ALDWELL", "OLDMEAD"]),
        0.18,
        look.facing,
        CREAM,
    );
    for x in [8.6, 8.1, 7.6] {
        tub(b, look, x, 2.4);
    }
    person(b, 6.1, 1.8, b.pick(&[1., -1.]), passengers::traveller);
    person(b, 5.3, 2.6, 1., passengers::guard);
    flower_bed(b, look);
    person(b, 7.45, -1., 1., b.pick(&[passengers::gentleman, passengers::lady, passengers::lady]));
    person(b, 7.05, -1.9, 0.64, passengers::waving_child);
    churn(b, 5.7, -1.7);
    churn(b, 6.15, -2.1);
    barrow(b, look, b.range(5.25, 5.4), b.range(-4.15, -3.95));
    if !b.chance(0.3) {
        shadow(b, 7.25, -3.9, 0.22);
        stand(b, [7.25, FLOOR, -3.9], |b| b.at((0., 0.), 0.85, 0., passengers::spaniel));
    } else {
        shadow(b, 7.15, -3.9, 0.3);
        case(b, [6.95, FLOOR, -4.], [0.55, 0.38, 0.18]);
    }
}
