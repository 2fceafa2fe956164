//! Stores a column as a linked list of runs. Columns share the piles beneath their last run, so a
//! move copies no cards.

use crate::games::cards::rules::{Card, Suit};
use crate::games::spider::rules::run::Run;

pub type PileId = u32;
pub const EMPTY: PileId = 0;

/// A column: its last run, the pile under that run, and totals for the whole column.
#[derive(Clone, Copy)]
pub struct Pile {
    pub hash: u64,
    pub under: PileId,
    pub cost: i32,
    pub run: Run,
    /// The column's depth. Each face-down card counts as one layer, and so does each sequence of
    /// face-up cards that descend by one in any suits.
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

    pub fn is_single_run(&self) -> bool {
        self.under == EMPTY
    }

    /// Whether laying `run` on this pile makes a whole run from king to ace.
    pub fn is_completed_by(&self, run: Run) -> bool {
        self.is_continued_by(run) && self.run.high == Card::KING && run.low == 1
    }

    pub fn is_continued_by(&self, run: Run) -> bool {
        self.run.low == run.high + 1 && self.run.suit == run.suit
    }
}
