//! Finds the pieces near a place without looking at all of them.

use rustc_hash::FxHashMap;

use super::game::Puzzle;
use super::grid::Piece;
use crate::geometry::{TablePoint, TableRect};

pub struct Crowd {
    /// No piece is larger, so any two that overlap are in neighbouring buckets.
    pitch: i32,
    buckets: FxHashMap<(i32, i32), Vec<(Piece, TableRect)>>,
}

impl Crowd {
    pub fn of(puzzle: &Puzzle, pieces: impl Iterator<Item = Piece>) -> Crowd {
        let mut crowd =
            Crowd { pitch: puzzle.cut().cell.longer_side() * 2, buckets: FxHashMap::default() };
        pieces.for_each(|piece| crowd.add(piece, puzzle.bounds(piece)));
        crowd
    }

    pub fn add(&mut self, piece: Piece, bounds: TableRect) {
        self.buckets.entry(self.bucket(bounds.centre())).or_default().push((piece, bounds));
    }

    /// The pieces that overlap a rectangle of about a piece's size.
    pub fn overlapping(&self, rect: TableRect) -> impl Iterator<Item = (Piece, TableRect)> {
        let (x, y) = self.bucket(rect.centre());
        let around = (y - 1..=y + 1).flat_map(move |y| (x - 1..=x + 1).map(move |x| (x, y)));
        let near = around.filter_map(|bucket| self.buckets.get(&bucket)).flatten().copied();
        near.filter(move |(_, bounds)| bounds.overlaps(rect))
    }

    fn bucket(&self, point: TablePoint) -> (i32, i32) {
        (point.x.div_euclid(self.pitch), point.y.div_euclid(self.pitch))
    }
}
