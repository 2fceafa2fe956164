//! Describes a position to the network, as a list of numbered facts. No fact names a suit or a
//! column, so what is learnt of one holds for all. Any change here needs new weights.

use super::piles::{CardSet, Footing, Pile, PileId, Piles};
use super::reach::Reach;
use super::sight::Sight;
use crate::spider::bits::bits;
use crate::spider::{COLUMNS, Card};

/// A family of facts, one for each combination of `N` small numbers.
struct Family<const N: usize> {
    first: usize,
    sizes: [usize; N],
}

impl<const N: usize> Family<N> {
    const fn end(&self) -> usize {
        let (mut count, mut index) = (1, 0);
        while index < N {
            count *= self.sizes[index];
            index += 1;
        }
        self.first + count
    }

    const fn then<const M: usize>(&self, sizes: [usize; M]) -> Family<M> {
        Family { first: self.end(), sizes }
    }

    /// A number past its size counts as the largest.
    #[inline(always)]
    fn at(&self, values: [usize; N]) -> usize {
        let pairs = values.into_iter().zip(self.sizes);
        self.first + pairs.fold(0, |index, (value, size)| index * size + value.min(size - 1))
    }
}

/// The stock holds from no rows to five.
pub const STAGES: usize = 6;
/// How deep a run lies: last, elsewhere in the last chain, or under one chain or more.
const DEPTHS: usize = 6;

const GAME: Family<2> = Family { first: 0, sizes: [3, STAGES] };
const UNSEEN: Family<2> = GAME.then([13, 9]);

const HEAD: Family<3> = UNSEEN.then([DEPTHS, 4, 13]);
const LENGTH: Family<3> = HEAD.then([DEPTHS, 12, 3]);
const PROSPECT: Family<3> = LENGTH.then([4, 9, 5]);
const OWN_PLACE: Family<4> = PROSPECT.then([3, DEPTHS, 3, 3]);
const TAIL: Family<2> = OWN_PLACE.then([DEPTHS, 13]);
const TAIL_DEMAND: Family<3> = TAIL.then([DEPTHS, 7, 5]);
const HEAD_SUPPLY: Family<3> = TAIL_DEMAND.then([DEPTHS, 7, 5]);
const MISFIT: Family<3> = HEAD_SUPPLY.then([DEPTHS, 9, 3]);
const BLOCKING: Family<3> = MISFIT.then([6, 8, 3]);
const DIGGING: Family<3> = BLOCKING.then([STAGES, 6, 6]);
const BREAKS: Family<3> = DIGGING.then([2, 5, 8]);
const BASE: Family<3> = BREAKS.then([2, 13, 4]);

const GAPS: Family<3> = BASE.then([STAGES, 4, 5]);
const TURNS: Family<4> = GAPS.then([2, 4, 3, 3]);
const MOBILITY: Family<2> = TURNS.then([6, 10]);
const NEAR_PLACES: Family<2> = MOBILITY.then([3, 7]);
const PROGRESS: Family<2> = NEAR_PLACES.then([STAGES, 9]);
const HIDDEN: Family<2> = PROGRESS.then([STAGES, 16]);
const JOINS: Family<2> = HIDDEN.then([3, 6]);
const SUIT_AT_HAND: Family<3> = JOINS.then([2, 3, 8]);
const SUIT_BUILT: Family<3> = SUIT_AT_HAND.then([3, 4, 10]);
const LUCK: Family<3> = SUIT_BUILT.then([3, 8, 8]);
const WAITING: Family<4> = LUCK.then([4, 3, 6, 6]);
const HOPE: Family<4> = WAITING.then([3, 3, 6, 6]);

pub const FEATURES: usize = HOPE.end();
/// Two for each column, one for each suit, and ten more.
pub const MOST_TABLE_FACTS: usize = 2 * COLUMNS + 4 + 10;

/// The sizes of each family, in order.
#[cfg(feature = "training")]
#[rustfmt::skip]
pub const FAMILIES: [&[usize]; 26] = [
    &GAME.sizes, &UNSEEN.sizes, &HEAD.sizes, &LENGTH.sizes, &PROSPECT.sizes,
    &OWN_PLACE.sizes, &TAIL.sizes, &TAIL_DEMAND.sizes, &HEAD_SUPPLY.sizes, &MISFIT.sizes,
    &BLOCKING.sizes, &DIGGING.sizes, &BREAKS.sizes, &BASE.sizes, &GAPS.sizes,
    &TURNS.sizes, &MOBILITY.sizes, &NEAR_PLACES.sizes, &PROGRESS.sizes, &HIDDEN.sizes,
    &JOINS.sizes, &SUIT_AT_HAND.sizes, &SUIT_BUILT.sizes, &LUCK.sizes, &WAITING.sizes,
    &HOPE.sizes,
];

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

/// What stays the same until a new card is seen.
#[derive(Clone, Copy, Default)]
pub struct Setting {
    phase: Phase,
    /// For each suit, how near it is to having a whole run seen, and then a second.
    suits_seen: [usize; 4],
    /// How many are unseen, by suit and rank, by rank, and in all.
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

