//! Columns as a player sees them, stored as linked lists of runs. Each distinct pile is made once,
//! and shares the piles beneath its last run.

use std::cmp::Ordering;
use std::ops::Index;

use rustc_hash::FxHashMap;

use crate::games::cards::rules::{Card, Suit};
use crate::games::spider::rules::run::Run;
use crate::games::spider::rules::table::COLUMNS;

pub type PileId = u32;
pub const EMPTY: PileId = 0;
pub type Layout = [PileId; COLUMNS];

/// What a run lies on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Footing {
    /// A card of the next rank up, in another suit.
    OtherSuit,
    /// A face-up card that is not of the next rank up.
    Misfit,
    FaceDown,
    /// Nothing: the run is at the bottom of its column.
    Floor,
}

/// Face-up cards that descend by one in any suits.
#[derive(Clone, Copy)]
pub struct Chain {
    pub high: u8,
    pub under: PileId,
    /// A bit for each rank in the chain whose card is covered by a card of another suit.
    pub joints: u16,
}

/// A set of cards, in which a card is bit `16 * suit + rank`.
pub type CardSet = u64;

/// A column: its last run, the pile under that run, and summaries of the whole column.
#[derive(Clone, Copy)]
pub struct Pile {
    /// The last run. Its ranks are 0 if no card is face up.
    pub run: Run,
    pub under: PileId,
    pub footing: Footing,
    /// The chain that ends in `run`.
    pub chain: Chain,
    pub chains: u8,
    pub runs: u8,
    pub face_down: u8,
    pub cards: u8,
    /// Three sets of the column's face-up cards: those in its last chain, those in its last two
    /// chains, and all of them.
    pub within: [CardSet; 3],
    /// The cards that are covered by the next lower card of their own suit.
    pub continued: CardSet,
    /// The highest and the lowest card of each run in the last chain.
    pub heads: CardSet,
    pub tails: CardSet,
    /// Bit masks of the lowest rank of each buried chain: for the chain under one other chain, for
    /// the chain under two, and for all deeper chains.
    pub buried_ends: [u16; 3],
}

impl Pile {
    const NONE: Pile = Pile {
        run: Run { suit: Suit::Spades, high: 0, low: 0 },
        under: EMPTY,
        footing: Footing::Floor,
        chain: Chain { high: 0, under: EMPTY, joints: 0 },
        chains: 0,
        runs: 0,
        face_down: 0,
        cards: 0,
        within: [0; 3],
        continued: 0,
        heads: 0,
        tails: 0,
        buried_ends: [0; 3],
    };

    pub fn has_face_up(&self) -> bool {
        self.chains > 0
    }

    /// Whether the pile's last card is face down, and so about to turn up.
    pub fn is_turning(&self) -> bool {
        self.chains == 0 && self.face_down > 0
    }

    /// Returns this pile with `run` laid on top as a separate run. `id` must be this pile's own id.
    fn covered(&self, id: PileId, run: Run) -> Pile {
        let card = |rank: u8| 1u64 << (16 * run.suit as u8 + rank);
        let (head, tail) = (card(run.high), card(run.low));
        let cards = (head - tail) | head;
        let footing = match self.run.low {
            0 if self.face_down == 0 => Footing::Floor,
            0 => Footing::FaceDown,
            low if low == run.high + 1 => Footing::OtherSuit,
            _ => Footing::Misfit,
        };
        let mut pile = Pile {
            run,
            under: id,
            footing,
            runs: self.runs + 1,
            cards: self.cards + run.len(),
            ..*self
        };
        if footing == Footing::OtherSuit {
            pile.chain.joints |= 1 << self.run.low;
        } else {
            pile.chain = Chain { high: run.high, under: id, joints: 0 };
            pile.chains += 1;
            pile.within = [0, self.within[0], self.within[2]];
            (pile.heads, pile.tails) = (0, 0);
            let [one, two, deeper] = self.buried_ends;
            pile.buried_ends = [1 << self.run.low & !1, one, two | deeper];
        }
        pile.within = pile.within.map(|set| set | cards);
        pile.continued |= cards & !tail;
        pile.heads |= head;
        pile.tails |= tail;
        pile
    }
}

/// The arena that holds the piles. Equal piles have the same id.
#[derive(Default)]
pub struct Piles {
    all: Vec<Pile>,
    ids: FxHashMap<u64, PileId>,
}

impl Index<PileId> for Piles {
    type Output = Pile;

    fn index(&self, id: PileId) -> &Pile {
        &self.all[id as usize]
    }
}

impl Piles {
    /// Empties the arena and builds these columns, each given as its number of face-down cards and
    /// its face-up cards.
    pub fn start(&mut self, columns: [(usize, &[Card]); COLUMNS]) -> Layout {
        self.all.clear();
        self.ids.clear();
        let deepest = columns.iter().map(|column| column.0 as u8).max().unwrap_or(0);
        // Add these first, so that the pile of N face-down cards has the id N.
        self.all.extend((0..=deepest).map(|cards| Pile { face_down: cards, cards, ..Pile::NONE }));
        columns.map(|(face_down, face_up)| {
            face_up
                .chunk_by(|under, card| card.continues(*under))
                .fold(face_down as PileId, |id, run| {
                    self.stack(id, Run { low: run[run.len() - 1].rank, ..Run::of(run[0]) })
                })
        })
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    /// Returns the pile made by laying `run` on pile `id`. If that completes a king-to-ace run, the
    /// completed run is removed.
    fn put(&mut self, id: PileId, run: Run) -> PileId {
        let Pile { run: last, under, .. } = self[id];
        if last.low != run.high + 1 || last.suit != run.suit {
            self.stack(id, run)
        } else if last.high == Card::KING && run.low == 1 {
            self.uncovered(under)
        } else {
            self.stack(under, Run { low: run.low, ..last })
        }
    }

    /// Returns the pile made by laying the last cards of `source`, from rank `high` down, on pile
    /// `id`.
    pub fn put_end(&mut self, id: PileId, source: PileId, high: u8) -> PileId {
        let Pile { run, under, .. } = self[source];
        let id = if run.high < high { self.put_end(id, under, high) } else { id };
        self.put(id, Run { high: run.high.min(high), ..run })
    }

    /// Returns what is left of pile `id` when its last cards, from rank `high` down, are taken off.
    pub fn take(&mut self, id: PileId, high: u8) -> PileId {
        let Pile { run, under, .. } = self[id];
        match high.cmp(&run.high) {
            Ordering::Greater => self.take(under, high),
            Ordering::Equal => self.uncovered(under),
            Ordering::Less => self.stack(under, Run { low: high + 1, ..run }),
        }
    }

    /// Skips any whole runs at the end of the pile. A position loaded from a file may contain a
    /// buried whole run, which is removed as soon as it is uncovered.
    fn uncovered(&self, mut id: PileId) -> PileId {
        while self[id].run.len() == Card::KING {
            id = self[id].under;
        }
        id
    }

    fn stack(&mut self, id: PileId, run: Run) -> PileId {
        let name = u32::from_le_bytes([run.suit as u8, run.high, run.low, 0]);
        *self.ids.entry(u64::from(id) << 32 | u64::from(name)).or_insert_with(|| {
            self.all.push(self.all[id as usize].covered(id, run));
            (self.all.len() - 1) as PileId
        })
    }
}
