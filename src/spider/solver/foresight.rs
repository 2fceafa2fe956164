//! How well a position will take the next row. The hardest deals have a row that blocks every
//! column unless its cards are given the right places to land.

use super::pile::Pile;
use super::piles::Piles;
use crate::spider::bits::mix;
use crate::spider::run::Run;
use crate::spider::{COLUMNS, Card};

pub type Row = [Card; COLUMNS];

/// Each is taken off a position's cost.
#[derive(Clone, Copy)]
pub struct Foresight {
    /// For a card that will continue the run that it lands on.
    join: i32,
    /// For each run that can then move, and each column that this empties.
    step: i32,
    gap: i32,
}

impl Foresight {
    pub fn new(seed: u64) -> Foresight {
        let draw = |salt: u64, most: u64| (mix(seed ^ mix(salt)) % (most + 1)) as i32;
        Foresight { join: draw(1, 100), step: draw(2, 100), gap: draw(3, 200) }
    }

    #[inline]
    pub fn of_landing(&self, card: Card, on: Run) -> i32 {
        self.join * i32::from(on.low == card.rank + 1 && on.suit == card.suit)
    }

    /// Deals, and then moves each run to any card that takes it, until none can move.
    pub fn of_freedom(&self, columns: [&Pile; COLUMNS], piles: &Piles, row: &Row) -> i32 {
        let mut ends: [(Run, &Pile); COLUMNS] = std::array::from_fn(|index| {
            let (pile, card) = (columns[index], Run::of(row[index]));
            let under = &piles[pile.under];
            match pile.is_continued_by(card) {
                false => (card, pile),
                true if pile.is_completed_by(card) => (under.run, &piles[under.under]),
                true => (Run { low: card.low, ..pile.run }, under),
            }
        });
        let mut places = [0; 16];
        ends.iter().for_each(|(run, _)| places[usize::from(run.low)] += 1);
        let (mut steps, mut has_moved) = (0, true);
        while std::mem::take(&mut has_moved) {
            for (run, under) in ends.iter_mut().filter(|(run, _)| run.low > 0) {
                let place = usize::from(run.high) + 1;
                let is_in_order = under.run.low == run.high + 1;
                if places[place] == 0 && !(is_in_order && places[0] > 0) {
                    continue;
                }
                places[place] -= 1;
                places[usize::from(under.run.low)] += 1;
                steps += i32::from(!is_in_order);
                (*run, *under, has_moved) = (under.run, &piles[under.under], true);
            }
        }
        self.step * steps + self.gap * places[0].min(3)
    }
}
