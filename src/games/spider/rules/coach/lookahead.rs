//! Compares a few candidate plans by sampling the cards that each may reveal, and evaluating the
//! positions that result.

use super::draws::{Draws, ROUND};
use super::endgame;
use super::network::{self, Next};
use super::search::Search;
use super::sight::Sight;
use crate::games::cards::rules::{Card, Move};

/// At most `MOST_CLOSE` candidate plans are compared, and only those whose score is within `CLOSE`
/// of the best. Scores are the log odds of a win.
pub const MOST_CLOSE: usize = 10;
pub const CLOSE: f32 = 0.4;

/// The limits for one pass over the candidates. Each pass spends more work on fewer candidates.
struct Pass {
    most: usize,
    /// How far behind the best a candidate may be and still take part, in log odds.
    behind: f32,
    /// The most positions to search after each possible value of the card that a plan turns up.
    each_card: usize,
}

const PASSES: [Pass; 3] = [
    Pass { most: MOST_CLOSE, behind: CLOSE, each_card: 80 },
    Pass { most: 4, behind: 0.15, each_card: 400 },
    Pass { most: 3, behind: 0.06, each_card: 1500 },
];
const MOST_ROWS: usize = 1500;
/// Evaluating one sampled deal from the stock takes as long as evaluating this many positions in a
/// search.
const ROW_WORK: usize = 3;
/// The lookahead samples a second revealed card only if it can afford to search this many positions
/// for each sample. With fewer, the result would mislead.
const LEAST_FOR_SECOND_CARD: usize = 50;

/// Controls the correction for a search that runs out of budget and so may miss the best plan. If
/// the network rates the starting position above the best plan found, the fraction
/// `SEARCH_DOUBT / (SEARCH_DOUBT + budget)` of the difference is added to the result.
const SEARCH_DOUBT: f32 = 130.0;
/// How far a plan's value moves from the network's initial estimate towards the sampled result, as
/// a fraction. `TURN_TRUST` is for plans that turn up a card, and `ROW_TRUST` for plans that deal.
const TURN_TRUST: f32 = 0.85;
const ROW_TRUST: f32 = 0.75;
/// How many stock deals must be sampled for the result to get half of the weight `ROW_TRUST`.
/// `DIFFERENCE_DOUBT` applies to the differences between plans that deal, and `LEVEL_DOUBT` to
/// their average. Differences need fewer samples, because every plan is dealt the same cards.
const DIFFERENCE_DOUBT: f32 = 60.0;
const LEVEL_DOUBT: f32 = 250.0;

pub struct Candidate {
    /// The plan's moves, ending with the one that reveals a card.
    pub moves: Vec<Move>,
    /// The position just before the card is revealed.
    before_reveal: Sight,
    /// The network's estimate before any sampling. This, `gain` and `cost` are in log odds of a
    /// win.
    first: f32,
    /// The correction that sampling adds to `first`.
    gain: f32,
    /// The penalty for the plan's length and for dealing.
    cost: f32,
    /// For a plan that deals, the sum of the chances of a win over all the stock deals sampled.
    total: f32,
}

impl Candidate {
    pub fn new(search: &mut Search, sight: &Sight, mut moves: Vec<Move>, cost: f32) -> Candidate {
        moves.truncate(sight.imagine().play_until_new_card(&moves));
        let next = if moves.last() == Some(&Move::Deal) { Next::Deal } else { Next::Turn };
        let before_reveal = sight.after(&moves);
        Candidate {
            first: search.glance(&before_reveal, next),
            moves,
            before_reveal,
            gain: 0.0,
            cost,
            total: 0.0,
        }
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
    /// The sampled orders of the unseen cards. Every candidate is tested on the same samples, so
    /// that luck favours none.
    draws: Draws,
    rows_tried: usize,
    /// The value of `search.work()` at which to stop.
    limit: usize,
}

impl<'a, 'n> Lookahead<'a, 'n> {
    pub fn new(search: &'a mut Search<'n>, sight: &Sight, work: usize) -> Self {
        let limit = search.work() + work;
        Lookahead { search, draws: Draws::new(sight, 0), rows_tried: 0, limit }
    }

    /// Sorts the candidate plans, best first. Those that score close to the best are first
    /// re-evaluated by sampling the unseen cards. `candidates` must already be sorted by the main
    /// search's scores.
    pub fn rank(&mut self, mut candidates: &mut [Candidate], should_stop: &dyn Fn() -> bool) {
        for (index, pass) in PASSES.iter().enumerate() {
            let Some(bar) = candidates.first().map(|best| best.score() - pass.behind) else {
                break;
            };
            let running = candidates.iter().take(pass.most).filter(|it| it.score() > bar).count();
            if running < 2 || should_stop() {
                break;
            }
            candidates = &mut candidates[..running];
            self.weigh(candidates, self.work_left() / (PASSES.len() - index), pass.each_card);
            candidates.sort_by(|a, b| b.score().total_cmp(&a.score()));
        }
    }

