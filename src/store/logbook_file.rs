//! The file that holds a kiosk's logbook.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::disk::{self, MOST_TEXT_BYTES, StoreResult};
use super::formats;
use super::logbook::{Entry, Failure, Logbook};
use super::problem::Reporter;

pub struct LogbookFile {
    path: PathBuf,
    reporter: Reporter,
    /// `None` until the logbook is first needed.
    book: Option<Logbook>,
    /// False if the file could not be read, in which case it is never overwritten.
    is_readable: bool,
    has_changed: bool,
}

impl LogbookFile {
    pub fn new(data: &Path, reporter: Reporter) -> LogbookFile {
        LogbookFile {
            path: data.join("logbook.json"),
            reporter,
            book: None,
            is_readable: true,
            has_changed: false,
        }
    }

    pub fn read(&mut self) -> &mut Logbook {
        self.book.get_or_insert_with(|| {
            let found = self.reporter.or_report(on_disk(&self.path));
            self.is_readable = found.is_some();
            found.unwrap_or_default()
        })
    }

    pub fn record(&mut self, entry: Entry) {
        let boot = std::fs::read_to_string("/proc/sys/kernel/random/boot_id").unwrap_or_default();
        self.read().record(entry, jiff::ZonedDateTime::now().datetime(), boot.trim());
        self.has_changed = true;
    }

    /// Erases the last failure if its text contains any of `names`, so that the logbook does not
    /// keep the file name of a removed photo.
    pub fn forget_failure_that_names(&mut self, names: &HashSet<String>) {
        let names_one = |(_, failure): &mut (String, Failure)| matches!(failure, Failure::Error(text) if names.iter().any(|name| text.contains(name)));
        if !names.is_empty() && self.read().last_failure.take_if(names_one).is_some() {
            self.has_changed = true;
            self.write();
        }
    }

    pub fn write(&mut self) {
        let Some(book) = self.book.as_ref().filter(|_| self.has_changed && self.is_readable) else {
            return;
        };
        let write = |_lock| disk::replace(&self.path, formats::write_logbook(book).as_bytes());
        let written = disk::lock(self.path.parent().unwrap_or(&self.path)).and_then(write);
        self.has_changed = self.reporter.or_report(written).is_none();
    }
}

fn on_disk(path: &Path) -> StoreResult<Logbook> {
    let read = |bytes: Vec<u8>| formats::read_logbook(&bytes).map_err(|cause| cause.at(path));
    disk::read(path, MOST_TEXT_BYTES)?.map_or_else(|| Ok(Logbook::default()), read)
}
