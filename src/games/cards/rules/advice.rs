//! What a coach gives the player: plans, and remarks on a game that has been played.

use super::board::{Board, Pick};
use super::moves::Move;
use super::position::Position;

/// A sequence of moves that belong together. Only the last can reveal a card. It is never empty.
pub type Plan = Vec<Move>;

/// A point in a game at which the coach would have played differently.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub turning: Turning,
    /// The chance of a win after the player's moves, and after the coach's.
    pub chances: [f32; 2],
}

/// Two ways to go on from one position of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Turning {
    /// How many moves had been played.
    pub moves: usize,
    pub played: Plan,
    pub better: Plan,
}

impl Turning {
    /// Skips the moves that both ways have in common, in whatever order, so that the player's first
    /// move is one that the better plan does not make. `table` is the position at the turning.
    /// Returns `None` if there is no such move.
    pub fn at_difference<T: Position>(mut self, table: &T, relaxed: bool) -> Option<Turning> {
        let mut table = table.clone();
        loop {
            let played = *self.played.first()?;
            let Some(index) = index_in_plan(played, &self.better, &table) else {
                return (!self.better.is_empty()).then_some(self);
            };
            let end = self.better.iter().fold(table.clone(), |table, &step| table.after(step));
            self.better.remove(index);
            self.played.remove(0);
            self.moves += 1;
            table.replay(played);
            let mut reordered = table.clone();
            self.better.iter().try_for_each(|&step| reordered.play(step, relaxed)).ok()?;
            if reordered != end {
                return None;
            }
        }
    }
}

/// The index of the move in `plan` that takes the same card to the same pile as `step` does now.
fn index_in_plan<T: Position>(step: Move, plan: &[Move], table: &T) -> Option<usize> {
    let meaning = |step: Move, board: Board| match step {
        Move::Shift { to, .. } => Pick::of(step).map(|pick| (board.picked(pick)[0], to)),
        Move::Deal => None,
    };
    let (wanted, mut table) = (meaning(step, table.board()), table.clone());
    plan.iter().position(|&own| {
        let is_same = meaning(own, table.board()) == wanted;
        table.replay(own);
        is_same
    })
}
