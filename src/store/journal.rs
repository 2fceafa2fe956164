//! A file of running totals, such as statistics, that is updated by recording events. The game
//! supplies the format by implementing [`Ledger`].

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::disk::{self, MOST_TEXT_BYTES, StoreResult};
use super::game_files::{DataFolder, GameFiles, Trace, TracePlace};
use super::moves::Moves;
use super::problem::{Cause, Reporter};
use crate::picture::Source;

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

    /// Calls `keeps` with the picture of each record that names one, which it may change. The records
    /// for which it returns false are dropped.
    fn retain_pictures(&mut self, _keeps: &mut dyn FnMut(&mut Source) -> bool) {}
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

    /// Reads the file in a folder whose store is not open. A damaged one counts as empty.
    pub fn read_in(folder: &Path) -> L {
        Journal::read_file(folder).unwrap_or_default()
    }

    fn on_disk(&self) -> StoreResult<L> {
        Journal::read_file(&self.folder)
    }

    fn read_file(folder: &Path) -> StoreResult<L> {
        let path = folder.join(L::FILE);
        let Some(bytes) = disk::read(&path, L::MOST_BYTES)? else { return Ok(L::default()) };
        L::decode(&bytes).map_err(|cause| cause.at(&path))
    }

    fn with_waiting(&self, mut ledger: L) -> L {
        self.waiting.iter().for_each(|event| ledger.add(event));
        ledger
    }

    /// Writes the waiting events, and passes each picture through `keeps`.
    fn rewrite(&mut self, keeps: &mut dyn FnMut(&mut Source) -> bool) -> StoreResult<()> {
        let _lock = disk::lock(&self.folder)?;
        let mut ledger = self.with_waiting(self.on_disk()?);
        ledger.retain_pictures(keeps);
        disk::replace(&self.folder.join(L::FILE), ledger.encode().as_bytes())?;
        self.waiting.clear();
        Ok(())
    }
}

impl<L: Ledger> GameFiles for Journal<L> {
    fn write(&mut self) {
        if !self.waiting.is_empty() {
            let outcome = self.rewrite(&mut |_| true);
            self.reporter.or_report(outcome);
        }
    }

    fn traces(&mut self) -> Vec<Trace> {
        let mut traces = Vec::new();
        self.with_waiting(self.on_disk().unwrap_or_default()).retain_pictures(&mut |picture| {
            let (place, picture) = (TracePlace::Record, Some(picture.clone()));
            traces.push(Trace { place, picture, copy: None, content: None });
            true
        });
        traces
    }

    fn erase(&mut self, traces: Vec<Trace>) -> StoreResult<()> {
        let gone = HashSet::<Source>::from_iter(traces.into_iter().filter_map(|it| it.picture));
        if gone.is_empty() { Ok(()) } else { self.rewrite(&mut |picture| !gone.contains(picture)) }
    }

    fn relocate(&mut self, moves: &Moves) -> StoreResult<()> {
        if self.traces().is_empty() {
            return Ok(());
        }
        self.rewrite(&mut |picture| {
            moves.picture(picture).into_iter().for_each(|moved| *picture = moved);
            true
        })
    }
}
