//! Remembers whether the packaged service is still waiting for somebody to choose its first code.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::disk;

/// The offer lasts from one start to the next, through any power cut, until the kiosk has a code.
pub struct FirstStart {
    folder: PathBuf,
}

const UNSPENT: &str = "starting";
const SPENT: &str = "started";

impl FirstStart {
    /// Takes the folder in which the service keeps everything, before anything is written there.
    /// If no mark can be left, no code is offered, since it could not be saved either.
    pub fn find(folder: &Path) -> Option<FirstStart> {
        let names = disk::names_in(folder);
        let has = |mark: &str| names.iter().any(|name| name == mark);
        let is_new = folder.is_dir() && names.iter().all(|name| name == "lost+found");
        let is_first = is_new || (has(UNSPENT) && !has(SPENT));
        (is_first && disk::replace(&folder.join(UNSPENT), io::empty()).is_ok())
            .then(|| FirstStart { folder: folder.to_owned() })
    }

    /// Call it once the kiosk has a code. No later start offers to choose one.
    pub fn spend(self) {
        // The folder could be written a moment ago.
        let _ = fs::rename(self.folder.join(UNSPENT), self.folder.join(SPENT));
        disk::sync_folder(&self.folder);
    }
}
