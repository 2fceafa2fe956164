//! The ids of saved games, and how two running instances avoid overwriting each other's saves.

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

    pub fn parse(name: &str) -> Option<SaveId> {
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

/// Maps the save ids that this instance uses to the names of files on disk.
///
/// Normally a file is named after its id. If another instance writes to a save that this one is
/// playing, the save is forked: the id moves to a new file, and the old file gets a new id.
#[derive(Clone, Default)]
pub struct Claims {
    /// Maps a save id to the id in its file's name, for the saves where a fork has made the two
    /// differ.
    moved: HashMap<SaveId, SaveId>,
    /// A hash of each save's file as this instance last read or wrote it. A different hash on disk
    /// means that another instance has written to the file.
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

    /// Points `id` at a new file name, and returns the fresh id that is given to the old file.
    pub fn fork(&mut self, id: SaveId) -> SaveId {
        let fresh = SaveId::new();
        self.moved.extend([(fresh, self.file(id)), (id, fresh)]);
        self.forget(id);
        fresh
    }
}

/// The timestamp for a new save, in milliseconds since 1970. It is always later than `newest`, even
/// when the clock is behind, as it can be on a machine with no clock battery.
pub fn time_after(newest: u64) -> u64 {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    (now.as_millis() as u64).max(newest.saturating_add(1))
}
