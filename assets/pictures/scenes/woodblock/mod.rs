//! A bay with a mountain, a pagoda and an arched bridge, in the manner of a Japanese woodblock print.

mod bridge;
mod buildings;
mod distance;
mod inks;
mod land;
mod people;
mod sky;
mod trees;
mod water;

use super::super::kit::*;
use inks::*;

pub const STANDARD: Edition = Edition { seed: 2, season: Season::Spring, light: Light::Golden };

/// Where the far shore meets the water.
const SHORE: f32 = 560.;

pub fn paint(edition: Edition) -> tiny_skia::Pixmap {
    let mut b = Brush::of(edition);
    let (origin, facing) = b.pick(&[(0., 1.), (WIDTH, -1.)]);
    let peak = (b.range(720., 1020.), b.range(130., 190.));
    b.at((origin, 0.), facing, 0., |b| {
        b.layer(1, |b| sky::paint(b, peak));
        b.layer(2, |b| distance::mountain(b, peak));
        b.layer(3, water::bay);
        b.layer(4, distance::foothills);
        b.layer(5, water::sails);
        b.layer(6, land::temple_hill);
        b.layer(7, bridge::paint);
        b.layer(8, land::banks);
        b.layer(9, water::surf);
        b.layer(10, trees::overhanging_bough);
        b.layer(11, sky::cranes);
    });
    b.layer(12, sky::snowfall);
    b.at((origin + facing * 1474., 30.), 1., 0., cartouche);
    b.layer(13, wood_grain);
    b.finish()
}

/// The title slip, which reads "mountains and rivers". It hangs from the origin.
fn cartouche(b: &mut Brush) {
    print(b, &rect(-31., 0., 62., 168.), &[VERMILION, 0xe8a050]);
    print(b, &rect(-25., 6., 50., 156.), &[0xf4d890, PAPER, PAPER]);
    let mountain =
        "M0 16 Q2 34 0 54 M-15 30 Q-13 44 -16 57 M-19 55 Q0 52 18 53 M16 28 Q17 44 14 60";
    let river = "M-12 72 Q-9 100 -19 114 M1 75 Q2 90 1 106 M14 69 Q16 94 14 117";
    b.fill(&taper(&format!("{mountain} {river}"), 5.), KEY);
    b.fill(&rect(-13., 127., 26., 26.), VERMILION);
    b.line(&svg("M-9 143 L-2 132 L2 132 L9 143 M-9 148 Q-4 143 0 147 Q4 151 9 147"), 1.6, PAPER);
}

/// The grain of the block, which shows as faint lines that flow around its knots.
fn wood_grain(b: &mut Brush) {
    let knots: Vec<Spot> = (0..7).map(|_| (b.range(0., WIDTH), b.range(0., 600.))).collect();
    for row in 0..150 {
        let level = row as f32 * 4.2 + b.jitter(2.);
        let line = polyline((0..=64).map(|i| {
            let x = i as f32 * 24.;
            let push = |knot: &Spot| {
                let (dx, dy) = ((x - knot.0) / 170., (level - knot.1) / 50.);
                22. * (dy * 5.).tanh() * (-dx * dx - dy * dy / 2.).exp()
            };
            (x, level + 6. * (x / 210. + level / 130.).sin() + knots.iter().map(push).sum::<f32>())
        }));
        b.line(
            &line,
            b.range(0.5, 1.9),
            b.pick(&[PAPER, PAPER, 0x70482c]).alpha(b.range(0.05, 0.17)),
        );
    }
}
