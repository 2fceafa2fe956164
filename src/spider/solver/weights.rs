//! How untidy a column is: the cost that the beam search brings down.

use super::pile::Pile;
use crate::spider::Card;
use crate::spider::bits::mix;
use crate::spider::run::Run;

/// Each run costs one of the first five, so it is the number of runs that counts most.
#[derive(Clone, Copy)]
pub struct Weights {
    /// On the next rank up in another suit. This is dear as it uses up a place for the right card.
    other_suit: i32,
    on_higher: i32,
    on_lower: i32,
    on_floor: i32,
    king_on_floor: i32,
    /// Added for a king on any card, as only a gap can take it away.
    king: i32,
    /// Added for lying on a hidden card.
    hidden: i32,
    /// Added to that, by the hidden card's rank.
    hidden_rank: [i16; 14],
    /// Added for each eight ranks that a misplaced run starts above a seven.
    height: i32,
    /// Taken off for lying on an ace, which had no use as a place.
    on_ace: i32,
    /// Taken off for the square of a run's length, in 32nds.
    length: i32,
    /// Taken off for each run that has left.
    pub whole_run: i32,
}

// Found by random search on four-suit deals 1 to 300. The optimum is broad.
const WITH_STOCK: Weights = Weights {
    other_suit: 130,
    on_higher: 76,
    on_lower: 92,
    on_floor: 90,
    king_on_floor: 115,
    king: 20,
    hidden: 35,
    hidden_rank: [0; 14],
    height: 32,
    on_ace: 25,
    length: 26,
    whole_run: 195,
};
const WITHOUT_STOCK: Weights = Weights {
    other_suit: 130,
    on_higher: 90,
    on_lower: 75,
    on_floor: 100,
    king_on_floor: 50,
    king: 0,
    hidden: 50,
    hidden_rank: [0; 14],
    height: 32,
    on_ace: 0,
    length: 8,
    whole_run: 110,
};

impl Weights {
    /// Each `seed` shakes the weights its own way, so that a new attempt makes new mistakes.
    pub fn new(has_stock: bool, mut seed: u64) -> Weights {
        let base = if has_stock { WITH_STOCK } else { WITHOUT_STOCK };
        let mut shake = |weight: i32, by: i32| {
            seed = mix(seed);
            weight - by + (seed % (2 * by as u64 + 1)) as i32
        };
        Weights {
            other_suit: shake(base.other_suit, 20),
            on_higher: shake(base.on_higher, 20),
            on_lower: shake(base.on_lower, 20),
            on_floor: shake(base.on_floor, 30),
            king_on_floor: shake(base.king_on_floor, 30),
            king: shake(base.king, 30),
            hidden: shake(base.hidden, 20),
            hidden_rank: base.hidden_rank,
            height: shake(base.height, 20),
            on_ace: shake(base.on_ace, 20),
            length: shake(base.length, 8),
            whole_run: shake(base.whole_run, 40),
        }
    }

    /// Far from the usual, so that the search digs where it otherwise never would.
    pub fn wild(mut self, mut seed: u64) -> Weights {
        let mut up_to = |most: u64| {
            seed = mix(seed + 1);
            (seed % (most + 1)) as i32
        };
        self.hidden_rank = self.hidden_rank.map(|_| up_to(100) as i16);
        let floor = up_to(300);
        self.on_floor += floor;
        self.king_on_floor += floor;
        self.other_suit -= up_to(100);
        self
    }

    /// What a run adds to the cost of a pile that it does not continue.
    #[inline]
    pub fn of_laying(&self, run: Run, under: &Pile, covers_hidden: bool) -> i32 {
        self.of_link(run, under, covers_hidden) + self.of_length(run)
    }

    pub fn of_length(&self, run: Run) -> i32 {
        -(self.length * i32::from(run.len()).pow(2)) >> 5
    }

    #[inline]
    fn of_link(&self, run: Run, under: &Pile, covers_hidden: bool) -> i32 {
        if under.is_empty() {
            return if run.high == Card::KING { self.king_on_floor } else { self.on_floor };
        }
        let hidden = self.hidden + i32::from(self.hidden_rank[usize::from(under.run.low)]);
        let hidden = hidden * i32::from(covers_hidden);
        if under.run.low == run.high + 1 {
            return hidden + self.other_suit * i32::from(run.suit != under.run.suit);
        }
        let misfit = if run.high < under.run.low { self.on_higher } else { self.on_lower };
        hidden + misfit + self.king * i32::from(run.high == Card::KING)
            - self.on_ace * i32::from(under.run.low == 1)
            + self.height * (i32::from(run.high) - 7) / 8
    }
}
