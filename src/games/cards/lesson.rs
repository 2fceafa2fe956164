//! A lesson: a small position with one idea in it.

use std::collections::{HashSet, VecDeque};

use super::rules::{Board, Move, Plan, Position};

/// A lesson counts as spoilt once its goal is more than this many moves away.
const MOST_MOVES: usize = 4;

/// Lesson N has the texts `lesson-N`, `lesson-N-task` and `lesson-N-done`.
pub struct Lesson<T> {
    pub start: fn() -> T,
    /// How many columns are shown. No card must be able to move to the others.
    pub columns: usize,
    pub goal: fn(&Board) -> bool,
}

impl<T: Position> Lesson<T> {
    /// The table as the lesson shows it.
    pub fn board(&self, table: &T) -> Board {
        let board = table.board();
        // A stock is shown only if all the columns are, since it deals to them all.
        let dealt_at_once =
            if self.columns < board.columns.len() { 0 } else { board.dealt_at_once };
        let mut board = Board { dealt_at_once, ..board.with_first_columns(self.columns) };
        board.foundations.truncate(1);
        board
    }

    /// The shortest way from `table` to the goal. It is empty if the goal has been reached.
    pub fn way_to_goal(&self, table: &T) -> Option<Plan> {
        let (mut waiting, mut seen) =
            (VecDeque::from([(table.clone(), Vec::new())]), HashSet::new());
        while let Some((table, way)) = waiting.pop_front() {
            let board = self.board(&table);
            if (self.goal)(&board) {
                return Some(way);
            }
            for step in
                board.shifts.into_iter().chain([Move::Deal]).filter(|_| way.len() < MOST_MOVES)
            {
                let mut next = table.clone();
                if next.play(step, false).is_ok() && seen.insert(next.clone()) {
                    waiting.push_back((next, [&way[..], &[step]].concat()));
                }
            }
        }
        None
    }
}
