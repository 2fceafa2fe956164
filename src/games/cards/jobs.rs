//! Asks a game's solver and its coach, on worker threads.

use std::time::{Duration, Instant};

use super::rules::{Game, Move, Plan, Position, Remark, Verdict};
use crate::library::Library;
use crate::protocol::{Answer, Job, Queue};
use crate::scene::Millis;

/// How hard the coach thinks. Only tests ask for less than its best.
#[derive(Clone, Copy, PartialEq)]
pub enum Thought {
    Full,
    #[cfg(any(test, feature = "bench"))]
    Quick,
}

/// A game's solver, which sees every card, and its coach, which sees only what the player sees.
/// Each gives up soon after `should_stop` returns true.
pub trait Advised: Position {
    fn solve(&self, relaxed: bool, should_stop: &mut dyn FnMut() -> bool) -> Verdict;

    /// The coach's plans, best first. There are none if no useful move is left.
    fn plans(&self, relaxed: bool, thought: Thought, should_stop: &dyn Fn() -> bool) -> Vec<Plan>;

    /// The coach's remarks on a game, in the order of play.
    fn review(game: &Game<Self>, thought: Thought, should_stop: &dyn Fn() -> bool) -> Vec<Remark>;

    /// Lets the coach play until it wins or has no plan, and returns its moves.
    fn play_fairly(&mut self, should_stop: &mut dyn FnMut() -> bool) -> Vec<Move>;
}

/// Asks the solver whether a position can be won.
#[derive(Debug)]
pub struct Search<T> {
    pub table: Box<T>,
    pub relaxed: bool,
    pub time_limit: Millis,
}

#[derive(Debug)]
pub struct Solved<T> {
    pub table: Box<T>,
    pub relaxed: bool,
    pub verdict: Verdict,
}

impl<T: Position> Answer for Solved<T> {}

impl<T: Advised> Job for Search<T> {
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
        let Search { table, relaxed, time_limit } = *self;
        let deadline = Instant::now() + Duration::from_millis(time_limit);
        let verdict = table.solve(relaxed, &mut || is_superseded() || Instant::now() >= deadline);
        if is_superseded() { None } else { Some(Box::new(Solved { table, relaxed, verdict })) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum CoachJob<T: Position> {
    /// Asks for the best plans from a position. Until the player has been through a stock that is
    /// drawn from, `is_stock_new` keeps a draw among the plans, so that its absence gives nothing away.
    Plans { table: Box<T>, relaxed: bool, is_stock_new: bool },
    /// Asks for remarks on the moves that have been made.
    Review(Box<Game<T>>),
}

/// The coach's answer. It has plans or remarks, according to the job.
#[derive(Debug)]
pub struct Advice<T: Position> {
    pub job: CoachJob<T>,
    pub plans: Vec<Plan>,
    pub remarks: Vec<Remark>,
}

impl<T: Position> Answer for Advice<T> {}

impl<T: Advised> CoachJob<T> {
    pub fn answer(self, thought: Thought, should_stop: &dyn Fn() -> bool) -> Advice<T> {
        let (plans, remarks) = match &self {
            CoachJob::Plans { table, relaxed, is_stock_new } => {
                let mut plans = table.plans(*relaxed, thought, should_stop);
                if *is_stock_new && !plans.contains(&vec![Move::Deal]) {
                    plans.push(vec![Move::Deal]);
                }
                (plans, Vec::new())
            }
            CoachJob::Review(game) => (Vec::new(), T::review(game, thought, should_stop)),
        };
        Advice { job: self, plans, remarks }
    }
}

impl<T: Advised> Job for CoachJob<T> {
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
        let advice = self.answer(Thought::Full, is_superseded);
        if is_superseded() { None } else { Some(Box::new(advice)) }
    }
}
