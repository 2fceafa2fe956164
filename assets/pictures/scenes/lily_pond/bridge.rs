//! The arched footbridge and the shrubs at its ends.

use super::super::super::kit::*;
use super::{easel::*, garden, palette::*};

const HALF_SPAN: f32 = 330.;

/// The height of the deck at `x`.
fn deck(x: f32) -> f32 {
    -28. - 88. * (1. - (x / HALF_SPAN).powi(2))
}

/// The bridge, with the origin on the water under its middle.
pub fn footbridge(e: &mut Easel, tones: &Ramp) {
    let curve = |(dx, dy): Spot| -> Vec<Spot> {
        (-22..=22).map(|i| i as f32 / 22. * HALF_SPAN).map(|x| (x + dx, deck(x) + dy)).collect()
    };
    for x in [-250., -205., 205., 250.] {
        e.follow(&[(x, deck(x)), (x, deck(x) / 2.), (x, -8.)], (11., 11.), &WOOD, 0.1);
        e.follow(&[(x + 4., deck(x) + 20.), (x + 4., -8.)], (3., 3.), &WOOD, 0.6);
    }
    for (shift, light) in [((16., -9.), 0.25), ((0., 0.), 0.62)] {
        for i in -6..=6 {
            let x = i as f32 / 6. * HALF_SPAN;
            for (dx, width, light) in [(0., 7.5, light - 0.3), (2., 4., light + 0.15)] {
                let post =
                    [-6., -22., -38., -54.].map(|y| (x + shift.0 + dx, deck(x) + shift.1 + y));
                e.follow(&post, (width, width), tones, light);
            }
        }
        for (y, width) in [(-28., 4.5), (-56., 7.)] {
            e.follow(&curve((shift.0, shift.1 + y + 3.)), (width, width), tones, light - 0.45);
            e.follow(&curve((shift.0, shift.1 + y)), (width, width), tones, light + 0.15);
        }
        if shift.0 > 0. {
            stroller(e);
        }
    }
    for (y, width, light) in [(19., 9., 0.), (12., 9., 0.3), (5., 9., 0.55), (-1., 5., 0.92)] {
        e.follow(&curve((0., y)), (width, width), tones, light);
    }
    let Palette { trees, grass, blossoms, .. } = e.palette;
    for side in [-1., 1.] {
        let flowers = e.pick(&blossoms);
        // The bridge ends on a spit of land that runs back to the far shore.
        for i in 0..300 {
            let t = i as f32 / 300.;
            let spot =
                (side * e.range(310. - 25. * (PI * t).sin(), 620. - 160. * t), 66. * t - 62.);
            let tone = if t > 0.88 { e.tone(&PINE, 0.1) } else { e.tone(&grass, 0.75 - 0.3 * t) };
            e.dab(spot, (e.range(14., 28.), 6.), LEVEL + e.jitter(0.3), tone);
        }
        for (x, y, size) in
            [(300., -92., 24.), (385., -84., 44.), (338., -34., 28.), (450., -44., 26.)]
        {
            garden::crown(e, (side * x, y), (size * 1.3, size), &trees[0], 4.5);
            garden::flowering(e, (side * x, y), size * 0.9, &flowers);
        }
    }
}

/// A woman in a straw hat who has stopped on the bridge.
fn stroller(e: &mut Easel) {
    let (x, dress) = (e.jitter(110.), e.pick(&[BLUE, VIOLET, PINK]));
    let y = deck(x) - 3.;
    for _ in 0..130 {
        let (u, t) = (e.jitter(1.), e.range(0., 1.));
        let half = 4. + 14. * (t - 0.28).abs() + 6. * t;
        let spot = (x + u * half, y - 74. + 68. * t);
        e.dab(spot, (17., 4.5), -0.25 * u * t, e.tone(&dress, 0.42 + 0.3 * u));
    }
    e.dab((x + 1., y - 87.), (13., 10.), 0., 0xe8ac88);
    e.dab((x - 3., y - 88.), (11., 6.), 0., WOOD[1]);
    e.dab((x, y - 97.), (14., 8.), LEVEL, YELLOW[2]);
    e.dab((x, y - 93.), (28., 4.), 1.7, YELLOW[3]);
    e.dab((x + 13., y - 62.), (22., 4.5), -0.7, dress[3]);
}
