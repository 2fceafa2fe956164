//! Plants, shells and pictures. Each stands at the origin and is about 100 units high.

use super::super::super::kit::*;
use super::super::super::motifs::{flowers, sky, trees};
use super::books::fleuron;
use super::china::porcelain;
use super::materials::*;

pub fn bouquet(b: &mut Brush) {
    let (flower, colours): (flowers::Flower, _) = match b.season() {
        Season::Spring => (flowers::poppy, [0xf8d040, 0xf890b0, 0xfff0e0]),
        Season::Summer => (flowers::rose, [0xe84868, 0xf8a8b0, 0xffe0a0]),
        Season::Autumn => (flowers::dahlia, [0xf08020, 0xc02c40, 0xf8c030]),
        Season::Winter => (flowers::rose, [0xc81c30, 0xfff4e8, 0xd83040]),
    };
    for i in -11..=11 {
        let angle = i as f32 * 0.16;
        b.model(
            &leaf(polar((0., -56.), 12., angle), b.range(22., 36.), 9., angle),
            b.vary(0x3c8444, 0.4),
        );
        fleuron(b, polar((0., -60.), b.range(28., 38.), angle), 3.4, 5, CREAM);
    }
    porcelain(b, &turned("M14 -48 Q8 -42 15 -34 C26 -20 16 -8 10 -4 L13 0"), &[-4.]);
    let heads = [
        (2., -86.),
        (-16., -79.),
        (19., -77.),
        (-25., -61.),
        (26., -59.),
        (0., -69.),
        (-9., -53.),
        (11., -52.),
    ];
    for (i, spot) in heads.into_iter().enumerate() {
        b.at(spot, b.range(0.21, 0.26), b.jitter(1.), |b| flower(b, colours[i % 3]));
    }
}

/// Ivy that grows from a pot whose rim is at the origin, and trails over the shelves below.
pub fn ivy(b: &mut Brush) {
    let tints = if b.season() == Season::Autumn {
        [0xc8481c, 0xe0a030, 0x7c9430]
    } else {
        [0x2c7c3c, 0x62a83c, 0x3c9450]
    };
    let blade = turned("M0 -21 Q3 -14 5 -12 L12 -12 Q10 -7 8 -5 L11 1 Q4 4 0 0");
    let mut leaves = Vec::new();
    for (reach, drop) in [(-36., 340.), (-22., 150.), (46., 110.), (32., 260.)] {
        let (x, drop) = (reach + b.jitter(6.), drop * b.range(0.8, 1.2));
        let stem = trail(&format!(
            "M0 0 Q{x} -30 {x} 30 C{} {} {} {} {x} {drop}",
            x + 22.,
            drop * 0.5,
            x - 26.,
            drop * 0.7
        ));
        b.line(&polyline(stem.iter().copied()), 1.8, 0x6c7030);
        for (i, &spot) in stem
            .iter()
            .enumerate()
            .filter(|(i, _)| i % 3 == 0 || *i > 16 && (drop > 200. || i % 2 == 0))
        {
            leaves.push((spot, 1.15 - i as f32 * 0.016, PI + [-0.9, 0.9][i % 2] + b.jitter(0.6)));
        }
    }
    for _ in 0..26 {
        let angle = b.jitter(1.5);
        leaves.push((
            polar((0., 2.), b.range(4., 42.), angle),
            b.range(0.8, 1.1),
            angle + b.jitter(0.7),
        ));
    }
    for &((x, y), scale, angle) in &leaves {
        b.at((x - 5., y + 6.), scale, angle, |b| b.fill(&blade, SOOT.alpha(0.4)));
    }
    for (spot, scale, angle) in leaves {
        b.at(spot, scale, angle, |b| {
            b.model(&blade, b.vary(b.pick(&tints), 0.2));
            b.line(&blade, 0.8, 0xdce8a0.alpha(0.7));
            b.line(&svg("M0 0 L0 -17 M-9 -10 L0 -1 L9 -10"), 0.6, CREAM.alpha(0.6));
        });
    }
}

pub fn nautilus(b: &mut Brush) {
    brass(b, &turned("M16 -22 L3 -14 L3 -8 Q8 -4 22 -3 L22 0"));
    let whorl = |angle: f32, share: f32| {
        polar((-7., -46.), share * 56. * (0.17 * (angle - 1.5)).exp(), angle)
    };
    for i in 0..50 {
        let angle = 1.5 - i as f32 * 0.3;
        let (inner, outer) = (whorl(angle, 0.33), whorl(angle, 1.));
        let wall = |angle: f32| {
            (0..=6).map(move |k| {
                whorl(angle - 0.2 * (k as f32 * PI / 6.).sin(), 0.33 + k as f32 * 0.112)
            })
        };
        let chamber =
            polygon(wall(angle).chain([whorl(angle - 0.15, 1.005)]).chain(wall(angle - 0.3).rev()));
        b.blend(
            &chamber,
            inner,
            outer,
            &[0x7c4428, b.pick(&[0xe8b888, 0xe0a888, 0xd8b8a0]), 0xfff0dc],
        );
        b.line(&chamber, 1.5 - i as f32 * 0.02, 0xfff8ec);
    }
}

