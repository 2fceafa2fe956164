//! Irregular meshes with an exact number of faces, which need not be the product of two sides.

use super::merge::merge_down_to;
use super::mesh::Mesh;
use super::polygon::{Position, at};
use super::{figures, wild};
use crate::games::puzzle::rules::grid::Grid;
use crate::games::puzzle::rules::rng::SeededRng;

/// How often the Figures cut starts again after coming out with too few faces.
const MOST_RETRIES: usize = 20;

pub fn plain(count: usize, grid: Grid, size: Position, rng: &mut SeededRng) -> Mesh {
    wild::cells(sites(count, grid, size, rng), &[], size)
}

/// Carving out figures splits some faces and merges others. If that leaves too few, this starts
/// again with more sites. If it leaves too many, the smallest are merged into their neighbours.
pub fn with_figures(count: usize, grid: Grid, size: Position, rng: &mut SeededRng) -> Mesh {
    let mut cut = |wanted: usize| figures::mesh(sites(wanted, grid, size, rng), size, &[], rng);
    let (mut mesh, mut wanted) = (cut(count), count);
    for _ in 0..MOST_RETRIES {
        if mesh.faces.len() >= count {
            break;
        }
        wanted += count - mesh.faces.len();
        mesh = cut(wanted);
    }
    merge_down_to(&mut mesh, count);
    mesh
}

/// Returns `count` sites. It starts with one for each cell of `grid`, and then leaves some out or
/// adds some, at even intervals so that no part of the picture is crowded or bare.
fn sites(count: usize, grid: Grid, size: Position, rng: &mut SeededRng) -> Vec<Position> {
    let mut sites = wild::sites(grid, size, rng);
    let (cells, changes) = (grid.count(), count.abs_diff(grid.count()));
    for change in (0..changes).rev() {
        // Each change falls at random within its own stretch of cells, so they form no column.
        let (first, end) = (change * cells / changes, (change + 1) * cells / changes);
        let cell = first + rng.below((end - first).max(1));
        if count < cells {
            sites.remove(cell);
        } else {
            let (column, row) = grid.column_and_row(cell);
            let mut share = |index: usize, of: usize| {
                (index as f64 + f64::from(rng.between(0.1, 0.9))) / of as f64
            };
            sites.push(size.times(at(share(column, grid.across), share(row, grid.down))));
        }
    }
    sites
}
