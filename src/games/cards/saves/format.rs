//! The parts of the saved files that are the same for every card game. Users have these files, so
//! the names here must never change. Days are counted from the start of 1970.

use serde::{Deserialize, Serialize};

use super::statistics as live;
use crate::games::cards::rules::Deal;

#[derive(Serialize, Deserialize)]
pub struct Tally {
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

/// A recent game, apart from its variant, for which each game has a key of its own.
#[derive(Serialize, Deserialize)]
pub struct Played {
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

impl From<&live::Tally> for Tally {
    fn from(tally: &live::Tally) -> Tally {
        let &live::Tally { played, played_uncounted, shown, all, clean, ref days } = tally;
        let days = days.iter().map(|&day| day as i32).collect();
        Tally { played, played_uncounted, shown, all: all.into(), clean: clean.into(), days }
    }
}

impl From<Tally> for live::Tally {
    fn from(Tally { played, played_uncounted, shown, all, clean, days }: Tally) -> live::Tally {
        let days = days.into_iter().map(i64::from).collect();
        live::Tally { played, played_uncounted, shown, all: all.into(), clean: clean.into(), days }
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

impl<V> From<live::Played<V>> for Played {
    fn from(game: live::Played<V>) -> Played {
        let live::Played { deal: Deal { number, .. }, day, score, time, moves, help, .. } = game;
        let ending = match game.ending {
            live::Ending::Won => Ending::Won,
            live::Ending::Shown => Ending::Shown,
            live::Ending::Left => Ending::Left,
        };
        Played { deal: number, day: day as i32, ending, score, time, moves, help: help.into() }
    }
}

impl Played {
    pub fn of_variant<V>(self, variant: V) -> live::Played<V> {
        let Played { deal, day, ending, score, time, moves, help } = self;
        let ending = match ending {
            Ending::Won => live::Ending::Won,
            Ending::Shown => live::Ending::Shown,
            Ending::Left => live::Ending::Left,
        };
        let deal = Deal { variant, number: deal };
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
