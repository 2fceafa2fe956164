//! A change to what is stored, as it travels from the screens to the store's thread.

use std::sync::Arc;

use super::ids::SaveId;
use super::logbook::Entry;
use super::origin::Origin;
use super::puzzle_save::PuzzleSave;
use super::settings::Settings;
use super::shelf::Finished;
use super::spider_save::SpiderSave;
use super::statistics::Event;
use super::window_size::WindowSize;
use crate::picture::Picture;

#[derive(Debug)]
pub enum Write {
    Puzzle(Box<PuzzleSave>),
    /// What a puzzle was cut from. Once the puzzle is saved, that is what its copy will show.
    Photo {
        id: SaveId,
        origin: Origin,
        pixels: Arc<Picture>,
    },
    DeletePuzzle(SaveId),
    Shelve(Finished),
    /// Deletes every game saved so far, and none that is saved later.
    DeleteGames,
    Spider(SpiderSave),
    Settings(Box<SettingsChange>),
    /// What staff have chosen, for every visitor.
    StaffSettings(Box<SettingsChange>),
    Log(Entry),
    Statistics(Event),
    Window(WindowSize),
}

/// Only the keys that differ are written, over what the file holds by then.
#[derive(Debug)]
pub struct SettingsChange {
    pub before: Settings,
    pub after: Settings,
}

impl Write {
    /// Whether both save the same game, which makes the earlier one needless.
    pub(super) fn replaces(&self, earlier: &Write) -> bool {
        match (self, earlier) {
            (Write::Puzzle(save), Write::Puzzle(earlier)) => save.id == earlier.id,
            (Write::Spider(save), Write::Spider(earlier)) => save.id == earlier.id,
            _ => false,
        }
    }
}
