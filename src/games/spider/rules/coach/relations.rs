//! The network's input features ("facts") about how the columns relate to each other. Any move may
//! change these, so they are computed afresh for each position.

use super::families::*;
use super::piles::{CardSet, Layout, Pile, Piles};
use super::reach::Reach;
use super::setting::{Phase, Setting};
use crate::games::cards::rules::Card;
use crate::games::spider::rules::table::COLUMNS;

/// For one chain (cards that descend by one in any suits), connects the network's neurons for its
/// column to the neurons for two ranks. In each pair below, the first entry is for the rank of the
/// chain's lowest card, and the second for the rank that the chain could move onto.
#[derive(Clone, Copy)]
pub struct Link {
    pub column: u16,
    /// The two ranks, counting the ace as 0.
    pub ranks: [u16; 2],
    /// For each of the two ranks, the input feature that describes the chain to that rank's
    /// neurons.
    pub facts: [Fact; 2],
    /// For each of the two ranks, the index of the weights that multiply the rank's values before
    /// they are added to the column's.
    pub gates: [Fact; 2],
}

#[derive(Default)]
pub struct Relations {
    pub table: Vec<Fact>,
    /// For each rank, an input feature that says whether a card of that rank is uncovered, and
    /// whether a chain is waiting to move onto one.
    pub ranks: [Fact; RANKS],
    /// For each column, the input features that describe what blocks it after `Reach`'s simulated
    /// moves.
    pub columns: [[Fact; 4]; COLUMNS],
    pub links: Vec<Link>,
}

impl Relations {
    /// Recomputes all the input features for the position `layout`.
    #[inline]
    pub fn describe(&mut self, setting: &Setting, piles: &Piles, layout: &Layout) {
        let columns: [&Pile; COLUMNS] = std::array::from_fn(|index| &piles[layout[index]]);
        let mut left = columns;
        let reach = Reach::of(&mut left, piles);
        let gaps = columns.iter().filter(|pile| pile.cards == 0).count();
        self.describe_table(setting, &columns, gaps, &reach);

        let joints = left.iter().fold(0, |joints, pile| joints | pile.chain.joints);
        for (index, fact) in self.ranks.iter_mut().enumerate() {
            let has = |ranks: u16| usize::from(ranks >> (index + 1) & 1);
            *fact = RANK_FREE.at([reach.gaps, has(reach.places), has(reach.wanted), has(joints)]);
        }
        self.links.clear();
        let Phase { suits, rows } = setting.phase();
        let room = ROOM.at([suits, rows, gaps, reach.gaps]);
        for (index, pile) in left.iter().enumerate() {
            let chains = usize::from(pile.chains);
            let moved = usize::from(columns[index].chains) - chains;
            let (last, next) = (reach.distance(pile), reach.distance(&piles[pile.chain.under]));
            let unseen = setting.unseen(usize::from(pile.chain.high) + 1);
            self.columns[index] = [
                room,
                CLEARED.at([moved, chains]),
                WAITING.at([chains, pile.face_down.into(), last, next]),
                HOPE.at([chains, count_up_to_two(pile.chain.joints), last, unseen]),
            ];
            self.link_chains(index as u16, columns[index], moved, piles, reach.near());
        }
    }

    /// Adds a `Link` for each of the column's last `CHAINS` chains. `moved` is how many chains
    /// `Reach`'s simulated moves take off the column, and `near` is the mask from `Reach::near`.
    #[inline(always)]
    fn link_chains<'a>(
        &mut self,
        column: u16,
        mut pile: &'a Pile,
        moved: usize,
        piles: &'a Piles,
        near: u16,
    ) {
        // These three describe the chains that cover the current chain. `needed` masks the ranks
        // that they could move onto, and `ends` masks their lowest ranks. `stuck` is 1 if one that
        // has not moved has no card in `near` to move onto, or 2 if that chain starts with a king.
        let (mut needed, mut ends, mut stuck) = (0, 0, 0);
        self.links.extend((0..CHAINS.min(pile.chains.into())).map(|depth| {
            let (chain, under) = (pile.chain, &piles[pile.chain.under]);
            let (end, place) = (u16::from(pile.run.low), u16::from(chain.high) + 1);
            let progress = usize::from(moved > 0) + usize::from(depth < moved);
            let footing = usize::from(!under.has_face_up()) + usize::from(under.cards == 0);
            let facts = [
                PLACE.at([depth, moved, needed >> end & 1, stuck]),
                SEEKER.at([depth, progress, footing, count_up_to_two(chain.joints)]),
            ];
            let gates = [
                TAIL_LINK.at([depth, progress]),
                HEAD_LINK.at([depth, progress, ends >> place & 1]),
            ];
            let is_far = (depth >= moved) & (near >> place & 1 == 0);
            stuck = stuck.max(usize::from(is_far) << u8::from(chain.high == Card::KING));
            (needed, ends, pile) = (needed | 1 << place, ends | 1 << end, under);
            Link { column, ranks: [end - 1, place - 1], facts, gates }
        }));
    }

    #[inline(always)]
    fn describe_table(
        &mut self,
        setting: &Setting,
        columns: &[&Pile; COLUMNS],
        gaps: usize,
        reach: &Reach,
    ) {
        let (mut cards, mut hidden, mut turning) = (0, 0, 0);
        let (mut within, mut continued, mut heads, mut tails) = ([0; 3], 0, 0, 0);
        for pile in columns {
            cards += usize::from(pile.cards);
            hidden += usize::from(pile.face_down);
            turning += usize::from(pile.is_turning());
            within = [0, 1, 2].map(|depth| within[depth] | pile.within[depth]);
            continued |= pile.continued;
            heads |= pile.heads;
            tails |= pile.tails;
        }
        let rows = setting.phase().rows;
        let missing = within.map(|set| by_suit(set).map(|count| 13 - count));
        let fewest = |depth: usize| missing[depth].into_iter().fold(13, usize::min);
        self.table.clear();
        self.table.extend([
            GAPS.at([rows, gaps, reach.gaps]),
            TURNS.at([turning, reach.turned, reach.gaps, reach.nearly_turned]),
            MOBILITY.at([reach.moved, reach.places.count_ones() as usize]),
            NEAR_PLACES.at([reach.gaps, (reach.wanted & reach.buried[0]).count_ones() as usize]),
            PROGRESS.at([rows, (cards + rows * COLUMNS) / 13]),
            HIDDEN.at([rows, hidden.div_ceil(3)]),
            JOINS.at([reach.gaps, (heads << 1 & tails).count_ones() as usize]),
            SUIT_AT_HAND.at([0, reach.gaps, fewest(0)]),
            SUIT_AT_HAND.at([1, reach.gaps, fewest(1)]),
        ]);
        for (missing, joined) in missing[2].into_iter().zip(by_suit(continued)) {
            if missing < 4 {
                self.table.push(SUIT_BUILT.at([reach.gaps, missing, 12 - joined]));
            }
        }
        if turning > 0 {
            let [fits, takes] = [reach.places >> 1, reach.wanted].map(|it| setting.chance_of(it));
            self.table.push(LUCK.at([reach.gaps, fits, takes]));
        }
    }
}

/// The number of set bits, capped at two.
fn count_up_to_two(set: u16) -> usize {
    usize::from(set != 0) + usize::from(set & set.wrapping_sub(1) != 0)
}

fn by_suit(set: CardSet) -> [usize; 4] {
    [0, 16, 32, 48].map(|shift| ((set >> shift) as u16).count_ones() as usize)
}
