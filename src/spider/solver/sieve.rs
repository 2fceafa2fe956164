//! Keeps a beam varied: no position twice, and only a few of one shape at a time.

use rustc_hash::{FxHashMap, FxHashSet};

use super::layout::Layout;
use super::piles::Piles;
use crate::spider::bits::mix;

pub struct Sieve {
    seen: FxHashSet<u64>,
    shapes: FxHashMap<u64, usize>,
    quota: usize,
    has_stock: bool,
    /// Whether it tells apart positions that differ only in the order of their columns.
    minds_order: bool,
}

impl Sieve {
    pub fn new(capacity: usize, quota: usize, minds_order: bool) -> Sieve {
        let seen = FxHashSet::with_capacity_and_hasher(capacity, Default::default());
        Sieve { seen, shapes: FxHashMap::default(), quota, has_stock: true, minds_order }
    }

    /// No position from before a deal can come again.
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

    /// A shape is the number of layers in each column. Without a quota for each, the beam fills
    /// with one good position and its trivial variations, which all fail alike.
    pub fn admits(&mut self, layout: &Layout, piles: &Piles) -> bool {
        let (mut hash, mut shape) = (0u64, 0u64);
        let turn = u32::from(self.minds_order && self.has_stock);
        for id in layout.columns {
            let pile = &piles[id];
            // The order of whole columns seldom matters, but which are deep does until the last deal.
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
