//! Weighs a few ways to see a new card, by imagining what each may bring and searching on from there.

use super::draws::{Draws, ROUND};
use super::endgame;
use super::network::{self, Next};
use super::search::Search;
use super::sight::Sight;
use crate::spider::{Card, Move};

/// How many candidates are weighed at all, and how far behind the best they may be.
pub const MOST_CLOSE: usize = 10;
pub const CLOSE: f32 = 0.4;

/// Each pass looks harder at fewer candidates.
struct Pass {
    most: usize,
    /// In the logarithm of the odds: how far behind the best they may be.
    behind: f32,
    /// The most positions to spend on each card that may turn up.
    each_card: usize,
}

const PASSES: [Pass; 3] = [
    Pass { most: MOST_CLOSE, behind: CLOSE, each_card: 80 },
    Pass { most: 4, behind: 0.15, each_card: 400 },
    Pass { most: 3, behind: 0.06, each_card: 1500 },
];
const MOST_ROWS: usize = 1500;
/// A glance at a row takes as long as judging so many positions in a search.
const ROW_WORK: usize = 3;
/// With fewer positions for each, a look at a second card would mislead.
const LEAST_FOR_SECOND_CARD: usize = 50;

/// A search that is cut short at so many positions misses half of what more the network expects.
const SEARCH_DOUBT: f32 = 130.0;
/// How much the trials of cards, and of rows, count beside the network's first view.
const TURN_TRUST: f32 = 0.85;
const ROW_TRUST: f32 = 0.75;
/// So many rows earn half of that trust: for how deals differ from one another, and for what they
/// are all worth. Luck cancels out of the former.
const DIFFERENCE_DOUBT: f32 = 60.0;
const LEVEL_DOUBT: f32 = 250.0;

pub struct Candidate {
    /// They end with the move that shows a new card.
    pub moves: Vec<Move>,
    /// Just before it shows.
    brink: Sight,
    /// All in the logarithm of the odds: the network's first view, what the trials add to it, and
    /// what the plan is marked down by for its length or its haste to deal.
    first: f32,
    gain: f32,
    cost: f32,
    /// The sum of the chances after each row tried.
    total: f32,
}

impl Candidate {
    pub fn new(search: &mut Search, sight: &Sight, mut moves: Vec<Move>, cost: f32) -> Candidate {
        moves.truncate(sight.imagine().play_until_news(&moves));
        let next = if moves.last() == Some(&Move::Deal) { Next::Deal } else { Next::Turn };
        let brink = sight.after(&moves);
        Candidate { first: search.glance(&brink, next), moves, brink, gain: 0.0, cost, total: 0.0 }
    }

    fn deals(&self) -> bool {
        self.moves.last() == Some(&Move::Deal)
    }

    pub fn chance(&self) -> f32 {
        network::chance(self.first + self.gain)
    }

    fn score(&self) -> f32 {
        self.first + self.gain - self.cost
    }
}

pub struct Lookahead<'a, 'n> {
    search: &'a mut Search<'n>,
    /// All candidates meet the same cards, so that luck favours none.
    draws: Draws,
    rows_tried: usize,
    /// Where the search's work must stop.
    limit: usize,
}

impl<'a, 'n> Lookahead<'a, 'n> {
    pub fn new(search: &'a mut Search<'n>, sight: &Sight, work: usize) -> Self {
        let limit = search.work() + work;
        Lookahead { search, draws: Draws::new(sight, 0), rows_tried: 0, limit }
    }

    /// Sorts them, best first.
    pub fn rank(&mut self, mut candidates: &mut [Candidate]) {
        for (index, pass) in PASSES.iter().enumerate() {
            let Some(bar) = candidates.first().map(|best| best.score() - pass.behind) else {
                break;
            };
            let running = candidates.iter().take(pass.most).filter(|it| it.score() > bar).count();
            if running < 2 {
                break;
            }
            candidates = &mut candidates[..running];
            self.weigh(candidates, self.work_left() / (PASSES.len() - index), pass.each_card);
            candidates.sort_by(|a, b| b.score().total_cmp(&a.score()));
        }
    }

    /// Weighs them all once, however far apart they seem.
    pub fn weigh_all(&mut self, candidates: &mut [Candidate]) {
        self.weigh(candidates, self.work_left() / 2, PASSES[1].each_card);
    }

    fn work_left(&self) -> usize {
        self.limit.saturating_sub(self.search.work())
    }

    /// Shares out about so much work among them.
    fn weigh(&mut self, candidates: &mut [Candidate], work: usize, each_card: usize) {
        let share = work / candidates.len();
        let (mut deals, mut turns): (Vec<_>, Vec<_>) =
            candidates.iter_mut().partition(|candidate| candidate.deals());
        if !turns.is_empty() {
            self.try_cards(&mut turns, share, each_card);
        }
        self.try_rows(&mut deals, share);
    }

