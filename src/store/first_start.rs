//! Tells the packaged service's very first start from every later one.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::disk;

/// It lasts until it is spent, so a start that never gets as far as the screen does not count.
pub struct FirstStart {
    folder: PathBuf,
}

const UNSPENT: &str = "starting";
const SPENT: &str = "started";

impl FirstStart {
    /// Takes the folder in which the service keeps everything, before anything is written there.
    /// If no mark can be left, no start is the first: otherwise each would be.
    pub fn find(folder: &Path) -> Option<FirstStart> {
        let names = disk::names_in(folder);
        let is_new = folder.is_dir() && names.iter().all(|name| name == "lost+found");
        let is_first = is_new || names.iter().any(|name| name == UNSPENT);
        (is_first && disk::replace(&folder.join(UNSPENT), io::empty()).is_ok())
            .then(|| FirstStart { folder: folder.to_owned() })
    }

    pub fn spend(self) {
        // The folder could be written a moment ago.
        let _ = fs::rename(self.folder.join(UNSPENT), self.folder.join(SPENT));
        disk::sync_folder(&self.folder);
    }
}
