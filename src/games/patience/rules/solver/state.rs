//! The solver's view of a position, which leaves out all that cannot matter.
//!
//! Two cards of the same rank and colour are *twins*. Whatever lies on one twin can be moved to the
//! other if that is uncovered, and back again. So a state need not say which card lies on which. It
//! says only which cards are face up in the columns, and which of those are *pinned*: still lying
//! where they were dealt. Likewise it does not record each draw. A step takes any card of the stock
//! or the waste that drawing can bring to the top.

use crate::games::cards::rules::bits::mix;
use crate::games::cards::rules::{Card, Sequence};
use crate::games::patience::rules::table::{COLUMNS, Table};

/// A card as a number: four times its rank from 0, plus 2 if it is red, plus 1 for one of the twins.
pub type Id = u8;

const FIRST_KING: Id = 48;
/// The low two bits of an `Id` for each suit, in the order of `Suit::ALL`.
const SUIT_BITS: [u8; 4] = [0, 2, 3, 1];

pub fn id(card: Card) -> Id {
    4 * (card.rank - 1) + SUIT_BITS[card.suit as usize]
}

/// The set of a card and its twin.
pub fn twins(card: Id) -> u64 {
    3 << (card & !1)
}

/// One of the twins on which `card` can lie. For a king it is a number that no card has.
pub fn parent(card: Id) -> Id {
    (card + 4) ^ 2
}

/// What stays the same throughout a search.
pub struct Deck {
    /// Each column's pinned cards, deepest first.
    pinned: [Vec<Id>; COLUMNS],
    /// The waste from its deepest card up, and then the stock in the order of drawing.
    talon: Vec<Id>,
    pub draw: u8,
    /// False for a position, written by hand, whose face-up cards are not all in sequence. The
    /// solver then knows only some of the legal moves, and cannot prove a loss.
    pub is_exact: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct State {
    /// How many pinned cards each column has. Only the last of them is face up.
    pinned: [u8; COLUMNS],
    /// The set of the columns' face-up cards.
    face_up: u64,
    /// Those of them that are not pinned. A king at the foot of a column is one.
    loose: u64,
    /// The set of the indices in `Deck::talon` whose cards are still there.
    talon: u64,
    /// How many of those cards are in the waste.
    drawn: u8,
    /// How many cards each foundation has, indexed by the low two bits of an `Id`.
    foundations: [u8; 4],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// The last pinned card of this column.
    Pinned(u8),
    Loose,
    /// The card at this index of `Deck::talon`, which so many draws bring to the top.
    Talon {
        index: u8,
        draws: u8,
    },
    Foundation,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub card: Id,
    pub source: Source,
    /// Whether the card goes to its foundation. Otherwise it goes to a column.
    pub goes_up: bool,
}

impl Deck {
    pub fn of(table: &Table) -> (Deck, State) {
        let talon: Vec<Id> =
            table.waste.iter().chain(table.stock.iter().rev()).map(|&card| id(card)).collect();
        let mut state = State {
            pinned: [0; COLUMNS],
            face_up: 0,
            loose: 0,
            talon: (1 << talon.len()) - 1,
            drawn: table.waste.len() as u8,
            foundations: [0; 4],
        };
        for (&part, rank) in SUIT_BITS.iter().zip(table.foundations) {
            state.foundations[usize::from(part)] = rank;
        }
        let mut deck =
            Deck { pinned: Default::default(), talon, draw: table.draw as u8, is_exact: true };
        for (index, column) in table.columns.iter().enumerate() {
            let movable = column.movable(Sequence::AlternateColours);
            let (pinned, loose) =
                column.cards.split_at(column.cards.len() - movable.saturating_sub(1));
            deck.is_exact &= movable == column.face_up().len();
            deck.pinned[index] = pinned.iter().map(|&card| id(card)).collect();
            state.pinned[index] = pinned.len() as u8;
            state.turn_up(index, &deck);
            loose.iter().for_each(|&card| state.lay(id(card)));
        }
        (deck, state)
    }
}

impl State {
    pub fn is_won(&self) -> bool {
        self.foundations == [Card::KING; 4]
    }

    pub fn pinned_in(&self, column: u8) -> u8 {
        self.pinned[usize::from(column)]
    }

    /// A hash that is the same for states that have the same future.
    pub fn key(&self, deck: &Deck) -> u64 {
        // If the waste holds whole draws, or all the cards, drawing reaches the same cards as it
        // does from the start of a pass.
        let is_in_step = self.drawn.is_multiple_of(deck.draw)
            || u32::from(self.drawn) == self.talon.count_ones();
        let mut bytes = [if is_in_step { 0 } else { self.drawn }; 8];
        bytes[..COLUMNS].copy_from_slice(&self.pinned);
        let foundations = u32::from_le_bytes(self.foundations);
        mix(mix(mix(u64::from_le_bytes(bytes)) ^ self.talon) ^ u64::from(foundations))
    }

