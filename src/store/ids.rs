//! The names of saves, and keeping two copies of the program off each other's.

use std::collections::HashMap;
use std::fmt;
use std::time::SystemTime;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SaveId(u64);

impl SaveId {
    /// A random id.
    pub fn new() -> SaveId {
        SaveId(rand::random())
    }

    pub(super) fn parse(name: &str) -> Option<SaveId> {
        u64::from_str_radix(name, 16).ok().map(SaveId).filter(|id| id.to_string() == name)
    }
}

impl Default for SaveId {
    fn default() -> SaveId {
        SaveId::new()
    }
}

impl fmt::Display for SaveId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// Which file each id stands for. They are the same until another copy writes to a save that this
/// one is playing: then the id moves to a new file, and the old file gets a new id.
#[derive(Clone, Default)]
pub struct Claims {
    moved: HashMap<SaveId, SaveId>,
    /// The fingerprint of each id's file when it was last read or written here.
    seen: HashMap<SaveId, u64>,
}

impl Claims {
    pub fn file(&self, id: SaveId) -> SaveId {
        self.moved.get(&id).copied().unwrap_or(id)
    }

    pub fn id(&self, file: SaveId) -> SaveId {
        self.moved.iter().find(|&(_, &to)| to == file).map_or(file, |(&id, _)| id)
    }

    pub fn seen(&self, id: SaveId) -> Option<u64> {
        self.seen.get(&id).copied()
    }

    pub fn see(&mut self, id: SaveId, fingerprint: u64) {
        self.seen.insert(id, fingerprint);
    }

    pub fn forget(&mut self, id: SaveId) {
        self.seen.remove(&id);
    }

    /// Returns the id that the old file now has.
    pub fn fork(&mut self, id: SaveId) -> SaveId {
        let fresh = SaveId::new();
        self.moved.extend([(fresh, self.file(id)), (id, fresh)]);
        self.forget(id);
        fresh
    }
}

/// The time to put on a save: now, or just after the newest if the clock is behind, as it is on
/// a box with no battery.
pub fn time_after(newest: u64) -> u64 {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    (now.as_millis() as u64).max(newest.saturating_add(1))
}
