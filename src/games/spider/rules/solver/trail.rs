//! Records the step by which the beam search reached each position, and turns the steps into moves.

use super::layout::{Layout, Shift};
use super::piles::Piles;
use super::weights::Weights;
use crate::games::cards::rules::Move;
use crate::games::spider::rules::table::Table;

pub type LinkId = u32;
pub const START: LinkId = 0;

#[derive(Clone, Copy)]
pub enum Step {
    Shift(Shift),
    /// Fill the gaps, if the strict rule applies, and then deal a row.
    Deal,
}

/// A tree of steps. Each entry holds its parent's id and the step taken from the parent.
pub struct Trail(Vec<(LinkId, Step)>);

impl Trail {
    pub fn new(capacity: usize) -> Trail {
        let mut links = Vec::with_capacity(capacity);
        links.push((START, Step::Deal));
        Trail(links)
    }

    pub fn extend(&mut self, parent: LinkId, step: Step) -> LinkId {
        self.0.push((parent, step));
        (self.0.len() - 1) as LinkId
    }

    /// Replays the steps that lead to `link` and returns them as moves. `weights` must be those of
    /// the search, so that gaps are filled in the same way.
    pub fn line(
        &self,
        mut link: LinkId,
        table: &Table,
        relaxed: bool,
        weights: Weights,
    ) -> Vec<Move> {
        let mut steps = Vec::new();
        while link != START {
            let (parent, step) = self.0[link as usize];
            steps.push(step);
            link = parent;
        }
        let mut piles = Piles::new(weights, 0);
        let mut layout = Layout::of(table, &mut piles);
        let mut rows = table.stock();
        let mut line = Vec::new();
        for step in steps.into_iter().rev() {
            if let Step::Shift(shift) = step {
                line.push(layout.as_move(&piles, shift));
                layout.shift(&mut piles, shift);
                continue;
            }
            if !relaxed {
                layout.fill_gaps(&mut piles, &rows[0], |step| line.push(step));
            }
            layout.deal(&mut piles, &rows[0]);
            line.push(Move::Deal);
            rows = &rows[1..];
        }
        line
    }
}
