//! The classic cut: rows and columns, with a tab on each inner edge. Without tabs it gives tiles.
//!
//! Each edge depends only on the seed and its position, so neighbours share it exactly. Only
//! arithmetic and square roots are used, because they give the same results on every machine.

use super::lattice::Lattice;
use super::pattern::{FinePoint, Pattern, STEPS, Shape};
use super::tab::Tab;
use crate::games::puzzle::rules::grid::{Grid, Piece};
use crate::games::puzzle::rules::rng::SeededRng;
use crate::geometry::{TableRect, xy};

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Across,
    Down,
}

#[derive(Debug)]
pub struct Classic {
    lattice: Lattice,
    has_tabs: bool,
    seed: u64,
}

impl Pattern for Classic {
    fn shapes(&self) -> Vec<Shape> {
        let mut shapes: Vec<Shape> =
            self.lattice.grid.pieces().map(|piece| self.without_tabs(piece)).collect();
        for piece in self.lattice.grid.pieces() {
            let (column, row) = self.lattice.grid.column_and_row(piece);
            for (direction, before) in
                [(Direction::Across, self.lattice.grid.across), (Direction::Down, 1)]
            {
                let (mut least, mut most) = (0.0f32, 0.0f32);
                self.trace(direction, column, row, STEPS, |point| {
                    let aside = if direction == Direction::Across { point.y } else { point.x };
                    (least, most) = (least.min(aside), most.max(aside));
                });
                let reach = |by: f32| {
                    if direction == Direction::Across { xy(0, by as i32) } else { xy(by as i32, 0) }
                };
                if least < most {
                    let own = &mut shapes[piece].bounds;
                    own.min = own.min + reach(least.floor());
                    let other = &mut shapes[piece - before].bounds;
                    other.max = other.max + reach(most.ceil());
                }
            }
        }
        shapes
    }

    fn add_neighbours(&self, piece: Piece, list: &mut Vec<Piece>) {
        let ((column, row), Grid { across, down }) =
            (self.lattice.grid.column_and_row(piece), self.lattice.grid);
        let sides = [
            (row > 0).then(|| piece - across),
            (column > 0).then(|| piece - 1),
            (column + 1 < across).then(|| piece + 1),
            (row + 1 < down).then(|| piece + across),
        ];
        list.extend(sides.into_iter().flatten());
    }

    fn outline(&self, piece: Piece, steps: usize) -> Vec<FinePoint> {
        let (column, row) = self.lattice.grid.column_and_row(piece);
        let (width, height) = (self.lattice.cell.x as f32, self.lattice.cell.y as f32);
        let mut outline = Vec::with_capacity(20 * steps + 4);
        for (direction, column, row, start, backwards) in [
            (Direction::Across, column, row, xy(0.0, 0.0), false),
            (Direction::Down, column + 1, row, xy(width, 0.0), false),
            (Direction::Across, column, row + 1, xy(0.0, height), true),
            (Direction::Down, column, row, xy(0.0, 0.0), true),
        ] {
            let first = outline.len();
            self.trace(direction, column, row, steps, |point| outline.push(start + point));
            if backwards {
                outline[first..].reverse();
            }
            // The next side starts at this corner.
            outline.pop();
        }
        outline
    }

    /// The largest rectangle of the group's cells, shrunk to exclude the blanks (the sockets for
    /// tabs) in its sides.
    fn solid_part(&self, is_member: &dyn Fn(Piece) -> bool) -> TableRect {
        let best = self.lattice.largest_block(is_member);
        best.grown(-(self.lattice.cell.shorter_side() * 3 / 10).min(best.size().shorter_side() / 2))
    }
}

impl Classic {
    pub fn new(lattice: Lattice, has_tabs: bool, seed: u64) -> Classic {
        Classic { lattice, has_tabs, seed }
    }

    fn without_tabs(&self, piece: Piece) -> Shape {
        let ((column, row), cell) =
            (self.lattice.grid.column_and_row(piece), self.lattice.cell_of(piece));
        Shape {
            cell,
            bounds: cell,
            is_edge: column == 0
                || row == 0
                || column + 1 == self.lattice.grid.across
                || row + 1 == self.lattice.grid.down,
        }
    }

    /// Visits the points of the edge that starts at the grid corner (`column`, `row`), both ends
    /// included. The points are relative to that corner.
    fn trace(
        &self,
        direction: Direction,
        column: usize,
        row: usize,
        steps: usize,
        mut visit: impl FnMut(FinePoint),
    ) {
        let (length, on_border) = match direction {
            Direction::Across => {
                (self.lattice.cell.x as f32, row == 0 || row == self.lattice.grid.down)
            }
            Direction::Down => {
                (self.lattice.cell.y as f32, column == 0 || column == self.lattice.grid.across)
            }
        };
        let mut visit = |point: FinePoint| {
            visit(if direction == Direction::Across { point } else { xy(point.y, point.x) })
        };
        visit(xy(0.0, 0.0));
        if on_border || !self.has_tabs {
            return visit(xy(length, 0.0));
        }
        self.tab(direction, column, row, length).trace(steps, visit);
    }

    /// The tab on an inner edge. Its random proportions vary so little that no two tabs can touch.
    fn tab(&self, direction: Direction, column: usize, row: usize, length: f32) -> Tab {
        let mut rng = SeededRng::new(self.seed, [direction as usize, column, row]);
        // Alternate directions like a chessboard, so that most pieces have two opposite tabs and
        // two opposite blanks. One tab in ten is flipped.
        let outward = (column + row + direction as usize).is_multiple_of(2) != (rng.below(10) == 0);
        // The slope at each end is seeded by that grid corner, so the next edge in line gets the
        // same slope and the cut has no kink.
        let end =
            if direction == Direction::Across { (column + 1, row) } else { (column, row + 1) };
        let slopes = [(column, row), end].map(|(column, row)| {
            SeededRng::new(self.seed, [2 + direction as usize, column, row]).between(-0.14, 0.14)
        });
        Tab::new(&mut rng, length, self.lattice.cell.shorter_side() as f32, outward, slopes)
    }
}
