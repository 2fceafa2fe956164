//! The end of a game, when every card has been seen and the solver knows no more than the player.

use super::sight::Sight;
use crate::games::cards::rules::{Move, Plan, Position, Verdict};
use crate::games::spider::rules::solver::solve;

// Limits for the solver. They count its calls of `should_stop` instead of time, so that the answer
// is the same on every machine.
const QUICK_CHECKS: usize = 100;
const FULL_CHECKS: usize = 1500;
/// Converts solver time to the coach's unit of work: the coach could evaluate about this many
/// positions between two of the solver's calls of `should_stop`.
const WORK_IN_A_CHECK: usize = 20;

/// Runs the solver briefly. Returns whether it found a win, and the time taken, expressed as a
/// number of positions that the coach could have evaluated.
pub fn glance(sight: &Sight) -> (bool, usize) {
    let (line, checks) = win(sight, QUICK_CHECKS);
    (line.is_some(), checks * WORK_IN_A_CHECK)
}

fn win(sight: &Sight, most_checks: usize) -> (Option<Vec<Move>>, usize) {
    let mut checks = 0..most_checks;
    let line = match solve(&sight.imagine(), false, &mut || checks.next().is_none()) {
        Verdict::Won(line) => Some(line),
        Verdict::Lost | Verdict::Unknown => None,
    };
    (line, checks.start)
}

/// The first moves of a win, up to the removal of the next whole run. Returns `None` if the solver
/// finds no win within its limit.
pub fn next_run(sight: &Sight) -> Option<Plan> {
    let (mut line, mut table) = (win(sight, FULL_CHECKS).0?, sight.imagine());
    let last = line.iter().position(|&step| {
        table.replay(step);
        !table.removed().is_empty()
    })?;
    line.truncate(last + 1);
    Some(line)
}
