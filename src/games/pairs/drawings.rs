//! The drawings that cards show when there are too few pictures, or when a pair's photo has been
//! hidden or removed.

use super::rules::PAIRS;

/// The drawings' names, enough for every pair of the largest game. `pairs-NAME` is both the
/// drawing's file name in `assets/icons` and the message id of its caption.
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

/// The name of a pair's drawing. Each pair in a game gets a different drawing.
pub fn of_pair(pair: usize, seed: u64) -> String {
    let first = (seed % NAMES.len() as u64) as usize;
    format!("pairs-{}", NAMES[(first + pair) % NAMES.len()])
}
