//! Assigns an index to each fact (binary input feature) of the network. Any change here needs newly
//! trained weights.
//!
//! Facts come in families. Each family's comment lists the small numbers that select one of its
//! facts, in the same order as the sizes in its array.

/// A group of the network's binary input features ("facts"), with one feature for each combination
/// of `N` small numbers.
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

    /// Makes the next family, whose indices start where this family's end.
    const fn then<const M: usize>(&self, sizes: [usize; M]) -> Family<M> {
        Family { first: self.end(), sizes }
    }

    /// The index of the fact that these values select. A value too large for its dimension is
    /// clamped.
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
/// The number of values for how deeply a run is buried. The depth is 0 for a column's last run, 1
/// for another run in the last chain, and one more for each chain that covers the run. A chain is a
/// sequence of cards that descend by one in any suits.
const DEPTHS: usize = 6;
/// How many chains, counted from the uncovered end of a column, get a `relations::Link` in the
/// network. Deeper chains will be out of reach for a long time.
pub const CHAINS: usize = 5;
/// The ranks from ace to king, plus an imaginary rank above the king, so that every card has a rank
/// to be placed on.
pub const RANKS: usize = 14;

// Facts about a single column. They are inputs both to the neurons for the whole table and to the
// neurons for that column. A "chain" is a sequence of cards that descend by one in any suits.
/// Describes a run by how deeply it is buried, what it lies on (`Footing`), and its highest rank.
pub const HEAD: Family<3> = Family { first: 0, sizes: [DEPTHS, 4, 13] };
/// Describes a run of two or more cards by how deeply it is buried, its length, and whether it has
/// a king or an ace.
pub const LENGTH: Family<3> = HEAD.then([DEPTHS, 12, 3]);
/// Describes a run of two or more cards by how deeply it is buried, how much of its suit has been
/// seen, and its length.
pub const PROSPECT: Family<3> = LENGTH.then([4, 9, 5]);
/// Describes a run's chance of joining its own suit: the number of suits in play, how deeply the
/// run is buried, how many copies of the next higher card of its suit are unseen, and its length.
pub const OWN_PLACE: Family<4> = PROSPECT.then([3, DEPTHS, 3, 3]);
/// Describes the lowest card of a chain by how deeply it is buried, and its rank.
pub const TAIL: Family<2> = OWN_PLACE.then([DEPTHS, 13]);
/// Describes the demand for a chain's lowest card as a card to build on: how deeply it is buried,
/// and for the rank below it, `Setting::spare_places` and the number of unseen cards.
pub const TAIL_DEMAND: Family<3> = TAIL.then([DEPTHS, 7, 5]);
/// Describes the supply of cards that a chain could move onto: how deeply the chain's highest card
/// is buried, `Setting::spare_places` for its rank, and the number of unseen cards one rank higher.
pub const HEAD_SUPPLY: Family<3> = TAIL_DEMAND.then([DEPTHS, 7, 5]);
/// Describes a run that lies on a card that it does not fit: how deeply the run is buried, the
/// difference in rank, and whether the suits match or the cards beneath would fit on the run.
pub const MISFIT: Family<3> = HEAD_SUPPLY.then([DEPTHS, 9, 3]);
/// Describes a column by its numbers of face-down cards and of chains, and whether it shows no
/// king, a king only in its deepest chain, or a king that covers another chain.
pub const BLOCKING: Family<3> = MISFIT.then([6, 8, 3]);
/// Three counts: the rows left in the stock, a column's face-down cards, and its chains.
pub const DIGGING: Family<3> = BLOCKING.then([STAGES, 6, 6]);
/// Describes a column by whether it has face-down cards, its number of chains, and the number of
/// changes of suit within those chains.
pub const BREAKS: Family<3> = DIGGING.then([2, 5, 8]);
/// Describes a column by whether it has face-down cards, the rank of its deepest face-up card, and
/// its number of chains.
pub const BASE: Family<3> = BREAKS.then([2, 13, 4]);

