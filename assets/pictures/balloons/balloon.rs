//! A hot-air balloon, 100 canvas units in radius, with its pattern wrapped around it.

use super::super::{kit::*, motifs::buildings::person};
use tiny_skia::Path;

const GORES: usize = 12;
const BANDS: usize = 12;

#[derive(Clone, Copy)]
pub enum Pattern {
    Gores,
    Chevrons,
    Spiral,
    Harlequin,
    Garland,
}

/// Converts a position on the balloon's cloth to a point in the picture. The position is measured
/// in gores (vertical segments) from the left and in horizontal bands from the top.
fn surface((gore, band): Spot) -> Spot {
    let down = (band / BANDS as f32).clamp(0., 1.);
    let (radius, y) = if down < 0.7 {
        polar((0., 0.), 100., down / 0.7 * 2.1)
    } else {
        let taper = (down - 0.7) / 0.3;
        (lerp(86.3, 20., taper) + 5. * (taper * PI).sin(), lerp(50.5, 124., taper))
    };
    let turn = (gore / GORES as f32).clamp(0., 1.) * PI;
    (-radius * turn.cos(), y + radius * 0.1 * turn.sin())
}

/// The outline in the picture of a polygon on the balloon's cloth. `corners` are given as for
/// `surface`, and the edges curve to follow the balloon.
fn panel(corners: &[Spot]) -> Path {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    polygon(edges.flat_map(|(from, to)| {
        (0..32)
            .map(|i| i as f32 / 32.)
            .map(|along| surface((lerp(from.0, to.0, along), lerp(from.1, to.1, along))))
    }))
}

fn block(gore: f32, band: f32, gores: f32, bands: f32) -> Path {
    panel(&[(gore, band), (gore + gores, band), (gore + gores, band + bands), (gore, band + bands)])
}

/// Paints flat artwork onto the cloth, foreshortened towards the edges.
fn applique(b: &mut Brush, place: Spot, paint: impl FnOnce(&mut Brush)) {
    let width = surface((place.0 + 0.5, place.1)).0 - surface((place.0 - 0.5, place.1)).0;
    b.at(surface(place), 1., 0., |b| b.squashed(width / 26., 1., paint));
}

fn cell(b: &mut Brush, pattern: Pattern, colours: [Colour; 4], gore: usize, band: usize) {
    let (u, v) = (gore as f32, band as f32);
    let diamond = || panel(&[(u + 0.5, v), (u + 1., v + 0.5), (u + 0.5, v + 1.), (u, v + 0.5)]);
    let ground = match pattern {
        Pattern::Gores => gore % 4,
        Pattern::Chevrons => band % 4,
        Pattern::Spiral => (gore + band) % 4,
        Pattern::Harlequin => band / 2 % 2 * 2,
        Pattern::Garland => [1, 0, 0, 2, 1, 3, 3, 1, 0, 2, 1, 0][band],
    };
    b.fill(&block(u, v, 1.05, 1.05), b.vary(colours[ground], 0.08));
    let middle = (u + 0.5, v + 0.5);
    match (pattern, band) {
        (Pattern::Chevrons, _) | (Pattern::Garland, 3 | 8 | 10) => {
            let above =
                if let Pattern::Garland = pattern { CREAM } else { colours[(band + 3) % 4] };
            b.fill(&panel(&[(u, v - 0.04), (u + 1., v - 0.04), (u + 0.5, v + 0.8)]), above);
        }
        (Pattern::Harlequin, _) => b.fill(&diamond(), colours[ground + 1]),
        (Pattern::Garland, 4 | 7) => b.fill(&diamond(), colours[gore % 2 * 2]),
        (Pattern::Garland, 2 | 9) | (Pattern::Gores, 5) => {
            applique(b, middle, |b| b.dot((0., 0.), 6., GOLD))
        }
        _ => {}
    }
}

fn basket(b: &mut Brush, trim: Colour) {
    b.line(&svg("M-20 124 L-17 160 M20 124 L17 160 M-8 126 L-7 160 M8 126 L7 160"), 0.9, 0x4c2c28);
    b.glow((0., 130.), 20., GOLD, 0.9);
    b.fade(&leaf((0., 140.), 20., 8., 0.), &[0xf5602a, 0xfffad0]);
    b.at((-9., 168.), -0.95, 0., person);
    b.at((9., 168.), 0.95, 0., person);
    b.model(&svg("M-19 160 L19 160 L16 183 Q0 186 -16 183 Z"), 0x9c5c2c);
    for i in 0..35 {
        let (column, row) = ((i % 7) as f32, i / 7);
        b.fill(
            &oval((column * 4.6 - 15. + (row % 2) as f32 * 2.3, 165. + row as f32 * 4.), 2., 1.3),
            0xecb868,
        );
    }
    b.rule((-19., 160.), (19., 160.), 4., trim);
    for x in [-20., 20.] {
        b.model(&oval((x, 172.), 3.6, 5.5), 0xf0d8a8);
    }
}

pub fn paint(b: &mut Brush, pattern: Pattern, colours: [Colour; 4]) {
    basket(b, colours[0]);
    let envelope = block(0., 0., GORES as f32, BANDS as f32);
    for band in 0..BANDS {
        for gore in 0..GORES {
            cell(b, pattern, colours, gore, band);
        }
    }
    for gore in 0..GORES {
        let u = gore as f32;
        if matches!(pattern, Pattern::Garland) && gore % 2 == 0 {
            applique(b, (u + 1., 6.), |b| {
                b.fill(&rosette((0., 0.), 20., 20., 10, 0.5), CREAM);
                b.fill(&rosette((0., 0.), 12., 12., 10, 0.4), 0xf06890);
                b.dot((0., 0.), 5., GOLD);
            });
        }
        // Shade along each seam, so that the gores (vertical segments) seem to bulge.
        for width in [0.06, 0.18, 0.34] {
            b.fill(&block(u + 1. - width, 0., width, BANDS as f32), INK.alpha(0.08));
        }
    }
    b.radiate(
        &envelope,
        (-38., -38.),
        175.,
        &[CREAM.alpha(0.42), CREAM.alpha(0.), INK.alpha(0.12), INK.alpha(0.5)],
    );
    b.line(&envelope, 1., colours[0].dark(0.5).alpha(0.7));
    b.line(&svg("M-20 124 Q0 128 20 124"), 4., colours[0].dark(0.4));
}
