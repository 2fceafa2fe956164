//! Numbered deals, and the deal of the day. Neither may ever change.

use std::fmt::Debug;
use std::hash::Hash;

use super::deal_list::{DealList, Grade};

pub const LAST_DEAL: u32 = i32::MAX as u32;
/// How far the deal of the day advances through the list of winnable deals each day. It is a prime
/// larger than any of the lists, so no deal recurs until every deal has been used.
const DAILY_STRIDE: i128 = 2_654_435_761;
/// How many days back a deal of the day can still be played.
pub const DAYS_TO_CATCH_UP: i64 = 366;

/// One of the ways to play a game, which has deals and statistics of its own. Players know it by
/// a number: that of the suits, or of the cards in a draw.
pub trait Variant: Copy + Debug + Eq + Hash + Into<u8> + Send + Sync + 'static {
    /// Easiest first.
    const ALL: &[Self];

    fn deals(self) -> &'static DealList;

    /// This variant's index in `ALL`.
    fn index(self) -> usize {
        Self::ALL.iter().position(|&variant| variant == self).expect("`ALL` lists every variant")
    }

    fn numbered(number: u64) -> Option<Self> {
        Self::ALL.iter().copied().find(|&variant| u64::from(variant.into()) == number)
    }
}

/// Identifies a deal: the variant and the number together fix the order of the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deal<V> {
    pub variant: V,
    pub number: u32,
}

impl<V: Variant> Deal<V> {
    /// The deal at index `pick` among those known to be winnable, wrapping round at the end.
    pub fn winnable(variant: V, pick: u64) -> Self {
        let numbers = variant.deals().winnable();
        Deal { variant, number: numbers[(pick % numbers.len() as u64) as usize] }
    }

    /// The deal at index `pick` among those of a grade, wrapping round at the end. The solver has
    /// won every graded deal.
    pub fn graded(variant: V, grade: Grade, pick: u64) -> Self {
        let numbers = variant.deals().of_grade(grade);
        Deal { variant, number: numbers[(pick % numbers.len() as u64) as usize] }
    }

    pub fn grade(self) -> Option<Grade> {
        self.variant.deals().grade(self.number)
    }

    #[cfg(test)]
    pub fn is_winnable(self) -> bool {
        self.variant.deals().winnable().binary_search(&self.number).is_ok()
    }

    pub fn of_the_day(variant: V, days_since_1970: i64) -> Self {
        let count = variant.deals().winnable().len() as i128;
        let pick = (i128::from(days_since_1970) * DAILY_STRIDE).rem_euclid(count);
        Deal::winnable(variant, pick as u64)
    }

    /// The day on which this was the deal of the day, or `None` if that was not today or within the
    /// last `DAYS_TO_CATCH_UP` days. Days are counted from 1970.
    pub fn day_of(self, today: i64) -> Option<i64> {
        (today - DAYS_TO_CATCH_UP..=today).find(|&day| Deal::of_the_day(self.variant, day) == self)
    }
}

/// A linear congruential random number generator, which gives the same sequence on every machine.
pub struct Shuffler {
    state: u32,
}

impl Shuffler {
    pub fn new(number: u32) -> Shuffler {
        Shuffler { state: number }
    }

    /// Returns the next random number in `0..size`.
    pub fn below(&mut self, size: usize) -> usize {
        self.state = self.state.wrapping_mul(214_013).wrapping_add(2_531_011);
        (self.state >> 16 & 0x7fff) as usize % size
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for size in (2..=items.len()).rev() {
            items.swap(size - 1, self.below(size));
        }
    }
}
