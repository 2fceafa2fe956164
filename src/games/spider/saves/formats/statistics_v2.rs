//! Version 2 of the format of `statistics.json`. Days are counted from the start of 1970.

use serde::{Deserialize, Serialize};

use crate::games::spider::rules::{Deal, Suits};
use crate::games::spider::saves::statistics as live;

#[derive(Serialize, Deserialize)]
pub struct Statistics {
    version: u32,
    one_suit: Tally,
    two_suits: Tally,
    four_suits: Tally,
    recent: Vec<Played>,
}

#[derive(Serialize, Deserialize)]
struct Tally {
    played: u32,
    played_uncounted: u32,
    shown: u32,
    all: Wins,
    clean: Wins,
    days: Vec<i32>,
}

#[derive(Serialize, Deserialize)]
struct Wins {
    count: u32,
    streak: u32,
    best_streak: u32,
    best_score: Option<i64>,
    best_time: Option<u64>,
    fewest_moves: Option<u32>,
}

#[derive(Serialize, Deserialize)]
struct Played {
    suits: Suits,
    deal: u32,
    day: i32,
    ending: Ending,
    score: i64,
    time: u64,
    moves: u32,
    help: Help,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Ending {
    Won,
    Shown,
    Left,
}

#[derive(Serialize, Deserialize)]
pub struct Help {
    hints: u32,
    undos: u32,
    partly_unknown: bool,
}

impl From<&live::Statistics> for Statistics {
    fn from(statistics: &live::Statistics) -> Statistics {
        let [one_suit, two_suits, four_suits] = Suits::ALL.map(|suits| {
            let &live::Tally { played, played_uncounted, shown, all, clean, ref days } =
                statistics.of(suits);
            let days = days.iter().map(|&day| day as i32).collect();
            Tally { played, played_uncounted, shown, all: all.into(), clean: clean.into(), days }
        });
        let recent = statistics.recent().iter().map(|&game| game.into()).collect();
        Statistics { version: 2, one_suit, two_suits, four_suits, recent }
    }
}

impl From<Statistics> for live::Statistics {
    fn from(file: Statistics) -> live::Statistics {
        let tallies = [file.one_suit, file.two_suits, file.four_suits].map(|tally| {
            let Tally { played, played_uncounted, shown, all, clean, days } = tally;
            let days = days.into_iter().map(i64::from).collect();
            live::Tally {
                played,
                played_uncounted,
                shown,
                all: all.into(),
                clean: clean.into(),
                days,
            }
        });
        live::Statistics::new(tallies, file.recent.into_iter().map(Into::into).collect())
    }
}

impl From<live::Wins> for Wins {
    fn from(wins: live::Wins) -> Wins {
        let live::Wins { count, streak, best_streak, best_score, best_time, fewest_moves } = wins;
        Wins { count, streak, best_streak, best_score, best_time, fewest_moves }
    }
}

impl From<Wins> for live::Wins {
    fn from(wins: Wins) -> live::Wins {
        let Wins { count, streak, best_streak, best_score, best_time, fewest_moves } = wins;
        live::Wins { count, streak, best_streak, best_score, best_time, fewest_moves }
    }
}

impl From<live::Played> for Played {
    fn from(game: live::Played) -> Played {
        let live::Played { deal: Deal { suits, number }, day, score, time, moves, help, .. } = game;
        let ending = match game.ending {
            live::Ending::Won => Ending::Won,
            live::Ending::Shown => Ending::Shown,
            live::Ending::Left => Ending::Left,
        };
        Played {
            suits,
            deal: number,
            day: day as i32,
            ending,
            score,
            time,
            moves,
            help: help.into(),
        }
    }
}

impl From<Played> for live::Played {
    fn from(game: Played) -> live::Played {
        let Played { suits, deal, day, ending, score, time, moves, help } = game;
        let ending = match ending {
            Ending::Won => live::Ending::Won,
            Ending::Shown => live::Ending::Shown,
            Ending::Left => live::Ending::Left,
        };
        let deal = Deal { suits, number: deal };
        live::Played { deal, day: day.into(), ending, score, time, moves, help: help.into() }
    }
}

impl From<live::Help> for Help {
    fn from(help: live::Help) -> Help {
        Help { hints: help.hints, undos: help.undos, partly_unknown: help.is_partly_unknown }
    }
}

impl From<Help> for live::Help {
    fn from(help: Help) -> live::Help {
        live::Help { hints: help.hints, undos: help.undos, is_partly_unknown: help.partly_unknown }
    }
}
