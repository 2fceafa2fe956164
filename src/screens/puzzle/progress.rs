//! What is counted once after each move, so that no frame has to look at every piece.

use super::dock::TRAYS;
use crate::puzzle::{Group, Puzzle};

#[derive(Clone, Debug)]
pub struct Progress {
    pub broken: bool,
    /// For each piece, whether it is in its place.
    pub home: Vec<bool>,
    pub placed: usize,
    pub joins: usize,
    /// Those on the table.
    pub loose: usize,
    pub trays: Vec<Vec<Group>>,
}

impl Progress {
    pub fn of(puzzle: &Puzzle) -> Progress {
        let pieces = puzzle.recipe().grid.pieces();
        Progress {
            broken: puzzle.is_broken(),
            home: pieces.clone().map(|piece| puzzle.is_placed(piece)).collect(),
            placed: puzzle.placed_count(),
            joins: puzzle.arrangement().joins().len(),
            loose: pieces
                .filter(|&piece| puzzle.is_loose(piece) && puzzle.is_on_table(piece))
                .count(),
            trays: (0..TRAYS).map(|tray| puzzle.tray(tray)).collect(),
        }
    }
}
