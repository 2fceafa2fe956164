//! What lies among the fields: the river, its villages and the nearest flowers.

use super::super::kit::*;
use super::super::motifs::{buildings::*, flowers, trees};
use super::fields::nearness;

/// A point on the river at `y`, with `across` running from -1 at one bank to 1 at the other.
fn stream(y: f32, across: f32) -> Spot {
    let down = (y - 490.) / 534.;
    let middle = 850. - 90. * down + (50. + 120. * down) * (down.max(0.).powf(0.7) * 10.).sin();
    (middle + across * (10. + 125. * down), y)
}

fn dinghy(b: &mut Brush, colour: Colour) {
    b.fill(&oval((0., 4.), 30., 4.), INK.alpha(0.3));
    b.model(&svg("M0 -62 Q-20 -40 -24 -12 L0 -12 Z"), CREAM);
    b.model(&svg("M3 -56 Q22 -36 24 -12 L3 -12 Z"), colour);
    b.rule((1., -64.), (1., -6.), 1.5, INK);
    b.model(&svg("M-28 -8 L30 -9 Q24 4 16 4 L-20 4 Z"), colour.dark(0.2));
}

pub fn river(b: &mut Brush) {
    let bank = |side: f32| (0..=135).map(move |i| stream(492. + 4. * i as f32, side));
    let water = polygon(bank(-1.).chain(bank(1.).rev()));
    b.line(&water, 7., 0xf0dca0);
    b.fade(&water, &[0xc8ece8, 0x58c0dc, 0x2890cc, 0x1c60b0]);
    b.inside(&water, |b| {
        for _ in 0..1100 {
            let spot = stream(b.range(495., HEIGHT), b.range(-1.3, 1.));
            let (size, tone) =
                (nearness(spot.1), b.pick(&[0xe0fcff, 0x60d8e0, 0x2058b0, 0x38a8d8]));
            b.fill(&leaf(spot, size * b.range(14., 40.), size * 2.6, PI / 2.), tone.alpha(0.65));
        }
    });
    for y in (0..64).map(|i| 520. + 8. * i as f32) {
        trees::bush(
            b,
            stream(y, b.pick(&[-1.12, 1.12])),
            nearness(y) * b.range(7., 14.),
            b.pick(&trees::GREENS),
        );
    }
    b.at(stream(778., 0.), 1., 0., |b| {
        masonry(b, &svg("M-112 8 L-112 -16 Q0 -58 112 -16 L112 8 L76 8 C74 -20 38 -20 36 8 L24 8 C22 -32 -22 -32 -24 8 L-36 8 C-38 -20 -74 -20 -76 8 Z"), 0xe0a878);
        for (x, y) in [(-40., -33.), (8., -36.), (22., -36.)] {
            b.at((x, y), 0.9, 0., person);
        }
        b.line(&svg("M-112 -16 Q0 -58 112 -16"), 5., 0xfce8c0);
    });
    for (y, colour) in [(655., GOLD), (885., 0xe23d3a), (990., 0xf5922a)] {
        b.at(stream(y, 0.), nearness(y) * 1.1, 0., |b| dinghy(b, colour));
    }
}

pub fn villages(b: &mut Brush) {
    for (x, y, homes, has_church) in [
        (1010., 560., 9, true),
        (250., 590., 7, false),
        (1470., 640., 6, false),
        (380., 800., 12, true),
        (1120., 880., 8, false),
    ] {
        b.at((x, y), nearness(y) * 0.88, 0., |b| {
            for i in -6..=6 {
                b.at(
                    (i as f32 * homes as f32 * 2.4, b.range(0., 20.)),
                    b.range(0.9, 1.3),
                    0.,
                    trees::any,
                );
            }
            if has_church {
                b.at((0., -5.), 0.95, 0., church);
            }
            for i in 0..homes {
                let spot =
                    (((i as f32 * 0.382).fract() - 0.5) * homes as f32 * 28., 10. + 7. * i as f32);
                b.at(spot, 0.95, 0., |b| {
                    house(b, 2 + b.below(2), 1 + b.below(2), WALLS[(i + homes) % WALLS.len()])
                });
                trees::bush(b, (spot.0 - 30., spot.1 + 2.), 12., b.pick(&trees::GREENS));
            }
        });
    }
    b.at((1410., 860.), 1.2, 0., windmill);
    b.at((620., 660.), 0.6, 0., windmill);
}

pub fn meadow_flowers(b: &mut Brush) {
    let blooms: [(flowers::Flower, Colour); 4] = [
        (flowers::sunflower, GOLD),
        (flowers::poppy, 0xee3c30),
        (flowers::daisy, CREAM),
        (flowers::daisy, 0x78a0f8),
    ];
    for (edge, inward, kinds) in [(0., 1., &blooms[..2]), (WIDTH, -0.85, &blooms[1..])] {
        b.at((edge, HEIGHT), inward, 0., |b| flowers::corner_bank(b, kinds));
    }
}
