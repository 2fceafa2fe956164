//! Numbers the facts that the network can be told. Any change here needs new weights.

/// A family of facts, one for each combination of `N` small numbers.
pub struct Family<const N: usize> {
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
    pub fn at(&self, values: [usize; N]) -> Fact {
        let pairs = values.into_iter().zip(self.sizes);
        let index = pairs.fold(0, |index, (value, size)| index * size + value.min(size - 1));
        (self.first + index) as Fact
    }
}

pub type Fact = u16;

/// The stock holds from no rows to five.
pub const STAGES: usize = 6;
/// How deep a run lies: last, elsewhere in the last chain, or under one chain or more.
const DEPTHS: usize = 6;
/// How many of a column's chains count for their ranks. Deeper ones are long out of reach.
pub const CHAINS: usize = 5;
/// From the ace to the king, and one more for the place that a king lacks.
pub const RANKS: usize = 14;

// Of one column by itself. These go to the table's units, and to that column's.
pub const HEAD: Family<3> = Family { first: 0, sizes: [DEPTHS, 4, 13] };
pub const LENGTH: Family<3> = HEAD.then([DEPTHS, 12, 3]);
pub const PROSPECT: Family<3> = LENGTH.then([4, 9, 5]);
pub const OWN_PLACE: Family<4> = PROSPECT.then([3, DEPTHS, 3, 3]);
pub const TAIL: Family<2> = OWN_PLACE.then([DEPTHS, 13]);
pub const TAIL_DEMAND: Family<3> = TAIL.then([DEPTHS, 7, 5]);
pub const HEAD_SUPPLY: Family<3> = TAIL_DEMAND.then([DEPTHS, 7, 5]);
pub const MISFIT: Family<3> = HEAD_SUPPLY.then([DEPTHS, 9, 3]);
pub const BLOCKING: Family<3> = MISFIT.then([6, 8, 3]);
pub const DIGGING: Family<3> = BLOCKING.then([STAGES, 6, 6]);
pub const BREAKS: Family<3> = DIGGING.then([2, 5, 8]);
pub const BASE: Family<3> = BREAKS.then([2, 13, 4]);

// For the table's units alone.
pub const GAME: Family<2> = BASE.then([3, STAGES]);
pub const UNSEEN: Family<2> = GAME.then([13, 9]);
pub const GAPS: Family<3> = UNSEEN.then([STAGES, 4, 5]);
pub const TURNS: Family<4> = GAPS.then([2, 4, 3, 3]);
pub const MOBILITY: Family<2> = TURNS.then([6, 10]);
pub const NEAR_PLACES: Family<2> = MOBILITY.then([3, 7]);
pub const PROGRESS: Family<2> = NEAR_PLACES.then([STAGES, 9]);
pub const HIDDEN: Family<2> = PROGRESS.then([STAGES, 16]);
pub const JOINS: Family<2> = HIDDEN.then([3, 6]);
pub const SUIT_AT_HAND: Family<3> = JOINS.then([2, 3, 8]);
pub const SUIT_BUILT: Family<3> = SUIT_AT_HAND.then([3, 4, 10]);
pub const LUCK: Family<3> = SUIT_BUILT.then([3, 8, 8]);
pub const TABLE_FACTS: usize = LUCK.end();

// For the units of a column or a rank alone, so the numbers above can be used again.
pub const ROOM: Family<4> = BASE.then([3, STAGES, 3, 3]);
pub const CLEARED: Family<2> = ROOM.then([4, 5]);
pub const WAITING: Family<4> = CLEARED.then([5, 3, 6, 6]);
pub const HOPE: Family<4> = WAITING.then([4, 3, 6, 6]);
pub const RANK: Family<3> = HOPE.then([RANKS, 2, 3]);
pub const RANK_UNSEEN: Family<2> = RANK.then([STAGES, 7]);
pub const RANK_DEMAND: Family<3> = RANK_UNSEEN.then([3, 7, 7]);
pub const RANK_FREE: Family<4> = RANK_DEMAND.then([3, 2, 2, 2]);
pub const PLACE: Family<4> = RANK_FREE.then([CHAINS, 3, 2, 3]);
pub const SEEKER: Family<4> = PLACE.then([CHAINS, 3, 3, 3]);
pub const HEAD_LINK: Family<3> = SEEKER.then([CHAINS, 3, 2]);
pub const TAIL_LINK: Family<2> = HEAD_LINK.then([CHAINS, 3]);
pub const PART_FACTS: usize = TAIL_LINK.end();

/// The sizes of each family, in order.
#[cfg(feature = "training")]
#[rustfmt::skip]
pub mod sizes {
    use super::*;

    pub const COLUMN: [&[usize]; 12] = [
        &HEAD.sizes, &LENGTH.sizes, &PROSPECT.sizes, &OWN_PLACE.sizes, &TAIL.sizes,
        &TAIL_DEMAND.sizes, &HEAD_SUPPLY.sizes, &MISFIT.sizes, &BLOCKING.sizes, &DIGGING.sizes,
        &BREAKS.sizes, &BASE.sizes,
    ];
    pub const TABLE: [&[usize]; 12] = [
        &GAME.sizes, &UNSEEN.sizes, &GAPS.sizes, &TURNS.sizes, &MOBILITY.sizes,
        &NEAR_PLACES.sizes, &PROGRESS.sizes, &HIDDEN.sizes, &JOINS.sizes, &SUIT_AT_HAND.sizes,
        &SUIT_BUILT.sizes, &LUCK.sizes,
    ];
    pub const PART: [&[usize]; 12] = [
        &ROOM.sizes, &CLEARED.sizes, &WAITING.sizes, &HOPE.sizes, &RANK.sizes,
        &RANK_UNSEEN.sizes, &RANK_DEMAND.sizes, &RANK_FREE.sizes, &PLACE.sizes, &SEEKER.sizes,
        &HEAD_LINK.sizes, &TAIL_LINK.sizes,
    ];
}
