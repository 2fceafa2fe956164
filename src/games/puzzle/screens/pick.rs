//! A piece chosen without dragging, and the few candidate places that switch scanning and the Tab
//! key offer for it.

use crate::games::puzzle::rules::{MOST_PIECES, Piece, Puzzle};
use crate::scene::fingerprint;

/// The most places offered, including the correct one.
const PLACES_OFFERED: usize = 4;

pub struct Pick {
    piece: Piece,
    /// The candidate places in reading order, each identified by the piece that belongs there.
    places: Vec<Piece>,
}

/// What a `Focusable`'s id stands for: a piece, or the place where that piece belongs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Piece(Piece),
    Place(Piece),
}

impl Pick {
    pub fn new(piece: Piece, puzzle: &Puzzle) -> Pick {
        let mut places: Vec<Piece> = empty_places(puzzle).filter(|&place| place != piece).collect();
        places.sort_by_cached_key(|place| fingerprint(&(puzzle.recipe().seed, piece, place)));
        places.truncate(PLACES_OFFERED - 1);
        places.push(piece);
        places.sort_unstable();
        Pick { piece, places }
    }

    pub fn piece(&self) -> Piece {
        self.piece
    }

    pub fn places(&self) -> &[Piece] {
        &self.places
    }

    /// Stops offering a wrong place that the player has tried. The correct place is never removed.
    pub fn rule_out(&mut self, place: Piece) {
        self.places.retain(|&other| other != place || other == self.piece);
    }
}

pub fn empty_places(puzzle: &Puzzle) -> impl Iterator<Item = Piece> {
    puzzle.cut().pieces().filter(|&place| !puzzle.is_placed(place))
}

impl Target {
    pub fn of(id: usize) -> Target {
        id.checked_sub(MOST_PIECES).map_or(Target::Piece(id), Target::Place)
    }

    pub fn id(self) -> usize {
        match self {
            Target::Piece(piece) => piece,
            Target::Place(place) => MOST_PIECES + place,
        }
    }
}
