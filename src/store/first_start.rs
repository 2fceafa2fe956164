//! Remembers whether a newly installed kiosk service is still waiting for somebody to choose its
//! first staff code.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::disk;

/// The offer to choose a kiosk's first staff code. A marker file keeps the offer open across
/// restarts and power cuts, until the kiosk has a code.
pub struct FirstStart {
    folder: PathBuf,
}

const OPEN_MARKER: &str = "starting";
const CLOSED_MARKER: &str = "started";

impl FirstStart {
    /// Returns `Some` if the offer is open. `folder` is the service's state folder. Call this
    /// before anything is written there, because an empty folder is the sign of a first start.
    ///
    /// If the marker cannot be written, no offer is made, since a code could not be saved either.
    pub fn find(folder: &Path) -> Option<FirstStart> {
        let names = disk::names_in(folder);
        let has = |mark: &str| names.iter().any(|name| name == mark);
        let is_new = folder.is_dir() && names.iter().all(|name| name == "lost+found");
        let is_first = is_new || (has(OPEN_MARKER) && !has(CLOSED_MARKER));
        (is_first && disk::replace(&folder.join(OPEN_MARKER), io::empty()).is_ok())
            .then(|| FirstStart { folder: folder.to_owned() })
    }

    /// Closes the offer for good. Call this once the kiosk has a code.
    pub fn spend(self) {
        // Failure is unlikely, because `find` has just written to this folder.
        let _ = fs::rename(self.folder.join(OPEN_MARKER), self.folder.join(CLOSED_MARKER));
        disk::sync_folder(&self.folder);
    }
}
