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
mod verdict;
mod watch;
mod weights;

use super::bits::mix;
use super::table::Table;
use beam::{Attempt, AttemptResult, Beam};
use foresight::Foresight;
pub(super) use shorten::without_detours;
pub use verdict::Verdict;
use watch::{Stopped, Watch};

/// Most deals fall to the first beam. Each that misses is followed by one half as wide again.
const FIRST_WIDTH: usize = 64;
const MOST_WIDTH: usize = 1500;
const ATTEMPTS: u64 = 600;
/// A deal that these miss is worth the slower ways.
const PLAIN_ATTEMPTS: u64 = 6;
/// When a beam this wide runs dry, there may be few enough positions to try them all.
const DRY_WIDTH: usize = 400;
const MOST_EXHAUSTED: usize = 400_000;

/// Searches until it has an answer, has nothing left to try, or `should_stop` says so.
pub fn solve(table: &Table, relaxed: bool, should_stop: &mut dyn FnMut() -> bool) -> Verdict {
    let mut watch = Watch::new(should_stop);
    match search(table, relaxed, &mut watch).unwrap_or(Verdict::Unknown) {
        Verdict::Won(line) => shorten::shortened_win(table, relaxed, line, &mut watch)
            .map_or(Verdict::Unknown, Verdict::Won),
        verdict => verdict,
    }
}

fn search(table: &Table, relaxed: bool, watch: &mut Watch) -> Result<Verdict, Stopped> {
    let (mut width, mut too_many) = (FIRST_WIDTH, false);
    for number in 1..=ATTEMPTS {
        let (seed, is_hard) = (mix(number) >> 1, number > PLAIN_ATTEMPTS);
        let foresight = is_hard.then(|| Foresight::new(seed));
        let (thorough, is_wild) = (number % 4 == 0, is_hard && number % 3 == 0);
        let attempt = Attempt { width, seed, thorough, foresight, is_wild };
        match Beam::new(table, relaxed, attempt).search(watch)? {
            AttemptResult::Won(line) => return Ok(Verdict::Won(line)),
            AttemptResult::RanDry if width >= DRY_WIDTH && !too_many => {
                match exhaustive::search(table, relaxed, MOST_EXHAUSTED, watch)? {
                    Verdict::Unknown => too_many = true,
                    verdict => return Ok(verdict),
                }
            }
            AttemptResult::RanDry | AttemptResult::Missed => {}
        }
        width = (width + width / 2).min(MOST_WIDTH);
    }
    Ok(Verdict::Unknown)
}
