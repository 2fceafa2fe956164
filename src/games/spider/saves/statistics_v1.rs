//! Version 1 of the format of `statistics.json`.

use serde::Deserialize;

use crate::games::cards::saves as live;
use crate::games::spider::rules::Suits;

#[derive(Deserialize)]
pub struct Statistics {
    one_suit: Tally,
    two_suits: Tally,
    four_suits: Tally,
}

#[derive(Deserialize)]
struct Tally {
    played: u32,
    won: u32,
    shown: u32,
    streak: u32,
    best_streak: u32,
    best_score: Option<i64>,
    best_time: Option<u64>,
}

/// Version 1 did not count hints or undos, so none of its wins is known to be clean.
impl From<Statistics> for live::Statistics<Suits> {
    fn from(file: Statistics) -> Self {
        let tallies = [file.one_suit, file.two_suits, file.four_suits].map(|tally| {
            let Tally { played, won, shown, streak, best_streak, best_score, best_time } = tally;
            let all = live::Wins {
                count: won,
                streak,
                best_streak,
                best_score,
                best_time,
                fewest_moves: None,
            };
            live::Tally { played, played_uncounted: played, shown, all, ..Default::default() }
        });
        live::Statistics::new(tallies.into(), Vec::new())
    }
}
