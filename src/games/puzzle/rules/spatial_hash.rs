//! Finds the pieces near a place without looking at all of them.

use rustc_hash::FxHashMap;

use super::game::Puzzle;
use super::grid::Piece;
use crate::geometry::{TablePoint, TableRect, xy};

pub struct SpatialHash {
    /// The size of a bucket. No piece is larger than a bucket, so no piece extends more than half a
    /// bucket from its own centre.
    pitch: TablePoint,
    buckets: FxHashMap<(i32, i32), Vec<(Piece, TableRect)>>,
}

impl SpatialHash {
    pub fn of(puzzle: &Puzzle, pieces: impl Iterator<Item = Piece>) -> SpatialHash {
        let (usual, largest) = (puzzle.cut().cell(), puzzle.cut().largest() / 2 + xy(1, 1));
        let cell = xy(usual.x.max(largest.x), usual.y.max(largest.y));
        let cell = if puzzle.turns_pieces() { xy(1, 1) * cell.longer_side() } else { cell };
        let mut nearby = SpatialHash { pitch: cell * 2, buckets: FxHashMap::default() };
        pieces.for_each(|piece| nearby.add(piece, puzzle.bounds(piece)));
        nearby
    }

    pub fn add(&mut self, piece: Piece, bounds: TableRect) {
        self.buckets.entry(self.bucket(bounds.centre())).or_default().push((piece, bounds));
    }

    /// The pieces that overlap a rectangle of about a piece's size.
    pub fn overlapping(&self, rect: TableRect) -> impl Iterator<Item = (Piece, TableRect)> {
        let (left, top) = self.bucket(rect.min - self.pitch / 2);
        let (right, bottom) = self.bucket(rect.max + self.pitch / 2);
        let around = (top..=bottom).flat_map(move |y| (left..=right).map(move |x| (x, y)));
        let near = around.filter_map(|bucket| self.buckets.get(&bucket)).flatten().copied();
        near.filter(move |(_, bounds)| bounds.overlaps(rect))
    }

    fn bucket(&self, point: TablePoint) -> (i32, i32) {
        (point.x.div_euclid(self.pitch.x), point.y.div_euclid(self.pitch.y))
    }
}
