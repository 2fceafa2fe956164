//! Rolling farmland: a patchwork of crops and hedges, drawn in perspective.

use super::super::{kit::*, motifs::trees};

const ROWS: usize = 8;

#[derive(Clone, Copy)]
enum Crop {
    Furrows,
    Blooms(Colour),
    Orchard(Colour),
    Sheep,
    Hay,
}

const CROPS: [(Colour, Crop); 13] = [
    (0xf0c040, Crop::Furrows),
    (0x6cb448, Crop::Sheep),
    (0x5c48a0, Crop::Blooms(0xb890f0)),
    (0xa8c850, Crop::Orchard(0xe23d3a)),
    (0xc87040, Crop::Furrows),
    (0x3c8c50, Crop::Blooms(0xf0403c)),
    (0xf4d478, Crop::Hay),
    (0x30a080, Crop::Furrows),
    (0xc04878, Crop::Blooms(0xffb0c8)),
    (0x8cc45c, Crop::Sheep),
    (0x78882c, Crop::Blooms(0xffd428)),
    (0x58a868, Crop::Orchard(0xffa030)),
    (0xec9838, Crop::Furrows),
];

/// The perspective scale for things that stand on the ground at `y`. Nearer things are larger.
pub fn nearness(y: f32) -> f32 {
    0.3 + (y - 480.) / 620.
}

/// Converts a position on the grid of fields to a point in the picture. `across` is measured in
/// field widths from the centre, and `row` in rows of fields from the horizon.
fn ground(across: f32, row: f32) -> Spot {
    let x = 768. + (across + 0.25 * (row * 1.3 + across).sin()) * (95. + row * 17.);
    let roll = (x / 170. + row * 0.75).sin() * (11. + row * 3.2) + (x / 310. - row).cos() * 7.;
    (x, 492. + row * 27. + row * row * 5.9 + roll)
}

fn sheep(b: &mut Brush) {
    b.line(&svg("M-5 0 L-5 -6 M5 0 L5 -6"), 1.8, INK);
    b.fade(&rosette((0., -9.), 11., 7.5, 9, 0.2), &[0xffffff, CREAM, 0xc8c0d0]);
    b.fill(&oval((10., -11.), 3.8, 3.), INK);
}

fn field(b: &mut Brush, left: f32, row: f32, (soil, crop): (Colour, Crop)) {
    let spot = |u: f32, v: f32| ground(left + u, row + v);
    let steps = || (0..=12).map(|i| i as f32 / 12.);
    let edge = steps().map(|t| spot(t, 0.)).chain(steps().map(|t| spot(1., t)));
    let plot = polygon(
        edge.chain(steps().map(|t| spot(1. - t, 1.))).chain(steps().map(|t| spot(0., 1. - t))),
    );
    let (size, lengthwise) = (nearness(spot(0.5, 0.5).1), b.chance(0.6));
    let furrow = |line: f32, along: f32| {
        if lengthwise { spot(line, along) } else { spot(along, line) }
    };
    b.wash(&plot, soil, 6. + 8. * size, 1.4);
    match crop {
        Crop::Furrows => {
            for line in steps() {
                let ridge = polyline(steps().map(|along| furrow(line, along)));
                b.line(&ridge, 4. * size, soil.dark(0.35).alpha(0.7));
                b.at((1.5 * size, -2. * size), 1., 0., |b| {
                    b.line(&ridge, 2. * size, soil.light(0.45))
                });
            }
        }
        Crop::Blooms(petals) => {
            for i in 0..900 {
                let place = furrow(((i % 7) as f32 + 0.5 + b.jitter(0.24)) / 7., b.range(0., 1.));
                b.dot(place, b.range(1.4, 3.2) * size, b.vary(petals, 0.3));
            }
        }
        Crop::Orchard(fruit) => {
            for i in 0..8 {
                let place = spot(0.15 + 0.22 * (i % 4) as f32, 0.42 + 0.4 * (i / 4) as f32);
                b.at(place, size * 0.62, 0., |b| trees::tree(b, 0x2f8a4c, Some(fruit)));
            }
        }
        Crop::Sheep | Crop::Hay => {
            for i in 0..7 {
                let place = spot(0.12 + 0.76 * (i as f32 * 0.38).fract(), 0.25 + 0.09 * i as f32);
                b.at(place, size * b.pick(&[-1.1, 1.1]), 0., |b| match crop {
                    Crop::Sheep => sheep(b),
                    _ => b.wash(
                        &svg("M-11 0 Q-10 -18 0 -21 Q10 -18 11 0 Q0 4 -11 0 Z"),
                        0xdc8c28,
                        6.,
                        0.,
                    ),
                });
            }
        }
    }
    for i in 0..36 {
        let along = (i % 18) as f32 / 18.;
        let place = if i < 18 { spot(along, 0.) } else { spot(0., along) };
        b.model(
            &rosette(place, size * b.range(5., 9.), size * b.range(4., 8.), 7, 0.2),
            b.pick(&trees::GREENS).dark(0.2),
        );
    }
    if b.chance(0.7) {
        b.at(spot(b.range(0., 0.6), 0.04), size * b.range(0.7, 1.), 0., trees::any);
    }
}

pub fn patchwork(b: &mut Brush) {
    for row in 0..ROWS {
        b.hazy(0xc8d8d8, 0.4 / (1. + row as f32).powf(1.2), |b| {
            for column in 0..20 {
                let left = column as f32 - 10. + 0.4 * (row % 2) as f32;
                if (-330.0..WIDTH + 80.).contains(&ground(left, row as f32).0) {
                    field(b, left, row as f32, CROPS[(column + row * 5) % CROPS.len()]);
                }
            }
        });
    }
}
