//! The difference between two states of one puzzle, which is what a save holds.

use super::arrangement::{Change, Group, Round, Spot};
use super::game::Puzzle;
use super::history::ChangeSet;

#[derive(Clone, Debug)]
pub struct Patch {
    /// How many change sets at the start of the earlier history are unchanged.
    pub kept: usize,
    pub added: Vec<ChangeSet>,
    /// How many change sets of the resulting history are applied, as opposed to undone.
    pub played: usize,
    /// Positions that replaying the history does not restore, because the first scatter and
    /// `Puzzle::raise` are not recorded in it.
    pub spots: Vec<(Group, Spot)>,
    pub round: Round,
    pub top: u32,
    pub breaks: u32,
    pub edges_only: bool,
}

impl Puzzle {
    /// The patch that turns `earlier` into this puzzle, or `None` if the two differ in recipe or
    /// picture size.
    pub fn patch_from(&self, earlier: &Puzzle) -> Option<Patch> {
        if (self.recipe(), self.picture_size()) != (earlier.recipe(), earlier.picture_size()) {
            return None;
        }
        let pairs = self.history.sets().zip(earlier.history.sets());
        let kept = pairs.take_while(|(ours, theirs)| ours == theirs).count();
        let mut patch = Patch {
            kept,
            added: self.history.sets().skip(kept).cloned().collect(),
            played: self.history.played(),
            spots: Vec::new(),
            round: self.arrangement.round(),
            top: self.top,
            breaks: self.breaks,
            edges_only: self.edges_only,
        };
        let replayed = earlier.clone().patched(&patch)?;
        let spots = self.arrangement.stored_spots().iter().zip(replayed.arrangement.stored_spots());
        let differing = spots.enumerate().filter(|(_, (real, replayed))| real != replayed);
        patch.spots = differing.map(|(group, (&spot, _))| (group, spot)).collect();
        Some(patch)
    }

    /// Applies a patch. Returns `None` if the patch holds anything that could not have come from
    /// real play and might break the game, as a damaged save could.
    pub fn patched(mut self, patch: &Patch) -> Option<Puzzle> {
        if patch.kept > self.history.len() || patch.played > patch.kept + patch.added.len() {
            return None;
        }
        if patch.kept < self.history.len() || !patch.added.is_empty() {
            self.history.go_to(patch.kept, &mut self.arrangement);
            self.history.forget_undone();
        }
        for set in &patch.added {
            set.changes.iter().try_for_each(|&change| self.apply_checked(change))?;
            self.history.push(set.clone());
        }
        self.history.go_to(patch.played, &mut self.arrangement);
        for &(group, spot) in &patch.spots {
            self.apply_checked(Change::Put { group, before: spot, after: spot })?;
        }
        self.apply_checked(Change::Round { before: patch.round, after: patch.round })?;
        (self.top, self.breaks, self.edges_only) = (patch.top, patch.breaks, patch.edges_only);
        Some(self)
    }

    fn apply_checked(&mut self, change: Change) -> Option<()> {
        self.arrangement.allows(change).then(|| self.arrangement.apply(change))
    }
}