pub fn scallop(b: &mut Brush) {
    let tint = b.pick(&[0xe8784c, 0xd8688c, 0xe8a848]);
    b.model(&turned("M22 -20 L20 0"), tint.light(0.4));
    for i in [-6., 6., -5., 5., -4., 4., -3., 3., -2., 2., -1., 1., 0.] {
        b.at((0., -2.), 1. - i * i * 0.006, i * 0.15, |b| {
            let rib = turned("M0 -98 Q9 -97 8 -88 L1 0");
            b.fade(&rib, &[IVORY, tint, IVORY, tint, tint.light(0.4), IVORY]);
            b.line(&rib, 1.2, MAHOGANY.alpha(0.6));
        });
    }
}

/// Paints a carved gilt frame around `picture`, which is painted with its centre at the origin.
fn framed(b: &mut Brush, width: f32, height: f32, picture: impl FnOnce(&mut Brush)) {
    let inset =
        |by: f32| rect(by - width / 2., by - height / 2., width - 2. * by, height - 2. * by);
    b.at((0., -height / 2.), 1., 0., |b| {
        b.model(&inset(0.), 0xb07c28);
        b.inside(&inset(9.), picture);
        b.rim(&inset(9.), (-2., 2.), 2., SOOT.alpha(0.55));
        brass_wire(b, &inset(1.), 2.4);
        brass_wire(b, &inset(8.5), 2.);
        let (x, y) = (width / 2. - 4.8, height / 2. - 4.8);
        for i in -6..=6 {
            let share = i as f32 / 6.;
            for spot in [(x * share, y), (x * share, -y), (x, y * share), (-x, y * share)] {
                fleuron(b, spot, 3., 4, 0xffe498);
            }
        }
    });
}

pub fn landscape(b: &mut Brush) {
    framed(b, 110., 88., |b| {
        let glow = b.pick(&[0xffd890, 0xffb088, 0xe8f0dc]);
        b.fade(&rect(-50., -40., 100., 48.), &[0x4c88bc, 0xa8c8d0, glow]);
        b.at((b.jitter(25.), -16.), 0.2, 0., |b| sky::cloud(b, CREAM, glow));
        for _ in 0..3 {
            b.at((b.jitter(36.), 7.), b.range(0.17, 0.3), 0., |b| {
                sky::mountain(b, 0x7880ac, CREAM)
            });
        }
        b.wash(&rect(-50., 6., 100., 34.), 0x7c9c3c, 6., 1.5);
        b.fade(
            &svg("M-4 6 Q-22 14 -4 20 Q6 26 -18 40 L24 40 Q30 22 6 16 Q-6 12 6 6 Z"),
            &[glow, 0x4c88bc],
        );
        for (x, y) in [(22., 11.), (-24., 14.), (36., 24.), (-35., 31.)] {
            b.at((x + b.jitter(5.), y), y / 42., 0., trees::any);
        }
    });
}

pub fn butterflies(b: &mut Brush) {
    framed(b, 80., 100., |b| {
        b.fill(&rect(-40., -50., 80., 100.), IVORY);
        let tints = [0xf08424, 0x2c8ce0, 0xf0cc38, 0xd8383c, 0x38ac84];
        let first = b.below(5);
        for (i, spot) in
            [(-15., -28.), (15., -28.), (0., -1.), (-15., 27.), (15., 27.)].into_iter().enumerate()
        {
            for side in [-1., 1.] {
                b.at(spot, side * if i == 2 { 1.35 } else { 0.85 }, 0., |b| {
                    let wings = svg("M0 0 Q6 -12 16 -11 Q16 -2 9 1 Q15 6 8 12 Q2 10 0 0 Z");
                    let tint = tints[(first + i) % 5];
                    b.radiate(
                        &wings,
                        (0., 0.),
                        18.,
                        &[tint.dark(0.4), tint.light(0.2), tint, SOOT],
                    );
                    b.line(&wings, 0.9, SOOT);
                    b.line(&svg("M14 -8 L0 0 L9 1 M0 0 L7 10 M0 -3 L3 -11"), 0.4, SOOT);
                    b.dot((13., -8.), 1.1, CREAM);
                    b.dot((8., 7.), 1.3, CREAM);
                    b.rule((0., -4.), (0., 6.), 1.8, SOOT);
                });
            }
        }
    });
}
