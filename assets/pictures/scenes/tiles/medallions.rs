//! Pictorial medallions, each for a square from -50 to 50.

use super::super::super::kit::*;
use super::flora::*;
use super::palette::*;

const PEN: f32 = 0.4;

pub fn paint(b: &mut Brush, subject: usize) {
    let p = &Palette::frame(b);
    b.fill(&rect(-51., -51., 102., 102.), p.ground);
    around(b, 4, PI / 4., |b| {
        mirrored(b, |b| b.at((5., -53.), 0.11, 1.7, |b| scroll(b, p)));
        b.at((0., -49.), 0.17, 0., |b| palmette(b, p));
    });
    inked(b, &rosette((0., 0.), 49., 49., 32, 0.05), p.second, PEN);
    around(b, 32, PI / 32., |b| b.dot((0., -45.6), 1.2, p.accent));
    let disc = oval((0., 0.), 42.5, 42.5);
    b.inside(&disc, |b| {
        b.fill(&disc, WHITE);
        [caravel, peacock, fishes][subject % 3](b);
    });
    b.line(&disc, 1., NAVY);
}

fn waves(b: &mut Brush, rows: std::ops::Range<i8>, deep: Colour) {
    for row in rows {
        for column in -6..=6_i8 {
            let centre = (f32::from(column) * 9. + f32::from(row % 2) * 4.5, f32::from(row) * 4.5);
            for (radius, colour) in [(5.6, deep), (4.4, WHITE), (3.6, SKY), (2., WHITE)] {
                b.dot(centre, radius, colour);
            }
        }
    }
}

fn caravel(b: &mut Brush) {
    for _ in 0..90 {
        b.fill(
            &leaf((b.range(-52., 36.), b.range(-42., 16.)), b.range(8., 20.), 1., PI / 2.),
            SKY.alpha(0.5),
        );
    }
    b.at((-28., -20.), 1., 0., |b| {
        around(b, 12, 0., |b| b.fill(&leaf((0., -3.), 5., 2., 0.), OCHRE));
        inked(b, &oval((0., 0.), 3.8, 3.8), YELLOW, PEN);
    });
    waves(b, 4..6, COBALT);
    b.line(
        &svg("M38 0 L18 -26 L0 -36 L-18 -20 L-27 3 M24 8 L38 0 M0 -36 L-9 12 M0 -36 L9 12"),
        0.3,
        NAVY,
    );
    for (x, size) in [(-17., 0.62), (17., 0.74), (0., 1.)] {
        b.at((x, 10.), size, 0., |b| {
            b.rule((0., 4.), (0., -50.), 1., NAVY);
            inked(b, &svg("M0 -50 Q5 -51 11 -47 Q5 -48 0 -46 Z"), RED, PEN);
            for (y, size) in [(-5., 1.), (-29., 0.62)] {
                b.at((0., y), size, 0., |b| {
                    let sail = svg("M-10 -22 L10 -22 Q17 -11 12 0 Q2 -4 -10 0 Q-5 -11 -10 -22 Z");
                    b.blend(&sail, (-10., 0.), (8., 0.), &[SKY, WHITE]);
                    b.line(&sail, 0.6, NAVY);
                    b.at((3., -12.), 1., 0., |b| {
                        around(b, 4, 0., |b| b.fill(&svg("M0 1 L-2.2 -6 L2.2 -6 Z"), RED))
                    });
                });
            }
        });
    }
    inked(
        b,
        &svg("M-29 2 L-16 4 L-15 10 L17 10 L19 6 L30 4 Q26 22 14 26 L-19 26 Q-27 18 -29 2 Z"),
        OCHRE,
        0.6,
    );
    b.line(&svg("M-27 9 Q0 17 28 10 M-25 16 Q0 22 24 17"), 1.2, NAVY);
    for i in -4..=4_i8 {
        b.dot((f32::from(i) * 5., 16. - f32::from(i * i) * 0.11), 1., WHITE);
    }
    waves(b, 6..11, COBALT);
}