    /// Whether `card` or its twin is face up in a column with nothing on it.
    fn is_twin_bare(&self, card: Id) -> bool {
        let children = card.checked_sub(4).map_or(0, |lower| twins(lower ^ 2));
        (self.face_up & twins(card)).count_ones() > (self.loose & children).count_ones()
    }

    fn has_gap(&self) -> bool {
        let taken = self.pinned.iter().filter(|&&count| count > 0).count() as u32;
        taken + (self.loose >> FIRST_KING).count_ones() < COLUMNS as u32
    }

    fn can_land(&self, card: Id) -> bool {
        if card >= FIRST_KING { self.has_gap() } else { self.is_twin_bare(parent(card)) }
    }

    /// Whether a card can stay on its foundation for good, since the columns will never need it.
    /// That is so once the other colour is within two ranks of it, and its twin's suit within three.
    pub fn is_safe_up(&self, card: Id) -> bool {
        let height = |flip: u8| self.foundations[usize::from((card ^ flip) & 3)];
        let rank = card / 4 + 1;
        height(2).min(height(3)) + 2 >= rank && height(1) + 3 >= rank
    }

    /// Calls `found` with each step that can be made.
    pub fn steps(&self, deck: &Deck, brings_back: bool, mut found: impl FnMut(Step)) {
        let mut offer = |card: Id, source: Source, may_go_up: bool, may_land: bool| {
            if may_go_up && self.foundations[usize::from(card & 3)] == card / 4 {
                found(Step { card, source, goes_up: true });
            }
            if may_land && self.can_land(card) {
                found(Step { card, source, goes_up: false });
            }
        };
        for (column, &count) in (0..).zip(&self.pinned).filter(|(_, count)| **count > 0) {
            let card = deck.pinned[usize::from(column)][usize::from(count) - 1];
            // Emptying a column can wait until there is no empty one.
            let may_land = count > 1 || !self.has_gap();
            offer(card, Source::Pinned(column), self.is_twin_bare(card), may_land);
        }
        for (part, &height) in (0..).zip(&self.foundations) {
            let next = 4 * height + part;
            if self.loose >> next & 1 == 1 {
                offer(next, Source::Loose, self.is_twin_bare(next), false);
            }
            if brings_back && height > 0 && !self.is_safe_up(next - 4) {
                offer(next - 4, Source::Foundation, false, true);
            }
        }
        self.each_in_reach(deck, |index, draws| {
            offer(deck.talon[usize::from(index)], Source::Talon { index, draws }, true, true)
        });
    }

    /// Calls `found` with the index of each card that can be brought to the top of the waste, and
    /// the fewest draws that it takes.
    fn each_in_reach(&self, deck: &Deck, mut found: impl FnMut(u8, u8)) {
        let (count, mut left) = (self.talon.count_ones() as u8, self.talon);
        let in_this_pass = (count - self.drawn).div_ceil(deck.draw);
        for place in 1..=count {
            let index = left.trailing_zeros() as u8;
            left &= left - 1;
            match place.checked_sub(self.drawn) {
                Some(ahead) if ahead.is_multiple_of(deck.draw) || place == count => {
                    found(index, ahead.div_ceil(deck.draw))
                }
                _ if place.is_multiple_of(deck.draw) => {
                    found(index, in_this_pass + 1 + place / deck.draw)
                }
                _ => {}
            }
        }
    }

    pub fn after(mut self, step: Step, deck: &Deck) -> State {
        let (bit, foundation) = (1 << step.card, usize::from(step.card & 3));
        (self.face_up, self.loose) = (self.face_up & !bit, self.loose & !bit);
        match step.source {
            Source::Pinned(column) => {
                self.pinned[usize::from(column)] -= 1;
                self.turn_up(column.into(), deck);
            }
            Source::Loose => {}
            Source::Talon { index, .. } => {
                self.talon &= !(1 << index);
                self.drawn = (self.talon & ((1 << index) - 1)).count_ones() as u8;
            }
            Source::Foundation => self.foundations[foundation] -= 1,
        }
        if step.goes_up {
            self.foundations[foundation] += 1;
        } else {
            self.lay(step.card);
        }
        self
    }

    fn lay(&mut self, card: Id) {
        self.face_up |= 1 << card;
        self.loose |= 1 << card;
    }

    fn turn_up(&mut self, column: usize, deck: &Deck) {
        match deck.pinned[column][..self.pinned[column].into()] {
            [king] if king >= FIRST_KING => {
                self.pinned[column] = 0;
                self.lay(king);
            }
            [.., card] => self.face_up |= 1 << card,
            [] => {}
        }
    }
}
