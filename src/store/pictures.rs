//! Copies of the pictures of saved puzzles, so that a puzzle outlives its photo.
//!
//! A puzzle's folder names its copy with an empty file, which can be understood even when the
//! puzzle is damaged or from a newer release.

use std::collections::HashSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use super::disk::{self, StoreResult};
use super::problem::Reporter;

const MARK: &str = "picture-";

pub struct Pictures {
    folder: PathBuf,
    reporter: Reporter,
    /// A large photo takes seconds to copy to an SD card, and moves must not wait for it.
    copying: Vec<JoinHandle<()>>,
    /// The last copy started. It is not tried at every move, which would wear a nearly full disk.
    tried: Option<String>,
}

/// The name of the copy that a puzzle's folder asks for.
pub fn key_in(puzzle: &Path) -> Option<String> {
    disk::names_in(puzzle).iter().find_map(|name| Some(name.strip_prefix(MARK)?.to_owned()))
}

pub fn mark(puzzle: &Path, key: &str) -> StoreResult<()> {
    disk::replace(&puzzle.join(format!("{MARK}{key}")), std::io::empty())
}

/// Whether a puzzle's folder holds only what a first save leaves when it is cut short.
pub fn is_only_marked(puzzle: &Path) -> bool {
    let names = disk::names_in(puzzle);
    !names.is_empty() && names.iter().all(|name| name.starts_with(MARK) || name == disk::DRAFT)
}

impl Pictures {
    pub fn new(data: &Path, reporter: Reporter) -> Pictures {
        Pictures { folder: data.join("pictures"), reporter, copying: Vec::new(), tried: None }
    }

    pub fn copy(&self, key: &str) -> Option<PathBuf> {
        Some(self.folder.join(key)).filter(|path| path.is_file())
    }

    /// The name for a copy of this file as it is now.
    pub fn key_for(&self, picture: &Path) -> Option<String> {
        match picture.strip_prefix(&self.folder) {
            Ok(key) => key.to_str().map(str::to_owned),
            Err(_) => disk::file_key(picture),
        }
    }

    /// Starts the copy, unless it exists or the picture has changed since it was named `key`.
    pub fn keep(&mut self, key: &str, picture: &Path) {
        let settled = self.tried.as_deref() == Some(key) || self.copy(key).is_some();
        if settled || self.key_for(picture).as_deref() != Some(key) {
            return;
        }
        let Ok(original) = File::open(picture) else { return };
        let (folder, reporter) = (self.folder.clone(), self.reporter.clone());
        let path = folder.join(key);
        let copy = move || {
            let _lock = disk::lock(&folder)?;
            if path.exists() { Ok(()) } else { disk::replace(&path, original) }
        };
        let thread = thread::Builder::new().spawn(move || reporter.or_report(copy()).unwrap_or(()));
        self.copying.retain(|thread| !thread.is_finished());
        self.copying.extend(thread);
        self.tried = Some(key.to_owned());
    }

    pub fn finish(&mut self) {
        self.copying.drain(..).for_each(|thread| drop(thread.join()));
    }

    /// Removes the copies that none of these puzzles' folders asks for.
    pub fn sweep(&mut self, puzzles: impl Iterator<Item = PathBuf>) {
        self.finish();
        self.tried = None;
        let mut unused: HashSet<String> = disk::names_in(&self.folder).into_iter().collect();
        unused.retain(|name| name != disk::DRAFT);
        for puzzle in puzzles {
            // A folder that cannot be read might ask for any of them.
            if puzzle.is_dir() && fs::read_dir(&puzzle).is_err() {
                return;
            }
            key_in(&puzzle).map(|key| unused.remove(&key));
        }
        unused.iter().for_each(|name| drop(fs::remove_file(self.folder.join(name))));
    }
}
