//! The compact form in which the solver and the coach store a run of cards.

use crate::games::cards::rules::{Card, Suit};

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
