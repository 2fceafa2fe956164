//! A fast hash, used to identify art in the atlas and to detect sprites that changed.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use crate::geometry::Rect;

pub fn fingerprint(value: &impl Hash) -> u64 {
    let mut hasher = FxHasher::default();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Hash for Rect {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // Hash one word at a time, because `FxHasher` mixes byte slices less thoroughly.
        for side in [self.min.x, self.min.y, self.max.x, self.max.y] {
            state.write_u32(side.to_bits());
        }
    }
}
