//! A column of cards.

use super::card::Card;

/// Which descending cards may be moved together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sequence {
    #[default]
    OneSuit,
    AlternateColours,
}

impl Sequence {
    /// Whether `card` moves together with `under`, on which it lies.
    #[inline]
    pub fn joins(self, card: Card, under: Card) -> bool {
        match self {
            Sequence::OneSuit => card.continues(under),
            Sequence::AlternateColours => card.alternates_with(under),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Column {
    /// The column's cards, starting with the most deeply buried.
    pub cards: Vec<Card>,
    pub face_down: usize,
}

impl Column {
    pub fn face_up(&self) -> &[Card] {
        &self.cards[self.face_down..]
    }

    /// How many cards at the end can be moved together.
    #[inline]
    pub fn movable(&self, sequence: Sequence) -> usize {
        let shown = self.face_up();
        let joined = shown.windows(2).rev().take_while(|pair| sequence.joins(pair[1], pair[0]));
        shown.len().min(joined.count() + 1)
    }

    /// How many cards at the end are face up and descend in one suit.
    pub fn run_length(&self) -> usize {
        self.movable(Sequence::OneSuit)
    }

    pub fn last(&self) -> Option<Card> {
        self.cards.last().copied()
    }

    /// Turns the last card face up, if it is not already.
    pub fn turn_up(&mut self) {
        self.face_down = self.face_down.min(self.cards.len().saturating_sub(1));
    }
}
