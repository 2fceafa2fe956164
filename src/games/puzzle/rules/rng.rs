//! Random numbers that are the same for a seed on every machine and in every release.
//!
//! Only the generator's raw output is used, because the `rand` crate's range and shuffle algorithms
//! may change between versions.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub struct SeededRng(Xoshiro256PlusPlus);

impl SeededRng {
    /// Creates a generator. Different `purpose` values give independent streams from the same seed.
    pub fn new(seed: u64, purpose: [usize; 3]) -> SeededRng {
        let stir = |state: u64, word: usize| {
            Xoshiro256PlusPlus::seed_from_u64(state).next_u64() ^ word as u64
        };
        SeededRng(Xoshiro256PlusPlus::seed_from_u64(purpose.into_iter().fold(seed, stir)))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (((self.0.next_u64() >> 32) * limit as u64) >> 32) as usize
    }

    /// An integer from `low` to `high` inclusive, or `low` if that range is empty.
    pub fn whole(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low).max(0) as usize + 1) as i32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * (self.below(1 << 16) as f32 / 65_536.0)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for size in (2..=items.len()).rev() {
            items.swap(size - 1, self.below(size));
        }
    }
}
