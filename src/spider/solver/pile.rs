//! A column as a stack of runs that shares what lies beneath, so a move copies no cards.

use crate::spider::{Card, Suit};

pub type PileId = u32;
pub const EMPTY: PileId = 0;

/// Cards of one suit, descending by one.
#[derive(Clone, Copy)]
pub struct Run {
    pub suit: Suit,
    pub high: u8,
    pub low: u8,
}

impl Run {
    pub fn of(card: Card) -> Run {
        Run { suit: card.suit, high: card.rank, low: card.rank }
    }

    pub fn len(self) -> u8 {
        self.high - self.low + 1
    }
}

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

pub fn mix(value: u64) -> u64 {
    let product = u128::from(value ^ 0x2d35_8dcc_aa6c_78a5) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}
