//! Samples orders in which the unseen cards may be revealed.

use super::sight::Sight;
use crate::games::cards::rules::bits::mix;
use crate::games::cards::rules::{Card, Shuffler};

/// The number of trials in a round of stratified sampling. There is one for each rank, so that even
/// the first round covers most ranks.
pub const ROUND: usize = 13;

pub struct Draws {
    by_rank: Vec<Card>,
    seed: u32,
}

impl Draws {
    /// Makes a sampler for the unseen cards of `sight`, which must have at least one.
    pub fn new(sight: &Sight, seed: u32) -> Draws {
        let mut by_rank = sight.unseen().to_vec();
        by_rank.sort_by_key(|card| card.rank);
        Draws { by_rank, seed }
    }

    /// Returns the unseen cards in a shuffled order that depends on `trial`. The first card is
    /// sampled by strata: over each `ROUND` trials, it is spread evenly across the unseen cards
    /// sorted by rank.
    pub fn order(&self, trial: usize) -> Vec<Card> {
        let first = (trial * 5 % ROUND * self.by_rank.len() + self.offset(trial / ROUND)) / ROUND;
        self.starting_with(first, trial)
    }

    /// Returns one shuffled order for each distinct first card, with that card's probability. If
    /// more than `most` cards are unseen, an evenly spaced sample of `most` is used.
    pub fn each_first(&self, most: usize) -> Vec<(Vec<Card>, f32)> {
        let (count, offset) = (most.min(self.by_rank.len()), self.offset(0));
        let firsts: Vec<_> =
            (0..count).map(|nth| (nth * self.by_rank.len() + offset) / count).collect();
        let alike = firsts.chunk_by(|&a, &b| self.by_rank[a] == self.by_rank[b]);
        alike.map(|it| (self.starting_with(it[0], it[0]), it.len() as f32 / count as f32)).collect()
    }

    fn offset(&self, round: usize) -> usize {
        self.scramble(round as u64 | 1 << 31) as usize % self.by_rank.len()
    }

    fn starting_with(&self, first: usize, trial: usize) -> Vec<Card> {
        let mut order = self.by_rank.clone();
        order.swap(0, first);
        Shuffler::new(self.scramble(trial as u64)).shuffle(&mut order[1..]);
        order
    }

    fn scramble(&self, number: u64) -> u32 {
        mix(mix(u64::from(self.seed) << 32 | number)) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::spider::rules::testing::{cards, table};

    #[test]
    fn each_unseen_card_comes_first_as_often_as_it_is_there() {
        let sight = Sight::of(&table(&["9H 2S 9H | KS", "9S | KS"], ""));
        let firsts = Draws::new(&sight, 5).each_first(usize::MAX);
        let (seen, likelihoods): (Vec<_>, Vec<_>) =
            firsts.iter().map(|(order, likelihood)| (order[0], *likelihood)).unzip();
        assert_eq!((seen, likelihoods), (cards("2S 9H 9S"), vec![0.25, 0.5, 0.25]));
        for (mut order, _) in firsts {
            order.sort();
            assert_eq!(order, sight.unseen());
        }
    }

    #[test]
    fn a_round_starts_once_with_each_rank_of_a_whole_suit() {
        let draws = Draws::new(&Sight::of(&table(&["K-AS | 5H"], "")), 5);
        let mut ranks: Vec<u8> =
            (ROUND..2 * ROUND).map(|trial| draws.order(trial)[0].rank).collect();
        ranks.sort_unstable();
        assert_eq!(ranks, Vec::from_iter(1..=13));
    }
}
