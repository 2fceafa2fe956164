//! A 4-6-0 express locomotive and its tender.

use super::super::super::kit::*;
use super::train::{lined, roof, wheel};
use super::{look::*, passengers, space::*};

const SIGNAL_RED: Colour = 0xd43424;
/// The z position of each driving axle.
const DRIVERS: [f32; 3] = [4.5, 6.45, 8.4];

pub fn locomotive(b: &mut Brush, look: &Look) {
    cuboid(b, [-0.65, 0.3, 0.25], [0.65, 1.4, 17.], 0x20202a);
    tender_and_cab(b, look);
    running_gear(b, look);
    boiler(b, look);
    front_end(b, look);
}

fn tender_and_cab(b: &mut Brush, look: &Look) {
    for z in [15.3, 13.6, 11.9] {
        wheel(b, z, 0.58, look.livery);
        cuboid(b, [1., 0.42, z - 0.16], [1.15, 0.85, z + 0.16], 0x585460);
    }
    side(1.15).panel(b, &rect(10.9, 0.8, 5.4, 0.6), IRON);
    for _ in 0..260 {
        let (x, z) = (b.jitter(1.1), b.range(11.2, 15.5));
        let heap = 3.1 + b.range(0., 0.65) * (1. - x * x / 1.6) * ((z - 10.6) * 0.6).sin();
        b.model(&rosette(see([x, heap, z]), 6., 5., 3, 0.3), IRON);
    }
    cuboid(b, [-1.3, 1.35, 10.9], [1.3, 3.12, 16.3], look.livery.dark(0.3));
    lined(b, side(1.3), [10.9, 1.35, 5.4, 1.65], look.livery);
    rod(b, [1.34, 3.1, 10.9], [1.34, 3.1, 16.3], 0.06, BRASS);
    side(1.3).panel(b, &oval((13.5, 2.2), 0.5, 0.42), GOLD);
    side(1.3).panel(b, &rosette((13.5, 2.2), 0.36, 0.3, 6, 0.4), SIGNAL_RED);
    roof(b, 8.8, 11.1, 3.5, look.exposed(0x484854));
    let weatherboard = svg("M-1.3 1.8 L-1.3 3.5 C-1.25 4.12 1.25 4.12 1.3 3.5 L1.3 1.8 Z");
    front(8.8).panel(b, &weatherboard, look.livery.dark(0.25));
    b.fade(&front(8.8).map(&oval((0.98, 3.3), 0.19, 0.24)), &look.glazing());
    front(8.8).line(b, &oval((0.98, 3.3), 0.19, 0.24), 0.04, BRASS);
    let cab = side(1.3);
    cab.panel(b, &rect(8.8, 2.6, 2., 0.9), look.livery);
    b.fade(&cab.map(&rect(9.1, 2.7, 1.5, 0.68)), &[0x281820, 0x7c3018, 0xf89030]);
    cab.line(b, &rect(9.1, 2.7, 1.5, 0.68), 0.035, BRASS);
    stand(b, [1.36, 1.48, 9.8], |b| {
        b.model(&svg("M-22 -118 Q-22 -148 0 -149 Q20 -148 20 -118 Z"), 0x4470a8);
        passengers::head(b, 0xe0a078, 0x383040, false);
    });
    lined(b, cab, [8.8, 1.4, 2., 1.28], look.livery);
    cab.panel(b, &rect(9.2, 1.88, 1.2, 0.36), IRON);
    cab.moved(9.8, 2.06).write(b, "471", 0.24, look.facing, GOLD);
    cab.line(
        b,
        &svg("M10.2 1.4 L10.2 0.5 L10.8 0.5 L10.8 1.4 M10.2 0.95 L10.8 0.95"),
        0.06,
        0x585864,
    );
}

