//! Asks the solver and the coach, on worker threads.

use std::time::{Duration, Instant};

use super::rules::coach::{Coach, Effort, Plan, Remark, Sight};
use super::rules::{self, Game, Table, Verdict};
use crate::library::Library;
use crate::protocol::{Answer, Job, Queue};
use crate::scene::Millis;

/// Asks the solver whether a position can be won.
#[derive(Debug)]
pub struct Search {
    pub table: Box<Table>,
    /// Whether a row may be dealt while a column is empty.
    pub relaxed: bool,
    /// How long the solver may take.
    pub patience: Millis,
}

#[derive(Debug)]
pub struct Solved {
    pub table: Box<Table>,
    pub relaxed: bool,
    pub verdict: Verdict,
}

impl Answer for Solved {}

impl Job for Search {
    fn queue(&self) -> Queue {
        Queue::Searches
    }

    fn gives_way(&self) -> bool {
        true
    }

    fn run(
        self: Box<Self>,
        _: &Library,
        is_superseded: &dyn Fn() -> bool,
    ) -> Option<Box<dyn Answer>> {
        let Search { table, relaxed, patience } = *self;
        let deadline = Instant::now() + Duration::from_millis(patience);
        let verdict =
            rules::solve(&table, relaxed, &mut || is_superseded() || Instant::now() >= deadline);
        if is_superseded() { None } else { Some(Box::new(Solved { table, relaxed, verdict })) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum CoachJob {
    /// Asks for the best plans from a position.
    Plans { sight: Box<Sight>, relaxed: bool },
    /// Asks for remarks on the moves that have been made.
    Review(Box<Game>),
}

/// The coach's answer. It has plans or remarks, according to the job.
#[derive(Debug)]
pub struct Advice {
    pub job: CoachJob,
    pub plans: Vec<Plan>,
    pub remarks: Vec<Remark>,
}

impl Answer for Advice {}

impl CoachJob {
    pub fn answer(self, effort: Effort, should_stop: &dyn Fn() -> bool) -> Advice {
        let (plans, remarks) = match &self {
            CoachJob::Plans { sight, relaxed } => {
                (Coach::new(*relaxed, effort).plans(sight), Vec::new())
            }
            CoachJob::Review(game) => {
                (Vec::new(), Coach::new(game.relaxed, effort).review(game, should_stop))
            }
        };
        Advice { job: self, plans, remarks }
    }
}

impl Job for CoachJob {
    fn queue(&self) -> Queue {
        Queue::Hints
    }

    fn gives_way(&self) -> bool {
        true
    }

    fn run(
        self: Box<Self>,
        _: &Library,
        is_superseded: &dyn Fn() -> bool,
    ) -> Option<Box<dyn Answer>> {
        let advice = self.answer(Effort::FULL, is_superseded);
        if is_superseded() { None } else { Some(Box::new(advice)) }
    }
}
