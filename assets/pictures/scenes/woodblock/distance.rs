//! The mountain, and the wooded hills and fishing village at its foot.

use super::super::super::kit::*;
use super::inks::*;
use super::{SHORE, buildings, sky, trees};

pub fn mountain(b: &mut Brush, peak: Spot) {
    let rock = match b.light() {
        Light::Morning | Light::Golden if b.season() == Season::Autumn => {
            [0x702424, 0xb85034, 0x68845c]
        }
        Light::Morning => [0x58488c, 0x8474ac, 0x88a8b0],
        Light::Noon => [INDIGO, 0x386ca0, 0x70ac9c],
        Light::Golden => [0x20285c, 0x44548c, 0x7ca0a0],
        Light::Dusk => [0x1c1c50, 0x383c80, 0x7078a8],
    };
    let snowline = [150., 85., 120., 210.][b.season() as usize];
    // `side` runs from -1 on the left slope to 1 on the right; `drop` is measured from the summit.
    let slope = |side: f32, drop: f32| (side * (44. + drop * 0.72 + drop * drop * 0.0026), drop);
    b.at(peak, 1., 0., |b| {
        let flank = |side: f32| {
            (0..44)
                .map(|i| slope(side, i as f32 * 10.))
                .map(|(x, y)| (x + b.jitter(2.), y))
                .collect::<Vec<_>>()
        };
        let crater = [(-30., -7.), (-16., -1.), (2., -5.), (16., 1.), (32., -8.)];
        let cone = polygon(flank(-1.).into_iter().rev().chain(crater).chain(flank(1.)));
        b.inside(&cone, |b| {
            b.blend(&cone, (0., 80.), (0., 350.), &rock);
            b.glow((190., 190.), 210., sky_inks(b)[4], 0.45);
            for _ in 0..130 {
                let (side, from, length) = (b.jitter(1.), b.range(60., 300.), b.range(5., 12.));
                let gully = polyline(
                    (0..9).map(|i| slope(side + b.jitter(0.012), from + i as f32 * length)),
                );
                b.line(&gully, b.range(0.6, 2.), b.pick(&[KEY, rock[2].light(0.4)]).alpha(0.4));
            }
            for _ in 0..500 {
                let (x, y) = slope(b.jitter(1.), 370. - b.range(0., 13.).powi(2));
                b.fill(&polygon([(x - 2.5, y), (x, y - 8.), (x + 2.5, y)]), 0x183c4c.alpha(0.6));
            }
            let mut edge = vec![(300., -20.), (-300., -20.)];
            let mut ridges = Vec::new();
            for i in -14..=14 {
                let side = i as f32 / 13. + b.jitter(0.015);
                let drop =
                    snowline * if i % 2 == 0 { b.range(0.95, 1.35) } else { b.range(0.55, 0.85) };
                let before = ridges.last().map_or(snowline, |&(_, drop)| drop);
                for step in [0.25, 0.5, 0.75] {
                    let (x, y) = slope(side - (1. - step) / 13., lerp(before, drop, step));
                    edge.push((x + b.jitter(4.), y + b.jitter(7.)));
                }
                edge.push(slope(side, drop));
                ridges.push((side, drop));
            }
            let snow = polygon(edge);
            b.blend(
                &snow,
                (60., 30.),
                (-170., 110.),
                &[0xfffcf0, PAPER, sky_inks(b)[3].mix(0xb0c4dc, 0.6)],
            );
            b.line(&snow, 0.9, KEY);
            for (side, drop) in ridges.into_iter().skip(1).step_by(2) {
                let from = b.range(0., 0.5);
                let marks: Vec<Spot> = (0..7)
                    .map(|i| slope(side + b.jitter(0.025), drop * lerp(from, 1., i as f32 / 6.)))
                    .collect();
                let back =
                    marks.iter().enumerate().rev().map(|(i, &(x, y))| (x - i as f32 * 0.9, y));
                b.fill(&polygon(marks.iter().copied().chain(back)), rock[1].alpha(0.65));
            }
        });
        b.line(&cone, 1.6, KEY);
    });
    let tint = sky_inks(b)[3];
    sky::mist(b, (peak.0 + 300., 385.), 330., tint);
    sky::mist(b, (peak.0 - 330., 445.), 380., tint);
}

pub fn foothills(b: &mut Brush) {
    let ground = ground_inks(b);
    for (base, height, air) in [(528., 72., 0.35), (SHORE, 46., 0.08)] {
        for i in [0., 2., 4., 1., 3., 5.] {
            let (middle, phase) = (430. + i * 215. + b.jitter(50.), b.range(0., TAU));
            let rise = height * b.range(0.6, 1.) * (1. + (i - 2.) * (i - 2.) * 0.1);
            let crest = |along: f32| {
                let swell =
                    (along * PI).sin().abs().powf(1.3) * (1. + 0.13 * (along * 15. + phase).sin());
                (middle + (along - 0.5) * 400., base - rise * swell)
            };
            b.hazy(0x78a4bc, air, |b| {
                print(b, &polygon((0..=40).map(|k| crest(k as f32 / 40.))), &ground);
                for _ in 0..44 {
                    let (x, y) = crest(b.range(0.08, 0.92));
                    let spot = (x, lerp(y + 2., base, b.range(0., 0.9).powi(3)));
                    b.at(spot, b.range(0.22, 0.36), 0., trees::distant);
                }
            });
        }
        if base < SHORE {
            let tint = sky_inks(b)[2];
            for x in [640., 1060., 1420.] {
                sky::mist(b, (x, 518. + b.jitter(6.)), 340., tint);
            }
        }
    }
    print(b, &rect(300., SHORE - 3., WIDTH, 6.), &[STRAW, PAPER]);
    for middle in [b.range(640., 760.), b.range(1000., 1120.)] {
        for i in 0..13 {
            let spot = (middle + b.jitter(40. + i as f32 * 6.), SHORE - 13. + i as f32);
            b.at(spot, b.range(0.3, 0.4), 0., buildings::cottage);
        }
    }
}
