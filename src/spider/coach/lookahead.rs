//! Weighs a few ways to see a new card, by imagining what each may bring and searching on from there.

use rustc_hash::FxHashMap;

use super::endgame;
use super::network::{self, Next};
use super::search::{Ending, Search};
use super::sight::Sight;
use crate::spider::bits::mix;
use crate::spider::deal::Shuffler;
use crate::spider::{Card, Move, Table};

/// One for each rank, so that the first round already meets most of them.
const ROUND: usize = 13;
const MOST_ROUNDS: usize = 16;
/// After this many trials, they count as much as the network's first view.
const DEAL_DOUBT: f32 = 30.0;
const TURN_DOUBT: f32 = 6.0;
/// In the logarithm of the odds: how far behind a candidate may be after the first round.
const BEHIND: f32 = 0.25;

pub struct Candidate {
    /// They end with the move that shows a new card.
    pub moves: Vec<Move>,
    ending: Option<Ending>,
    /// The column whose card turns up.
    turning: usize,
    total: f32,
    trials: usize,
}

impl Candidate {
    /// Without an ending, only trials can tell what the moves are worth.
    pub fn new(sight: &Sight, mut moves: Vec<Move>, ending: Option<Ending>) -> Candidate {
        let before = sight.imagine(sight.unseen(), 0);
        let mut after = before.clone();
        moves.truncate(after.play_until_news(&moves));
        let mut columns = before.columns().iter().zip(after.columns());
        let turning = columns.position(|(was, is)| is.face_down < was.face_down).unwrap_or(0);
        Candidate { moves, ending, turning, total: 0.0, trials: 0 }
    }

    /// The table after the moves, if the unseen cards were in this order. Whatever the column, it
    /// is the first of them that turns up.
    pub fn outcome(&self, sight: &Sight, order: &[Card]) -> Table {
        let mut table = sight.imagine(order, self.turning);
        table.play_until_news(&self.moves);
        table
    }

    /// The mean chance of a win in the trials.
    pub fn chance(&self) -> f32 {
        self.total / self.trials as f32
    }

    /// The network's first view gives way to the trials as they add up.
    fn score(&self) -> f32 {
        let Some(ending) = self.ending else { return network::odds_of(self.chance()) };
        if self.trials == 0 {
            return ending.score;
        }
        let doubt = if ending.next == Next::Deal { DEAL_DOUBT } else { TURN_DOUBT };
        let trust = self.trials as f32 / (self.trials as f32 + doubt);
        ending.score + trust * (network::odds_of(self.chance()) - ending.odds)
    }
}

pub struct Lookahead<'a, 'n> {
    search: &'a mut Search<'n>,
    sight: &'a Sight,
    /// The positions to search after each new card.
    budget: usize,
    chances: FxHashMap<Sight, f32>,
}

impl<'a, 'n> Lookahead<'a, 'n> {
    pub fn new(search: &'a mut Search<'n>, sight: &'a Sight, budget: usize) -> Self {
        Lookahead { search, sight, budget, chances: FxHashMap::default() }
    }

    /// Sorts them, best first. Each round drops those that have fallen behind.
    pub fn rank(&mut self, candidates: &mut [Candidate], work: usize) {
        let (limit, mut running) = (self.search.work() + work, candidates.len());
        for round in 0..MOST_ROUNDS {
            if running < 2 || !self.try_round(&mut candidates[..running], round, limit) {
                break;
            }
            candidates[..running].sort_by(|a, b| b.score().total_cmp(&a.score()));
            let bar = candidates[0].score() - BEHIND / (round as f32 + 1.0).sqrt();
            let near = candidates[..running].iter().filter(|candidate| candidate.score() > bar);
            running = near.count().min((running * 2).div_ceil(3));
        }
    }

    /// All meet the same cards, so that luck favours none. If the search's work would pass `limit`,
    /// the round ends early. Returns whether there was room for any trial.
    pub fn try_round(&mut self, candidates: &mut [Candidate], round: usize, limit: usize) -> bool {
        let has_room = self.search.work() < limit;
        for trial in round * ROUND..(round + 1) * ROUND {
            if self.search.work() >= limit {
                break;
            }
            let order = self.order(trial);
            for candidate in candidates.iter_mut() {
                candidate.total += self.chance(&candidate.outcome(self.sight, &order));
                candidate.trials += 1;
            }
        }
        has_room
    }

    /// The unseen cards, shuffled. From trial to trial, the first is spread evenly over them.
    fn order(&self, trial: usize) -> Vec<Card> {
        let mut order = self.sight.unseen().to_vec();
        order.sort_by_key(|card| card.rank);
        let within = ((trial / ROUND) as f32 * 0.618_034 + 0.5).fract();
        let share = ((trial * 5 % ROUND) as f32 + within) / ROUND as f32;
        let first = (share * order.len() as f32) as usize;
        order.swap(0, first);
        Shuffler::new(mix(mix(trial as u64)) as u32).shuffle(&mut order[1..]);
        order
    }

    fn chance(&mut self, table: &Table) -> f32 {
        *self.chances.entry(Sight::of(table)).or_insert_with_key(|sight| {
            if sight.unseen().is_empty() {
                let (is_won, work) = endgame::glance(sight);
                self.search.add_work(work);
                return f32::from(u8::from(is_won));
            }
            self.search.best(sight, self.budget).map_or(0.0, |ending| network::chance(ending.odds))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::spider::coach::network::Network;
    use crate::spider::testing::table;

    #[test]
    fn solving_what_the_last_row_brings_counts_as_work() {
        let sight = Sight::of(&table(&["K-JS"], "T-AS"));
        let mut search = Search::new(Network::trained(), true);
        let mut dealing = [Candidate::new(&sight, vec![Move::Deal], None)];
        Lookahead::new(&mut search, &sight, 100).try_round(&mut dealing, 0, 1);
        assert_eq!((dealing[0].trials, dealing[0].chance()), (1, 1.0));
    }
}
