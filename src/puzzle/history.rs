//! The list of changes behind undo and redo. Copies share it, so a copy costs nothing.

use std::collections::BTreeMap;
use std::sync::Arc;

use rpds::VectorSync;
use serde::{Deserialize, Serialize};

use super::arrangement::{Arrangement, Change};

/// About 12 MB: a dozen Breaks of the largest puzzle, or 80,000 ordinary moves.
pub const MOST_CHANGES: usize = 250_000;

/// Changes made together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    pub changes: Arc<[Change]>,
    /// It is one step of undo with the batch before.
    pub continues: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    batches: VectorSync<Batch>,
    /// How many of `batches` stand; the rest can be redone.
    played: usize,
    /// In all of `batches`.
    changes: usize,
}

impl History {
    pub fn batches(&self) -> impl Iterator<Item = &Batch> {
        self.batches.iter()
    }

    pub fn len(&self) -> usize {
        self.batches.len()
    }

    pub fn played(&self) -> usize {
        self.played
    }

    /// Adds changes that have been made already, in place of those that could be redone.
    pub fn push(&mut self, batch: Batch) {
        self.forget_undone();
        self.changes += batch.changes.len();
        self.batches.push_back_mut(batch);
        self.played += 1;
    }

    pub fn forget_undone(&mut self) {
        while self.len() > self.played {
            self.changes -= self.batches.last().map_or(0, |batch| batch.changes.len());
            self.batches.drop_last_mut();
        }
    }

    pub fn changes(&self) -> usize {
        self.changes
    }

    /// Past the limit, makes one step of all but the latest half of it. Call it after `push`.
    pub fn keep_within_limit(&mut self) {
        if self.changes <= MOST_CHANGES {
            return;
        }
        let (mut first_kept, mut kept) = (self.start_of_last_step(), 0);
        for at in (0..first_kept).rev() {
            kept += self.batches[at].changes.len();
            if kept > MOST_CHANGES / 2 {
                break;
            } else if !self.batches[at].continues {
                first_kept = at;
            }
        }
        let old = self.batches().take(first_kept).flat_map(|batch| batch.changes.iter().copied());
        let mut shorter = History::default();
        shorter.push(Batch { changes: net_effect(old).into(), continues: false });
        self.batches().skip(first_kept).for_each(|batch| shorter.push(batch.clone()));
        *self = shorter;
    }

    pub fn undo(&mut self, arrangement: &mut Arrangement) {
        self.go_to(self.start_of_last_step(), arrangement);
    }

    pub fn redo(&mut self, arrangement: &mut Arrangement) {
        let next = (self.played + 1..self.len()).find(|&at| !self.batches[at].continues);
        self.go_to(next.unwrap_or(self.len()), arrangement);
    }

    pub fn merge_last_steps(&mut self) {
        let start = self.start_of_last_step();
        if start > 0 {
            self.forget_undone();
            self.batches[start].continues = true;
        }
    }

    /// Undoes or redoes until `played` batches stand.
    pub fn go_to(&mut self, played: usize, arrangement: &mut Arrangement) {
        while self.played > played {
            self.played -= 1;
            let changes = self.batches[self.played].changes.iter();
            changes.rev().for_each(|change| arrangement.apply(change.reversed()));
        }
        while self.played < played.min(self.len()) {
            self.batches[self.played].changes.iter().for_each(|&change| arrangement.apply(change));
            self.played += 1;
        }
    }

    fn start_of_last_step(&self) -> usize {
        (0..self.played).rfind(|&at| !self.batches[at].continues).unwrap_or(0)
    }
}

/// The fewest changes that do what these do, from the start of a history, when nothing is joined.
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
