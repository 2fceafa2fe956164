//! Lays out the pieces' distance fields in one image, using its four colour channels so that no two
//! pieces share a texel in the same channel.
//!
//! A cut on a grid keeps its rows and columns. The channel depends on whether the row and column
//! are odd or even, so pieces in the same channel never touch. Other cuts have no such pattern, so
//! the image is divided into slots that each hold four pieces, one in each channel.

use crate::games::puzzle::rules::{Cut, OVERHANG, Piece};
use crate::geometry::{Point, Rect, TablePoint, xy};

const CHANNELS: usize = 4;

#[derive(Clone, Copy)]
pub struct Sheet<'a> {
    cut: &'a Cut,
    /// The size of an average cell, in texels.
    cell: Point,
    /// The space left around each piece, in texels.
    margin: f32,
}

impl<'a> Sheet<'a> {
    /// Lays out distance fields that extend `reach` texels beyond each piece's outline.
    pub fn new(cut: &'a Cut, cell: Point, reach: f32) -> Sheet<'a> {
        let overhangs = cut.has_tabs() && cut.grid().is_some();
        let overhang = if overhangs { OVERHANG * cell.shorter_side() } else { 0.0 };
        Sheet { cut, cell, margin: (overhang + 1.5 * reach + 1.0).ceil() }
    }

    pub fn cell(&self) -> Point {
        self.cell
    }

    /// Converts an offset in table units to texels.
    pub fn texels(&self, distance: Point) -> Point {
        let usual = self.cut.cell();
        xy(distance.x * (self.cell.x / usual.x as f32), distance.y * (self.cell.y / usual.y as f32))
    }

    /// The size of a patch: an image large enough for any one piece and its margin.
    pub fn patch(&self) -> [u32; 2] {
        let inner = match self.cut.grid() {
            Some(_) => self.cell,
            None => self.texels(self.cut.largest().to_f32()) + xy(2.0, 2.0),
        };
        [inner.x, inner.y].map(|side| (side + 2.0 * self.margin) as u32)
    }

    /// The size of the image that holds every piece.
    pub fn whole(&self) -> [u32; 2] {
        let last = self.cut.count() - 1;
        let widest =
            self.corner(self.cut.grid().map_or(CHANNELS * (self.slots_across() - 1), |_| last));
        let [width, height] = self.patch();
        [widest.x as u32 + width, self.corner(last).y as u32 + height]
    }

    /// The top left corner of the piece's patch (its area, with the margin) in the image that holds
    /// every piece.
    pub fn corner(&self, piece: Piece) -> Point {
        let ((column, row), pitch) = match self.cut.grid() {
            Some(grid) => (grid.column_and_row(piece), self.cell),
            None => {
                let (slot, across, [width, height]) =
                    (piece / CHANNELS, self.slots_across(), self.patch());
                ((slot % across, slot / across), xy(width as f32, height as f32))
            }
        };
        xy(column as f32 * pitch.x, row as f32 * pitch.y)
    }

    pub fn channel(&self, piece: Piece) -> u8 {
        let by_parity = |(column, row): (usize, usize)| column % 2 + row % 2 * 2;
        self.cut.grid().map_or(piece % CHANNELS, |grid| by_parity(grid.column_and_row(piece))) as u8
    }

    /// The piece's cell within its patch, in coordinates where texel (x, y) is at the point (x, y).
    pub fn cell_of(&self, piece: Piece) -> Rect {
        let inset = xy(1.0, 1.0) * (self.margin - 1.0);
        if self.cut.grid().is_some() {
            // The cell's corners fall exactly on texels, which keeps them sharp where pieces meet.
            return Rect::at(inset, self.cell);
        }
        // Align every patch to the same grid of sample points on the board, so that the edges of
        // neighbouring pieces match.
        let (cell, bounds, usual) =
            (self.cut.cell_of(piece), self.cut.bounds_of(piece), self.cut.cell());
        let offset = |axis: fn(TablePoint) -> i32, texels: f32| {
            let scale = f64::from(texels) / f64::from(axis(usual));
            (f64::from(axis(cell.min)) * scale - (f64::from(axis(bounds.min)) * scale).floor())
                as f32
        };
        let offset = xy(offset(|it| it.x, self.cell.x), offset(|it| it.y, self.cell.y));
        Rect::at(inset + offset, self.texels(cell.size().to_f32()))
    }

    fn slots_across(&self) -> usize {
        self.cut.count().div_ceil(CHANNELS).isqrt()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::puzzle::rules::testing::{cuts, outlined};

    #[test]
    fn no_two_pieces_share_a_texel_in_a_channel_and_each_is_within_its_patch() {
        let (plain, shaped): (Vec<_>, Vec<_>) = (cuts().collect(), outlined(24).collect());
        for cut in plain.iter().chain(shaped.iter().map(|puzzle| puzzle.cut())) {
            let sheet = Sheet::new(cut, xy(16.0, 16.0), 2.5);
            let size = |[width, height]: [u32; 2]| Rect::new(0.0, 0.0, width as f32, height as f32);
            let inked = |piece: Piece| {
                let start = sheet.cell_of(piece).min;
                let points = cut.outline(piece, 4).into_iter().map(|it| start + sheet.texels(it));
                let around = points.map(|at| Rect::spanning(at, at)).reduce(Rect::union).unwrap();
                assert!(size(sheet.patch()).encloses(around.grown(2.5)), "seed {}", cut.seed());
                around.grown(1.0).moved(sheet.corner(piece))
            };
            let all: Vec<Rect> = cut.pieces().map(inked).collect();
            for (a, b) in cut.pieces().flat_map(|a| (0..a).map(move |b| (a, b))) {
                assert!(size(sheet.whole()).encloses(all[a]) && sheet.channel(a) < 4);
                assert!(
                    sheet.channel(a) != sheet.channel(b) || !all[a].overlaps(all[b]),
                    "{a}, {b}"
                );
            }
        }
    }
}
