//! Assigns an index to each fact (binary input feature) of the network. Any change here needs newly
//! trained weights.
//!
//! Each family's comment lists the numbers that select one of its facts. "Reachable gaps" are the
//! gaps left after the obvious moves, which `reach.rs` estimates.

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

    /// The family whose indices follow this one's.
    const fn then<const M: usize>(&self, sizes: [usize; M]) -> Family<M> {
        Family { first: self.end(), sizes }
    }

    /// The fact for these values. A value too large for its dimension is clamped.
    #[inline(always)]
    pub fn at(&self, values: [usize; N]) -> Fact {
        let pairs = values.into_iter().zip(self.sizes);
        let index = pairs.fold(0, |index, (value, size)| index * size + value.min(size - 1));
        (self.first + index) as Fact
    }
}

pub type Fact = u16;

/// The number of possible stock sizes, from no rows to five.
pub const STAGES: usize = 6;
/// The number of depths that a run can have: 0 for the last run, 1 for another run in the last
/// chain, and then one more for each chain that covers it.
const DEPTHS: usize = 6;
/// How many chains at the end of a column are linked to ranks. Deeper chains will be out of reach
/// for a long time.
pub const CHAINS: usize = 5;
/// The ranks from ace to king, plus an imaginary rank above the king for kings to need.
pub const RANKS: usize = 14;

// Facts about a single column. They feed both the table's units and that column's units.
/// A run: its depth, what it lies on, and its highest rank.
pub const HEAD: Family<3> = Family { first: 0, sizes: [DEPTHS, 4, 13] };
/// A run of two or more cards: its depth, its length, and whether it has a king or an ace.
pub const LENGTH: Family<3> = HEAD.then([DEPTHS, 12, 3]);
/// A run of two or more cards: its depth, how much of its suit has been seen, and its length.
pub const PROSPECT: Family<3> = LENGTH.then([4, 9, 5]);
/// A run: the suit count, its depth, the unseen copies of the card that it would continue, and its
/// length.
pub const OWN_PLACE: Family<4> = PROSPECT.then([3, DEPTHS, 3, 3]);
/// A chain's tail: its depth and rank.
pub const TAIL: Family<2> = OWN_PLACE.then([DEPTHS, 13]);
/// A chain's tail: its depth, and the spare places and unseen cards of the rank that it accepts.
pub const TAIL_DEMAND: Family<3> = TAIL.then([DEPTHS, 7, 5]);
/// A chain's head: its depth, the spare places for it, and the unseen cards that would accept it.
pub const HEAD_SUPPLY: Family<3> = TAIL_DEMAND.then([DEPTHS, 7, 5]);
/// A run on a card that it does not fit: its depth, the difference in rank, and whether the suits
/// match or the two would fit the other way round.
pub const MISFIT: Family<3> = HEAD_SUPPLY.then([DEPTHS, 9, 3]);
/// The column's face-down cards, its chains, and where it has a king.
pub const BLOCKING: Family<3> = MISFIT.then([6, 8, 3]);
/// The stock rows, and the column's face-down cards and chains.
pub const DIGGING: Family<3> = BLOCKING.then([STAGES, 6, 6]);
/// Whether the column has face-down cards, its chains, and its joints.
pub const BREAKS: Family<3> = DIGGING.then([2, 5, 8]);
/// Whether the column has face-down cards, the rank of its deepest face-up card, and its chains.
pub const BASE: Family<3> = BREAKS.then([2, 13, 4]);

