//! Columns as stacks of runs that share what lies beneath, so a move copies no cards.

use std::ops::Index;

use super::weights::Weights;
use crate::spider::{Card, Column, Suit};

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
    under: PileId,
    pub cost: i32,
    pub run: Run,
    /// How many stretches of face-up cards descending in any suit there are, and hidden cards.
    pub layers: u8,
    pub face_down: u8,
    pub lowest: u8,
    /// How many cards lie under the last run.
    beneath: u8,
}

impl Pile {
    pub fn is_empty(&self) -> bool {
        self.layers == 0
    }

    pub fn is_alone(&self) -> bool {
        self.under == EMPTY
    }

    fn is_continued_by(&self, run: Run) -> bool {
        self.run.low == run.high + 1 && self.run.suit == run.suit
    }
}

/// Every pile made so far.
pub struct Piles<'a> {
    all: Vec<Pile>,
    weights: &'a Weights,
}

impl Index<PileId> for Piles<'_> {
    type Output = Pile;

    fn index(&self, id: PileId) -> &Pile {
        &self.all[id as usize]
    }
}

impl<'a> Piles<'a> {
    pub fn new(weights: &'a Weights) -> Self {
        // No card fits on rank 0, so the empty pile needs no special case when joining runs.
        let run = Run { suit: Suit::Spades, high: 0, low: 0 };
        let empty = Pile {
            hash: 0,
            under: EMPTY,
            cost: 0,
            run,
            layers: 0,
            face_down: 0,
            lowest: Card::KING,
            beneath: 0,
        };
        Piles { all: vec![empty], weights }
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    /// Forgets all but the first `count` piles.
    pub fn truncate(&mut self, count: usize) {
        self.all.truncate(count);
    }

    pub fn column(&mut self, column: &Column) -> PileId {
        let mut id = EMPTY;
        for (index, &card) in column.cards.iter().enumerate() {
            let run = Run::of(card);
            let covers_hidden = (1..=column.face_down).contains(&index);
            id = if !covers_hidden && self[id].is_continued_by(run) {
                self.with_low(id, run.low)
            } else {
                self.stack(id, run, covers_hidden)
            };
        }
        id
    }

    /// The pile with `run` laid on it, less any whole run that this makes.
    pub fn put(&mut self, id: PileId, run: Run) -> PileId {
        let pile = &self[id];
        if !pile.is_continued_by(run) {
            self.stack(id, run, false)
        } else if pile.run.high == Card::KING && run.low == 1 {
            pile.under
        } else {
            self.with_low(id, run.low)
        }
    }

    /// The cost of what `put` would give.
    pub fn cost_after_put(&self, pile: &Pile, run: Run) -> i32 {
        if !pile.is_continued_by(run) {
            pile.cost + self.weights.of_laying(run, pile, false)
        } else if pile.run.high == Card::KING && run.low == 1 {
            self[pile.under].cost - self.weights.whole_run
        } else {
            pile.cost
        }
    }

    /// The pile without the cards of its last run from rank `high` down.
    pub fn take(&mut self, id: PileId, high: u8) -> PileId {
        let pile = &self[id];
        if high == pile.run.high { pile.under } else { self.with_low(id, high + 1) }
    }

    /// What `take` would give, good for costing only.
    pub fn after_take(&self, pile: &Pile, high: u8) -> Pile {
        if high == pile.run.high {
            self[pile.under]
        } else {
            Pile { run: Run { low: high + 1, ..pile.run }, ..*pile }
        }
    }

    fn with_low(&mut self, id: PileId, low: u8) -> PileId {
        let pile = self[id];
        let run = Run { low, ..pile.run };
        let under = &self[pile.under];
        self.add(Pile {
            run,
            hash: hash(under, run, pile.face_down),
            lowest: under.lowest.min(low),
            ..pile
        })
    }

    pub fn cards(&self, id: PileId) -> usize {
        if id == EMPTY { 0 } else { usize::from(self[id].beneath + self[id].run.len()) }
    }

    pub fn alone(&self, run: Run) -> Pile {
        self.stacked(EMPTY, run, false)
    }

    fn stack(&mut self, id: PileId, run: Run, covers_hidden: bool) -> PileId {
        self.add(self.stacked(id, run, covers_hidden))
    }

    fn stacked(&self, id: PileId, run: Run, covers_hidden: bool) -> Pile {
        let under = &self[id];
        let face_down = under.face_down + u8::from(covers_hidden);
        Pile {
            beneath: self.cards(id) as u8,
            hash: hash(under, run, face_down),
            under: id,
            cost: under.cost + self.weights.of_laying(run, under, covers_hidden),
            run,
            layers: under.layers + u8::from(covers_hidden || under.run.low != run.high + 1),
            face_down,
            lowest: under.lowest.min(run.low),
        }
    }

    fn add(&mut self, pile: Pile) -> PileId {
        self.all.push(pile);
        (self.all.len() - 1) as PileId
    }
}

fn hash(under: &Pile, run: Run, face_down: u8) -> u64 {
    mix(under.hash ^ u64::from(u32::from_le_bytes([run.suit as u8, run.high, run.low, face_down])))
}

pub fn mix(value: u64) -> u64 {
    let product = u128::from(value ^ 0x2d35_8dcc_aa6c_78a5) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}
