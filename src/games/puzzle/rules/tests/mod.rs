//! Tests of the puzzle's rules, and of properties that hold for any seed.

mod cutting;
mod patches;
mod properties;
mod rules;

use super::testing::*;
use super::*;
use crate::geometry::{TablePoint, TableRect, xy};

/// A checksum, which changes if any of the numbers changes.
fn digest(numbers: impl IntoIterator<Item = i32>) -> u32 {
    crc32fast::hash(&numbers.into_iter().flat_map(i32::to_le_bytes).collect::<Vec<_>>())
}

fn spot(puzzle: &Puzzle, piece: Piece) -> Spot {
    puzzle.arrangement().spot(piece)
}

/// Asserts that every piece is inside `area`, and overlaps neither the board nor another piece.
fn assert_spread_out(puzzle: &Puzzle, area: TableRect) {
    let pieces = || puzzle.cut().pieces();
    let nearby = spatial_hash::SpatialHash::of(puzzle, pieces());
    for piece in pieces() {
        let bounds = puzzle.bounds(piece);
        assert!(area.encloses(bounds), "piece {piece} is out of view");
        assert!(!bounds.overlaps(puzzle.cut().board()), "piece {piece} is on the board");
        assert_eq!(nearby.overlapping(bounds).count(), 1, "piece {piece} is on another");
    }
}
