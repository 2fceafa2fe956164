//! The coach itself: its plans for a position, and its view of a player's.

use rustc_hash::FxHashMap;

use super::endgame;
use super::lookahead::{Candidate, Lookahead};
use super::network::{self, Network};
use super::plan::Plan;
use super::search::Search;
use super::sight::Sight;
use crate::spider::solver::without_detours;
use crate::spider::{Move, Table};

const MOST_PLANS: usize = 5;
/// How many endings get a closer look, and how many of those may be of one shape.
const MOST_CLOSE: usize = 10;
const MOST_ALIKE: usize = 3;
/// In the logarithm of the odds: how far behind the best they may be.
const CLOSE: f32 = 0.4;
/// With the odds of a win beyond these, more thought would only make the plan longer.
const SURE: f32 = 7.5;

/// Counted in positions and not in time, so that the advice is the same on every machine.
#[derive(Clone, Copy)]
pub struct Effort {
    /// For the moves that need no new card.
    pub search: usize,
    /// For those and all that may follow a new card.
    pub in_all: usize,
}

impl Effort {
    pub const FULL: Effort = Effort { search: 30_000, in_all: 55_000 };
    pub const QUICK: Effort = Effort { search: 2000, in_all: 0 };
}

pub struct Coach {
    search: Search<'static>,
    /// For the many short searches, each of which would have to clear the long one's tables.
    trials: Search<'static>,
    relaxed: bool,
    effort: Effort,
}

impl Coach {
    pub fn new(relaxed: bool, effort: Effort) -> Coach {
        let search = || Search::new(Network::trained(), relaxed);
        Coach { search: search(), trials: search(), relaxed, effort }
    }

    /// Best first. There are none when no card can be turned or dealt, or all are seen and the
    /// coach finds no win.
    pub fn plans(&mut self, sight: &Sight) -> Vec<Plan> {
        if sight.unseen().is_empty() {
            return endgame::next_run(sight).into_iter().collect();
        }
        let start = self.search.work();
        let is_sure = self
            .search
            .best(sight, Effort::QUICK.search.min(self.effort.search))
            .is_some_and(|best| best.odds > SURE);
        let effort = if is_sure { Effort::QUICK } else { self.effort };
        let (mut close, others) = self.candidates(sight, effort.search);
        let work = effort.in_all.saturating_sub(self.search.work() - start);
        Lookahead::new(&mut self.trials, sight, work).rank(&mut close);
        // Plans that end alike would look like one to the player.
        let (mut ends, mut plans) = (Vec::new(), Vec::new());
        for Candidate { moves, .. } in close.into_iter().chain(others) {
            let end = (moves[0], moves[moves.len() - 1]);
            if plans.len() < MOST_PLANS && !ends.contains(&end) {
                ends.push(end);
                plans.push(moves);
            }
        }
        plans
    }

    /// The best endings that differ enough: those worth a closer look, and a few others.
    fn candidates(&mut self, sight: &Sight, budget: usize) -> (Vec<Candidate>, Vec<Candidate>) {
        let mut endings = self.search.run(sight, budget).to_vec();
        endings.sort_by(|a, b| b.score.total_cmp(&a.score));
        let table = sight.imagine();
        let (mut close, mut others) = (Vec::<Candidate>::new(), Vec::new());
        let mut alike: FxHashMap<u64, usize> = FxHashMap::default();
        for &ending in &endings {
            let is_close = close.len() < MOST_CLOSE && ending.score > endings[0].score - CLOSE;
            if !is_close && close.len() + others.len() >= 2 * MOST_PLANS {
                break;
            }
            let count = alike.entry(self.search.shape(ending.node)).or_default();
            *count += 1;
            if *count > if is_close { MOST_ALIKE } else { 1 } {
                continue;
            }
            let moves = without_detours(&table, self.relaxed, self.search.moves(ending));
            let candidate =
                Candidate::new(&mut self.trials, sight, moves, ending.odds - ending.score);
            if close.iter().all(|other| other.moves != candidate.moves) {
                if is_close { &mut close } else { &mut others }.push(candidate);
            }
        }
        (close, others)
    }

    /// About how much likelier a win is after the coach's plan than after `played`, which must end
    /// with a new card. It is quick, and takes the network's word.
    pub fn suspicion(&mut self, sight: &Sight, played: &[Move]) -> f32 {
        let best = self.search.best(sight, Effort::QUICK.search);
        let played = Candidate::new(&mut self.trials, sight, played.to_vec(), 0.0);
        best.map_or(0.0, |best| network::chance(best.odds)) - played.chance()
    }

    /// The coach's own plan, and the same measure with more care.
    pub fn compare(&mut self, sight: &Sight, played: &[Move]) -> Option<(Plan, f32)> {
        let plan = self.plans(sight).into_iter().next().filter(|plan| plan != played)?;
        let mut both = [plan, played.to_vec()]
            .map(|moves| Candidate::new(&mut self.trials, sight, moves, 0.0));
        Lookahead::new(&mut self.trials, sight, self.effort.in_all).weigh_all(&mut both);
        let gain = both[0].chance() - both[1].chance();
        let [own, _] = both;
        Some((own.moves, gain))
    }

    /// Plays until it wins, has no plan, or is told to stop. Gives its moves.
    pub fn play(&mut self, table: &mut Table, should_stop: &mut dyn FnMut() -> bool) -> Vec<Move> {
        let mut line = Vec::new();
        while !table.is_won() && !should_stop() {
            let Some(plan) = self.plans(&Sight::of(table)).into_iter().next() else { break };
            plan.iter().for_each(|&step| table.replay(step));
            line.extend(plan);
        }
        line
    }
}
