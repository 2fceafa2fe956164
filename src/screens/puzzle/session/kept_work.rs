//! Keeps a puzzle's work within reach when one move would take it all away.
//!
//! Undo takes such a move back, but only while the puzzle is still on screen, and on a kiosk the
//! work may be somebody else's. So the old save stays as it is, and play goes on in a new one.

use super::moves::Move;
use super::progress::Progress;
use crate::puzzle::Puzzle;
use crate::screens::context::Context;
use crate::store::SaveId;

#[derive(Default)]
pub struct KeptWork {
    /// The saves that have been left behind, oldest first.
    kept: Vec<Kept>,
    inherited: Option<Inherited>,
}

/// The work in the present save that was done before this visit.
#[derive(Clone, Copy)]
struct Inherited {
    visit: u64,
    work: usize,
}

struct Kept {
    id: SaveId,
    state: State,
    inherited: Option<Inherited>,
}

/// As much of a puzzle as decides whether work has been lost.
#[derive(Clone, Copy)]
pub struct State {
    /// The play time at its Break, which tells one attempt from the next.
    started: u64,
    /// The pieces that are placed, and the joins between those that are not.
    work: usize,
    is_begun: bool,
    is_solved: bool,
}

/// Which save a puzzle goes on in after a move.
pub enum Save {
    Same,
    New,
    /// The work is back, so the save that was left behind takes over again.
    Earlier(SaveId),
}

impl State {
    pub fn of(puzzle: &Puzzle, progress: &Progress) -> State {
        State {
            started: puzzle.started(),
            work: puzzle.cut().count() - progress.left(),
            is_begun: progress.is_broken() && puzzle.is_begun(),
            is_solved: puzzle.was_solved(),
        }
    }
}

impl KeptWork {
    /// Takes the present save's id, and the puzzle before and after the move.
    pub fn follow(
        &mut self,
        id: SaveId,
        step: &Move,
        [before, after]: [State; 2],
        context: &Context,
    ) -> Save {
        let visit = context.visit.number;
        self.inherited.take_if(|inherited| inherited.visit != visit);
        let work = if before.is_begun { before.work } else { 0 };
        let inherited_work = self.inherited.get_or_insert(Inherited { visit, work }).work;
        let is_solving = match step {
            Move::Solve { .. } => true,
            Move::Redo => after.is_solved && !(before.is_solved && after.is_begun),
            _ => false,
        };
        let is_back = |Kept { state, .. }: &mut Kept| {
            let is_same_attempt =
                (after.started, after.is_solved) == (state.started, state.is_solved);
            !is_solving && is_same_attempt && after.work >= state.work
        };
        if let Some(kept) = self.kept.pop_if(is_back) {
            self.inherited = kept.inherited;
            return Save::Earlier(kept.id);
        }
        let loses_work = match step {
            Move::Solve { is_first, .. } => *is_first,
            _ if is_solving => true,
            _ if !context.kiosk => false,
            Move::ScatterJigsaw { .. } | Move::ScatterTiles { .. } => true,
            Move::Redo => after.work < before.work,
            _ => after.work < inherited_work.min(before.work),
        };
        if !(before.is_begun && loses_work) {
            self.inherited = Some(Inherited { visit, work: inherited_work.min(after.work) });
            return Save::Same;
        }
        let inherited = self.inherited.replace(Inherited { visit, work: 0 });
        self.kept.push(Kept { id, state: before, inherited });
        Save::New
    }
}
