//! A column as a stack of runs that shares what lies beneath, so a move copies no cards.

use crate::spider::run::Run;
use crate::spider::{Card, Suit};

pub type PileId = u32;
pub const EMPTY: PileId = 0;

/// A column: its last run, the pile under that, and totals for the whole of it.
#[derive(Clone, Copy)]
pub struct Pile {
    pub hash: u64,
    pub under: PileId,
    pub cost: i32,
    pub run: Run,
    /// How many stretches of face-up cards descending in any suit there are, and hidden cards.
    pub layers: u8,
    pub face_down: u8,
    pub cards: u8,
}

impl Pile {
    // No card fits on rank 0, so the empty pile needs no special case when joining runs.
    pub const NONE: Pile = Pile {
        hash: 0,
        under: EMPTY,
        cost: 0,
        run: Run { suit: Suit::Spades, high: 0, low: 0 },
        layers: 0,
        face_down: 0,
        cards: 0,
    };

    pub fn is_empty(&self) -> bool {
        self.cards == 0
    }

    pub fn is_alone(&self) -> bool {
        self.under == EMPTY
    }

    pub fn is_completed_by(&self, run: Run) -> bool {
        self.is_continued_by(run) && self.run.high == Card::KING && run.low == 1
    }

    pub fn is_continued_by(&self, run: Run) -> bool {
        self.run.low == run.high + 1 && self.run.suit == run.suit
    }
}
