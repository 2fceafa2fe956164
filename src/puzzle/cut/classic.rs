//! The classic cut: rows and columns, with a tab on each inner edge. Without tabs it gives tiles.
//!
//! Each edge comes from the seed and its position alone, so neighbours share it exactly. Only
//! arithmetic and square roots are used, which are the same on every machine.

use super::pattern::{FinePoint, Pattern, STEPS, Shape};
use crate::geometry::{TablePoint, TableRect, xy};
use crate::puzzle::grid::{Grid, Piece};
use crate::puzzle::rng::SeededRng;

/// The side of a square cell, in table units.
const CELL: f64 = 10_000.0;
/// The search for a group's solid part looks no further along a row than this.
const WIDEST_BLOCK: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Across,
    Down,
}

#[derive(Debug)]
pub struct Classic {
    grid: Grid,
    has_tabs: bool,
    seed: u64,
    /// Both sides are even, so that a cell has a whole centre.
    cell: TablePoint,
}

impl Pattern for Classic {
    fn board(&self) -> TableRect {
        TableRect::new(
            0,
            0,
            self.cell.x * self.grid.across as i32,
            self.cell.y * self.grid.down as i32,
        )
    }

    fn cell(&self) -> TablePoint {
        self.cell
    }

    fn shapes(&self) -> Vec<Shape> {
        let mut shapes: Vec<Shape> =
            self.grid.pieces().map(|piece| self.without_tabs(piece)).collect();
        for piece in self.grid.pieces() {
            let (column, row) = self.grid.column_and_row(piece);
            for (direction, before) in [(Direction::Across, self.grid.across), (Direction::Down, 1)]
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
        let ((column, row), Grid { across, down }) = (self.grid.column_and_row(piece), self.grid);
        let sides = [
            (row > 0).then(|| piece - across),
            (column > 0).then(|| piece - 1),
            (column + 1 < across).then(|| piece + 1),
            (row + 1 < down).then(|| piece + across),
        ];
        list.extend(sides.into_iter().flatten());
    }

    fn outline(&self, piece: Piece, steps: usize) -> Vec<FinePoint> {
        let (column, row) = self.grid.column_and_row(piece);
        let (width, height) = (self.cell.x as f32, self.cell.y as f32);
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

    /// The largest block of the group's cells, less the blanks cut into its sides.
    fn solid_part(&self, is_member: &dyn Fn(Piece) -> bool) -> TableRect {
        let (mut best, mut most) = (TableRect::default(), 0);
        // For each column, how many members there are in a line up from the present row.
        let mut heights = vec![0; self.grid.across];
        for piece in self.grid.pieces() {
            let (column, _) = self.grid.column_and_row(piece);
            heights[column] = if is_member(piece) { heights[column] + 1 } else { 0 };
            let leftwards = heights[..=column].iter().rev().take_while(|&&above| above > 0);
            let mut height = i32::MAX;
            for (width, &above) in (1..).zip(leftwards.take(WIDEST_BLOCK)) {
                height = height.min(above);
                if width * height > most {
                    let max = self.cell_of(piece).max;
                    best =
                        TableRect { min: max - xy(width * self.cell.x, height * self.cell.y), max };
                    most = width * height;
                }
            }
        }
        best.grown(-(self.cell.shorter_side() * 3 / 10).min(best.size().shorter_side() / 2))
    }
}

impl Classic {
    pub fn new(grid: Grid, has_tabs: bool, seed: u64, picture: [u32; 2]) -> Classic {
        let [width, height] = picture.map(|side| f64::from(side.max(1)));
        let shape = width * grid.down as f64 / (height * grid.across as f64);
        // Keeps the board, and the pieces laid out turned in a square, well inside the world.
        let square = (grid.count() as f64).sqrt();
        let longest = ((grid.across as f64).max(square) * shape.sqrt())
            .max((grid.down as f64).max(square) / shape.sqrt());
        let unit = CELL.min(2e7 / longest);
        let even = |side: f64| ((side / 2.0).round() as i32).max(1) * 2;
        let cell = xy(even(unit * shape.sqrt()), even(unit / shape.sqrt()));
        Classic { grid, has_tabs, seed, cell }
    }

    fn cell_of(&self, piece: Piece) -> TableRect {
        let (column, row) = self.grid.column_and_row(piece);
        TableRect::at(xy(column as i32 * self.cell.x, row as i32 * self.cell.y), self.cell)
    }

    fn without_tabs(&self, piece: Piece) -> Shape {
        let ((column, row), cell) = (self.grid.column_and_row(piece), self.cell_of(piece));
        Shape {
            cell,
            bounds: cell,
            is_edge: column == 0
                || row == 0
                || column + 1 == self.grid.across
                || row + 1 == self.grid.down,
            // Pieces of equal row and column parity never touch.
            channel: (column % 2 + row % 2 * 2) as u8,
        }
    }

    /// Visits the edge that starts at a corner of the grid, both ends included.
    fn trace(
        &self,
        direction: Direction,
        column: usize,
        row: usize,
        steps: usize,
        mut visit: impl FnMut(FinePoint),
    ) {
        let (length, on_border) = match direction {
            Direction::Across => (self.cell.x as f32, row == 0 || row == self.grid.down),
            Direction::Down => (self.cell.y as f32, column == 0 || column == self.grid.across),
        };
        let mut visit = |point: FinePoint| {
            visit(if direction == Direction::Across { point } else { xy(point.y, point.x) })
        };
        visit(xy(0.0, 0.0));
        if on_border || !self.has_tabs {
            return visit(xy(length, 0.0));
        }
        let points = self.tab(direction, column, row, length);
        for curve in points.windows(4).step_by(3) {
            for step in 1..=steps {
                let t = step as f32 / steps as f32;
                let u = 1.0 - t;
                visit(
                    curve[0] * (u * u * u)
                        + curve[1] * (3.0 * u * u * t)
                        + curve[2] * (3.0 * u * t * t)
                        + curve[3] * (t * t * t),
                );
            }
        }
    }

    /// Five cubic curves along the x axis: shoulder, neck, head, neck, shoulder. The ranges are
    /// narrow enough that no two tabs can meet.
    fn tab(&self, direction: Direction, column: usize, row: usize, length: f32) -> [FinePoint; 16] {
        let size = self.cell.shorter_side() as f32;
        let mut rng = SeededRng::new(self.seed, [direction as usize, column, row]);
        // Like a chessboard, so that most pieces have two tabs facing two blanks.
        let outward = (column + row + direction as usize).is_multiple_of(2) != (rng.below(10) == 0);
        let side = if outward { size } else { -size };
        let middle = length / 2.0 + size * rng.between(-0.06, 0.06);
        let (height, tilt) = (rng.between(0.235, 0.272), rng.between(-0.16, 0.16));
        let (neck, knob) = (rng.between(0.078, 0.098), rng.between(0.128, 0.152));
        let at = |along: f32, out: f32| xy(middle + (along + tilt * out) * size, out * side);

        let mut half = |sign: f32| {
            let (waist, dip) = (rng.between(0.035, 0.06), rng.between(0.13, 0.19));
            let widest = height - 0.1;
            [
                at(sign * (neck - 0.4 * dip), waist - dip),
                at(sign * neck, waist),
                at(sign * (neck + 0.016), waist + 0.04),
                at(sign * knob, widest - 0.05),
                at(sign * knob, widest),
                at(sign * knob, widest + 0.4 / 3.0),
            ]
        };
        let (rise, mut fall) = (half(-1.0), half(1.0));
        fall.reverse();

        // Both edges that meet at a corner take its slope, so that cuts flow through.
        let lead = |column: usize, row: usize| {
            xy(
                1.0,
                SeededRng::new(self.seed, [2 + direction as usize, column, row])
                    .between(-0.14, 0.14),
            ) * (0.2 * size)
        };
        let end = xy(length, 0.0);
        let last_lead = if direction == Direction::Across {
            lead(column + 1, row)
        } else {
            lead(column, row + 1)
        };
        let mut points = [xy(0.0, 0.0); 16];
        points[1] = lead(column, row);
        points[2..8].copy_from_slice(&rise);
        points[8..14].copy_from_slice(&fall);
        points[14..].copy_from_slice(&[end - last_lead, end]);
        points
    }
}
