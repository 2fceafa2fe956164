//! Compares pieces by the part of the picture in each one's cell (its rectangle, without tabs).

use crate::art::FRINGE;
use crate::art::photo::Photo;
use crate::games::puzzle::rules::{Cut, Grid, Piece};
use crate::geometry::{Point, Rect, TablePoint, xy};

/// `cells_look_alike` compares a downscaled copy of the picture (a mipmap level) whose longer side
/// is roughly this many texels.
const COMPARED_SIDE: f32 = 700.0;
/// The largest difference in a colour channel, out of 255, that still counts as looking alike.
const MAX_ALIKE_DIFFERENCE: u8 = 5;

impl Photo {
    /// Whether the picture is so similar in the cells of `a` and `b` that a player could not tell
    /// them apart.
    pub fn cells_look_alike(&self, grid: Grid, a: Piece, b: Piece) -> bool {
        let Some(level) = self.levels(xy(COMPARED_SIDE, 0.0)).next() else { return false };
        let cell =
            xy(level.width() as f32 / grid.across as f32, level.height() as f32 / grid.down as f32);
        let [a, b] = [a, b].map(|piece| {
            let (column, row) = grid.column_and_row(piece);
            xy(column as f32 * cell.x, row as f32 * cell.y)
        });
        // Skip the cell's border, because downscaling blurs a little of each neighbour into it.
        let inside = Rect::of_size(cell).grown(-FRINGE.min(cell.shorter_side() / 4.0));
        let steps = |from: f32, to: f32| {
            (0..(to - from).max(1.0) as u32).map(move |step| from + step as f32)
        };
        let pixel = |at: Point| {
            level[((at.x as u32).min(level.width() - 1), (at.y as u32).min(level.height() - 1))].0
        };
        let mut points = steps(inside.min.y, inside.max.y)
            .flat_map(|y| steps(inside.min.x, inside.max.x).map(move |x| xy(x, y)));
        points.all(|at| {
            pixel(a + at)
                .iter()
                .zip(pixel(b + at))
                .all(|(a, b)| a.abs_diff(b) <= MAX_ALIKE_DIFFERENCE)
        })
    }

    /// The mean red, green and blue of each piece's cell.
    pub fn cell_colours(&self, cut: &Cut) -> Vec<[f32; 3]> {
        const SAMPLES: i64 = 6;
        let board = cut.board().size();
        let cells = xy((board.x / cut.cell().x) as f32, (board.y / cut.cell().y) as f32);
        let pixels = self.pixels();
        let level = self.levels(cells * SAMPLES as f32).next().unwrap_or(&pixels.levels[0]);
        let mean = |piece: Piece| {
            let (cell, mut sum) = (cut.cell_of(piece), [0.0; 3]);
            let texel = |axis: fn(TablePoint) -> i32, step: i64, texels: u32| {
                let [start, side, whole] = [cell.min, cell.size(), board].map(axis).map(i64::from);
                (start * SAMPLES + step * side) * i64::from(texels) / (whole * SAMPLES)
            };
            for sample in 0..SAMPLES * SAMPLES {
                let x = texel(|point| point.x, sample % SAMPLES, level.width());
                let y = texel(|point| point.y, sample / SAMPLES, level.height());
                sum.iter_mut()
                    .zip(level[(x as u32, y as u32)].0)
                    .for_each(|(sum, value)| *sum += f32::from(value));
            }
            sum.map(|sum| sum / (SAMPLES * SAMPLES) as f32)
        };
        cut.pieces().map(mean).collect()
    }
}