// Facts that are inputs only to the neurons for the whole table.
/// Two counts: the suits in play, and the rows left in the stock.
pub const GAME: Family<2> = BASE.then([3, STAGES]);
/// A rank, and how many of its cards are unseen.
pub const UNSEEN: Family<2> = GAME.then([13, 9]);
/// Three counts: the rows left in the stock, the columns that are empty now, and those that are
/// empty after `Reach`'s simulated moves.
pub const GAPS: Family<3> = UNSEEN.then([STAGES, 4, 5]);
/// Whether a face-down card is about to turn up, then three counts after `Reach`'s simulated moves:
/// face-down cards uncovered, empty columns, and columns with just one chain on face-down cards.
pub const TURNS: Family<4> = GAPS.then([2, 4, 3, 3]);
/// Two counts: the moves that `Reach` simulates, and the ranks that then have an uncovered card to
/// build on.
pub const MOBILITY: Family<2> = TURNS.then([6, 10]);
/// Two counts after `Reach`'s simulated moves: the empty columns, and the ranks that some column's
/// last chain needs to move onto and that have a card to build on under just one chain.
pub const NEAR_PLACES: Family<2> = MOBILITY.then([3, 7]);
/// Two counts: the rows left in the stock, and the king-to-ace runs still to be made.
pub const PROGRESS: Family<2> = NEAR_PLACES.then([STAGES, 9]);
/// Two counts: the rows left in the stock, and the face-down cards divided by three, rounded up.
pub const HIDDEN: Family<2> = PROGRESS.then([STAGES, 16]);
/// Two counts: the empty columns after `Reach`'s simulated moves, and the ways that a run in a
/// column's last chain could continue another such run of the same suit.
pub const JOINS: Family<2> = HIDDEN.then([3, 6]);
/// Describes how nearly a whole suit lies at the ends of the columns: whether each column's last
/// one or last two chains are counted, the empty columns after `Reach`'s simulated moves, and the
/// fewest ranks that any suit lacks in the counted chains.
pub const SUIT_AT_HAND: Family<3> = JOINS.then([2, 3, 8]);
/// Three counts for a suit with at most three ranks not face up: the empty columns after `Reach`'s
/// simulated moves, the missing ranks, and the pairs of consecutive ranks not yet joined in a run.
pub const SUIT_BUILT: Family<3> = SUIT_AT_HAND.then([3, 4, 10]);
/// Describes the prospects of a card that is about to turn up, after `Reach`'s simulated moves: the
/// number of empty columns, the chance that the new card fits on an uncovered card, and the chance
/// that some column's last chain fits on the new card.
pub const LUCK: Family<3> = SUIT_BUILT.then([3, 8, 8]);
pub const TABLE_FACTS: usize = LUCK.end();

// Facts that are inputs only to the neurons for one column or one rank (a "part"). Parts have their
// own weights, so these facts reuse the indices of the table-only facts.
/// Four counts: the suits in play, the rows left in the stock, the columns that are empty now, and
/// those that are empty after `Reach`'s simulated moves.
pub const ROOM: Family<4> = BASE.then([3, STAGES, 3, 3]);
/// Two counts for a column: the chains that `Reach`'s simulated moves take off it (0 to 3), and the
/// chains that remain (0 to 4).
pub const CLEARED: Family<2> = ROOM.then([4, 5]);
/// Describes a column after `Reach`'s simulated moves: its numbers of chains and of face-down
/// cards, and how far each of its last two chains is from being able to move (`Reach::distance`).
pub const WAITING: Family<4> = CLEARED.then([5, 3, 6, 6]);
/// Describes a column after `Reach`'s simulated moves: its number of chains, then for the last
/// chain its changes of suit, its `Reach::distance`, and the number of unseen cards that it would
/// fit on.
pub const HOPE: Family<4> = WAITING.then([4, 3, 6, 6]);
/// A rank, whether any stock is left, and the number of suits in play.
pub const RANK: Family<3> = HOPE.then([RANKS, 2, 3]);
/// Two counts for a rank: the rows left in the stock, and the unseen cards of that rank.
pub const RANK_UNSEEN: Family<2> = RANK.then([STAGES, 7]);
/// Describes the demand for a rank as a card to build on: half the rows left in the stock, and for
/// the rank below it, the number of unseen cards and `Setting::spare_places`.
pub const RANK_DEMAND: Family<3> = RANK_UNSEEN.then([3, 7, 7]);
/// Describes a rank after `Reach`'s simulated moves: the number of empty columns, whether a card of
/// the rank is uncovered, whether a column's last chain needs such a card to move onto, and whether
/// a last chain changes suit at the rank.
pub const RANK_FREE: Family<4> = RANK_DEMAND.then([3, 2, 2, 2]);
/// An input to the rank of a chain's lowest card: how many chains cover the chain, how many chains
/// `Reach` moves off its column, whether a covering chain needs this rank to move onto, and how
/// hard the covering chains are to move.
pub const PLACE: Family<4> = RANK_FREE.then([CHAINS, 3, 2, 3]);
/// An input to the rank that a chain could move onto: how many chains cover the chain, whether
/// `Reach` moves it or a covering chain, what it lies on, and its number of changes of suit.
pub const SEEKER: Family<4> = PLACE.then([CHAINS, 3, 3, 3]);
/// Selects the weights that scale a column's input from the rank that one of its chains could move
/// onto: how many chains cover that chain, whether `Reach` moves it or a covering chain, and
/// whether a covering chain ends in that rank.
pub const HEAD_LINK: Family<3> = SEEKER.then([CHAINS, 3, 2]);
/// Selects the weights that scale a column's input from the lowest rank of one of its chains: how
/// many chains cover that chain, and whether `Reach` moves it or a covering chain.
pub const TAIL_LINK: Family<2> = HEAD_LINK.then([CHAINS, 3]);
pub const PART_FACTS: usize = TAIL_LINK.end();

/// The dimensions of each family of facts, in index order.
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
