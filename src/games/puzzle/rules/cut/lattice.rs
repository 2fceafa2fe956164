//! A grid's rows and columns, laid over a picture in table units.

use crate::games::puzzle::rules::grid::Grid;
use crate::geometry::{TablePoint, TableRect, xy};

/// The side of a square cell, in table units.
const CELL: f64 = 10_000.0;
/// The widest block, in cells, that `largest_block` looks for. This bounds its running time.
const WIDEST_BLOCK: usize = 200;

#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    pub grid: Grid,
    /// The size of a cell. Both sides are even, so that its centre has integer coordinates.
    pub cell: TablePoint,
}

impl Lattice {
    pub fn new(grid: Grid, picture: [u32; 2]) -> Lattice {
        let [width, height] = picture.map(|side| f64::from(side.max(1)));
        let shape = width * grid.down as f64 / (height * grid.across as f64);
        // Shrink the cells if necessary, so that the board stays well inside `WORLD`, and so do the
        // pieces when they are rotated and laid out in a square.
        let square = (grid.count() as f64).sqrt();
        let longest = ((grid.across as f64).max(square) * shape.sqrt())
            .max((grid.down as f64).max(square) / shape.sqrt());
        let unit = CELL.min(2e7 / longest);
        let even = |side: f64| ((side / 2.0).round() as i32).max(1) * 2;
        Lattice { grid, cell: xy(even(unit * shape.sqrt()), even(unit / shape.sqrt())) }
    }

    pub fn board(self) -> TableRect {
        let Lattice { grid, cell } = self;
        TableRect::new(0, 0, cell.x * grid.across as i32, cell.y * grid.down as i32)
    }

    /// The rectangle of cell `number`. Cells are numbered in reading order.
    pub fn cell_of(self, number: usize) -> TableRect {
        let (column, row) = self.grid.column_and_row(number);
        TableRect::at(xy(column as i32 * self.cell.x, row as i32 * self.cell.y), self.cell)
    }

    /// The numbers of the cells that a part of the board touches.
    pub fn cells_under(self, part: TableRect) -> impl Iterator<Item = usize> {
        let Lattice { grid, cell } = self;
        let span = |from: i32, to: i32, side: i32, count: usize| {
            (from.max(0) / side) as usize..((to.max(0) / side) as usize + 1).min(count)
        };
        span(part.min.y, part.max.y, cell.y, grid.down).flat_map(move |row| {
            span(part.min.x, part.max.x, cell.x, grid.across)
                .map(move |column| row * grid.across + column)
        })
    }

    /// The largest rectangle of cells for which `is_full` is true. It may be empty.
    pub fn largest_block(self, is_full: impl Fn(usize) -> bool) -> TableRect {
        let (mut best, mut most) = (TableRect::default(), 0);
        // For each column, the length of the run of full cells that ends at the current row.
        let mut heights = vec![0; self.grid.across];
        for number in 0..self.grid.count() {
            let (column, _) = self.grid.column_and_row(number);
            heights[column] = if is_full(number) { heights[column] + 1 } else { 0 };
            let leftwards = heights[..=column].iter().rev().take_while(|&&above| above > 0);
            let mut height = i32::MAX;
            for (width, &above) in (1..).zip(leftwards.take(WIDEST_BLOCK)) {
                height = height.min(above);
                if width * height > most {
                    let max = self.cell_of(number).max;
                    best =
                        TableRect { min: max - xy(width * self.cell.x, height * self.cell.y), max };
                    most = width * height;
                }
            }
        }
        best
    }
}
