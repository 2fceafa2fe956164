//! Packs specimens onto the plate so that they nest closely without touching.

use super::super::super::kit::*;
use super::{pen::*, sheet};
use tiny_skia::{FillRule, Mask, Stroke, Transform};

/// The plate is divided into square cells of this many units.
const CELL: f32 = 3.;
const COLUMNS: usize = (WIDTH / CELL) as usize;
const ROWS: usize = (HEIGHT / CELL) as usize;
const MARGIN: usize = 8;

/// The cells that a drawing covers, as offsets from the top left cell of its bounds.
struct Footprint {
    corner: Spot,
    columns: usize,
    rows: usize,
    cells: Vec<usize>,
}

impl Footprint {
    fn of(marks: &[Mark]) -> Self {
        let (mut low, mut high) = ((f32::MAX, f32::MAX), (f32::MIN, f32::MIN));
        for bounds in marks.iter().map(|mark| mark.path().bounds()) {
            low = (low.0.min(bounds.left() - CELL), low.1.min(bounds.top() - CELL));
            high = (high.0.max(bounds.right() + CELL), high.1.max(bounds.bottom() + CELL));
        }
        let [columns, rows] =
            [high.0 - low.0, high.1 - low.1].map(|span| (span / CELL) as usize + 1);
        let mut mask = Mask::new(columns as u32, rows as u32).expect("a drawing has a size");
        let place = Transform::from_scale(1. / CELL, 1. / CELL).pre_translate(-low.0, -low.1);
        let halo = Stroke { width: 1.2 * CELL, miter_limit: 1., ..Stroke::default() };
        let inked = |mask: &Mask, x: f32, y: f32| {
            mask.data()[((y - low.1) / CELL) as usize * columns + ((x - low.0) / CELL) as usize] > 0
        };
        for mark in marks {
            // Most marks are details on top of earlier ones, and are not worth rasterising.
            if mark.path().points().iter().all(|point| inked(&mask, point.x, point.y)) {
                continue;
            }
            match mark {
                Mark::Line(_, width, _) if *width < 0.51 => {}
                Mark::Line(path, ..) => {
                    if let Some(edge) = path.stroke(&halo, 1. / CELL) {
                        mask.fill_path(&edge, FillRule::Winding, false, place);
                    }
                }
                _ => mask.fill_path(mark.path(), FillRule::Winding, false, place),
            }
        }
        let is_set = |i: usize| mask.data().get(i).is_some_and(|&value| value > 0);
        let covered = (0..columns * rows).filter(|&i| {
            [i, i + 1, i + columns, i.wrapping_sub(1), i.wrapping_sub(columns)]
                .into_iter()
                .any(is_set)
        });
        let mut cells: Vec<usize> = covered.map(|i| i / columns * COLUMNS + i % columns).collect();
        // Shuffle the cells with a hash, so that a test for overlap finds a collision sooner.
        cells.sort_by_key(|&cell| (cell as u32).wrapping_mul(2_654_435_761));
        Self { corner: low, columns, rows, cells }
    }
}

pub struct Plate {
    taken: Vec<bool>,
    figures: usize,
}

impl Plate {
    pub fn new() -> Self {
        Self { taken: vec![false; COLUMNS * ROWS], figures: 0 }
    }

    /// The centre and the radius of the widest empty space.
    pub fn widest_gap(&self) -> (Spot, f32) {
        // Finds the largest empty square, testing every second cell.
        let mut sides = [0_usize; COLUMNS / 2];
        let mut best = (0, 0, 0);
        for row in (MARGIN..ROWS - MARGIN).step_by(2) {
            let mut diagonal = 0;
            for i in MARGIN / 2..(COLUMNS - MARGIN) / 2 {
                let grown = 1 + sides[i].min(sides[i - 1]).min(diagonal);
                diagonal = sides[i];
                sides[i] = if self.taken[row * COLUMNS + 2 * i] { 0 } else { grown };
                if sides[i] > best.0 {
                    best = (sides[i], 2 * i, row);
                }
            }
        }
        let (side, column, row) = best;
        (((column + 1 - side) as f32 * CELL, (row + 1 - side) as f32 * CELL), side as f32 * CELL)
    }

    /// Prints a drawing in the free place nearest to `wish`. Returns its centre if there was room.
    pub fn place(
        &mut self,
        b: &mut Brush,
        wish: Spot,
        draw: impl FnOnce(&mut Pen),
    ) -> Option<Spot> {
        let mut pen = Pen::new(b);
        draw(&mut pen);
        let marks = pen.marks;
        let Footprint { corner, columns, rows, cells } = Footprint::of(&marks);
        let centre = |column: usize, row: usize| {
            ((column + columns / 2) as f32 * CELL, (row + rows / 2) as f32 * CELL)
        };
        let (mut best, mut nearest) = (None, f32::MAX);
        for row in (MARGIN..ROWS.saturating_sub(MARGIN + rows - 2)).step_by(2) {
            if (centre(0, row).1 - wish.1).powi(2) > nearest {
                continue;
            }
            for column in (MARGIN..COLUMNS.saturating_sub(MARGIN + columns - 2)).step_by(2) {
                let (x, y) = centre(column, row);
                let distance = (x - wish.0) * (x - wish.0) + (y - wish.1) * (y - wish.1);
                if distance < nearest
                    && !cells.iter().any(|cell| self.taken[row * COLUMNS + column + cell])
                {
                    (best, nearest) = (Some((column, row)), distance);
                }
            }
        }
        let (column, row) = best?;
        cells.iter().for_each(|cell| self.taken[row * COLUMNS + column + cell] = true);
        let origin = (column as f32 * CELL - corner.0, row as f32 * CELL - corner.1);
        b.at(origin, 1., 0., |b| print(b, &marks));
        Some(centre(column, row))
    }

    /// Places a numbered specimen, drawing it smaller if it does not fit.
    pub fn figure(
        &mut self,
        b: &mut Brush,
        wish: Spot,
        scale: f32,
        tilt: f32,
        specimen: impl Fn(&mut Pen),
    ) {
        for shrink in [1., 0.8, 0.62] {
            let draw = |p: &mut Pen| {
                p.at(ORIGIN, scale * shrink * p.pick(&[-1., 1.]), p.jitter(tilt), &specimen)
            };
            if let Some((x, y)) = self.place(b, wish, draw) {
                self.figures += 1;
                let number = self.figures;
                self.place(b, (x, y + 45. * scale), |p| {
                    p.at(ORIGIN, 0.9, 0., |p| sheet::number(p, number))
                });
                return;
            }
        }
    }
}
