//! Saves and deletions that are not on disk yet.

use super::ids::SaveId;

/// The queue of unwritten changes, oldest first. An entry of `None` deletes the save.
pub struct Waiting<T>(Vec<(SaveId, Option<T>)>);

impl<T> Waiting<T> {
    /// The most unwritten games to keep in memory while writes are failing. The oldest are dropped.
    const MOST_HELD: usize = 16;

    pub fn put(&mut self, id: SaveId, save: Option<T>) {
        self.0.retain(|entry| entry.0 != id);
        self.0.push((id, save));
    }

    /// `None` if nothing is queued for the id, and `Some(None)` if its deletion is queued.
    pub fn get(&self, id: SaveId) -> Option<Option<&T>> {
        self.0.iter().find(|entry| entry.0 == id).map(|entry| entry.1.as_ref())
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &T> {
        self.0.iter().rev().filter_map(|entry| entry.1.as_ref())
    }

    /// Calls `write` for each entry. Entries for which it returns false stay queued for a retry.
    pub fn write_with(&mut self, mut write: impl FnMut(SaveId, Option<&T>) -> bool) {
        // Deletions go last, since a new puzzle may take over the picture of a deleted one.
        self.0.sort_by_key(|(_, save)| save.is_none());
        self.0.retain(|(id, save)| !write(*id, save.as_ref()));
        let mut held = self.newest_first().count();
        self.0.retain(|(_, save)| {
            let excess = save.is_some() && held > Self::MOST_HELD;
            held -= usize::from(excess);
            !excess
        });
    }
}

impl<T> Default for Waiting<T> {
    fn default() -> Self {
        Waiting(Vec::new())
    }
}
