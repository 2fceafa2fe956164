//! The Solve command, which places the remaining pieces one group after another.

use super::playfield::Playfield;
use super::session::Move;
use crate::games::puzzle::rules::Puzzle;
use crate::scene::Millis;
use crate::ui::Context;

const TIME_PER_GROUP: Millis = 320;
/// A large puzzle is solved faster, so that solving never takes longer than this.
const MOST_TIME: Millis = 8000;

pub struct AutoSolve {
    start: Millis,
    time_per_group: f64,
    groups_done: usize,
}

impl AutoSolve {
    pub fn new(puzzle: &Puzzle, now: Millis) -> AutoSolve {
        let groups =
            puzzle.arrangement().groups().filter(|&group| !puzzle.is_placed(group)).count();
        let time_per_group = (MOST_TIME as f64 / groups as f64).min(TIME_PER_GROUP as f64);
        AutoSolve { start: now, time_per_group, groups_done: 0 }
    }

    pub fn tick(&mut self, field: &mut Playfield, context: &mut Context) {
        let due = ((context.now - self.start) as f64 / self.time_per_group) as usize + 1;
        context.wake_at(self.start + (due as f64 * self.time_per_group).ceil() as Millis);
        if due > self.groups_done {
            field.apply(
                Move::Solve { groups: due - self.groups_done, is_first: self.groups_done == 0 },
                context,
            );
            self.groups_done = due;
        }
    }
}
