//! Pointing hints, which come in three steps: highlight a piece, highlight its place, and then put
//! the piece there.

use crate::games::puzzle::rules::{Piece, Puzzle};

/// The hint on display.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PointingHint {
    pub piece: Piece,
    pub shows_place: bool,
}

pub enum Step {
    Point(PointingHint),
    Place(Piece),
}

/// Returns the step that follows the `last` hint. A piece `in_hand` (held or chosen) takes priority
/// over any other. Returns `None` if there is no piece left to point to.
pub fn next_step(
    last: Option<PointingHint>,
    in_hand: Option<Piece>,
    puzzle: &Puzzle,
) -> Option<Step> {
    let Some(piece) = in_hand.or(last.map(|last| last.piece)) else {
        return Some(Step::Point(PointingHint { piece: next_piece(puzzle)?, shows_place: false }));
    };
    let its_place = PointingHint { piece, shows_place: true };
    Some(if last == Some(its_place) { Step::Place(piece) } else { Step::Point(its_place) })
}

/// The first unplaced piece, preferring one that "edges only" has not hidden.
fn next_piece(puzzle: &Puzzle) -> Option<Piece> {
    let mut left = puzzle.cut().pieces().filter(|&piece| !puzzle.is_placed(piece));
    let is_at_hand = |&piece: &Piece| {
        puzzle.is_on_table(piece) || puzzle.arrangement().spot(piece).tray.is_some()
    };
    left.clone().find(is_at_hand).or(left.next())
}
