//! A wall of hand-glazed Portuguese and Iznik tiles around a painted vase of flowers.

mod flora;
mod glaze;
mod medallions;
mod palette;
mod panel;
mod patterns;

use super::super::kit::*;
use palette::Palette;

pub const STANDARD: Edition = Edition { seed: 11, season: Season::Spring, light: Light::Noon };

/// The side of one tile. The wall is 24 tiles wide and 16 high.
const TILE: f32 = 64.;

pub fn paint(edition: Edition) -> tiny_skia::Pixmap {
    let mut b = Brush::of(edition);
    b.layer(1, patchwork);
    b.layer(2, borders);
    b.layer(3, |b| b.at((WIDTH / 2., HEIGHT / 2.), 1., 0., panel::paint));
    b.layer(4, glaze::crackle);
    glaze::fire(&b.finish_smooth(), edition)
}

/// Paints a square of `span` by `span` tiles whose top left tile is at `column` and `row`. `design`
/// sees a square from -50 to 50.
fn block(
    b: &mut Brush,
    (column, row): (usize, usize),
    span: usize,
    design: impl FnOnce(&mut Brush),
) {
    let side = TILE * span as f32;
    b.at((column as f32 * TILE + side / 2., row as f32 * TILE + side / 2.), side / 100., 0., |b| {
        b.inside(&rect(-50., -50., 100., 100.), design);
    });
}

/// Fills the wall on each side of the panel with patterns, around one pictorial medallion.
fn patchwork(b: &mut Brush) {
    let (mut turn, subject) = (0, b.below(3));
    let mut layouts = Vec::new();
    let mut pattern = |b: &mut Brush, corner, span| {
        turn += 1;
        let palette = Palette::any(b, turn);
        if layouts.is_empty() {
            layouts.extend(patterns::LAYOUTS);
        }
        let layout = layouts.remove(b.below(layouts.len()));
        block(b, corner, span, |b| {
            patterns::ground(b, &palette);
            layout(b, &palette);
        });
    };
    for (side, left) in [0, 18].into_iter().enumerate() {
        let top = b.pick(&[3, 5, 7, 9]);
        for row in (1..15).step_by(2).filter(|row| !(top..top + 4).contains(row)) {
            for column in [0, 2, 4] {
                pattern(b, (left + column, row), 2);
            }
        }
        for row in top..top + 4 {
            pattern(b, (left, row), 1);
            pattern(b, (left + 5, row), 1);
        }
        block(b, (left + 1, top), 4, |b| medallions::paint(b, subject + side));
    }
}

/// The frame of the panel, and the friezes along the top and bottom of the wall.
fn borders(b: &mut Brush) {
    let (frame, frieze) = (Palette::frame(b), Palette::any(b, 0));
    for column in (0..6).chain(18..24) {
        for (row, angle) in [(0, PI), (15, 0.)] {
            block(b, (column, row), 1, |b| {
                b.at((0., 0.), 1., angle, |b| patterns::frieze(b, &frieze, column))
            });
        }
    }
    let across = (7..17).flat_map(|column| [((column, 0), 0.), ((column, 15), PI)]);
    let down = (1..15).flat_map(|row| [((6, row), -PI / 2.), ((17, row), PI / 2.)]);
    for ((column, row), angle) in across.chain(down) {
        block(b, (column, row), 1, |b| {
            b.at((0., 0.), 1., angle, |b| patterns::vine(b, &frame, column + row))
        });
    }
    for corner in [(6, 0), (17, 0), (6, 15), (17, 15)] {
        block(b, corner, 1, |b| patterns::boss(b, &frame));
    }
}