    /// Samples every candidate in a single pass, however far apart their scores are.
    pub fn weigh_all(&mut self, candidates: &mut [Candidate]) {
        self.weigh(candidates, self.work_left() / 2, PASSES[1].each_card);
    }

    fn work_left(&self) -> usize {
        self.limit.saturating_sub(self.search.work())
    }

    /// Divides about `work` positions among the candidates, and updates each one's `gain`.
    fn weigh(&mut self, candidates: &mut [Candidate], work: usize, each_card: usize) {
        let share = work / candidates.len();
        let (mut deals, mut turns): (Vec<_>, Vec<_>) =
            candidates.iter_mut().partition(|candidate| candidate.deals());
        if !turns.is_empty() {
            self.try_cards(&mut turns, share, each_card);
        }
        self.try_rows(&mut deals, share);
    }

    /// Updates the `gain` of each plan in `turns`, by searching the position after every card that
    /// the plan could turn up. If the budget runs out first, the plans are left unchanged.
    fn try_cards(&mut self, turns: &mut [&mut Candidate], share: usize, each_card: usize) {
        let cards = self.draws.each_first(usize::MAX);
        let budget = each_card.min(share / cards.len());
        let mut chances = vec![0.0; turns.len()];
        for (order, likelihood) in &cards {
            for (candidate, chance) in turns.iter().zip(&mut chances) {
                if self.work_left() == 0 {
                    return;
                }
                let sight = candidate.before_reveal.revealed(false, order);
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
                candidate.total += self.glance(&candidate.before_reveal.revealed(true, &order));
            }
            self.rows_tried += 1;
        }
        let rows = self.rows_tried.max(1) as f32;
        let surprise = |it: &Candidate| network::odds_of(it.total / rows) - it.first;
        let level = deals.iter().map(|it| surprise(it)).sum::<f32>() / deals.len() as f32;
        for candidate in deals.iter_mut().filter(|_| self.rows_tried > 0) {
            // When the game is almost certainly won or lost, few of the sampled stock deals change
            // the result, so reduce the effective sample size.
            let chance = network::chance(candidate.first);
            let telling = rows * (6.0 * chance * (1.0 - chance)).sqrt().min(1.0);
            let trust = |doubt: f32| ROW_TRUST * telling / (telling + doubt);
            candidate.gain = level * trust(LEVEL_DOUBT)
                + (surprise(candidate) - level) * trust(DIFFERENCE_DOUBT);
        }
    }

    /// Estimates the chance of a win after a sampled stock deal, using the network with no search,
    /// or the solver if no card is left unseen. Deals vary so much that a quick estimate for many
    /// of them is more accurate than a search for a few.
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

    /// Estimates the chance of a win with a search of `budget` positions. With `tries_second_card`,
    /// any budget left over is spent on the cards that the best plan may turn up next.
    fn chance(&mut self, sight: &Sight, budget: usize, tries_second_card: bool) -> f32 {
        if sight.unseen().is_empty() {
            return self.solve(sight);
        }
        let end = self.search.work() + budget;
        let Some(best) = self.search.best(sight, budget) else { return 0.0 };
        let each_card = end.saturating_sub(self.search.work()) / ROUND;
        if !tries_second_card || best.next == Next::Deal || each_card < LEAST_FOR_SECOND_CARD {
            let missed =
                self.search.odds_if_unfinished().map_or(0.0, |odds| (odds - best.odds).max(0.0));
            let doubt = SEARCH_DOUBT / (SEARCH_DOUBT + budget as f32);
            return network::chance(best.odds + missed * doubt);
        }
        let before_reveal = sight.after(&self.search.moves(best));
        let part = |(order, likelihood): (Vec<Card>, f32)| {
            likelihood * self.chance(&before_reveal.revealed(false, &order), 2 * each_card, false)
        };
        Draws::new(sight, 0).each_first(ROUND).into_iter().map(part).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::spider::rules::coach::network::Network;
    use crate::games::spider::rules::testing::table;
    use crate::games::spider::rules::{Deal, Suits};

    #[test]
    fn deals_are_weighed_on_so_many_rows_that_other_rows_would_say_the_same() {
        let sight = Sight::of(&Deal { variant: Suits::Two, number: 1 }.table());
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