    /// Tries every card that may turn up. If the work runs out, nothing is concluded.
    fn try_cards(&mut self, turns: &mut [&mut Candidate], share: usize, each_card: usize) {
        let cards = self.draws.each_first(usize::MAX);
        let budget = each_card.min(share / cards.len());
        let mut chances = vec![0.0; turns.len()];
        for (order, likelihood) in &cards {
            for (candidate, chance) in turns.iter().zip(&mut chances) {
                if self.work_left() == 0 {
                    return;
                }
                let sight = candidate.brink.revealed(false, order);
                *chance += likelihood * self.chance(&sight, budget.max(1), true);
            }
        }
        for (candidate, chance) in turns.iter_mut().zip(chances) {
            candidate.gain = TURN_TRUST * (network::odds_of(chance) - candidate.first);
        }
    }

    fn try_rows(&mut self, deals: &mut [&mut Candidate], share: usize) {
        let limit = self.limit.min(self.search.work() + share * deals.len());
        while self.search.work() < limit && self.rows_tried < MOST_ROWS {
            let order = self.draws.order(self.rows_tried);
            for candidate in deals.iter_mut() {
                candidate.total += self.glance(&candidate.brink.revealed(true, &order));
            }
            self.rows_tried += 1;
        }
        let rows = self.rows_tried.max(1) as f32;
        let surprise = |it: &Candidate| network::odds_of(it.total / rows) - it.first;
        let level = deals.iter().map(|it| surprise(it)).sum::<f32>() / deals.len() as f32;
        for candidate in deals.iter_mut().filter(|_| self.rows_tried > 0) {
            // Where the game is all but settled, only a few of the rows tell anything.
            let chance = network::chance(candidate.first);
            let telling = rows * (6.0 * chance * (1.0 - chance)).sqrt().min(1.0);
            let trust = |doubt: f32| ROW_TRUST * telling / (telling + doubt);
            candidate.gain = level * trust(LEVEL_DOUBT)
                + (surprise(candidate) - level) * trust(DIFFERENCE_DOUBT);
        }
    }

    /// Rows differ so much that glances at many tell more than searches after a few.
    fn glance(&mut self, sight: &Sight) -> f32 {
        if sight.unseen().is_empty() {
            return self.solve(sight);
        }
        self.search.add_work(ROW_WORK);
        network::chance(self.search.glance(sight, Next::Play))
    }

    fn solve(&mut self, sight: &Sight) -> f32 {
        let (is_won, work) = endgame::glance(sight);
        self.search.add_work(work);
        f32::from(u8::from(is_won))
    }

    /// With `looks_on`, what a short search leaves of the budget goes on the card after.
    fn chance(&mut self, sight: &Sight, budget: usize, looks_on: bool) -> f32 {
        if sight.unseen().is_empty() {
            return self.solve(sight);
        }
        let end = self.search.work() + budget;
        let Some(best) = self.search.best(sight, budget) else { return 0.0 };
        let each_card = end.saturating_sub(self.search.work()) / ROUND;
        if !looks_on || best.next == Next::Deal || each_card < LEAST_FOR_SECOND_CARD {
            let missed = self.search.hope().map_or(0.0, |hope| (hope - best.odds).max(0.0));
            let doubt = SEARCH_DOUBT / (SEARCH_DOUBT + budget as f32);
            return network::chance(best.odds + missed * doubt);
        }
        let brink = sight.after(&self.search.moves(best));
        let part = |(order, likelihood): (Vec<Card>, f32)| {
            likelihood * self.chance(&brink.revealed(false, &order), 2 * each_card, false)
        };
        Draws::new(sight, 0).each_first(ROUND).into_iter().map(part).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::spider::coach::network::Network;
    use crate::spider::testing::table;
    use crate::spider::{Deal, Suits};

    #[test]
    fn deals_are_weighed_on_so_many_rows_that_other_rows_would_say_the_same() {
        let sight = Sight::of(&Deal { suits: Suits::Two, number: 1 }.table());
        let mut search = Search::new(Network::trained(), false);
        let means = [0, 1, 2, 3, 4, 5].map(|seed| {
            let mut dealing = [Candidate::new(&mut search, &sight, vec![Move::Deal], 0.0)];
            let mut lookahead = Lookahead::new(&mut search, &sight, 5000);
            lookahead.draws = Draws::new(&sight, seed);
            lookahead.weigh_all(&mut dealing);
            dealing[0].total / lookahead.rows_tried as f32
        });
        assert!(means.iter().all(|mean| (mean - means[0]).abs() < 0.01), "{means:?}");
    }

    #[test]
    fn solving_what_the_last_row_brings_counts_as_work() {
        let sight = Sight::of(&table(&["K-JS"], "T-AS"));
        let mut search = Search::new(Network::trained(), true);
        let mut dealing = [Candidate::new(&mut search, &sight, vec![Move::Deal], 0.0)];
        let mut lookahead = Lookahead::new(&mut search, &sight, 2);
        lookahead.weigh_all(&mut dealing);
        assert_eq!((lookahead.rows_tried, dealing[0].total), (1, 1.0));
    }
}
