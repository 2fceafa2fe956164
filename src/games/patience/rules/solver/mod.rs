//! Finds a win, seeing every card, or proves that there is none. `docs/solver.md` explains how.

mod line;
mod search;
mod state;

use super::table::Table;
use crate::games::cards::rules::{StopCheck, Verdict};
use search::{Attempt, Outcome};
use state::Deck;

/// How many short searches are made, each trying the steps in a different order. One search can
/// spend all its time below an early mistake, so many short ones win more deals than one long one.
const RESTARTS: u64 = 60;

/// The searches to make, in order. The first plays as a person would, so that its hints make sense.
fn attempts() -> impl Iterator<Item = Attempt> {
    let natural = Attempt { brings_back: false, is_thrifty: false, seed: 0, most_states: 20_000 };
    let complete = Attempt { brings_back: true, is_thrifty: true, ..natural };
    let restart = move |seed: u64| Attempt {
        brings_back: seed.is_multiple_of(3),
        seed,
        most_states: 40_000,
        ..complete
    };
    let longest = Attempt { most_states: 1_800_000, ..complete };
    [natural, complete].into_iter().chain((1..=RESTARTS).map(restart)).chain([longest])
}

/// Searches until it has an answer, has nothing left to try, or `should_stop` says so.
pub fn solve(table: &Table, should_stop: &mut dyn FnMut() -> bool) -> Verdict {
    let (deck, start) = Deck::of(table);
    let mut stop_check = StopCheck::new(should_stop);
    for attempt in attempts() {
        match search::search(&deck, start, attempt, &mut stop_check) {
            Ok(Outcome::Won(steps)) => {
                return Verdict::Won(line::moves(table, &search::shortened(&deck, start, steps)));
            }
            Ok(Outcome::Exhausted) if attempt.brings_back && deck.is_exact => return Verdict::Lost,
            Ok(Outcome::Exhausted | Outcome::TooLarge) => {}
            Err(_) => break,
        }
    }
    Verdict::Unknown
}
