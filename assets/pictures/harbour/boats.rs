//! The harbour's boats, each with its own paintwork and sails.

use super::super::kit::*;
use super::super::motifs::buildings::{person, window};
use super::town::bunting;
use tiny_skia::Path;

#[derive(Clone, Copy)]
enum Rig {
    Stripes(Colour),
    Patchwork,
    Rainbow,
    Trawler,
    Oars,
}

pub fn fleet(b: &mut Brush) {
    let boats = [
        (70., 728., 0.42, 0xf6b93b, Rig::Oars),
        (330., 726., -0.42, 0xe23d3a, Rig::Oars),
        (660., 738., 0.5, 0x14a3a0, Rig::Trawler),
        (1085., 735., -0.45, 0x7a4bb5, Rig::Stripes(0x14a3a0)),
        (1290., 745., 0.4, 0xfff1d6, Rig::Oars),
        (180., 800., 0.8, 0x2673c9, Rig::Trawler),
        (850., 780., -0.55, 0xe2508f, Rig::Oars),
        (1450., 830., -0.7, 0x3c9c58, Rig::Stripes(0x2458b8)),
        (745., 880., -0.85, 0xe23d3a, Rig::Trawler),
        (1235., 880., 0.66, 0x14a3a0, Rig::Rainbow),
        (475., 925., 1.12, 0xf6b93b, Rig::Stripes(0xe2343a)),
        (1010., 965., -1.2, 0x21488c, Rig::Patchwork),
        (700., 985., 0.7, 0x62b04a, Rig::Oars),
    ];
    for (x, y, scale, paint, rig) in boats {
        b.at((x, y), scale, b.jitter(0.03), |b| boat(b, paint, rig));
    }
    for (x, y) in [
        (310., 850.),
        (595., 800.),
        (1130., 810.),
        (850., 990.),
        (345., 995.),
        (1225., 985.),
        (50., 810.),
    ] {
        b.at((x, y), y / 900., b.jitter(0.2), buoy);
    }
}

fn buoy(b: &mut Brush) {
    let colour = b.pick(&BRIGHTS[..3]);
    b.line(&oval((0., 1.), 19., 4.), 1., CREAM.alpha(0.6));
    b.rule((0., 0.), (0., -38.), 1.4, INK);
    b.fill(&svg("M0 -38 L14 -33 L0 -28 Z"), b.pick(&BRIGHTS));
    b.model(&svg("M-11 0 Q-10 -19 0 -20 Q10 -19 11 0 Q0 5 -11 0 Z"), colour);
    b.line(&svg("M-8 -9 Q0 -6 8 -9"), 4., CREAM);
}

fn sail(b: &mut Brush, cloth: &Path, rig: Rig) {
    b.inside(cloth, |b| {
        b.wash(cloth, CREAM, 14., 0.2);
        match rig {
            Rig::Stripes(colour) => {
                for y in (0..7).map(|i| -52. - 28. * i as f32) {
                    b.line(&svg(&format!("M-100 {y} Q0 {} 110 {y}", y - 22.)), 14., colour);
                }
            }
            Rig::Rainbow => {
                for (i, &colour) in BRIGHTS.iter().enumerate() {
                    let reach = 196. - 21. * i as f32;
                    b.fill(&rosette((5., -30.), reach, reach, 30, 0.04), colour);
                }
            }
            _ => {
                for i in 0..100 {
                    let (x, y) = ((i % 10) as f32 * 21. - 100., (i / 10) as f32 * 21. - 235.);
                    b.at((x, y - x * 0.1), 1., -0.1, |b| {
                        b.model(&rect(0., 0., 20., 20.), BRIGHTS[(i * 2 + i / 10 * 3) % 9]);
                        b.fill(&rosette((10., 10.), 5., 5., 5 + i % 3, 0.6), CREAM.alpha(0.85));
                    });
                }
            }
        }
        let bounds = cloth.bounds();
        b.blend(
            cloth,
            (bounds.left(), 0.),
            (bounds.right(), 0.),
            &[CREAM.alpha(0.25), CREAM.alpha(0.), INK.alpha(0.28)],
        );
    });
    b.line(cloth, 1.6, CREAM);
}

fn wheelhouse(b: &mut Brush, paint: Colour) {
    b.line(&svg("M38 -20 L38 -128 M38 -44 L84 -88"), 3.5, 0x6b3a28);
    bunting(b, (38., -126.), (104., -44.), 5.);
    bunting(b, (-92., -36.), (38., -126.), 8.);
    b.model(&rect(-46., -98., 15., 30.), GOLD);
    b.fill(&rect(-46., -98., 15., 7.), INK);
    b.wash(&rect(-60., -72., 72., 56.), CREAM, 10., 0.);
    b.model(&rect(-65., -77., 82., 7.), paint);
    for x in [-45., -24., -3.] {
        b.at((x, -45.), 1.35, 0., |b| window(b, (0., 0.), 0, paint));
    }
    b.at((62., -22.), 1.7, 0., person);
}

fn boat(b: &mut Brush, paint: Colour, rig: Rig) {
    for i in 0..46 {
        let reach = 80. - i as f32;
        let tone = b.pick(&[paint.dark(0.3), paint.dark(0.65), paint]);
        b.fill(
            &leaf((b.jitter(reach) - 30., i as f32), 60., 5., PI / 2.),
            tone.alpha(0.85 - i as f32 / 90.),
        );
    }
    match rig {
        Rig::Trawler => wheelhouse(b, paint),
        Rig::Oars => {
            b.at((-26., -6.), 2.5, 0., person);
            b.at((36., -10.), -2.1, 0., person);
            b.line(&svg("M-10 -46 Q-70 -100 -124 -84 L-124 0"), 1.3, CREAM);
        }
        _ => {
            sail(b, &svg("M2 -222 Q-66 -150 -88 -48 Q-40 -54 2 -44 Q-6 -130 2 -222 Z"), rig);
            sail(b, &svg("M10 -206 Q84 -140 100 -46 Q56 -58 18 -42 Q32 -120 10 -206 Z"), rig);
            b.line(&svg("M5 -16 L5 -240 M5 -42 L-92 -46"), 3.5, 0x6b3a28);
            b.model(&svg("M5 -241 Q-12 -246 -36 -234 Q-12 -234 5 -227 Z"), b.pick(&BRIGHTS[..3]));
            b.at((-62., -14.), 1.3, 0., person);
        }
    }
    let hull = svg("M-96 -34 Q0 -12 108 -44 Q98 -10 72 4 Q0 10 -76 4 Q-92 -10 -96 -34 Z");
    b.wash(&hull, paint, 13., PI / 2.);
    b.inside(&hull, |b| {
        let sheer = svg("M-100 -35 Q0 -12 110 -45");
        for (drop, width, colour) in [
            (6., 8., CREAM),
            (0., 5., paint.dark(0.5)),
            (18., 0.8, INK.alpha(0.4)),
            (25., 0.8, INK.alpha(0.4)),
            (33., 6., paint.dark(0.55)),
        ] {
            b.at((0., drop), 1., 0., |b| b.line(&sheer, width, colour));
        }
    });
    for x in [-48., -8., 32.] {
        b.line(&oval((x, -11.), 5.5, 5.5), 3.4, b.pick(&[CREAM, 0xf5602a, GOLD]));
    }
    for _ in 0..14 {
        b.fill(
            &leaf((b.range(-115., 70.), b.range(3., 10.)), b.range(20., 45.), 2.4, PI / 2.),
            0xd8f8f4.alpha(0.8),
        );
    }
}
