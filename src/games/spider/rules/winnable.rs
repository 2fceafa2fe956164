//! Deals that the solver has won, from the tables that `scripts/winnable-deals` writes.

use std::ops::RangeInclusive;

use super::card::Suits;
use super::deal::Deal;

/// How far the deal of the day advances through the list of winnable deals each day. It is a prime
/// larger than any of the lists, so no deal recurs until every deal has been used.
const DAILY_STRIDE: i128 = 2_654_435_761;
/// How many days back a deal of the day can still be played.
pub const DAYS_TO_CATCH_UP: i64 = 366;

impl Deal {
    /// The deal at index `pick` among those known to be winnable, wrapping round at the end.
    pub fn winnable(suits: Suits, pick: u64) -> Deal {
        let index = (pick % count(suits)) as usize;
        let number = ranges(suits).flatten().nth(index).expect("the index is below the count");
        Deal { suits, number }
    }

    #[cfg(any(test, feature = "training"))]
    pub(super) fn is_winnable(self) -> bool {
        ranges(self.suits).any(|range| range.contains(&self.number))
    }

    pub fn of_the_day(suits: Suits, days_since_1970: i64) -> Deal {
        let pick = (i128::from(days_since_1970) * DAILY_STRIDE).rem_euclid(count(suits).into());
        Deal::winnable(suits, pick as u64)
    }

    /// The day on which this was the deal of the day, or `None` if that was not today or within the
    /// last `DAYS_TO_CATCH_UP` days. Days are counted from 1970.
    pub fn day_of(self, today: i64) -> Option<i64> {
        (today - DAYS_TO_CATCH_UP..=today).find(|&day| Deal::of_the_day(self.suits, day) == self)
    }
}

fn count(suits: Suits) -> u64 {
    ranges(suits).map(|range| u64::from(range.end() - range.start() + 1)).sum()
}

fn ranges(suits: Suits) -> impl Iterator<Item = RangeInclusive<u32>> {
    let table = match suits {
        Suits::One => include_str!("../../../../assets/deals/1-suit.txt"),
        Suits::Two => include_str!("../../../../assets/deals/2-suit.txt"),
        Suits::Four => include_str!("../../../../assets/deals/4-suit.txt"),
    };
    table.lines().filter(|line| !line.starts_with('#')).map(|line| {
        let range = line
            .split_once('-')
            .and_then(|(first, last)| Some(first.parse().ok()?..=last.parse().ok()?));
        range.expect("each line of a table is FIRST-LAST")
    })
}

#[cfg(test)]
mod tests {
    use rustc_hash::FxHashSet;

    use super::*;
    use crate::games::spider::rules::LAST_DEAL;

    #[test]
    fn each_table_holds_thousands_of_deal_numbers_in_order() {
        for suits in Suits::ALL {
            let numbers: Vec<u32> = ranges(suits).flatten().collect();
            assert!(numbers.len() >= 2000 && numbers.is_sorted_by(|a, b| a < b));
            assert!(numbers[0] >= 1 && numbers[numbers.len() - 1] <= LAST_DEAL);
        }
    }

    #[test]
    fn the_deals_of_days_gone_by_stay_as_they_were() {
        let numbers = |day| Suits::ALL.map(|suits| Deal::of_the_day(suits, day).number);
        assert_eq!([20_800, 20_817].map(numbers), [[26977, 26977, 6823], [31428, 31428, 13767]]);
    }

    #[test]
    fn no_deal_of_the_day_recurs_within_five_years() {
        for suits in Suits::ALL {
            let days = -1..5 * 366;
            let deals: FxHashSet<_> =
                days.clone().map(|day| Deal::of_the_day(suits, day)).collect();
            assert_eq!(deals.len(), days.count());
        }
    }
}
