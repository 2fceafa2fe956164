//! The list of changes behind undo and redo. Clones share the list, so cloning is cheap.

use std::collections::BTreeMap;
use std::sync::Arc;

use rpds::VectorSync;

use super::arrangement::{Arrangement, Change};

/// The limit on the history's size. It is about 12 MB: a dozen scatters of the largest puzzle, or
/// 80,000 ordinary moves.
pub const MOST_CHANGES: usize = 250_000;

/// Changes that were made together. An undo step consists of one or more of these sets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChangeSet {
    pub changes: Arc<[Change]>,
    /// Whether this set belongs to the same undo step as the set before it.
    pub continues: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    sets: VectorSync<ChangeSet>,
    /// How many of `sets` are applied. The rest have been undone, and can be redone.
    played: usize,
    /// The total number of changes in `sets`.
    changes: usize,
}

impl History {
    pub fn sets(&self) -> impl Iterator<Item = &ChangeSet> {
        self.sets.iter()
    }

    pub fn len(&self) -> usize {
        self.sets.len()
    }

    pub fn played(&self) -> usize {
        self.played
    }

    /// The most recent set of changes that has not been undone.
    pub fn last_played(&self) -> Option<&[Change]> {
        Some(&self.sets.get(self.played.checked_sub(1)?)?.changes)
    }

    /// Records changes that have already been applied, and discards whatever could be redone.
    pub fn push(&mut self, set: ChangeSet) {
        self.forget_undone();
        self.changes += set.changes.len();
        self.sets.push_back_mut(set);
        self.played += 1;
    }

    pub fn forget_undone(&mut self) {
        while self.len() > self.played {
            self.changes -= self.sets.last().map_or(0, |set| set.changes.len());
            self.sets.drop_last_mut();
        }
    }

    pub fn changes(&self) -> usize {
        self.changes
    }

    /// If the history exceeds `MOST_CHANGES`, collapses its older steps into one, keeping about
    /// half the limit's worth of recent changes as they are. Call it after `push`.
    pub fn keep_within_limit(&mut self) {
        if self.changes <= MOST_CHANGES {
            return;
        }
        let (mut first_kept, mut kept) = (self.start_of_last_step(), 0);
        for at in (0..first_kept).rev() {
            kept += self.sets[at].changes.len();
            if kept > MOST_CHANGES / 2 {
                break;
            } else if !self.sets[at].continues {
                first_kept = at;
            }
        }
        let old = self.sets().take(first_kept).flat_map(|set| set.changes.iter().copied());
        let mut shorter = History::default();
        shorter.push(ChangeSet { changes: net_effect(old).into(), continues: false });
        self.sets().skip(first_kept).for_each(|set| shorter.push(set.clone()));
        *self = shorter;
    }

    pub fn undo(&mut self, arrangement: &mut Arrangement) {
        self.go_to(self.start_of_last_step(), arrangement);
    }

    pub fn redo(&mut self, arrangement: &mut Arrangement) {
        let next = (self.played + 1..self.len()).find(|&at| !self.sets[at].continues);
        self.go_to(next.unwrap_or(self.len()), arrangement);
    }

    pub fn merge_last_steps(&mut self) {
        let start = self.start_of_last_step();
        if start > 0 {
            self.forget_undone();
            self.sets[start].continues = true;
        }
    }

    /// Undoes or redoes until exactly `played` sets are applied.
    pub fn go_to(&mut self, played: usize, arrangement: &mut Arrangement) {
        while self.played > played {
            self.played -= 1;
            let changes = self.sets[self.played].changes.iter();
            changes.rev().for_each(|change| arrangement.apply(change.reversed()));
        }
        while self.played < played.min(self.len()) {
            self.sets[self.played].changes.iter().for_each(|&change| arrangement.apply(change));
            self.played += 1;
        }
    }

    fn start_of_last_step(&self) -> usize {
        (0..self.played).rfind(|&at| !self.sets[at].continues).unwrap_or(0)
    }
}

/// Reduces `changes` to a short list with the same effect. They must begin at the start of a
/// history, when no pieces are joined.
fn net_effect(changes: impl Iterator<Item = Change>) -> Vec<Change> {
    let (mut puts, mut joins, mut round) = (BTreeMap::new(), Vec::new(), None);
    for change in changes {
        match change {
            Change::Put { group, before, after } => {
                puts.entry(group).or_insert((before, after)).1 = after
            }
            Change::Join { .. } => joins.push(change),
            Change::Split { .. } => drop(joins.pop()),
            Change::Round { before, after } => round.get_or_insert((before, after)).1 = after,
        }
    }
    let puts =
        puts.into_iter().map(|(group, (before, after))| Change::Put { group, before, after });
    puts.chain(joins).chain(round.map(|(before, after)| Change::Round { before, after })).collect()
}
