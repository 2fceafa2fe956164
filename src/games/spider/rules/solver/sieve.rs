//! Keeps a beam search varied, by rejecting repeated positions and limiting how many positions have
//! the same column depths (the same "shape").

use rustc_hash::{FxHashMap, FxHashSet};

use super::layout::Layout;
use super::piles::Piles;
use crate::games::cards::rules::bits::mix;

pub struct Sieve {
    seen: FxHashSet<u64>,
    shapes: FxHashMap<u64, usize>,
    /// The most positions of one shape that a layer of the beam may hold.
    quota: usize,
    has_stock: bool,
    /// Whether positions that differ only in the order of their columns count as different while
    /// there is stock left.
    column_order_matters: bool,
}

impl Sieve {
    pub fn new(capacity: usize, quota: usize, column_order_matters: bool) -> Sieve {
        let seen = FxHashSet::with_capacity_and_hasher(capacity, Default::default());
        Sieve { seen, shapes: FxHashMap::default(), quota, has_stock: true, column_order_matters }
    }

    /// Forgets the positions seen so far, because none of them can recur after a deal.
    pub fn start_stage(&mut self, has_stock: bool) {
        self.seen.clear();
        self.shapes.clear();
        self.has_stock = has_stock;
    }

    pub fn start_layer(&mut self) {
        self.shapes.clear();
    }

    pub fn admitted(&self) -> usize {
        self.seen.len()
    }

    /// Returns true, and records the position, if it is new and its shape is under the quota.
    ///
    /// A position's shape is the depth (`Pile::layers`) of each column. Without the quota, the beam
    /// fills with trivial variations of one good position, which all fail in the same way.
    pub fn admits(&mut self, layout: &Layout, piles: &Piles) -> bool {
        let (mut hash, mut shape) = (0u64, 0u64);
        let turn = u32::from(self.column_order_matters && self.has_stock);
        for id in layout.columns {
            let pile = &piles[id];
            // The hash usually ignores the order of the columns, which seldom matters. The shape
            // keeps the order while there is stock, because each column is dealt a different card.
            hash = hash.rotate_left(turn).wrapping_add(pile.hash);
            let layers = u64::from(pile.layers);
            shape = if self.has_stock {
                shape.rotate_left(6) ^ layers
            } else {
                shape.wrapping_add(mix(layers))
            };
        }
        let alike = self.shapes.entry(shape).or_default();
        let admitted = *alike < self.quota && self.seen.insert(hash);
        *alike += usize::from(admitted);
        admitted
    }
}
