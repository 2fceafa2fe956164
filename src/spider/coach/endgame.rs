//! The end of a game, when every card has been seen and the solver knows no more than the player.

use super::plan::Plan;
use super::sight::Sight;
use crate::spider::{Move, Verdict, solve};

// Patience is a count of the solver's checks and not a time, so the answer is always the same.
const GLANCE: usize = 100;
const PATIENCE: usize = 1500;
/// The coach judges about this many positions in the time from one check to the next.
const WORK_IN_A_CHECK: usize = 20;

/// Whether a short search finds a win, and the work that it took.
pub fn glance(sight: &Sight) -> (bool, usize) {
    let (line, checks) = win(sight, GLANCE);
    (line.is_some(), checks * WORK_IN_A_CHECK)
}

fn win(sight: &Sight, patience: usize) -> (Option<Vec<Move>>, usize) {
    let mut checks = 0..patience;
    let line = match solve(&sight.imagine(), false, &mut || checks.next().is_none()) {
        Verdict::Won(line) => Some(line),
        Verdict::Lost | Verdict::Unknown => None,
    };
    (line, checks.start)
}

/// The start of a win, as far as the first run that leaves.
pub fn next_run(sight: &Sight) -> Option<Plan> {
    let (mut line, mut table) = (win(sight, PATIENCE).0?, sight.imagine());
    let last = line.iter().position(|&step| {
        table.replay(step);
        !table.removed().is_empty()
    })?;
    line.truncate(last + 1);
    Some(line)
}
