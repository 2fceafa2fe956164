//! Tells whether another Parlour is using the same user's files.
//!
//! Each running Parlour holds a shared `flock` on the folder above its data folder. The data folder
//! itself is locked for each write, and need not exist yet.

use std::fs::{File, TryLockError};

use super::places::Places;

pub struct Presence(Option<File>);

impl Presence {
    /// Waits while another Parlour is in `alone`.
    pub fn enter(places: &Places) -> Presence {
        let folder = places.data.parent().and_then(|folder| File::open(folder).ok());
        // A file system that has no locks is used without them.
        Presence(folder.filter(|folder| folder.lock_shared().is_ok()))
    }

    /// Does `work` while no other Parlour is running or can start. Returns `None` if one is running.
    pub fn alone<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        let Some(folder) = &self.0 else { return Some(work()) };
        let is_alone = !matches!(folder.try_lock(), Err(TryLockError::WouldBlock));
        let result = is_alone.then(work);
        // A lock that could not be made exclusive has been given up, so it is taken again either way.
        let _ = folder.lock_shared();
        result
    }
}