    pub fn facts(&self, mut fact: impl FnMut(usize)) {
        fact(GAME.at([self.phase.suits, self.phase.rows]));
        (0..13).for_each(|rank| fact(UNSEEN.at([rank, self.unseen_ranks[rank + 1].into()])));
    }

    /// The facts of one column, whatever the others hold.
    #[inline]
    pub fn column_facts(&self, piles: &Piles, id: PileId, mut fact: impl FnMut(usize)) {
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
        fact: &mut impl FnMut(usize),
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
                let unseen = self.unseen_ranks[high + 1].into();
                fact(HEAD_SUPPLY.at([depth, self.spare_places(high), unseen]));
            }
        }
        if ends_chain {
            fact(TAIL.at([depth, low - 1]));
            if low > 1 {
                let unseen = self.unseen_ranks[low - 1].into();
                fact(TAIL_DEMAND.at([depth, self.spare_places(low - 1), unseen]));
            }
        }
        if pile.footing == Footing::Misfit {
            let rise = (high + 5).saturating_sub(under.run.low.into());
            let could_swap = under.chain.high + 1 == run.low;
            let bond = if could_swap { 2 } else { usize::from(under.run.suit == run.suit) };
            fact(MISFIT.at([depth, rise, bond]));
        }
    }

    /// How many more cards have been seen of the rank above than of this one, plus three.
    fn spare_places(&self, rank: usize) -> usize {
        (self.unseen_ranks[rank] + 3).saturating_sub(self.unseen_ranks[rank + 1]).into()
    }

    /// The facts of how the columns go together.
    #[inline]
    pub fn table_facts(&self, piles: &Piles, ids: &[PileId; COLUMNS], mut fact: impl FnMut(usize)) {
        let columns: [&Pile; COLUMNS] = std::array::from_fn(|index| &piles[ids[index]]);
        let (mut cards, mut hidden, mut gaps, mut turning) = (0, 0, 0, 0);
        let (mut within, mut continued, mut heads, mut tails) = ([0; 3], 0, 0, 0);
        for pile in columns {
            cards += usize::from(pile.cards);
            hidden += usize::from(pile.face_down);
            gaps += usize::from(pile.cards == 0);
            turning += usize::from(pile.is_turning());
            within = [0, 1, 2].map(|depth| within[depth] | pile.within[depth]);
            continued |= pile.continued;
            heads |= pile.heads;
            tails |= pile.tails;
        }
        let mut left = columns;
        let reach = Reach::of(&mut left, piles);
        left.iter().for_each(|pile| self.waiting_facts(pile, piles, &reach, &mut fact));
        fact(GAPS.at([self.phase.rows, gaps, reach.gaps]));
        fact(TURNS.at([turning, reach.turned, reach.gaps, reach.nearly_turned]));
        fact(MOBILITY.at([reach.moved, reach.places.count_ones() as usize]));
        fact(NEAR_PLACES.at([reach.gaps, (reach.wanted & reach.buried[0]).count_ones() as usize]));
        fact(PROGRESS.at([self.phase.rows, (cards + self.phase.rows * COLUMNS) / 13]));
        fact(HIDDEN.at([self.phase.rows, hidden.div_ceil(3)]));
        fact(JOINS.at([reach.gaps, (heads << 1 & tails).count_ones() as usize]));

        let missing = within.map(|set| by_suit(set).map(|count| 13 - count));
        for (depth, missing) in missing[..2].iter().enumerate() {
            let fewest = missing.iter().fold(13, |fewest, &count| count.min(fewest));
            fact(SUIT_AT_HAND.at([depth, reach.gaps, fewest]));
        }
        for (missing, joined) in missing[2].into_iter().zip(by_suit(continued)) {
            if missing < 4 {
                fact(SUIT_BUILT.at([reach.gaps, missing, 12 - joined]));
            }
        }
        if turning > 0 {
            let chance = |ranks: u16| {
                let count: usize =
                    bits(ranks).map(|rank| usize::from(self.unseen_ranks[rank])).sum();
                (count * 9).div_ceil(self.unseen)
            };
            fact(LUCK.at([reach.gaps, chance(reach.places >> 1), chance(reach.wanted)]));
        }
    }

    /// The facts of what holds a column up once the obvious moves are made.
    #[inline(always)]
    fn waiting_facts(
        &self,
        pile: &Pile,
        piles: &Piles,
        reach: &Reach,
        fact: &mut impl FnMut(usize),
    ) {
        let Some(under) = usize::from(pile.chains).checked_sub(1) else { return };
        let (last, next) = (reach.distance(pile), reach.distance(&piles[pile.chain.under]));
        fact(WAITING.at([under, pile.face_down.into(), last, next]));
        let unseen = self.unseen_ranks[usize::from(pile.chain.high) + 1].into();
        fact(HOPE.at([under, pile.chain.joints.count_ones() as usize, last, unseen]));
    }
}

fn by_suit(set: CardSet) -> [usize; 4] {
    [0, 16, 32, 48].map(|shift| ((set >> shift) as u16).count_ones() as usize)
}
