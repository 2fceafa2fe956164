//! The drawings that cards show when there are too few pictures, or when a pair's photo has been
//! hidden or removed.

use super::rules::PAIRS;

/// There is one for each pair of the largest game. A drawing's file in `assets/icons` and its text
/// are both called `pairs-NAME`.
const NAMES: [&str; *PAIRS.end()] = [
    "apple",
    "sun",
    "fish",
    "house",
    "star",
    "flower",
    "boat",
    "heart",
    "tree",
    "butterfly",
    "moon",
    "umbrella",
    "mushroom",
    "key",
    "balloon",
    "cherries",
    "bell",
    "kite",
];

/// The name of a pair's drawing. No two pairs of one game have the same.
pub fn of_pair(pair: usize, seed: u64) -> String {
    let first = (seed % NAMES.len() as u64) as usize;
    format!("pairs-{}", NAMES[(first + pair) % NAMES.len()])
}
