//! The puzzle's interface to the store: the writes that screens can request, and the queries that
//! background jobs can make.

use std::sync::Arc;

use super::files::Puzzles;
use super::formats;
use super::save::{PuzzleSave, PuzzleSummary};
use super::shelf::{Finished, ShelfRecords};
use crate::picture::{Picture, Source};
use crate::store::{
    AllGameFiles, Cause, Change, GameFiles, Journal, Ledger, Origin, SaveId, Store,
};

impl Change for PuzzleSave {
    fn queue(self: Box<Self>, files: &mut AllGameFiles) {
        files.get::<Puzzles>().queue(self.id, Some(*self));
    }

    fn saved_game(&self) -> Option<SaveId> {
        Some(self.id)
    }
}

/// The photo that a puzzle was cut from. The store makes a copy of it once the puzzle is saved.
#[derive(Debug)]
pub struct PuzzlePhoto {
    pub id: SaveId,
    pub origin: Origin,
    pub pixels: Arc<Picture>,
}

impl Change for PuzzlePhoto {
    fn queue(self: Box<Self>, files: &mut AllGameFiles) {
        files.get::<Puzzles>().offer_photo(self.id, self.origin, self.pixels);
    }
}

#[derive(Debug)]
pub struct DeletePuzzle(pub SaveId);

impl Change for DeletePuzzle {
    fn queue(self: Box<Self>, files: &mut AllGameFiles) {
        files.get::<Puzzles>().queue(self.0, None);
    }
}

/// Adds the record to the shelf, which is the list of finished puzzles.
impl Change for Finished {
    fn queue(self: Box<Self>, files: &mut AllGameFiles) {
        let record = Finished { picture: self.picture.absolute(), ..*self };
        files.get::<Journal<ShelfRecords>>().record(record);
    }
}

impl Ledger for ShelfRecords {
    type Event = Finished;

    const FILE: &str = "shelf.json";
    /// Large enough for the maximum number of records, each with the longest possible path.
    const MOST_BYTES: u64 = 64 << 20;

    fn add(&mut self, record: &Finished) {
        self.put_first(record);
    }

    fn encode(&self) -> String {
        formats::write_shelf(&self.0)
    }

    fn decode(bytes: &[u8]) -> Result<ShelfRecords, Cause> {
        formats::read_shelf(bytes).map(ShelfRecords)
    }

    fn retain_pictures(&mut self, keeps: &mut dyn FnMut(&mut Source) -> bool) {
        self.0.retain_mut(|record| keeps(&mut record.picture));
    }
}

impl Store {
    /// Summaries of all the saved puzzles, newest first.
    pub fn puzzles(&self) -> Vec<PuzzleSummary> {
        self.ask_files(Puzzles::list)
    }

    pub fn open_puzzle(&self, id: SaveId) -> Option<PuzzleSave> {
        self.ask_files(move |puzzles: &mut Puzzles| puzzles.open(id))
    }

    /// The records of finished puzzles, newest first.
    pub fn shelf(&self) -> Vec<Finished> {
        self.ledger::<ShelfRecords>().0
    }

    /// The stored copy of a puzzle's photo, or `None` if there is none. Waits for any copying that
    /// is in progress.
    pub fn copy_of(&self, origin: &Origin) -> Option<Source> {
        let name = origin.copy_name()?.to_owned();
        self.ask_files(move |puzzles: &mut Puzzles| {
            puzzles.finish();
            puzzles.copy(&name)
        })
    }
}
