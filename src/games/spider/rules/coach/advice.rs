//! The coach's entry points: making plans for a position, and assessing a player's moves.

use rustc_hash::FxHashMap;

use super::endgame;
use super::lookahead::{CLOSE, Candidate, Lookahead, MOST_CLOSE};
use super::network::{self, Network, Next};
use super::search::Search;
use super::sight::Sight;
use crate::games::cards::rules::{Move, Plan, Position};
use crate::games::spider::rules::solver::without_detours;
use crate::games::spider::rules::table::Table;

const MOST_PLANS: usize = 5;
/// The limit on similar plans passed to the lookahead. Plans are similar if their final positions
/// have the same `novelty::shape`, which hashes how deep each column is.
const MOST_ALIKE: usize = 3;
/// When the chance of losing is below this, more thought gains little, so the search budget is
/// reduced in proportion.
const WORTH_FULL_EFFORT: f32 = 0.012;

/// The coach's budget for one piece of advice. It is counted in positions instead of time, so that
/// the advice is the same on every machine.
#[derive(Clone, Copy)]
pub struct Effort {
    /// How many positions the main search may evaluate. It tries only moves that reveal no card.
    pub search: usize,
    /// How many positions the main search and the lookahead may evaluate together. The lookahead,
    /// which samples the unseen cards, gets whatever the main search leaves. 0 turns the lookahead
    /// off, and the main search still gets its full `search` budget.
    pub in_all: usize,
}

impl Effort {
    pub const FULL: Effort = Effort { search: 30_000, in_all: 51_000 };
    pub const QUICK: Effort = Effort { search: 2000, in_all: 0 };
}

/// Reduces a budget for a position whose `chance` of a win is close to certain.
fn scaled_budget(budget: usize, chance: f32) -> usize {
    (budget as f32 * ((1.0 - chance) / WORTH_FULL_EFFORT).min(1.0)) as usize
}

pub struct Coach {
    search: Search<'static>,
    /// A separate search for the lookahead's many short runs. If they reused `search`, each would
    /// have to clear its large tables.
    trials: Search<'static>,
    relaxed: bool,
    effort: Effort,
}

impl Coach {
    pub fn new(relaxed: bool, effort: Effort) -> Coach {
        let search = || Search::new(Network::trained(), relaxed);
        Coach { search: search().broad(), trials: search(), relaxed, effort }
    }

    /// Returns up to `MOST_PLANS` plans, best first. There are none if no card can be turned or
    /// dealt, or if every card has been seen and the solver finds no win.
    pub fn plans(&mut self, sight: &Sight) -> Vec<Plan> {
        self.plans_until(sight, &|| false)
    }

    /// Like `plans`, but hurries to a weaker answer once `should_stop` returns true.
    pub fn plans_until(&mut self, sight: &Sight, should_stop: &dyn Fn() -> bool) -> Vec<Plan> {
        if sight.unseen().is_empty() {
            return endgame::next_run(sight).into_iter().collect();
        }
        let start = self.search.work();
        let at_a_glance = network::chance(self.search.glance(sight, Next::Play));
        let least = self.effort.search.min(Effort::QUICK.search);
        let budget = scaled_budget(self.effort.search, at_a_glance).max(least);
        let (mut close, others) = self.candidates(sight, budget);
        let in_all =
            close.first().map_or(0, |best| scaled_budget(self.effort.in_all, best.chance()));
        let work = in_all.saturating_sub(self.search.work() - start);
        Lookahead::new(&mut self.trials, sight, work).rank(&mut close, should_stop);
        // Plans with the same first and last moves would look the same to the player.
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

    /// Runs the main search and returns two lists of plans. The first holds those that score close
    /// enough to the best to be compared by the lookahead. The second holds a few weaker ones.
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

    /// Estimates how much higher the chance of a win is after the coach's plan than after `played`,
    /// which must end by revealing a card. It uses a short search and no lookahead.
    pub fn estimate_loss(&mut self, sight: &Sight, played: &[Move]) -> f32 {
        let best = self.search.best(sight, Effort::QUICK.search);
        let played = Candidate::new(&mut self.trials, sight, played.to_vec(), 0.0);
        best.map_or(0.0, |best| network::chance(best.odds)) - played.chance()
    }

    /// Returns the coach's plan, and the chances of a win after `played` and after that plan,
    /// using the lookahead. Returns `None` if the coach has no plan or would play the same moves.
    pub fn compare(&mut self, sight: &Sight, played: &[Move]) -> Option<(Plan, [f32; 2])> {
        let plan = self.plans(sight).into_iter().next().filter(|plan| plan != played)?;
        let mut both = [plan, played.to_vec()]
            .map(|moves| Candidate::new(&mut self.trials, sight, moves, 0.0));
        Lookahead::new(&mut self.trials, sight, self.effort.in_all).weigh_all(&mut both);
        let chances = [both[1].chance(), both[0].chance()];
        let [own, _] = both;
        Some((own.moves, chances))
    }

    /// Plays until the coach wins, has no plan, or is told to stop. Returns the moves made.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::spider::rules::testing::table;
    use crate::games::spider::rules::{Deal, Suits};

    fn work(table: &Table) -> usize {
        let mut coach = Coach::new(false, Effort::FULL);
        coach.plans(&Sight::of(table));
        coach.search.work() + coach.trials.work()
    }

    #[test]
    fn a_game_that_is_all_but_won_gets_little_thought() {
        let (mut table, mut works) = (Deal { variant: Suits::One, number: 1 }.table(), Vec::new());
        while table.unseen() > 0 {
            works.push(work(&table));
            let plans = Coach::new(false, Effort::QUICK).plans(&Sight::of(&table));
            plans[0].iter().for_each(|&step| table.replay(step));
        }
        let ((early, late), full) = (works.split_at(works.len() - 10), Effort::FULL.in_all);
        assert!(early.iter().any(|&work| work > full / 2), "{works:?}");
        assert!(late.iter().all(|&work| work < full / 4), "{works:?}");
    }

    #[test]
    fn a_lost_game_with_endless_moves_costs_no_more_than_another() {
        let columns = [
            "5C 7C JC | KH QD J-7S 6D 5D 4C 3D 2H AH 3S 2S QH JH TD 9-2S AH 8C",
            "6C 5-3H TC",
            "AD 4D 7D | K-JD TS AS KS 9C 8H 8C",
            "6C KS QS 7H",
            "3-AC 2H",
            "8D 7H TH | JC TC KD QC 6H",
            "KH AS 4S | KC QC JD KC Q-8H 7C 6-3H 9H",
            "6S 5S 4-AC 2D",
            "JS QS | T-AD 9C",
            "9D 5C",
        ];
        let work = work(&table(&columns, ""));
        assert!((Effort::FULL.search..=Effort::FULL.in_all).contains(&work), "{work}");
    }
}
