//! Numbered deals. The shuffle is a published one and must never change.

use serde::{Deserialize, Serialize};

use super::card::{Card, Suit, Suits};
use super::table::{COLUMNS, Column, Table};

pub const LAST_DEAL: u32 = i32::MAX as u32;

/// Identifies a deal: the suit count and the number together fix the order of the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Deal {
    pub suits: Suits,
    pub number: u32,
}

impl Deal {
    pub fn table(self) -> Table {
        let mut pack = self.shuffled_pack();
        pack.reverse();
        let (laid_out, stock) = pack.split_at(54);
        let row = || 0..COLUMNS;
        let order = row().cycle().take(4 * COLUMNS).chain([0, 3, 6, 9]).chain(row());

        let mut columns: [Column; COLUMNS] = Default::default();
        for (column, &card) in order.zip(laid_out) {
            columns[column].face_down = columns[column].cards.len();
            columns[column].cards.push(card);
        }
        Table::new(columns, stock.as_chunks().0.to_vec())
    }

    fn shuffled_pack(self) -> Vec<Card> {
        use Suit::{Clubs, Diamonds, Hearts, Spades};
        let deck = match self.suits {
            Suits::One => [Spades; 4],
            Suits::Two => [Spades, Spades, Hearts, Hearts],
            Suits::Four => [Clubs, Spades, Hearts, Diamonds],
        };
        let in_order = |suit| (1..=Card::KING).map(move |rank| Card { suit, rank });
        let mut pack: Vec<Card> = deck.into_iter().chain(deck).flat_map(in_order).collect();

        Shuffler::new(self.number).shuffle(&mut pack);
        pack
    }
}

/// A linear congruential random number generator, which gives the same sequence on every machine.
pub(super) struct Shuffler {
    state: u32,
}

impl Shuffler {
    pub fn new(number: u32) -> Shuffler {
        Shuffler { state: number }
    }

    /// Returns the next random number in `0..size`.
    pub fn below(&mut self, size: usize) -> usize {
        self.state = self.state.wrapping_mul(214_013).wrapping_add(2_531_011);
        (self.state >> 16 & 0x7fff) as usize % size
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for size in (2..=items.len()).rev() {
            items.swap(size - 1, self.below(size));
        }
    }
}
