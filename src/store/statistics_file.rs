//! The file that holds Spider's statistics.

use std::path::{Path, PathBuf};

use super::disk::{self, MOST_TEXT_BYTES, StoreResult};
use super::formats;
use super::problem::Reporter;
use super::statistics::{Event, Statistics};

/// Events wait here rather than totals, so that they add to what another copy has written.
pub struct StatisticsFile {
    folder: PathBuf,
    reporter: Reporter,
    waiting: Vec<Event>,
}

impl StatisticsFile {
    pub fn new(data: &Path, reporter: Reporter) -> StatisticsFile {
        StatisticsFile { folder: data.to_owned(), reporter, waiting: Vec::new() }
    }

    pub fn read(&self) -> Statistics {
        self.with_waiting(self.reporter.or_report(self.on_disk()).unwrap_or_default())
    }

    pub fn record(&mut self, event: Event) {
        self.waiting.push(event);
    }

    pub fn write(&mut self) {
        let write = || {
            let _lock = disk::lock(&self.folder)?;
            let json = formats::write_statistics(&self.with_waiting(self.on_disk()?));
            disk::replace(&self.path(), json.as_bytes())
        };
        if !self.waiting.is_empty() && self.reporter.or_report(write()).is_some() {
            self.waiting.clear();
        }
    }

    fn path(&self) -> PathBuf {
        self.folder.join("statistics.json")
    }

    fn on_disk(&self) -> StoreResult<Statistics> {
        let path = self.path();
        let Some(bytes) = disk::read(&path, MOST_TEXT_BYTES)? else {
            return Ok(Statistics::default());
        };
        formats::read_statistics(&bytes).map_err(|cause| cause.at(&path))
    }

    fn with_waiting(&self, mut statistics: Statistics) -> Statistics {
        self.waiting.iter().for_each(|&event| statistics.record(event));
        statistics
    }
}
