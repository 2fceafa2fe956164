//! The network's input features ("facts") that need computing only once in a search: those about
//! the unseen cards, and those about a single column. No fact names a particular suit or column, so
//! what the network learns about one applies to all.

use super::families::*;
use super::piles::{Footing, Pile, PileId, Piles};
use super::sight::Sight;
use crate::games::cards::rules::Card;
use crate::games::cards::rules::bits::bits;

/// The number of suits in play and of stock rows left. These select the network's upper layers and
/// its output.
#[derive(Clone, Copy, Default)]
pub struct Phase {
    /// 0, 1 and 2 for one, two and four suits.
    pub suits: usize,
    pub rows: usize,
}

impl Phase {
    pub fn of(sight: &Sight) -> Phase {
        Phase { suits: sight.suits().index(), rows: sight.rows() }
    }
}

/// The information about a position that stays the same until a new card is revealed.
#[derive(Clone, Copy, Default)]
pub struct Setting {
    phase: Phase,
    /// For each suit, a score from 0 to 8 for how much of it has been seen. It reaches 5 when every
    /// rank has been seen once, and rises towards 8 as every rank is seen twice.
    suits_seen: [usize; 4],
    /// The number of unseen cards: by suit and rank, by rank, and in total.
    unseen_cards: [[u8; 16]; 4],
    unseen_ranks: [u8; 16],
    unseen: usize,
}

impl Setting {
    pub fn of(sight: &Sight) -> Setting {
        let mut setting =
            Setting { phase: Phase::of(sight), unseen: sight.unseen().len(), ..Setting::default() };
        for card in sight.unseen() {
            setting.unseen_cards[card.suit as usize][usize::from(card.rank)] += 1;
            setting.unseen_ranks[usize::from(card.rank)] += 1;
        }
        let copies = 8 / sight.suits() as u8;
        setting.suits_seen = setting.unseen_cards.map(|unseen| {
            let lacking = |copies: u8| unseen.iter().filter(|&&count| count >= copies).count();
            match lacking(copies) {
                0 => 8 - lacking(copies - 1).min(6) / 2,
                ranks => 5 - ranks.min(5),
            }
        });
        setting
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// How many cards of a rank are unseen.
    pub fn unseen(&self, rank: usize) -> usize {
        self.unseen_ranks[rank & 15].into()
    }

    /// The chance that the next card has one of the ranks in this bit mask, in ninths, rounded up.
    pub fn chance_of(&self, ranks: u16) -> usize {
        (bits(ranks).map(|rank| self.unseen(rank)).sum::<usize>() * 9).div_ceil(self.unseen)
    }

    pub fn table_facts(&self) -> [Fact; 14] {
        std::array::from_fn(|rank| match rank {
            0 => GAME.at([self.phase.suits, self.phase.rows]),
            _ => UNSEEN.at([rank - 1, self.unseen(rank)]),
        })
    }

    pub fn rank_facts(&self, rank: usize) -> [Fact; 3] {
        let Phase { suits, rows } = self.phase;
        [
            RANK.at([rank - 1, rows, suits]),
            RANK_UNSEEN.at([rows, self.unseen(rank)]),
            RANK_DEMAND.at([rows.div_ceil(2), self.unseen(rank - 1), self.spare_places(rank - 1)]),
        ]
    }

    /// Calls `fact` with each of the network's input features for column `id` that does not depend
    /// on the other columns.
    #[inline]
    pub fn column_facts(&self, piles: &Piles, id: PileId, mut fact: impl FnMut(Fact)) {
        let whole = &piles[id];
        let (face_down, chains) = (usize::from(whole.face_down), usize::from(whole.chains));
        let (mut pile, mut runs, mut king, mut ends_chain) = (whole, 0, 0, true);
        while pile.has_face_up() {
            let depth = usize::from(whole.chains - pile.chains) + usize::from(runs > 0);
            self.run_facts(pile, &piles[pile.under], depth, ends_chain, &mut fact);
            if pile.run.high == Card::KING {
                king = king.max(if pile.chains == 1 { 1 } else { 2 });
            }
            if matches!(pile.footing, Footing::FaceDown | Footing::Floor) {
                fact(BASE.at([face_down, usize::from(pile.run.high) - 1, chains - 1]));
            }
            runs += 1;
            ends_chain = pile.footing != Footing::OtherSuit;
            pile = &piles[pile.under];
        }
        fact(BLOCKING.at([face_down, chains, king]));
        fact(DIGGING.at([self.phase.rows, face_down, chains]));
        fact(BREAKS.at([face_down, chains, runs - chains]));
    }

    #[inline(always)]
    fn run_facts(
        &self,
        pile: &Pile,
        under: &Pile,
        depth: usize,
        ends_chain: bool,
        fact: &mut impl FnMut(Fact),
    ) {
        let run = pile.run;
        let (high, low) = (usize::from(run.high), usize::from(run.low));
        let end = if run.high == Card::KING { 2 } else { usize::from(low == 1) };
        fact(HEAD.at([depth, pile.footing as usize, high - 1]));
        if high > low {
            fact(LENGTH.at([depth, high - low - 1, end]));
            fact(PROSPECT.at([depth, self.suits_seen[run.suit as usize], (high - low - 1) / 2]));
        }
        if run.high != Card::KING {
            let unseen = self.unseen_cards[run.suit as usize][high + 1].into();
            fact(OWN_PLACE.at([self.phase.suits, depth, unseen, (high - low).div_ceil(2)]));
            if pile.footing != Footing::OtherSuit {
                fact(HEAD_SUPPLY.at([depth, self.spare_places(high), self.unseen(high + 1)]));
            }
        }
        if ends_chain {
            fact(TAIL.at([depth, low - 1]));
            if low > 1 {
                fact(TAIL_DEMAND.at([depth, self.spare_places(low - 1), self.unseen(low - 1)]));
            }
        }
        if pile.footing == Footing::Misfit {
            let rise = (high + 5).saturating_sub(under.run.low.into());
            let could_swap = under.chain.high + 1 == run.low;
            let bond = if could_swap { 2 } else { usize::from(under.run.suit == run.suit) };
            fact(MISFIT.at([depth, rise, bond]));
        }
    }

    /// The surplus of cards for `rank` to be placed on: the seen cards of rank `rank + 1`, minus
    /// the seen cards of rank `rank`. Three is added so that small shortages can be represented
    /// too.
    fn spare_places(&self, rank: usize) -> usize {
        (self.unseen(rank) + 3).saturating_sub(self.unseen(rank + 1))
    }
}