fn running_gear(b: &mut Brush, look: &Look) {
    side(0.65).fill(b, &rect(1.3, 1.3, 7.6, 0.7), 0x301418);
    let crank = polar((0., 0.88), 0.34, b.range(-0.9, 0.9));
    for z in DRIVERS.into_iter().rev() {
        wheel(b, z, 0.88, look.livery);
        let weight = svg("M-0.58 0.48 Q0 1 0.58 0.48 Q0 0.42 -0.58 0.48 Z");
        let (sin, cos) = (-crank.0 / 0.34, (0.88 - crank.1) / 0.34);
        Plane([0.83, 0.88, z], [0., -sin, cos], [0., cos, sin]).panel(b, &weight, look.livery);
    }
    wheel(b, 2.95, 0.46, look.livery);
    wheel(b, 0.95, 0.46, look.livery);
    let pin = |x: f32, axle: usize| [x, crank.1, DRIVERS[axle] + crank.0];
    let (crosshead, link) = ([1.12, 1.08, 3.3], [1.2, 1.25, 4.9]);
    let eccentric = [1.2, 0.95, DRIVERS[1] - 0.15];
    for (from, to, width) in [
        (pin(0.95, 0), pin(0.95, 2), 0.12),
        ([1.1, 1.24, 2.4], [1.1, 1.24, 3.9], 0.06),
        ([1.1, 0.92, 2.4], [1.1, 0.92, 3.9], 0.06),
        ([1.1, 1.08, 2.4], crosshead, 0.07),
        (crosshead, pin(1.1, 1), 0.13),
        (pin(1.15, 1), eccentric, 0.08),
        (eccentric, link, 0.06),
        (link, [1.2, 1.78, 4.8], 0.1),
        ([1.2, 1.58, 4.85], [1.2, 1.58, 2.5], 0.05),
        ([1.2, 1.6, 2.85], [1.2, 0.75, 2.95], 0.05),
        ([1.2, 0.75, 2.95], crosshead, 0.05),
    ] {
        rod(b, from, to, width, STEEL);
    }
    for joint in [pin(1., 0), pin(1.15, 1), pin(1., 2), crosshead, link] {
        stand(b, joint, |b| {
            b.model(&oval((0., 0.), 8., 11.), STEEL);
            b.model(&oval((1., 0.), 4., 6.), BRASS);
        });
    }
    for (y, radius) in [(1.08, 0.34), (1.58, 0.2)] {
        let bore = front(0.).moved(1.02, y);
        turned(b, bore, &[(2.5, radius), (1.5, radius)], look.livery);
        turned(b, bore, &[(1.5, radius), (1.42, radius * 0.9), (1.38, 0.06), (1.3, 0.)], STEEL);
    }
    b.soft(&side(1.).map(&rect(3.6, 1.5, 5.4, 0.3)), 5., INK.alpha(0.55));
    level(1.92).panel(b, &rect(-1.3, 1.3, 2.6, 7.5), 0x34343e);
    side(1.3).panel(b, &rect(1.3, 1.76, 7.5, 0.16), look.livery);
    side(1.3).line(b, &svg("M1.3 1.79 L8.8 1.79"), 0.02, GOLD);
}

fn boiler(b: &mut Brush, look: &Look) {
    let barrel = front(0.).moved(0., 2.78);
    cuboid(b, [-0.8, 1.92, 7.], [0.84, 2.8, 8.8], look.livery.dark(0.2));
    turned(b, barrel, &[(8.8, 0.87), (7., 0.87)], look.livery);
    turned(b, barrel, &[(7., 0.87), (6.88, 0.8)], BRASS);
    for z in [6.9, 5.85, 4.8, 3.75] {
        turned(b, barrel, &[(z, 0.8), (z - 1.05, 0.8)], look.livery);
        turned(b, barrel, &[(z - 0.97, 0.81), (z - 1.05, 0.81)], BRASS);
    }
    cuboid(b, [-0.6, 1.4, 1.15], [0.6, 2.3, 2.6], IRON);
    turned(b, barrel, &[(2.7, 0.84), (1., 0.84), (0.97, 0.7)], IRON);
    let door = [
        (0.97, 0.7),
        (0.9, 0.66),
        (0.84, 0.57),
        (0.79, 0.45),
        (0.75, 0.3),
        (0.73, 0.15),
        (0.72, 0.),
    ];
    turned(b, barrel, &door, 0x2c2e38);
    front(0.95).line(b, &oval((0., 2.78), 0.7, 0.7), 0.018, 0x9ca0ac);
    for i in 0..40 {
        let (x, y) = polar((0., 2.78), 0.78, TAU * i as f32 / 40.);
        b.dot(see([x, y, 0.98]), 1.3, 0x8c8c98);
        for z in [1.15, 2.55].into_iter().filter(|_| x > 0.1) {
            b.dot(see([x * 1.08, 2.78 + (y - 2.78) * 1.08, z]), 1.2, 0x8c8c98);
        }
    }
    let top = |z| level(3.5).moved(0., z);
    turned(b, top(7.6), &[(0.1, 0.26), (0.22, 0.16), (0.55, 0.12), (0.6, 0.16)], BRASS);
    let dome = [(0., 0.46), (0.1, 0.37), (0.4, 0.35), (0.52, 0.3), (0.61, 0.2), (0.66, 0.)];
    turned(b, top(4.9), &dome, BRASS);
    turned(b, top(1.8), &[(0.04, 0.38), (0.16, 0.27), (0.28, 0.24), (0.68, 0.25)], IRON);
    turned(b, top(1.8), &[(0.66, 0.25), (0.76, 0.34), (0.81, 0.34), (0.88, 0.26)], 0xe08040);
    for z in DRIVERS[..2].iter().rev() {
        let splasher = svg("M-0.8 0 Q0 0.62 0.8 0 Z");
        side(1.1).moved(*z, 1.92).panel(b, &splasher, look.livery);
        side(1.1).moved(*z, 1.92).line(b, &splasher, 0.035, BRASS);
    }
    let plate = side(0.86).moved(4.75, 2.68);
    plate.panel(b, &rect(-0.95, -0.15, 1.9, 0.3), 0x981c1c);
    plate.line(b, &rect(-0.95, -0.15, 1.9, 0.3), 0.025, GOLD);
    plate.write(b, "MEADOW", 0.19, look.facing * 1.5, 0xffe090);
    b.fill(&side(0.72).map(&leaf((1.1, 3.3), 7.6, 0.07, PI / 2.)), CREAM.alpha(0.6));
    rod(b, [0.86, 3.08, 1.2], [0.88, 3.08, 8.8], 0.035, STEEL);
    rod(b, [0.8, 2.7, 2.], [1.08, 1.96, 2.], 0.14, 0x585864);
    side(0.9).line(
        b,
        &svg("M3.3 3.3 Q3.3 2.3 3.4 2.15 Q3.5 2.05 3.9 2.05 M8.7 2.5 L7.3 2.4 Q7 2.4 7 2"),
        0.04,
        0xe08848,
    );
}

