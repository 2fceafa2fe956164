//! Estimates how well a position will cope with the next stock row. The hardest deals have a row
//! that blocks every column unless the right cards have been prepared for it to land on.

use super::pile::Pile;
use super::piles::Piles;
use crate::games::cards::rules::Card;
use crate::games::cards::rules::bits::mix;
use crate::games::spider::rules::run::Run;
use crate::games::spider::rules::table::COLUMNS;

pub type Row = [Card; COLUMNS];

/// Bonuses that are subtracted from a position's cost. They are chosen at random for each attempt.
#[derive(Clone, Copy)]
pub struct Foresight {
    /// The bonus for each dealt card that will continue the run it lands on.
    join: i32,
    /// The bonus for each run that can move off a card it does not fit, once the row is dealt.
    step: i32,
    /// The bonus for each column, up to three, that `mobility_bonus`'s simulated moves leave empty.
    gap: i32,
}

impl Foresight {
    pub fn new(seed: u64) -> Foresight {
        let draw = |salt: u64, most: u64| (mix(seed ^ mix(salt)) % (most + 1)) as i32;
        Foresight { join: draw(1, 100), step: draw(2, 100), gap: draw(3, 200) }
    }

    #[inline]
    pub fn landing_bonus(&self, card: Card, on: Run) -> i32 {
        self.join * i32::from(on.low == card.rank + 1 && on.suit == card.suit)
    }

    /// Simulates dealing `row` and then moving each run to any card that accepts it, until none can
    /// move. Returns the bonus for the moves made and the columns emptied.
    pub fn mobility_bonus(&self, columns: [&Pile; COLUMNS], piles: &Piles, row: &Row) -> i32 {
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
