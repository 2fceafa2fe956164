//! Brass instruments and the lamp. Each stands at the origin and is about 100 units high.

use super::super::super::kit::*;
use super::books::fleuron;
use super::china::porcelain;
use super::lettering::{NUMERALS, write};
use super::materials::*;

/// The lands around the Atlantic, on a globe of radius 34, and the tint of each.
const LANDS: [(&str, Colour); 5] = [
    (
        "M8 -11 L14 -12 L19 -9 L26 -10 L29 -1 L33 0 L27 9 L26 16 L20 23 L17 14 L17 6 L15 3 L8 3 L4 -2 L5 -7 Z",
        0xe8b458,
    ),
    (
        "M7 -13 L7 -17 L11 -18 L10 -20 L15 -23 L12 -26 L17 -31 L35 -22 L35 -4 L28 -11 L22 -15 L19 -13 L16 -17 L12 -16 Z",
        0xdc8870,
    ),
    ("M-20 -1 L-14 -2 L-9 2 L-3 6 L-5 14 L-10 20 L-12 29 L-15 25 L-16 13 L-22 6 Z", 0xa8b860),
    (
        "M-34 -14 L-22 -30 L-14 -28 L-17 -23 L-11 -24 L-9 -19 L-16 -15 L-19 -9 L-21 -12 L-26 -9 L-23 -4 L-19 -1 L-27 -4 Z",
        0xe8c880,
    ),
    ("M-9 -32 L2 -32 L0 -27 L-5 -24 Z M6 -20 L7 -24 L9 -20 Z", IVORY),
];

fn pedestal(b: &mut Brush) {
    brass(b, &turned("M3 -24 L6 -21 L3 -18 Q10 -13 4 -9 Q8 -5 18 -4 L21 0"));
}

pub fn globe(b: &mut Brush) {
    pedestal(b);
    let (ball, sea) = (oval((0., 0.), 34., 34.), b.pick(&[0x7cccc4, 0x74bcd8, 0xa0d0b4]));
    b.at((0., -61.), 1., 0.3, |b| {
        b.inside(&ball, |b| {
            b.wash(&ball, sea, 6., 1.5);
            for (coast, tint) in LANDS {
                let ragged = |part| {
                    polygon(
                        trail(&format!("M{part}"))
                            .into_iter()
                            .step_by(4)
                            .map(|(x, y)| (x + b.jitter(0.5), y + b.jitter(0.5))),
                    )
                };
                for land in coast.split('M').skip(1).map(ragged).collect::<Vec<_>>() {
                    b.line(&land, 2.2, IVORY.alpha(0.35));
                    b.wash(&land, tint, 3., 0.5);
                    b.line(&land, 0.35, MAHOGANY);
                }
            }
            for i in 0..7 {
                let (y, ink) = (i as f32 * 9. - 28., MAHOGANY.alpha(0.55));
                b.line(&oval((0., 0.), 34. * (0.11 + i as f32 * 0.23).sin(), 34.), 0.2, ink);
                b.line(&svg(&format!("M-34 {y} Q0 {} 34 {y}", y + 7.)), 0.2, ink);
            }
            fleuron(b, (5., 18.), 5., 8, 0x9c1f24);
            write(b, "OCEANUS", (-7., -7.), (18., 3.), SOOT);
        });
        glaze(b, &ball);
        brass_wire(b, &oval((0., 0.), 37., 37.), 3.2);
        for i in 0..72 {
            let angle = i as f32 * TAU / 72.;
            b.rule(polar((0., 0.), 36.2, angle), polar((0., 0.), 37.4, angle), 0.25, SOOT);
        }
        brass(b, &oval((0., -40.), 2., 2.6));
    });
}

pub fn lamp(b: &mut Brush) {
    brass(b, &turned("M2 -62 L2 -50 L8 -47 L8 -44"));
    b.at((0., -3.), 0.56, 0., |b| {
        porcelain(b, &turned("M13 -76 C44 -66 30 -26 17 -2"), &[-70., -8.])
    });
    brass(b, &turned("M10 -5 L15 -2 L15 0"));
    brass_wire(b, &svg("M22 -60 L22 -44 M22 -42 L22 -40"), 1.);
    let shade = turned("M7 -96 C26 -93 36 -76 39 -58 Q20 -54 0 -54");
    let bloom = b.pick(&[0xe8382c, 0xe85c94, 0x4c6ce0]);
    b.inside(&shade, |b| {
        for row in 0..8 {
            let (y, reach) = (-97. + row as f32 * 5.5, |y: f32| 43. * ((y + 99.) / 42.).sqrt());
            for column in -7..7 {
                let share = (column as f32 + (row % 2) as f32 / 2.) / 6.5;
                let corner = |step: f32, y: f32| (((share + step) * 1.4).sin() * reach(y), y);
                let pane = polygon([
                    corner(0., y),
                    corner(0.154, y),
                    corner(0.154, y + 5.5),
                    corner(0., y + 5.5),
                ]);
                let tint =
                    if row == 7 { 0xd8541c } else { b.pick(&[0xffd860, 0xffb838, 0xffeca0]) };
                b.fill(&pane, tint);
                b.line(&pane, 0.5, 0x3a2008);
            }
        }
        for i in -2..=2_i32 {
            let centre = (i as f32 * 14.5, -68. - (i.abs() % 2) as f32 * 7.);
            for (count, length, tint) in [(5, 11.5, 0x58ac40), (7, 7., bloom)] {
                for petal in 0..count {
                    let pane =
                        leaf(centre, length, 4.2, petal as f32 * TAU / count as f32 + i as f32);
                    b.fill(&pane, tint.light(b.range(0., 0.35)));
                    b.line(&pane, 0.45, 0x3a2008);
                }
            }
            b.dot(centre, 1.6, GOLD);
        }
        b.glow((0., -70.), 26., 0xfff4c0, 0.5);
    });
    b.rim(&shade, (0., 1.), 5., 0x6a2408.alpha(0.7));
    brass_wire(b, &shade, 1.);
    brass(b, &turned("M0 -103 L2 -100 L1 -98 L9 -95"));
}

