//! Finds a win, seeing the hidden cards and the stock, or proves that there is none.

mod beam;
mod exhaustive;
mod foresight;
mod layout;
mod pile;
mod piles;
mod shorten;
mod sieve;
#[cfg(test)]
mod tests;
mod trail;
mod weights;

use super::table::Table;
use crate::games::cards::rules::bits::mix;
use crate::games::cards::rules::{StopCheck, Stopped, Verdict};
use beam::{Attempt, AttemptResult, Beam};
use foresight::Foresight;
pub(super) use shorten::without_detours;

/// The first attempt's beam width, which wins most deals. Each failed attempt is followed by one
/// half as wide again, up to `MOST_WIDTH`.
const FIRST_WIDTH: usize = 64;
const MOST_WIDTH: usize = 1500;
const ATTEMPTS: u64 = 600;
/// After this many failed attempts the deal counts as hard, and later attempts also use the slower
/// techniques: `Foresight` and `Weights::wild`.
const PLAIN_ATTEMPTS: u64 = 6;
/// If a beam at least this wide never fills, there may be few enough positions to try them all.
const EXHAUSTIVE_FROM_WIDTH: usize = 400;
/// The number of positions at which the exhaustive search gives up.
const EXHAUSTIVE_LIMIT: usize = 400_000;

/// Searches until it has an answer, has nothing left to try, or `should_stop` says so.
pub fn solve(table: &Table, relaxed: bool, should_stop: &mut dyn FnMut() -> bool) -> Verdict {
    let mut stop_check = StopCheck::new(should_stop);
    match search(table, relaxed, &mut stop_check).unwrap_or(Verdict::Unknown) {
        Verdict::Won(line) => shorten::shortened_win(table, relaxed, line, &mut stop_check)
            .map_or(Verdict::Unknown, Verdict::Won),
        verdict => verdict,
    }
}

fn search(table: &Table, relaxed: bool, stop_check: &mut StopCheck) -> Result<Verdict, Stopped> {
    let (mut width, mut too_many) = (FIRST_WIDTH, false);
    for number in 1..=ATTEMPTS {
        let (seed, is_hard) = (mix(number) >> 1, number > PLAIN_ATTEMPTS);
        let foresight = is_hard.then(|| Foresight::new(seed));
        let (thorough, is_wild) = (number % 4 == 0, is_hard && number % 3 == 0);
        let attempt = Attempt { width, seed, thorough, foresight, is_wild };
        match Beam::new(table, relaxed, attempt).search(stop_check)? {
            AttemptResult::Won(line) => return Ok(Verdict::Won(line)),
            AttemptResult::NeverFilled if width >= EXHAUSTIVE_FROM_WIDTH && !too_many => {
                match exhaustive::search(table, relaxed, EXHAUSTIVE_LIMIT, stop_check)? {
                    Verdict::Unknown => too_many = true,
                    verdict => return Ok(verdict),
                }
            }
            AttemptResult::NeverFilled | AttemptResult::Missed => {}
        }
        width = (width + width / 2).min(MOST_WIDTH);
    }
    Ok(Verdict::Unknown)
}
