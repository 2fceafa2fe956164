//! A file of running totals, such as statistics, that is updated by recording events. The game
//! supplies the format by implementing [`Ledger`].

use std::path::PathBuf;

use super::disk::{self, MOST_TEXT_BYTES, StoreResult};
use super::game_files::{DataFolder, GameFiles};
use super::problem::{Cause, Reporter};

/// The totals that a [`Journal`] stores, with how to add an event to them and how to encode them.
pub trait Ledger: Default + Send + 'static {
    type Event: Send;

    /// The file's name.
    const FILE: &str;
    /// A larger file counts as damaged.
    const MOST_BYTES: u64 = MOST_TEXT_BYTES;

    fn add(&mut self, event: &Self::Event);

    fn encode(&self) -> String;

    /// Reads a file of any version that has been released.
    fn decode(bytes: &[u8]) -> Result<Self, Cause>;
}

/// Keeps a [`Ledger`] in a file. It queues events instead of totals, and reads the file again
/// before each write, so that the events are added to whatever another running instance has
/// written.
pub struct Journal<L: Ledger> {
    folder: PathBuf,
    reporter: Reporter,
    waiting: Vec<L::Event>,
}

impl<L: Ledger> Journal<L> {
    pub fn new(data: &DataFolder) -> Journal<L> {
        Journal { folder: data.path.clone(), reporter: data.reporter.clone(), waiting: Vec::new() }
    }

    pub fn read(&self) -> L {
        self.with_waiting(self.reporter.or_report(self.on_disk()).unwrap_or_default())
    }

    pub fn record(&mut self, event: L::Event) {
        self.waiting.push(event);
    }

    fn on_disk(&self) -> StoreResult<L> {
        let path = self.folder.join(L::FILE);
        let Some(bytes) = disk::read(&path, L::MOST_BYTES)? else { return Ok(L::default()) };
        L::decode(&bytes).map_err(|cause| cause.at(&path))
    }

    fn with_waiting(&self, mut ledger: L) -> L {
        self.waiting.iter().for_each(|event| ledger.add(event));
        ledger
    }
}

impl<L: Ledger> GameFiles for Journal<L> {
    fn write(&mut self) {
        let write = || {
            let _lock = disk::lock(&self.folder)?;
            let text = self.with_waiting(self.on_disk()?).encode();
            disk::replace(&self.folder.join(L::FILE), text.as_bytes())
        };
        if !self.waiting.is_empty() && self.reporter.or_report(write()).is_some() {
            self.waiting.clear();
        }
    }
}
