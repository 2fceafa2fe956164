//! The groups that have been picked out to be moved together.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use crate::games::puzzle::rules::{Group, Piece, Puzzle};
use crate::geometry::TableRect;

/// The selected groups. The `Rc` makes a selection cheap to clone and to compare with its clone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection(Rc<Vec<Group>>);

impl Selection {
    /// Selects each movable group that has the centre of a piece inside the rectangle `band`.
    pub fn in_band(band: TableRect, puzzle: &Puzzle) -> Selection {
        let is_inside = |&piece: &Piece| band.contains(puzzle.bounds(piece).centre());
        let mut groups = puzzle.stack();
        groups.retain(|&group| {
            !puzzle.is_fixed(group) && puzzle.arrangement().members(group).iter().any(is_inside)
        });
        Selection(Rc::new(groups))
    }

    /// Selects `groups`, leaving out any that are placed, merged into another group or off the
    /// table.
    pub fn of(groups: Vec<Group>, puzzle: &Puzzle) -> Selection {
        let mut selection = Selection(Rc::new(groups));
        selection.follow(puzzle);
        selection
    }

    pub fn with(&self, more: &Selection, puzzle: &Puzzle) -> Selection {
        let all: FxHashSet<Group> = self.0.iter().chain(more.groups()).copied().collect();
        Selection::of(
            puzzle.stack().into_iter().filter(|group| all.contains(group)).collect(),
            puzzle,
        )
    }

    pub fn toggle(&mut self, group: Group) {
        let groups = Rc::make_mut(&mut self.0);
        if groups.extract_if(.., |other| *other == group).count() == 0 {
            groups.push(group);
        }
    }

    /// The selected groups, in the order in which they are stacked when picked up (bottom first).
    pub fn groups(&self) -> &[Group] {
        &self.0
    }

    /// Deselects the groups that have joined another group, been placed or left the table.
    pub fn follow(&mut self, puzzle: &Puzzle) {
        Rc::make_mut(&mut self.0).retain(|&group| {
            puzzle.arrangement().group_of(group) == group
                && puzzle.is_on_table(group)
                && !puzzle.is_placed(group)
        });
    }
}
