//! The screens' only source of randomness. It is seeded, so that a test can be replayed.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

pub type Random = Xoshiro256PlusPlus;

pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}