fn front_end(b: &mut Brush, look: &Look) {
    let straps =
        "M-0.1 2.98 L0.56 2.99 M0.56 2.57 L-0.1 2.58 M0 2.78 L-0.06 2.5 M0 2.78 L-0.24 2.66";
    front(0.76).line(b, &svg(straps), 0.032, STEEL);
    b.model(&oval(see([0., 2.78, 0.7]), 6., 6.), BRASS);
    front(0.78).panel(b, &rect(-0.3, 3.12, 0.6, 0.2), 0x101018);
    front(0.78).moved(0., 3.22).write(b, "471", 0.13, look.facing, CREAM);
    let slope = Plane([0., 1.38, 0.7], [1., 0., 0.], [0., 0.54, 0.6]);
    for x in [-1.3, 0.62] {
        slope.panel(b, &rect(x, 0., 0.68, 1.), 0x3c3c48);
    }
    level(1.38).panel(b, &rect(-1.3, 0., 2.6, 0.72), 0x44444e);
    let valance = svg("M0 1.38 L0.7 1.38 L1.3 1.92 L1.4 1.76 L0.75 1.2 L0 1.2 Z");
    side(1.3).panel(b, &valance, look.livery);
    lined(b, front(0.), [-1.3, 0.76, 2.6, 0.62], SIGNAL_RED);
    for i in 0..32 {
        b.dot(see([(i / 2) as f32 * 0.16 - 1.2, [0.82, 1.32][i % 2], 0.]), 1.5, 0x7c1c18);
    }
    for i in 0..28 {
        let (x, along) = ([-1.24, -0.68, 0.68, 1.24][i % 4], (i / 4) as f32 / 7. + 0.07);
        b.dot(see(slope.point((x, along))), 1.2, 0x9094a0);
    }
    for x in [-0.88, 0.88] {
        let buffer = front(0.).moved(x, 1.07);
        rod(b, [x * 0.85, 0.72, 0.2], [x * 0.85, 0.14, 0.], 0.07, 0x585864);
        turned(b, buffer, &[(0., 0.17), (-0.05, 0.12), (-0.3, 0.11)], SIGNAL_RED);
        turned(
            b,
            buffer,
            &[
                (-0.3, 0.07),
                (-0.44, 0.07),
                (-0.44, 0.22),
                (-0.48, 0.22),
                (-0.5, 0.15),
                (-0.51, 0.08),
                (-0.512, 0.),
            ],
            0x9ca4b4,
        );
        cuboid(b, [x - 0.1, 1.4, 0.1], [x + 0.1, 1.68, 0.3], CREAM);
        front(0.2).line(
            b,
            &svg(&format!("M{} 1.7 Q{x} 1.9 {} 1.7", x - 0.08, x + 0.08)),
            0.02,
            CREAM,
        );
        stand(b, [x, 1.54, 0.08], |b| {
            b.dot((0., 0.), 9., BRASS.dark(0.3));
            b.dot((0., 0.), 6.5, 0xfff4b0);
            b.glow((0., 0.), if look.lamps_lit { 60. } else { 18. }, 0xffe090, 0.7);
        });
    }
    let hose = svg("M0.3 1 L0.3 1.7 C0.3 1.95 0.05 1.9 0.1 1.55 Q0.15 1.3 0.2 1.2");
    front(-0.1).line(b, &hose, 0.07, 0x15151f);
    for y in [1., 0.82, 0.64] {
        front(-0.12).line(b, &oval((-0.05, y), 0.05, 0.11), 0.035, 0x70707c);
    }
}
