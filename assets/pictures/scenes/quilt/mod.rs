//! A hand-stitched sampler quilt, seen flat: 28 different blocks around an appliqué centre.

mod applique;
mod blocks;
mod centre;
mod fabrics;
mod needle;
mod relief;

use super::super::kit::*;
use needle::Quilt;

pub const STANDARD: Edition = Edition { seed: 3, season: Season::Summer, light: Light::Morning };

const SASH: f32 = 17.;
/// The distance from one block to the next, chosen so that a grid of eight by five blocks leaves
/// the same border on every side.
const PITCH: f32 = (WIDTH - HEIGHT) / 3.;
const BORDER: f32 = (HEIGHT - 5. * PITCH - SASH) / 2.;

pub fn paint(edition: Edition) -> tiny_skia::Pixmap {
    let mut q = Quilt::new(edition);
    border(&mut q);
    sashing(&mut q);
    let mut unused: Vec<usize> = (0..blocks::COUNT).collect();
    for (column, row) in (0..40).map(|i| (i % 8, i / 8)) {
        if !((2..6).contains(&column) && (1..4).contains(&row)) {
            let number = unused.swap_remove(q.below(unused.len()));
            let middle = corner(column as f32 + 0.5, row as f32 + 0.5);
            q.at(middle, (PITCH - SASH) / 2. / blocks::HALF, 0., |q| {
                blocks::block(q, number, column + 2 * row)
            });
        }
    }
    q.at((WIDTH / 2., HEIGHT / 2.), 1., 0., |q| {
        centre::medallion(q, 2. * PITCH - SASH / 2., 1.5 * PITCH - SASH / 2.)
    });
    q.finish(edition.light)
}

/// The point where two strips of sashing (the cloth between the blocks) cross.
fn corner(column: f32, row: f32) -> Spot {
    (BORDER + SASH / 2. + column * PITCH, BORDER + SASH / 2. + row * PITCH)
}

fn sashing(q: &mut Quilt) {
    let (strip, stone) = (q.deep(q.theme), q.bright(q.theme + 2));
    for (column, row) in (0..54).map(|i| (i % 9, i / 9)) {
        q.at(corner(column as f32, row as f32), 1., 0., |q| {
            for (wanted, angle) in [(column < 8, 0.), (row < 5, PI / 2.)] {
                if wanted {
                    q.at((0., 0.), 1., angle, |q| {
                        q.patch(&rect(0., -SASH / 2., PITCH, SASH), strip);
                        q.stitch(&polyline([(SASH, 0.), (PITCH - SASH, 0.)]));
                    });
                }
            }
            q.patch(&rect(-SASH / 2., -SASH / 2., SASH, SASH), stone);
            q.knot((0., 0.), 2.6, CREAM);
        });
    }
}

fn border(q: &mut Quilt) {
    let (style, binding) = (q.below(3), q.deep(q.theme + 1));
    let ground = if style == 0 { q.dark() } else { q.pale() };
    q.patch(&rect(-5., -5., WIDTH + 10., HEIGHT + 10.), ground);
    let corners = [(0., 0.), (WIDTH, 0.), (WIDTH, HEIGHT), (0., HEIGHT)];
    for (side, start) in corners.into_iter().enumerate() {
        let length = [WIDTH, HEIGHT][side % 2];
        q.at(start, 1., side as f32 * PI / 2., |q| {
            q.at((BORDER, BORDER / 2. + 4.), 1., 0., |q| match style {
                1 => flying_geese(q, length - 2. * BORDER),
                _ => applique::vine(q, length - 2. * BORDER),
            });
            q.patch(&rect(0., 0., BORDER, BORDER), q.bright(side));
            q.at((BORDER / 2. + 4., BORDER / 2. + 4.), 1., 0., |q| {
                applique::rose(q, 29., side + 2)
            });
        });
    }
    for (side, start) in corners.into_iter().enumerate() {
        q.at(start, 1., side as f32 * PI / 2., |q| {
            q.applique(&rect(-9., -9., WIDTH + 18., 18.), binding)
        });
    }
}

fn flying_geese(q: &mut Quilt, length: f32) {
    let count = (length / 34.).round();
    let step = length / count;
    for i in 0..count as usize {
        q.at((i as f32 * step, 0.), 1., 0., |q| {
            q.patch(&rect(0., -34., step, 68.), q.pale());
            q.piece(&polygon([(0., -33.), (step, 0.), (0., 33.)]), q.scrap());
        });
    }
}
