//! `statistics.json`.

use serde::{Deserialize, Serialize};

use crate::spider::Suits;
use crate::store::statistics as live;

#[derive(Serialize, Deserialize)]
pub struct Statistics {
    version: u32,
    one_suit: Tally,
    two_suits: Tally,
    four_suits: Tally,
}

#[derive(Serialize, Deserialize)]
struct Tally {
    played: u32,
    won: u32,
    shown: u32,
    streak: u32,
    best_streak: u32,
    best_score: Option<i64>,
    best_time: Option<u64>,
}

impl From<live::Statistics> for Statistics {
    fn from(statistics: live::Statistics) -> Statistics {
        let [one_suit, two_suits, four_suits] =
            [Suits::One, Suits::Two, Suits::Four].map(|suits| {
                let live::Tally { played, won, shown, streak, best_streak, best_score, best_time } =
                    statistics.of(suits);
                Tally { played, won, shown, streak, best_streak, best_score, best_time }
            });
        Statistics { version: 1, one_suit, two_suits, four_suits }
    }
}

impl From<Statistics> for live::Statistics {
    fn from(file: Statistics) -> live::Statistics {
        let [one_suit, two_suits, four_suits] = [file.one_suit, file.two_suits, file.four_suits]
            .map(|tally| {
                let Tally { played, won, shown, streak, best_streak, best_score, best_time } =
                    tally;
                live::Tally { played, won, shown, streak, best_streak, best_score, best_time }
            });
        live::Statistics::new(one_suit, two_suits, four_suits)
    }
}
