//! The list of changes behind undo and redo. Copies share it, so a copy costs nothing.

use std::sync::Arc;

use rpds::VectorSync;
use serde::{Deserialize, Serialize};

use super::arrangement::{Arrangement, Change};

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
        self.batches.push_back_mut(batch);
        self.played += 1;
    }

    pub fn forget_undone(&mut self) {
        while self.len() > self.played {
            self.batches.drop_last_mut();
        }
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
