//! The large appliqué panel in the middle of the quilt.

use super::super::super::kit::*;
use super::applique::{berries, bird, butterfly, flower, foliage, rose, stem};
use super::fabrics::{PALE, PRINTS};
use super::{blocks, needle::Quilt};

/// Sews the panel, centred on the origin.
pub fn medallion(q: &mut Quilt, half_width: f32, half_height: f32) {
    q.patch(
        &rect(-half_width, -half_height, 2. * half_width, 2. * half_height),
        q.bold(q.theme + 2),
    );
    q.crosshatch(half_width, half_height, 22.);
    let fan = [q.deep(q.theme + 1), q.dark(), q.pale(), q.pale()];
    for (side, turn) in [(1., 0.), (-1., 0.), (1., PI), (-1., PI)] {
        q.at((0., 0.), side, turn, |q| {
            q.at((56.25 - half_width, half_height - 56.25), 0.75, 0., |q| blocks::fan(q, fan));
        });
    }
    let ring = |inset: f32, step: f32| {
        let (x, y) = polar((0., 0.), 1., TAU * step / 64.);
        (x * (half_width - inset), y * (half_height - inset))
    };
    let band = |inset: f32| polygon((0..128).map(|i| ring(inset, i as f32 / 2.)));
    q.applique(&band(3.), q.dark());
    for i in 0..64 {
        let step = i as f32;
        q.patch(
            &polygon([ring(27., step), ring(5., step + 0.5), ring(27., step + 1.)]),
            q.bright(i),
        );
    }
    q.applique(&band(26.), q.deep(0));
    q.applique(&band(33.), PALE * PRINTS);
    // The rays and rings of quilting cross to make a sunburst.
    for inset in (0..11).map(|i| 42. + i as f32 * 17.) {
        q.stitch(&band(inset));
    }
    for i in 0..64 {
        q.stitch(&polyline([ring(42., i as f32), ring(212., i as f32)]));
    }
    if q.chance(0.6) { basket(q) } else { tree_of_life(q) }
}

/// Sews a leafy stem that curves towards `bend`, and returns its angle at `tip`.
fn spray(q: &mut Quilt, root: Spot, bend: Spot, tip: Spot) -> f32 {
    let notation = format!("M{} {} Q{} {} {} {}", root.0, root.1, bend.0, bend.1, tip.0, tip.1);
    stem(q, &notation, 5.5);
    let spots = trail(&notation);
    let heading = |i: usize| (spots[i].0 - spots[i - 1].0).atan2(spots[i - 1].1 - spots[i].1);
    for (i, turn) in [(5, 0.8), (7, -0.8), (9, 0.85), (11, -0.85), (12, 0.9), (13, -1.1)] {
        foliage(q, spots[i], q.range(36., 46.), heading(i) + turn);
    }
    heading(16)
}

/// Sews sprays from `root` to each of `tips` and to its mirror image, then all their flowers.
fn bouquet(q: &mut Quilt, root: Spot, tips: &[Spot]) {
    let mut heads = Vec::new();
    for &(x, y) in tips {
        for side in [1., -1.].into_iter().take(if x == 0. { 1 } else { 2 }) {
            let tip = (x * side + q.jitter(5.), y + q.jitter(5.));
            let bend = (tip.0 * 0.35, lerp(root.1, tip.1, 0.7) - x * 0.2);
            heads.push((tip, spray(q, root, bend, tip)));
        }
    }
    for (tip, angle) in heads {
        q.at(tip, 1., angle, |q| flower(q, q.range(32., 38.)));
    }
}

fn basket(q: &mut Quilt) {
    bouquet(q, (0., 85.), &[(0., -166.), (88., -152.), (168., -108.), (236., -40.), (205., 42.)]);
    let (cane, trim) = (q.deep(2), q.deep(1));
    q.applique(&svg("M-108 74 L108 74 Q98 140 62 176 L-62 176 Q-98 140 -108 74 Z"), q.dark());
    // The weave alternates bars that lie across and bars that stand up.
    let weave =
        |column: f32, row: f32| ((column / 4.5 - 1.) * (104. - row * row * 2.6), 84. + row * 21.5);
    for i in 0..36 {
        let (column, row) = ((i % 9) as f32, (i / 9) as f32);
        let (x, y, fabric) =
            if i % 2 == 0 { (-0.08, 0.14, cane) } else { (0.2, -0.05, q.bright(2)) };
        let corners = [(x, y), (1. - x, y), (1. - x, 1. - y), (x, 1. - y)];
        q.applique(&polygon(corners.map(|(x, y)| weave(column + x, row + y))), fabric);
    }
    q.applique(&svg("M-64 168 L64 168 L80 190 Q0 198 -80 190 Z"), trim);
    q.applique(&svg("M-116 64 Q0 76 116 64 L112 82 Q0 94 -112 82 Z"), trim);
    for side in [1., -1.] {
        q.at((0., 0.), side, 0., |q| {
            for (spot, radius) in [((52., -82.), 33.), ((124., -36.), 34.), ((86., 36.), 36.)] {
                q.at(spot, 1., 0.6, |q| flower(q, radius));
            }
            for spot in [(45., -140.), (136., -146.), (216., -92.), (264., 16.), (146., 26.)] {
                berries(q, spot, 6.);
            }
            stem(q, "M82 168 Q130 166 196 132", 5.);
            foliage(q, (96., 167.), 32., 1.95);
            foliage(q, (186., 137.), 36., 0.9);
            q.at((146., 152.), -1.05, 0., |q| bird(q, usize::from(side > 0.)));
        });
    }
    rose(q, 54., 0);
}

fn tree_of_life(q: &mut Quilt) {
    bouquet(q, (0., 90.), &[(236., -30.), (200., 52.)]);
    bouquet(q, (0., 10.), &[(0., -172.), (88., -154.), (170., -110.)]);
    q.applique(
        &svg("M-48 184 Q-8 150 -14 80 Q-16 20 0 -50 Q16 20 14 80 Q8 150 48 184 Z"),
        q.deep(2),
    );
    q.stitch(&svg("M-16 176 Q0 120 -4 20 M16 176 Q2 130 5 40"));
    q.applique(&svg("M-130 184 Q0 150 130 184 Q0 226 -130 184 Z"), q.green());
    for side in [1., -1.] {
        q.at((0., 0.), side, 0., |q| {
            for spot in [(45., -140.), (136., -146.), (220., -88.), (262., 22.)] {
                berries(q, spot, 6.);
            }
            q.at((48., -76.), 1., 0.5, |q| flower(q, 27.));
            q.at((112., -2.), -1.05, 0., |q| bird(q, usize::from(side > 0.)));
            for (x, y) in [(56., 122.), (108., 130.)] {
                stem(q, &format!("M{} 176 L{x} {y}", x - 8.), 4.);
                foliage(q, (x - 7., 174.), 30., 0.9);
                q.at((x, y), 1., 0.2, |q| flower(q, 21.));
            }
            let wings = [q.deep(4), q.deep(1), q.bright(2), q.pale()];
            q.at((172., 122.), 0.44, -0.5, |q| butterfly(q, wings));
        });
    }
}
