//! Remembers the picture files that failed to load, so that each is skipped until it changes.

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::picture::{PictureError, Source};
use crate::store::file_key;

/// How long a file is skipped after a failure that may be temporary, such as a timeout or a lack of
/// memory.
const SECOND_CHANCE: Duration = Duration::from_secs(60 * 60);

#[derive(Default)]
pub struct BadFiles(Mutex<HashMap<PathBuf, BadFile>>);

struct BadFile {
    error: PictureError,
    /// The file's `file_key` when it failed. The key changes if the file is edited or replaced.
    key: Option<String>,
    since: Instant,
}

impl BadFiles {
    pub fn note(&self, picture: &Source, error: &PictureError) {
        if let Source::File(path) = picture
            && *error != PictureError::Cancelled
        {
            let bad_file =
                BadFile { error: error.clone(), key: file_key(path), since: Instant::now() };
            self.0.lock().insert(path.clone(), bad_file);
        }
    }

    /// Why the picture failed to load, or `None` if it has not failed or is due another try.
    pub fn fault_of(&self, picture: &Source) -> Option<PictureError> {
        let Source::File(path) = picture else { return None };
        let all = self.0.lock();
        let BadFile { error, key, since } = all.get(path)?;
        let is_forgiven = error.may_pass() && since.elapsed() >= SECOND_CHANCE;
        (!is_forgiven && *key == file_key(path)).then(|| error.clone())
    }
}
