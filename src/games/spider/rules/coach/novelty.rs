//! Counts how often a search has expanded positions with each trait (a coarse feature, such as a
//! column's last run), so that it can prefer positions with a rare trait. Otherwise the search
//! would dwell on variations of the best-looking position, and miss long detours that finish a run.

use super::piles::{EMPTY, Layout, Piles};
use crate::games::cards::rules::bits::mix;
use crate::games::spider::rules::table::COLUMNS;

const SLOTS: usize = 1 << 13;

pub struct Novelty {
    /// The count for each trait, indexed by its hash. A collision only makes two traits seem a
    /// little more familiar.
    counts: Box<[u16; SLOTS]>,
}

/// A position's traits, as indices into `Novelty::counts`. There are three kinds: how far each
/// column has been dug into, each column's last run, and the position's `shape`.
pub struct Traits([[u16; COLUMNS]; 2], u16);

impl Traits {
    #[inline]
    pub fn of(piles: &Piles, layout: &Layout, shape: u64) -> Traits {
        // A gap opens up different moves, so traits are counted separately with and without one.
        let gap = u32::from(layout.contains(&EMPTY));
        let slot = |kind: u32, name: u32| {
            ((name << 3 | kind << 1 | gap).wrapping_mul(0x9e37_79b1) >> (32 - SLOTS.ilog2())) as u16
        };
        let mut columns = [[0; COLUMNS]; 2];
        for (index, &id) in layout.iter().enumerate() {
            let (chain, run) = (piles[id].chain, piles[id].run);
            columns[0][index] = slot(0, chain.under << 4 | u32::from(chain.high));
            columns[1][index] = slot(1, u32::from_le_bytes([run.suit as u8, run.high, run.low, 0]));
        }
        Traits(columns, slot(2, shape as u32))
    }
}

impl Novelty {
    pub fn new() -> Novelty {
        Novelty { counts: Box::new([0; SLOTS]) }
    }

    pub fn forget(&mut self) {
        self.counts.fill(0);
    }

    pub fn count(&mut self, Traits(columns, shape): &Traits) {
        for &slot in columns.as_flattened().iter().chain([shape]) {
            let count = &mut self.counts[usize::from(slot)];
            *count = count.saturating_add(1);
        }
    }

    /// How familiar a position is: the sum, over the three kinds of trait, of log2(1 + count) for
    /// the position's rarest trait of that kind.
    #[inline]
    pub fn familiarity(&self, Traits(columns, shape): &Traits) -> f32 {
        let count = |slot: u16| self.counts[usize::from(slot) % SLOTS];
        let mut product = f32::from(count(*shape)) + 1.0;
        for slots in columns {
            product *=
                f32::from(slots.iter().fold(u16::MAX, |it, &slot| it.min(count(slot)))) + 1.0;
        }
        // A float's bit pattern approximates its base-2 logarithm, and is the same on every
        // machine.
        let bits = product.to_bits() - 1f32.to_bits();
        bits as f32 / (1 << 23) as f32
    }
}

/// Hashes each column's number of face-down cards, its number of chains (descending sequences) and
/// the highest rank of its last chain. The hash ignores suits and the order of the columns.
pub fn shape(piles: &Piles, layout: &Layout) -> u64 {
    let depths = layout.iter().map(|&id| {
        let pile = &piles[id];
        mix(u64::from_le_bytes([pile.face_down, pile.chains, pile.chain.high, 0, 0, 0, 0, 0]))
    });
    depths.fold(0, u64::wrapping_add)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::spider::rules::coach::Sight;
    use crate::games::spider::rules::testing::table;

    #[test]
    fn a_position_grows_familiar_but_less_so_one_that_shows_a_new_run() {
        let mut piles = Piles::default();
        let [often, resuited] = [["2D | 6S 5S", "6H 5H"], ["2D | 6S 5H", "6H 5S"]].map(|columns| {
            let layout = piles.start(Sight::of(&table(&columns, "")).columns());
            Traits::of(&piles, &layout, shape(&piles, &layout))
        });
        let mut novelty = Novelty::new();
        (0..3).for_each(|_| novelty.count(&often));
        assert_eq!((novelty.familiarity(&often), novelty.familiarity(&resuited)), (6.0, 4.0));
        novelty.forget();
        assert_eq!(novelty.familiarity(&often), 0.0);
    }
}