fn dial(b: &mut Brush, centre: Spot, radius: f32) {
    b.at(centre, radius / 24., 0., |b| {
        b.radiate(&oval((0., 0.), 24., 24.), (3., -3.), 30., &[CREAM, IVORY, 0xc8b080]);
        brass_wire(b, &oval((0., 0.), 24., 24.), 3.6);
        b.line(&oval((0., 0.), 14., 14.), 0.4, SOOT);
        for (hour, numeral) in NUMERALS.into_iter().enumerate() {
            let angle = (hour + 1) as f32 * TAU / 12.;
            b.at((0., 0.), 1., angle, |b| write(b, numeral, (0., -18.), (8., 4.4), SOOT));
        }
        let hour = [7.6, 12.15, 17.8, 20.35][b.light() as usize];
        b.fill(&leaf((0., 0.), 13., 3., hour * TAU / 12.), SOOT);
        b.fill(&leaf((0., 0.), 20., 2., hour * TAU), SOOT);
        b.dot((0., 0.), 1.6, GILT);
    });
}

pub fn clock(b: &mut Brush) {
    brass_wire(b, &svg("M-11 -90 C-18 -104 18 -104 11 -90"), 2.6);
    for x in [-28., 28.] {
        brass(b, &oval((x, -3.), 6., 3.));
        brass(b, &leaf((x, -76.), 17., 7., 0.));
    }
    let body = turned("M0 -93 Q20 -93 25 -79 L35 -78 L35 -74 L32 -72 L32 -17 L37 -13 L37 -5");
    wood(b, &body, MAHOGANY);
    b.rim(&body, (4., -2.), 3., SOOT.alpha(0.6));
    b.line(&body, 0.9, GILT);
    for x in [-29., 29.] {
        brass(b, &rect(x - 2., -72., 4., 55.));
    }
    for spot in [(-18., -22.), (0., -17.), (18., -22.), (0., -83.)] {
        fleuron(b, spot, 6., 8, GILT);
    }
    dial(b, (0., -51.), 24.);
}

pub fn hourglass(b: &mut Brush) {
    let glass = turned("M12 -90 C24 -72 8 -58 1.5 -49 C8 -40 24 -26 12 -8");
    b.fill(&glass, 0xd0ecf0.alpha(0.35));
    b.model(&turned("M14 -68 Q9 -57 0.5 -49 L0.5 -26 Q8 -19 15 -16 L12 -8"), 0xf0c080);
    b.line(&glass, 0.8, CREAM.alpha(0.7));
    b.fill(&taper("M9 -86 Q15 -76 9 -66 M6 -38 Q14 -30 12 -20", 2.2), 0xffffff);
    for x in [-20., 20.] {
        b.at((x, 0.), 1., 0., |b| {
            brass(b, &turned("M1.5 -90 Q4 -70 1.2 -55 Q6 -49 1.2 -43 Q4 -28 1.5 -8"))
        });
    }
    for y in [-97., -8.] {
        wood(b, &rect(-25., y, 50., 8.), 0x9c5c26);
        brass(b, &rect(-25., y + 3., 50., 1.6));
    }
}

pub fn armillary(b: &mut Brush) {
    pedestal(b);
    b.at((0., -58.), 1., 0.4, |b| {
        brass_wire(b, &svg("M0 40 L0 -43 M-3 -38 L0 -44 L3 -38"), 1.8);
        brass(b, &oval((0., 0.), 8., 8.));
        for (y, wide, deep) in
            [(0., 14., 33.), (-19., 26., 5.), (19., 26., 5.), (0., 33., 8.), (0., 33., 33.)]
        {
            brass_wire(b, &oval((0., y), wide, deep), 2.6);
        }
        b.at((0., 0.), 1., -0.8, |b| brass_wire(b, &oval((0., 0.), 33., 12.), 5.));
    });
}

/// A watch (`kind` 0), key (1) or tassel (2) that hangs from a pin at the origin.
pub fn trinket(b: &mut Brush, kind: usize) {
    let silk = b.pick(&[0xd82c30, 0x2c9cac]);
    b.soft(&oval((-7., 60.), 11., 22.), 6., SOOT.alpha(0.6));
    b.line(&svg("M0 0 Q-5 18 0 34 Q5 18 0 0"), 1.8, silk);
    brass(b, &oval((0., 0.), 3., 3.));
    if kind == 0 {
        brass_wire(b, &oval((0., 36.), 4., 4.), 2.4);
        dial(b, (0., 58.), 18.);
    } else if kind == 1 {
        brass_wire(b, &rosette((0., 41.), 10., 10., 4, 0.4), 3.6);
        brass_wire(b, &svg("M0 48 L0 90 M-3 55 L3 55 M0 86 L10 86 L10 83 M0 77 L10 77 L10 80"), 4.);
    } else {
        for _ in 0..40 {
            let x = b.jitter(1.);
            b.rule((x * 4., 44.), (x * 11., 80. + b.jitter(2.)), 1.2, b.vary(silk, 0.5));
        }
        brass(b, &oval((0., 40.), 6., 7.));
    }
}