fn peacock(b: &mut Brush) {
    let p = Palette::new([WHITE, RED, YELLOW, RED, GREEN]);
    inked(b, &rect(-44., 31., 88., 14.), GREEN, PEN);
    for (count, length) in [(15, 50.), (12, 40.), (9, 30.), (6, 20.)] {
        for i in 0..count {
            b.at((0., 11.), 1., (i as f32 / (count - 1) as f32 - 0.5) * 3.1, |b| {
                let length = length * (0.78 + 0.22 * (PI * i as f32 / (count - 1) as f32).sin());
                inked(b, &leaf((0., 0.), length, 7., 0.), GREEN, PEN);
                for (radius, colour) in [(4.2, TURQUOISE), (2.8, YELLOW), (1.5, NAVY)] {
                    inked(b, &oval((0., 5. - length), radius, radius * 1.2), colour, 0.25);
                }
            });
        }
    }
    mirrored(b, |b| {
        b.line(&svg("M2 24 L3 33 L6 34"), 0.8, OCHRE);
        b.at((12., 32.), 0.16, 0.2, |b| tulip(b, &p));
        b.at((19., 32.), 0.17, 0.5, |b| carnation(b, &p));
        blossom(b, (6., 38.), 2.6, WHITE, RED);
    });
    let bird = svg(
        "M0 27 C-12 24 -9 10 -3 5 C0 0 -5 -8 0 -10 Q3 -11 4 -8 L8 -6 L3 -5 C2 2 9 8 8 17 Q7 25 0 27 Z",
    );
    b.line(&bird, 2., WHITE);
    inked(b, &bird, COBALT, PEN);
    for i in 0..16 {
        b.dot(polar((0., 16.), 1.5 * (i as f32).sqrt(), i as f32 * 2.4), 0.6, SKY);
    }
    b.dot((1.4, -7.8), 0.7, WHITE);
    for angle in [-0.9, -0.4, 0.1] {
        b.rule((0., -10.), polar((0., -10.), 4., angle), PEN, WHITE);
        b.dot(polar((0., -10.), 4.5, angle), 1., RED);
    }
}

fn fishes(b: &mut Brush) {
    waves(b, -10..11, TURQUOISE);
    let body = svg(
        "M22 -20 C14 -38 -12 -38 -24 -18 L-34 -16 L-28 -12 L-27 -3 L-21 -14 C-8 -20 6 -12 22 -20 Z",
    );
    for (i, colour) in [RED, COBALT, OCHRE].into_iter().enumerate() {
        b.at((0., 0.), 1., TAU * i as f32 / 3., |b| {
            b.at((3., -4.), 0.92, 0., |b| {
                for fin in 0..6 {
                    inked(
                        b,
                        &leaf((4. - fin as f32 * 3., -30.), 10., 3., -0.6 - 0.1 * fin as f32),
                        YELLOW,
                        PEN,
                    );
                }
                inked(b, &body, colour, 0.6);
                b.inside(&body, |b| {
                    for scale in 0..70 {
                        let (column, row) = ((scale / 7) as f32, (scale % 7) as f32);
                        let centre = (column * 3. - 20., row * 3.4 - 35. + column % 2. * 1.7);
                        b.at(centre, 1., 0., |b| b.line(&svg("M1 -1.7 Q-2 0 1 1.7"), PEN, WHITE));
                    }
                });
                inked(b, &leaf((8., -21.), 12., 5., -2.2), YELLOW, PEN);
                b.dot((14.5, -23.5), 1.6, WHITE);
                b.dot((14.7, -23.5), 0.9, NAVY);
            });
        });
    }
    b.at((0., 0.), 0.24, 0., |b| rose(b, &Palette::new([WHITE, COBALT, YELLOW, RED, GREEN])));
}
