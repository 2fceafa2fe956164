//! A hint that points before it places: to a piece, and then to where that goes.

use crate::puzzle::{Piece, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointed {
    pub piece: Piece,
    pub shows_place: bool,
}

pub enum Step {
    Point(Pointed),
    Place(Piece),
}

/// What follows the `last` hint. A piece `in_hand` comes before any other.
pub fn next_step(last: Option<Pointed>, in_hand: Option<Piece>, puzzle: &Puzzle) -> Option<Step> {
    let Some(piece) = in_hand.or(last.map(|last| last.piece)) else {
        return Some(Step::Point(Pointed { piece: next_piece(puzzle)?, shows_place: false }));
    };
    let its_place = Pointed { piece, shows_place: true };
    Some(if last == Some(its_place) { Step::Place(piece) } else { Step::Point(its_place) })
}

/// The first piece out of place, of those that Edges has not set aside.
fn next_piece(puzzle: &Puzzle) -> Option<Piece> {
    let mut left = puzzle.cut().pieces().filter(|&piece| !puzzle.is_placed(piece));
    let is_at_hand = |&piece: &Piece| {
        puzzle.is_on_table(piece) || puzzle.arrangement().spot(piece).tray.is_some()
    };
    left.clone().find(is_at_hand).or(left.next())
}
