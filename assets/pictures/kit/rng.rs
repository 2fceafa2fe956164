//! Seeded random numbers. Only the generator's raw output is used, so that upgrading `rand` does
//! not change the pictures.

use rand::{Rng as _, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::cell::RefCell;

/// A seeded random number generator. Its methods take `&self`, so that they can be called in the
/// arguments of a `&mut Brush` method.
pub struct Rng(RefCell<Xoshiro256PlusPlus>);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(RefCell::new(Xoshiro256PlusPlus::seed_from_u64(seed)))
    }

    pub fn range(&self, low: f32, high: f32) -> f32 {
        let unit = (self.0.borrow_mut().next_u64() >> 40) as f32 / (1 << 24) as f32;
        low + (high - low) * unit
    }

    pub fn jitter(&self, reach: f32) -> f32 {
        self.range(-reach, reach)
    }

    pub fn chance(&self, odds: f32) -> bool {
        self.range(0., 1.) < odds
    }

    pub fn below(&self, count: usize) -> usize {
        (self.0.borrow_mut().next_u64() % count as u64) as usize
    }

    pub fn pick<T: Copy>(&self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}
