//! The arena that holds the solver's piles. Each pile's cost is computed when the pile is made.

use std::ops::Index;

use rustc_hash::FxHashMap;

use super::pile::{EMPTY, Pile, PileId};
use super::weights::Weights;
use crate::games::cards::rules::bits::mix;
use crate::games::cards::rules::{Card, Column};
use crate::games::spider::rules::run::Run;

/// Every pile made so far, costed by one set of weights.
pub struct Piles {
    all: Vec<Pile>,
    pub weights: Weights,
}

impl Index<PileId> for Piles {
    type Output = Pile;

    fn index(&self, id: PileId) -> &Pile {
        &self.all[id as usize]
    }
}

impl Piles {
    pub fn new(weights: Weights, capacity: usize) -> Self {
        let mut all = Vec::with_capacity(capacity);
        all.push(Pile::NONE);
        Piles { all, weights }
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    /// Forgets all but the first `count` piles.
    pub fn truncate(&mut self, count: usize) {
        self.all.truncate(count);
    }

    /// Builds the pile for a column of the table.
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

    /// Copies the piles and weights of `other` into this arena, reusing its allocation.
    pub fn replace_with(&mut self, other: &Piles) {
        self.all.clone_from(&other.all);
        self.weights = other.weights;
    }

    /// Copies a pile from the arena `old` into this one, and costs it with this arena's weights.
    /// `copies` maps the hash of each pile copied so far to its new id, so that shared piles stay
    /// shared.
    pub fn copy(&mut self, old: &Piles, id: PileId, copies: &mut FxHashMap<u64, PileId>) -> PileId {
        if id == EMPTY {
            return EMPTY;
        }
        let pile = &old[id];
        if let Some(&copy) = copies.get(&pile.hash) {
            return copy;
        }
        let under = self.copy(old, pile.under, copies);
        let copy = self.stack(under, pile.run, pile.face_down > old[pile.under].face_down);
        copies.insert(pile.hash, copy);
        copy
    }

    /// Returns the pile made by laying `run` on pile `id`. If that completes a king-to-ace run, the
    /// completed run is removed.
    pub fn put(&mut self, id: PileId, run: Run) -> PileId {
        let pile = &self[id];
        if !pile.is_continued_by(run) {
            self.stack(id, run, false)
        } else if pile.is_completed_by(run) {
            self.uncovered(pile)
        } else {
            self.with_low(id, run.low)
        }
    }

    /// The cost of the pile that `put` would return, less the credit for any whole run removed.
    #[inline]
    pub fn cost_after_put(&self, pile: &Pile, run: Run) -> i32 {
        if !pile.is_continued_by(run) {
            pile.cost + self.weights.laying_cost(run, pile, false)
        } else if pile.is_completed_by(run) {
            self[pile.under].cost - self.weights.whole_run
        } else {
            self.cost_with_low(pile, run.low)
        }
    }

    /// Returns what is left of pile `id` when the cards of its last run, from rank `high` down, are
    /// taken off.
    pub fn take(&mut self, id: PileId, high: u8) -> PileId {
        let pile = &self[id];
        if high == pile.run.high { self.uncovered(pile) } else { self.with_low(id, high + 1) }
    }

    /// The pile that `take` would return, without storing it. Use it only to compute costs, as its
    /// hash and card count may be stale.
    #[inline]
    pub fn after_take(&self, pile: &Pile, high: u8) -> Pile {
        if high == pile.run.high {
            return self[pile.under];
        }
        let low = high + 1;
        Pile { run: Run { low, ..pile.run }, cost: self.cost_with_low(pile, low), ..*pile }
    }

    /// A pile that holds only `run`. It is not stored, and is valid only for computing costs.
    pub fn alone(&self, run: Run) -> Pile {
        Pile { run, cost: self.cost_after_put(&Pile::NONE, run), cards: run.len(), ..Pile::NONE }
    }

    /// The pile left when the last run of `pile` is taken off. A position loaded from a file may
    /// contain a buried whole run, which is removed as soon as it is uncovered.
    fn uncovered(&self, pile: &Pile) -> PileId {
        let mut id = pile.under;
        while self[id].run.len() == Card::KING {
            id = self[id].under;
        }
        id
    }

    fn cost_with_low(&self, pile: &Pile, low: u8) -> i32 {
        let run = Run { low, ..pile.run };
        pile.cost - self.weights.length_cost(pile.run) + self.weights.length_cost(run)
    }

    /// Makes a copy of the pile whose last run is lengthened or shortened to end at rank `low`.
    fn with_low(&mut self, id: PileId, low: u8) -> PileId {
        let pile = &self[id];
        let run = Run { low, ..pile.run };
        let under = &self[pile.under];
        self.add(Pile {
            hash: hash(under, run, pile.face_down),
            cost: self.cost_with_low(pile, low),
            run,
            cards: under.cards + run.len(),
            ..*pile
        })
    }

    fn stack(&mut self, id: PileId, run: Run, covers_hidden: bool) -> PileId {
        let under = &self[id];
        let face_down = under.face_down + u8::from(covers_hidden);
        self.add(Pile {
            hash: hash(under, run, face_down),
            under: id,
            cost: under.cost + self.weights.laying_cost(run, under, covers_hidden),
            run,
            layers: under.layers + u8::from(covers_hidden || under.run.low != run.high + 1),
            face_down,
            cards: under.cards + run.len(),
        })
    }

    fn add(&mut self, pile: Pile) -> PileId {
        self.all.push(pile);
        (self.all.len() - 1) as PileId
    }
}

fn hash(under: &Pile, run: Run, face_down: u8) -> u64 {
    mix(under.hash ^ u64::from(u32::from_le_bytes([run.suit as u8, run.high, run.low, face_down])))
}
