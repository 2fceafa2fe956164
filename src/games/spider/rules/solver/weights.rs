//! The cost function that the beam search minimises: a measure of how untidy a column is.

use super::pile::Pile;
use crate::games::cards::rules::Card;
use crate::games::cards::rules::bits::mix;
use crate::games::spider::rules::run::Run;

/// The terms of a column's cost. Every run is charged one of the first five fields, according to
/// what it lies on, so the cost depends mostly on the number of runs.
#[derive(Clone, Copy)]
pub struct Weights {
    /// For a run on the next rank up in another suit. This is expensive because it occupies a card
    /// that the run of the right suit could use.
    other_suit: i32,
    /// For a run on a card that is too high for it.
    on_higher: i32,
    /// For a run on a card of the same rank or lower.
    on_lower: i32,
    /// For a run with no card under it. A run that starts with a king costs `king_on_floor`
    /// instead.
    on_floor: i32,
    king_on_floor: i32,
    /// Added for a king that lies on a card, because a king can move only to a gap.
    king: i32,
    /// Added for each face-down card that is covered.
    hidden: i32,
    /// Added to `hidden`, indexed by the face-down card's rank.
    hidden_rank: [i16; 14],
    /// For a run on a card that it does not fit, an eighth of this is added for each rank that the
    /// run starts above seven, or subtracted for each rank below.
    height: i32,
    /// Subtracted for a run on an ace, because no card could have been moved onto the ace anyway.
    on_ace: i32,
    /// Multiplied by the square of a run's length, divided by 32, and subtracted.
    length: i32,
    /// Subtracted for each whole run removed.
    pub whole_run: i32,
}

// These weights were found by random search on four-suit deals 1 to 300. Nearby values do about as
// well.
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
    /// The tuned weights with random offsets drawn from `seed`, so that a new attempt does not
    /// repeat the mistakes of the last.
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

    /// Moves the weights far from the tuned values, so that the search digs into columns that it
    /// would otherwise leave alone.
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

    /// The cost added by laying `run` on `under` as a separate run. `covers_hidden` is true if the
    /// card beneath it is face down.
    #[inline]
    pub fn laying_cost(&self, run: Run, under: &Pile, covers_hidden: bool) -> i32 {
        self.link_cost(run, under, covers_hidden) + self.length_cost(run)
    }

    pub fn length_cost(&self, run: Run) -> i32 {
        -(self.length * i32::from(run.len()).pow(2)) >> 5
    }

    #[inline]
    fn link_cost(&self, run: Run, under: &Pile, covers_hidden: bool) -> i32 {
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
