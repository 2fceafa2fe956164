//! Recovers as much as possible from a damaged save. A save is a series of patches, and this
//! applies one whose predecessor has been lost.

use super::arrangement::{Change, Round};
use super::game::Puzzle;
use super::patch::Patch;
use super::units::within_world;
use crate::geometry::TableRect;

impl Puzzle {
    /// Replays the moves of `patch` as one undo step, although the patch before it has been lost.
    /// Pieces that were moved only by the lost patch stay where they are.
    pub fn salvage(&mut self, patch: &Patch) {
        let Round { table, started, .. } = patch.round;
        match (self.breaks, self.is_jigsaw()) {
            (0, true) => _ = self.scatter_jigsaw(table, started),
            (0, false) => self.scatter_tiles(table, TableRect::default(), started),
            _ => {}
        }
        let standing = patch.added.iter().take(patch.played.saturating_sub(patch.kept));
        let moves = standing.flat_map(|set| set.changes.iter().copied());
        let spots = patch.spots.iter().map(|&(group, spot)| Change::Put {
            group,
            before: spot,
            after: spot,
        });
        moves.chain(spots).for_each(|change| self.apply_best_effort(change));
        self.set_round(Round { table: self.table().union(within_world(table)), ..patch.round });
        self.end_step();
    }

    /// Applies a change as closely as the present arrangement allows, or skips it.
    fn apply_best_effort(&mut self, change: Change) {
        let count = self.cut().count();
        match change {
            Change::Put { group, after, .. } if group < count => self.put_on_top(group, after),
            Change::Join { into, from } if into.max(from) < count => {
                // The move that brought the two groups together may be lost. If either group is in
                // its correct place, join them there. Otherwise join them where the group that was
                // moved last lies.
                let [a, b] = [into, from].map(|piece| self.arrangement.spot(piece));
                let resting = std::cmp::max_by_key(a, b, |spot| (spot.is_home(), spot.height));
                let mut groups = [into, from].map(|piece| self.arrangement.group_of(piece));
                groups
                    .sort_by_key(|&group| std::cmp::Reverse(self.arrangement.members(group).len()));
                let [into, from] = groups;
                if into != from {
                    self.put(into, resting);
                    self.change(Change::Join { into, from });
                }
            }
            Change::Split { .. } if self.arrangement.allows(change) => self.change(change),
            _ => {}
        }
    }
}
