//! The groups that have been picked out to be moved together.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use crate::geometry::TableRect;
use crate::puzzle::{Group, Piece, Puzzle};

/// Cheap to copy, and to compare with its copy.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection(Rc<Vec<Group>>);

impl Selection {
    /// Each group that can move and has the middle of a piece in the band.
    pub fn in_band(band: TableRect, puzzle: &Puzzle) -> Selection {
        let is_inside = |&piece: &Piece| band.contains(puzzle.bounds(piece).centre());
        let mut groups = puzzle.stack();
        groups.retain(|&group| {
            !puzzle.is_fixed(group) && puzzle.arrangement().members(group).iter().any(is_inside)
        });
        Selection(Rc::new(groups))
    }

    /// Those of the groups that can be selected.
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

    /// Bottom first.
    pub fn groups(&self) -> &[Group] {
        &self.0
    }

    /// Drops what has joined another group, been placed or left the table.
    pub fn follow(&mut self, puzzle: &Puzzle) {
        Rc::make_mut(&mut self.0).retain(|&group| {
            puzzle.arrangement().group_of(group) == group
                && puzzle.is_on_table(group)
                && !puzzle.is_placed(group)
        });
    }
}
