//! The regular meshes: squares, hexagons, and the pentagons of the Cairo tiling.

use super::mesh::Mesh;
use super::polygon::{Position, at};
use crate::games::puzzle::rules::grid::{Grid, MOST_PIECES};

/// A corner's position in twelfths of a cell. Integers let shared corners match exactly.
type Twelfths = (i32, i32);

pub fn squares(grid: Grid, size: Position) -> Mesh {
    let polygons = grid.pieces().map(|piece| {
        let (column, row) = grid.column_and_row(piece);
        let corner = |(x, y): Twelfths| (12 * column as i32 + x, 12 * row as i32 + y);
        [(0, 0), (12, 0), (12, 12), (0, 12)].map(corner).to_vec()
    });
    stretched(polygons, grid, size)
}

/// A mesh of hexagons, made from the grid by shifting alternate columns up and down by a quarter of
/// a cell and making the borders between columns zigzag.
pub fn hexagons(grid: Grid, size: Position) -> Mesh {
    let (right, bottom) = (12 * grid.across as i32, 12 * grid.down as i32);
    let shift = |column: i32| if column % 2 == 0 { -3 } else { 3 };
    // The corners down the left border of a column. Each is shifted towards the column in which two
    // rows meet at that height, which makes the zigzag.
    let border = |column: i32, from: i32, to: i32| {
        let is_frame = column == 0 || 12 * column == right;
        let heights = (from..=to).filter(move |&y| {
            y == from || y == to || (!is_frame && y % 6 == 3 && (9..=bottom - 9).contains(&y))
        });
        heights.map(move |y| {
            let nearest = y.min(bottom - 9).max(9);
            let lean = if (nearest - shift(column)) % 12 == 0 { 2 } else { -2 };
            (12 * column + if is_frame || grid.down == 1 { 0 } else { lean }, y)
        })
    };
    let polygons = grid.pieces().map(|piece| {
        let (column, row) = grid.column_and_row(piece);
        let (column, top) = (column as i32, 12 * row as i32);
        let [top, foot] =
            [top, top + 12].map(|y| if y == 0 || y == bottom { y } else { y + shift(column) });
        border(column + 1, top, foot).chain(border(column, top, foot).rev()).collect()
    });
    stretched(polygons, grid, size)
}

/// A Cairo tiling of about `count` pentagons, one centred on each edge of a coarser grid. The
/// picture's border cuts the outermost pentagons in half.
pub fn cairo(count: usize, size: Position) -> Mesh {
    let grid = cairo_grid(count, size);
    let (across, down) = (grid.across as i32, grid.down as i32);
    // The pentagon around a grid edge that runs from (0, 0) to (12, 0).
    const PENTAGON: [Twelfths; 5] = [(3, 0), (6, -6), (12, -3), (12, 3), (6, 6)];
    let points = (0..=down).flat_map(|row| (0..=across).map(move |column| (column, row)));
    let polygons = points.flat_map(|(column, row)| {
        let ways = if (column + row) % 2 == 0 { [(1, 0), (-1, 0)] } else { [(0, 1), (0, -1)] };
        let on_grid = move |&(x, y): &(i32, i32)| {
            (0..=across).contains(&(column + x)) && (0..=down).contains(&(row + y))
        };
        ways.into_iter().filter(on_grid).map(move |(x, y)| {
            let corner = |(along, aside): Twelfths| {
                (
                    (12 * column + along * x - aside * y).clamp(0, 12 * across),
                    (12 * row + along * y + aside * x).clamp(0, 12 * down),
                )
            };
            PENTAGON.map(corner).to_vec()
        })
    });
    stretched(polygons, grid, size)
}

fn cairo_grid(count: usize, size: Position) -> Grid {
    let pentagons = |grid: Grid| 2 * grid.count() + grid.across + grid.down;
    let ratio = |a: f64, b: f64| (a / b).max(b / a);
    let cost = |&grid: &Grid| {
        let oblong = ratio(size.x / size.y, grid.across as f64 / grid.down as f64);
        let miscount = ratio(pentagons(grid) as f64, count as f64);
        (1e6 * oblong * miscount * miscount * miscount) as u64
    };
    let few = (size.x.min(size.y) / 2f64.sqrt()) as usize;
    let candidates = (few.saturating_sub(1).max(1)..=few + 1).flat_map(|few| {
        let many = count.saturating_sub(few) / (2 * few + 1);
        [many.max(1), many + 1].map(|many| {
            let [across, down] = if size.x >= size.y { [many, few] } else { [few, many] };
            Grid { across, down }
        })
    });
    let best = candidates.filter(|&grid| pentagons(grid) <= MOST_PIECES).min_by_key(cost);
    best.unwrap_or(Grid { across: 1, down: 1 })
}

fn stretched(polygons: impl Iterator<Item = Vec<Twelfths>>, grid: Grid, size: Position) -> Mesh {
    let place = |(x, y): Twelfths| {
        let share = |twelfths: i32, cells: usize| f64::from(twelfths) / (12 * cells) as f64;
        ((x, y), size.times(at(share(x, grid.across), share(y, grid.down))))
    };
    Mesh::welded(polygons.map(|polygon| polygon.into_iter().map(place).collect()))
}
