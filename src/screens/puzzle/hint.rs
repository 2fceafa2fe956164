//! A hint that points before it places: to a piece, and then to where that goes.

use crate::puzzle::{Piece, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointed {
    pub piece: Piece,
    pub shows_place: bool,
}

/// The first piece out of place, of those that Edges has not set aside.
pub fn next_piece(puzzle: &Puzzle) -> Option<Piece> {
    let mut left = puzzle.cut().pieces().filter(|&piece| !puzzle.is_placed(piece));
    let is_at_hand = |&piece: &Piece| {
        puzzle.is_on_table(piece) || puzzle.arrangement().spot(piece).tray.is_some()
    };
    left.clone().find(is_at_hand).or(left.next())
}
