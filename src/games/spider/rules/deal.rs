//! Numbered deals. The shuffle is a published one and must never change.

use super::suits::Suits;
use super::table::{COLUMNS, Table};
use crate::games::cards::rules::{self, Card, Column, Shuffler, Suit};

pub type Deal = rules::Deal<Suits>;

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
        let deck = match self.variant {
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
