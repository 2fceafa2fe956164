//! A collector's bookcase, full of old books and curios, with a model ship in its central niche.

mod books;
mod case;
mod china;
mod instruments;
mod keepsakes;
mod lettering;
mod materials;
mod nature;
mod shelves;
mod ship;

use super::super::kit::*;

pub const STANDARD: Edition = Edition { seed: 8, season: Season::Summer, light: Light::Golden };

pub fn paint(edition: Edition) -> tiny_skia::Pixmap {
    let mut b = Brush::of(edition);
    let case = case::Case::plan(&b);
    let shelves = shelves::arrange(&b, &case);
    b.layer(1, |b| case.frame(b));
    for shelf in &shelves {
        shelf.paint(&mut b, &case);
    }
    b.layer(2, |b| ship::niche(b, &case));
    b.layer(3, window_light);
    for (i, shelf) in shelves.iter().enumerate() {
        b.layer(10 + i as u64, |b| shelf.overhang(b));
    }
    b.layer(4, |b| {
        let posts = [case.niche.left() - 18., case.niche.right() + 18.];
        let first = b.below(3);
        for (i, y) in [368., 688., 52.].into_iter().enumerate() {
            b.at((posts[(first + i) % 2], y), 1.25, 0., |b| {
                instruments::trinket(b, (first + i) % 3)
            });
        }
    });
    b.finish_smooth()
}

/// Lays slanting bands of light over the whole case, and darkens its corners.
fn window_light(b: &mut Brush) {
    let (beam, gloom) = match b.light() {
        Light::Morning => (0xe8f4ff.alpha(0.06), 0x16284a.alpha(0.2)),
        Light::Noon => (0xfff8dc.alpha(0.03), 0x2a1810.alpha(0.12)),
        Light::Golden => (0xffbe50.alpha(0.07), 0x2a1006.alpha(0.26)),
        Light::Dusk => (0xff8a70.alpha(0.05), 0x100c38.alpha(0.36)),
    };
    let (canvas, clear) = (rect(0., 0., WIDTH, HEIGHT), beam.alpha(0.));
    let bands = [clear, beam, beam, clear, beam, beam, clear];
    b.blend(&canvas, (400. + b.jitter(150.), 0.), (1150., 900.), &bands);
    b.radiate(&canvas, (790., 470.), 950., &[gloom.alpha(0.), gloom.alpha(0.), gloom]);
}
