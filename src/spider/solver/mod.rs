//! Finds a win, seeing the hidden cards and the stock, or proves that there is none.

pub mod beam;
mod exhaustive;
mod pile;
mod shorten;
pub mod weights;

use super::table::{Move, Table};
use beam::{Beam, Outcome};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win, and meet no position twice.
    Won(Vec<Move>),
    /// Every legal move was tried.
    Lost,
    Unknown,
}

/// Searches until it has an answer, has nothing left to try, or `should_stop` says so.
pub fn solve(table: &Table, relaxed: bool, should_stop: &mut dyn FnMut() -> bool) -> Verdict {
    match search(table, relaxed, should_stop) {
        Verdict::Won(line) => {
            shorten::shortened_win(table, relaxed, line).map_or(Verdict::Unknown, Verdict::Won)
        }
        verdict => verdict,
    }
}

fn search(table: &Table, relaxed: bool, should_stop: &mut dyn FnMut() -> bool) -> Verdict {
    for attempt in 0..40 {
        let width = 32 << attempt.min(6);
        match Beam::new(table, relaxed, width, attempt, &weights::WEIGHTS).search(should_stop) {
            Outcome::Won(line) => return Verdict::Won(line),
            Outcome::Stopped => return Verdict::Unknown,
            Outcome::RanDry => break,
            Outcome::Missed => {}
        }
    }
    exhaustive::search(table, relaxed, 400_000, should_stop)
}