// Facts that feed only the table's units.
/// The suit count and the stock rows.
pub const GAME: Family<2> = BASE.then([3, STAGES]);
/// A rank, and how many of its cards are unseen.
pub const UNSEEN: Family<2> = GAME.then([13, 9]);
/// The stock rows, the gaps, and the reachable gaps.
pub const GAPS: Family<3> = UNSEEN.then([STAGES, 4, 5]);
/// Whether a card is turning up, the cards that the obvious moves turn, the reachable gaps, and the
/// columns left one chain away from turning a card.
pub const TURNS: Family<4> = GAPS.then([2, 4, 3, 3]);
/// The number of obvious moves, and of ranks then free to accept a card.
pub const MOBILITY: Family<2> = TURNS.then([6, 10]);
/// The reachable gaps, and the number of needed ranks that lie under just one chain.
pub const NEAR_PLACES: Family<2> = MOBILITY.then([3, 7]);
/// The stock rows, and the whole runs still to be made.
pub const PROGRESS: Family<2> = NEAR_PLACES.then([STAGES, 9]);
/// The stock rows, and the face-down cards in threes.
pub const HIDDEN: Family<2> = PROGRESS.then([STAGES, 16]);
/// The reachable gaps, and the same-suit joins that runs in the last chains could make.
pub const JOINS: Family<2> = HIDDEN.then([3, 6]);
/// Whether one chain or two of each column are counted, the reachable gaps, and the fewest ranks
/// that any suit lacks in those chains.
pub const SUIT_AT_HAND: Family<3> = JOINS.then([2, 3, 8]);
/// A suit with nearly every rank face up: the reachable gaps, and the ranks and joins that it
/// lacks.
pub const SUIT_BUILT: Family<3> = SUIT_AT_HAND.then([3, 4, 10]);
/// A card that is turning up: the reachable gaps, the chance that it has a place, and the chance
/// that it accepts a chain.
pub const LUCK: Family<3> = SUIT_BUILT.then([3, 8, 8]);
pub const TABLE_FACTS: usize = LUCK.end();

// Facts that feed only the units of a column or a rank (a "part"). Parts have their own weights, so
// these facts reuse the indices of the table-only facts.
/// The suit count, the stock rows, the gaps, and the reachable gaps.
pub const ROOM: Family<4> = BASE.then([3, STAGES, 3, 3]);
/// The chains that the obvious moves take off a column, and the chains left.
pub const CLEARED: Family<2> = ROOM.then([4, 5]);
/// A column after the obvious moves: its chains, its face-down cards, and the `Reach::distance` of
/// each of its last two chains.
pub const WAITING: Family<4> = CLEARED.then([5, 3, 6, 6]);
/// A column after the obvious moves: its chains, and for the last chain its joints, its
/// `Reach::distance` and the unseen cards that would accept it.
pub const HOPE: Family<4> = WAITING.then([4, 3, 6, 6]);
/// A rank, whether there is any stock, and the suit count.
pub const RANK: Family<3> = HOPE.then([RANKS, 2, 3]);
/// The stock rows, and the rank's unseen cards.
pub const RANK_UNSEEN: Family<2> = RANK.then([STAGES, 7]);
/// The stock rows, and the unseen cards and spare places of the rank below.
pub const RANK_DEMAND: Family<3> = RANK_UNSEEN.then([3, 7, 7]);
/// The reachable gaps, and whether the rank is then free, needed by a chain, or at a joint.
pub const RANK_FREE: Family<4> = RANK_DEMAND.then([3, 2, 2, 2]);
/// For the rank that a chain ends in: the chain's depth, the chains that move off its column,
/// whether a chain above needs this rank, and how stuck the chains above are.
pub const PLACE: Family<4> = RANK_FREE.then([CHAINS, 3, 2, 3]);
/// For the rank that a chain needs: the chain's depth, whether it or a chain above it moves, what
/// it lies on, and its joints.
pub const SEEKER: Family<4> = PLACE.then([CHAINS, 3, 3, 3]);
/// The gate on the rank that a chain needs: the chain's depth, whether it or a chain above it
/// moves, and whether a chain above ends in that rank.
pub const HEAD_LINK: Family<3> = SEEKER.then([CHAINS, 3, 2]);
/// The gate on the rank that a chain ends in: the chain's depth, and whether it or a chain above it
/// moves.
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
