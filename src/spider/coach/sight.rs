//! What a player can know of a position. The coach is given nothing else.

use crate::spider::{COLUMNS, Card, Column, Suit, Suits, Table};

/// The face-up cards, the number of places that hide one, and which cards are still unseen.
/// It does not hold where any unseen card lies, so nothing that takes it can peek.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sight {
    face_up: [Vec<Card>; COLUMNS],
    face_down: [usize; COLUMNS],
    rows: usize,
    /// Sorted.
    unseen: Vec<Card>,
    suits: Suits,
}

impl Sight {
    pub fn of(table: &Table) -> Sight {
        let columns = table.columns();
        let hidden = columns.iter().flat_map(|column| &column.cards[..column.face_down]);
        let mut unseen: Vec<Card> = hidden.chain(table.stock().iter().flatten()).copied().collect();
        unseen.sort_unstable();
        let face_up = columns.each_ref().map(|column| column.cards[column.face_down..].to_vec());
        let cards = || face_up.iter().flatten().chain(&unseen);
        let is_in_play = |suit: &&Suit| cards().any(|card| card.suit == **suit);
        let suits = match Suit::ALL.iter().filter(is_in_play).count() {
            0 | 1 => Suits::One,
            2 => Suits::Two,
            _ => Suits::Four,
        };
        let face_down = columns.each_ref().map(|column| column.face_down);
        Sight { face_up, face_down, rows: table.stock().len(), unseen, suits }
    }

    /// Each column's number of face-down cards, and its face-up cards.
    pub(super) fn columns(&self) -> [(usize, &[Card]); COLUMNS] {
        std::array::from_fn(|index| (self.face_down[index], &self.face_up[index][..]))
    }

    /// The rows left in the stock.
    pub(super) fn rows(&self) -> usize {
        self.rows
    }

    pub(super) fn unseen(&self) -> &[Card] {
        &self.unseen
    }

    /// How many suits are still in play.
    pub(super) fn suits(&self) -> Suits {
        self.suits
    }

    /// A table that looks like this one. `order` holds the unseen cards: they go to the columns,
    /// starting with the next card to turn up in `first`, and the stock takes the last of them.
    pub(super) fn imagine(&self, order: &[Card], first: usize) -> Table {
        let mut columns: [Column; COLUMNS] = Default::default();
        let mut rest = order;
        for index in (first..COLUMNS).chain(0..first) {
            let face_down = self.face_down[index];
            let hidden;
            (hidden, rest) = rest.split_at(face_down);
            let cards = hidden.iter().rev().chain(&self.face_up[index]).copied().collect();
            columns[index] = Column { cards, face_down };
        }
        Table::new(columns, rest.as_chunks().0.to_vec())
    }
}
