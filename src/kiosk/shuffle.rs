//! Gives the pictures in a random order, with no repeat until each has had its turn.

use rand::seq::IteratorRandom;
use rustc_hash::FxHashSet;

use crate::picture::Source;
use crate::ui::random::Random;

#[derive(Default)]
pub struct Shuffle {
    shown: FxHashSet<Source>,
    last: Option<Source>,
}

impl Shuffle {
    /// Picks the next picture. `pictures` may change between calls, but must not be empty.
    pub fn next(&mut self, pictures: &[&Source], random: &mut Random) -> Source {
        if pictures.iter().all(|picture| self.shown.contains(*picture)) {
            self.shown.clear();
        }
        let is_due = |&it: &&Source| !self.shown.contains(it) && self.last.as_ref() != Some(it);
        let next = pictures.iter().copied().filter(is_due).choose(random);
        let next = next.unwrap_or(pictures[0]).clone();
        self.shown.insert(next.clone());
        self.last.insert(next).clone()
    }
}
