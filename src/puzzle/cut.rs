//! The pieces' shapes. Each edge comes from the seed and its position alone, so neighbours share
//! it exactly. Only arithmetic and square roots are used, which are the same on every machine.

use serde::{Deserialize, Serialize};

use super::dice::Dice;
use super::grid::{Grid, Piece};
use crate::geometry::{TablePoint, TableRect, Vector, xy};

/// The side of a square cell, in table units.
const CELL: f64 = 10_000.0;
/// No tab reaches further from its cell than this share of the cell's shorter side.
pub const OVERHANG: f32 = 0.28;
/// Straight lines to a curve when measuring and hit-testing.
const STEPS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Style {
    Jigsaw,
    Tiles,
}

/// Table units, with fractions.
type Fine = Vector<f32>;

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Across,
    Down,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cut {
    pub grid: Grid,
    pub style: Style,
    pub seed: u64,
    /// Both sides are even, so that a cell has a whole centre.
    pub cell: TablePoint,
    /// Around each piece, tabs included, as it lies in its place.
    bounds: Vec<TableRect>,
}

impl Cut {
    pub fn new(grid: Grid, style: Style, seed: u64, picture: [u32; 2]) -> Cut {
        let [width, height] = picture.map(|side| f64::from(side.max(1)));
        let shape = width * grid.down as f64 / (height * grid.across as f64);
        // Keeps the board, and the pieces laid out turned in a square, well inside the world.
        let square = (grid.count() as f64).sqrt();
        let longest = ((grid.across as f64).max(square) * shape.sqrt())
            .max((grid.down as f64).max(square) / shape.sqrt());
        let unit = CELL.min(2e7 / longest);
        let even = |side: f64| ((side / 2.0).round() as i32).max(1) * 2;
        let cell = xy(even(unit * shape.sqrt()), even(unit / shape.sqrt()));

        let mut cut = Cut { grid, style, seed, cell, bounds: Vec::new() };
        cut.bounds = grid.pieces().map(|piece| cut.cell_of(piece)).collect();
        for piece in grid.pieces() {
            let (column, row) = grid.column_and_row(piece);
            for (direction, before) in [(Direction::Across, grid.across), (Direction::Down, 1)] {
                let (mut least, mut most) = (0.0f32, 0.0f32);
                cut.trace(direction, column, row, STEPS, |point| {
                    let aside = if direction == Direction::Across { point.y } else { point.x };
                    (least, most) = (least.min(aside), most.max(aside));
                });
                let reach = |by: f32| {
                    if direction == Direction::Across { xy(0, by as i32) } else { xy(by as i32, 0) }
                };
                if least < most {
                    cut.bounds[piece].min = cut.bounds[piece].min + reach(least.floor());
                    cut.bounds[piece - before].max =
                        cut.bounds[piece - before].max + reach(most.ceil());
                }
            }
        }
        cut
    }

    pub fn board(&self) -> TableRect {
        TableRect::new(
            0,
            0,
            self.cell.x * self.grid.across as i32,
            self.cell.y * self.grid.down as i32,
        )
    }

    /// The piece's place on the board, without tabs.
    pub fn cell_of(&self, piece: Piece) -> TableRect {
        let (column, row) = self.grid.column_and_row(piece);
        TableRect::at(xy(column as i32 * self.cell.x, row as i32 * self.cell.y), self.cell)
    }

    /// The piece's place on the board, with tabs.
    pub fn bounds_of(&self, piece: Piece) -> TableRect {
        self.bounds[piece]
    }

    /// Clockwise from the cell's top left corner, and measured from it. Each curve becomes
    /// `steps` straight lines.
    pub fn outline(&self, piece: Piece, steps: usize) -> Vec<Fine> {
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

    /// Whether a point of the board is strictly inside the piece.
    pub fn holds(&self, piece: Piece, point: TablePoint) -> bool {
        if !self.bounds[piece].grown(-1).contains(point) {
            return false;
        }
        let offset = point - self.cell_of(piece).min;
        let point = xy(offset.x as f32, offset.y as f32);
        let outline = self.outline(piece, STEPS);
        let sides = outline.iter().zip(outline.iter().cycle().skip(1));
        let crossed = sides.filter(|(a, b)| {
            (a.y > point.y) != (b.y > point.y)
                && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
        });
        crossed.count() % 2 == 1
    }

    /// Visits the edge that starts at a corner of the grid, both ends included.
    fn trace(
        &self,
        direction: Direction,
        column: usize,
        row: usize,
        steps: usize,
        mut visit: impl FnMut(Fine),
    ) {
        let (length, on_border) = match direction {
            Direction::Across => (self.cell.x as f32, row == 0 || row == self.grid.down),
            Direction::Down => (self.cell.y as f32, column == 0 || column == self.grid.across),
        };
        let mut visit = |point: Fine| {
            visit(if direction == Direction::Across { point } else { xy(point.y, point.x) })
        };
        visit(xy(0.0, 0.0));
        if on_border || self.style == Style::Tiles {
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
    fn tab(&self, direction: Direction, column: usize, row: usize, length: f32) -> [Fine; 16] {
        let size = self.cell.shorter_side() as f32;
        let mut dice = Dice::new(self.seed, [direction as usize, column, row]);
        // Like a chessboard, so that most pieces have two tabs facing two blanks.
        let outward =
            (column + row + direction as usize).is_multiple_of(2) != (dice.below(10) == 0);
        let side = if outward { size } else { -size };
        let middle = length / 2.0 + size * dice.between(-0.06, 0.06);
        let (height, tilt) = (dice.between(0.235, 0.272), dice.between(-0.16, 0.16));
        let (neck, knob) = (dice.between(0.078, 0.098), dice.between(0.128, 0.152));
        let at = |along: f32, out: f32| xy(middle + (along + tilt * out) * size, out * side);

        let mut half = |sign: f32| {
            let (waist, dip) = (dice.between(0.035, 0.06), dice.between(0.13, 0.19));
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
                Dice::new(self.seed, [2 + direction as usize, column, row]).between(-0.14, 0.14),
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
