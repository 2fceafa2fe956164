//! A quick estimate of what the *obvious moves* would achieve. An obvious move puts a whole chain
//! (cards that descend by one in any suits) onto a card that accepts it.

use super::piles::{EMPTY, Pile, Piles};
use crate::games::cards::rules::bits::bits;
use crate::games::spider::rules::table::COLUMNS;

/// A bit for each rank that can accept a card: two to king.
const RANKS_THAT_TAKE: u16 = (1 << 14) - (1 << 2);

/// A summary of a position after simulating every move of a whole chain (cards that descend by one
/// in any suits) onto a card that accepts it.
#[derive(Default)]
pub struct Reach {
    /// The number of chains that moved.
    pub moved: usize,
    pub gaps: usize,
    /// The number of face-down cards uncovered.
    pub turned: usize,
    /// The number of columns left with just one chain over their face-down cards.
    pub nearly_turned: usize,
    /// A bit mask of the ranks that have an uncovered card to build on.
    pub places: u16,
    /// A bit mask of the ranks that the columns' last chains need to move onto.
    pub wanted: u16,
    /// Bit masks of the ranks that have a card to build on under one chain, under two, and deeper.
    pub buried: [u16; 3],
}

impl Reach {
    /// Simulates moving each chain to a card that accepts it, until none can move. The moved chains
    /// are taken off `columns`, but are not added to their target columns.
    #[inline]
    pub fn of<'a>(columns: &mut [&'a Pile; COLUMNS], piles: &'a Piles) -> Reach {
        let mut reach = Reach::default();
        let (mut free, mut waiting) = ([0u8; 16], 0u16);
        for (index, pile) in columns.iter().enumerate() {
            free[usize::from(pile.run.low & 15)] += 1;
            reach.places |= 1 << pile.run.low;
            reach.gaps += usize::from(pile.cards == 0);
            waiting |= u16::from(pile.has_face_up()) << index;
        }
        reach.places &= !1;
        loop {
            let before = reach.moved;
            let mut placed = 0;
            for (index, pile) in columns.iter().enumerate() {
                placed |= (reach.places >> (pile.chain.high + 1) & 1) << index;
            }
            for index in bits(waiting & placed) {
                let chain = columns[index].chain;
                let place = usize::from(chain.high + 1) & 15;
                // Each gap doubles the number of runs that can be moved as one.
                let unparked = (chain.joints & !reach.places).count_ones();
                if free[place] == 0 || unparked >= 1 << reach.gaps {
                    continue;
                }
                free[place] -= 1;
                reach.places ^= u16::from(free[place] == 0) << place;
                reach.moved += 1;
                let under = &piles[chain.under];
                columns[index] = under;
                if under.has_face_up() {
                    free[usize::from(under.run.low & 15)] += 1;
                    reach.places |= 1 << under.run.low;
                } else {
                    waiting ^= 1 << index;
                    reach.gaps += usize::from(chain.under == EMPTY);
                    reach.turned += usize::from(chain.under != EMPTY);
                }
            }
            if reach.moved == before {
                break;
            }
        }
        for pile in columns {
            reach.wanted |= 2 << pile.chain.high;
            reach.buried = [0, 1, 2].map(|depth| reach.buried[depth] | pile.buried_ends[depth]);
            reach.nearly_turned += usize::from((pile.chains == 1) & (pile.face_down > 0));
        }
        reach.wanted &= !2;
        reach
    }

    /// A bit mask of the ranks that, after the simulated moves, have a card to build on that is
    /// uncovered or under at most two chains.
    pub fn near(&self) -> u16 {
        self.places | self.buried[0] | self.buried[1]
    }

    /// Rates how deeply buried the nearest card is that the pile's last chain could move onto: 0 if
    /// it is uncovered, 1 to 3 if it is under one, two or more chains, and 4 if no chain ends in
    /// that rank. Returns 5 if the pile has no face-up card or the chain starts with a king.
    #[inline]
    pub fn distance(&self, pile: &Pile) -> usize {
        let place = 2 << pile.chain.high & RANKS_THAT_TAKE;
        let [one, two, deeper] = self.buried;
        let found = |ranks: u16, distance: u32| u32::from(ranks & place != 0) << distance;
        let distances = found(self.places, 0) | found(one, 1) | found(two, 2) | found(deeper, 3);
        (distances | found(RANKS_THAT_TAKE, 4) | 1 << 5).trailing_zeros() as usize
    }
}
