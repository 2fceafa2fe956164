//! The file that holds the shelf of finished puzzles.

use std::path::{Path, PathBuf};

use super::disk::{self, StoreResult};
use super::formats;
use super::problem::Reporter;
use super::shelf::Finished;

const MOST_RECORDS: usize = 2000;
/// Enough for as many of the longest paths.
const MOST_BYTES: u64 = 64 << 20;

/// New records wait here, so that they add to what another copy has written.
pub struct ShelfFile {
    path: PathBuf,
    folder: PathBuf,
    reporter: Reporter,
    waiting: Vec<Finished>,
}

impl ShelfFile {
    pub fn new(data: &Path, reporter: Reporter) -> ShelfFile {
        let (path, folder) = (data.join("shelf.json"), data.to_owned());
        ShelfFile { path, folder, reporter, waiting: Vec::new() }
    }

    /// Newest first.
    pub fn read(&self) -> Vec<Finished> {
        self.with_waiting(self.reporter.or_report(self.on_disk()).unwrap_or_default())
    }

    pub fn record(&mut self, finished: Finished) {
        self.waiting.push(Finished { picture: finished.picture.absolute(), ..finished });
    }

    pub fn write(&mut self) {
        let write = || {
            let _lock = disk::lock(&self.folder)?;
            let json = formats::write_shelf(&self.with_waiting(self.on_disk()?));
            disk::replace(&self.path, json.as_bytes())
        };
        if !self.waiting.is_empty() && self.reporter.or_report(write()).is_some() {
            self.waiting.clear();
        }
    }

    fn on_disk(&self) -> StoreResult<Vec<Finished>> {
        let Some(bytes) = disk::read(&self.path, MOST_BYTES)? else { return Ok(Vec::new()) };
        formats::read_shelf(&bytes).map_err(|cause| cause.at(&self.path))
    }

    /// A game whose last move is undone and made again keeps its first record.
    fn with_waiting(&self, mut shelf: Vec<Finished>) -> Vec<Finished> {
        for new in &self.waiting {
            if shelf.iter().all(|old| (old.id, old.started) != (new.id, new.started)) {
                shelf.insert(0, new.clone());
            }
        }
        shelf.truncate(MOST_RECORDS);
        shelf
    }
}
