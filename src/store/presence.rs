//! Tells whether another Parlour is using the same user's files.
//!
//! Each running Parlour holds a shared `flock` on the folder above its data folder. The data folder
//! itself is locked for each write. A new user has neither folder yet, so the first Parlour that they
//! run holds the lock on their home folder.

use std::fs::{File, TryLockError};
use std::path::PathBuf;

use super::places::Places;

pub struct Presence {
    /// The folders that a Parlour may have locked, in order of preference.
    folders: Vec<PathBuf>,
    held: Option<File>,
}

impl Presence {
    /// Waits while another Parlour is in `alone`.
    pub fn enter(places: &Places) -> Presence {
        let above = places.data.parent().map(PathBuf::from);
        let is_further_up =
            |home: &PathBuf| places.data.ancestors().skip(2).any(|folder| folder == home);
        let folders =
            Vec::from_iter(above.into_iter().chain(dirs::home_dir().filter(is_further_up)));
        let first = folders.iter().find_map(|folder| File::open(folder).ok());
        // A file system that has no locks is used without them.
        Presence { held: first.filter(|folder| folder.lock_shared().is_ok()), folders }
    }

    /// Does `work` while no other Parlour is running or can start. Returns `None` if one is running.
    pub fn alone<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        let _ = self.held.as_ref().map(File::unlock);
        let opened = Vec::from_iter(self.folders.iter().flat_map(File::open));
        let is_free = |folder: &File| !matches!(folder.try_lock(), Err(TryLockError::WouldBlock));
        let result = opened.iter().all(is_free).then(work);
        // A child that was started meanwhile may share these files, so closing them is not enough.
        opened.iter().for_each(|folder| drop(folder.unlock()));
        let _ = self.held.as_ref().map(File::lock_shared);
        result
    }
}
