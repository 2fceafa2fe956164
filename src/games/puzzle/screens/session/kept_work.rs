//! Preserves a puzzle's progress when a single move, such as Solve, would wipe it out.
//!
//! Undo can reverse such a move, but only while the puzzle is still on screen, and on a kiosk the
//! progress may be somebody else's. So the old save is left untouched, and play continues in a new
//! save.

use super::moves::Move;
use super::progress::Progress;
use crate::games::puzzle::rules::Puzzle;
use crate::store::SaveId;
use crate::ui::Context;

#[derive(Default)]
pub struct KeptWork {
    /// The old saves that were left untouched to preserve their progress, oldest first.
    kept: Vec<Kept>,
    inherited: Option<Inherited>,
}

/// The progress that the current save already had when the current kiosk visitor arrived.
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

/// The facts about a puzzle that decide whether a move has lost progress.
#[derive(Clone, Copy)]
pub struct State {
    /// The play clock's reading when the pieces were last scattered, which identifies the attempt.
    started: u64,
    /// A measure of progress: the number of pieces minus the number of unplaced groups.
    work: usize,
    is_begun: bool,
    is_solved: bool,
}

/// Which save the puzzle uses after a move.
pub enum Save {
    Same,
    New,
    /// The lost progress is back, for example after Undo, so the save that preserved it is used
    /// again.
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
    /// Decides which save to use after `step`. `id` is the current save, and `before` and `after`
    /// describe the puzzle on either side of the move.
    pub fn follow(
        &mut self,
        id: SaveId,
        step: &Move,
        [before, after]: [State; 2],
        context: &Context,
    ) -> Save {
        let visit = context.visit().number;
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
            _ if !context.policy().shares_games() => false,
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
