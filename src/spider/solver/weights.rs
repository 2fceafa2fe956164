//! How untidy a column is: the cost that the beam search brings down.

use super::pile::{Pile, Run};
use crate::spider::Card;

#[derive(Clone, Debug)]
pub struct Weights {
    pub other_suit: i32,
    pub lower: i32,
    pub higher: i32,
    pub king: i32,
    pub hidden: i32,
    pub floor: i32,
    pub king_floor: i32,
    pub layers: [i32; 4],
    pub whole_run: i32,
    pub rank: i32,
    pub x: [i32; 12],
}

pub const WEIGHTS: Weights = Weights {
    other_suit: 60,
    lower: 100,
    higher: 120,
    king: 20,
    hidden: 30,
    floor: 120,
    king_floor: 90,
    layers: [50, 25, 10, 5],
    whole_run: 50,
    rank: 0,
    x: [100, 6, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0],
};

impl Weights {
    /// What a run adds to the cost of a pile that it does not continue.
    pub fn of_laying(&self, run: Run, under: &Pile, covers_hidden: bool) -> i32 {
        if under.is_empty() {
            return if run.high == Card::KING { self.king_floor } else { self.floor };
        }
        let fits = under.run.low == run.high + 1;
        if fits && !covers_hidden {
            return self.other_suit;
        }
        let link = match run.high {
            _ if fits => self.other_suit * i32::from(run.suit != under.run.suit),
            Card::KING => self.higher + self.king,
            high if high >= under.run.low => self.higher,
            _ => self.lower,
        };
        let layer = self.layers.get(usize::from(under.layers - 1)).unwrap_or(&0);
        link + layer
            + self.hidden * i32::from(covers_hidden)
            + self.rank * (i32::from(run.high) - 7) / 4
            + self.x[5] * i32::from(run.high > under.lowest)
    }
}
