//! Work that the screens ask for, sorted by who carries it out.

use std::path::PathBuf;
use std::sync::Arc;

use super::wish::Resume;
use crate::picture::{Picture, Source};
use crate::scene::Millis;
use crate::spider::{Suits, Table};
use crate::store::{Event, Origin, PuzzleSave, SaveId, Settings, SpiderSave, WindowSize};

#[derive(Debug)]
pub enum Effect {
    Decode(Decode),
    /// Replaces any that are still waiting.
    Thumbnails(Vec<Source>),
    Errand(Errand),
    Write(Write),
    /// Cancels the search before it.
    Solve(Option<Search>),
    Platform(Platform),
}

#[derive(Debug)]
pub enum Decode {
    /// Only the answer to the latest ticket counts.
    Open {
        ticket: u64,
        picture: Source,
        resume: Resume,
    },
    Detail(Origin),
}

/// Work that has to look through folders.
#[derive(Debug, PartialEq)]
pub enum Errand {
    /// Searches the game's folders again.
    Rescan,
    FindDropped(Vec<PathBuf>),
    /// `None` is the player's own pictures folder.
    ListFolder(Option<PathBuf>),
    ListSaves,
}

/// A change to what is stored. It has no answer.
#[derive(Debug)]
pub enum Write {
    Puzzle(Box<PuzzleSave>),
    /// What a puzzle was cut from, for its copy.
    Photo {
        id: SaveId,
        origin: Origin,
        pixels: Arc<Picture>,
    },
    DeletePuzzle(SaveId),
    DeleteGames,
    Spider(SpiderSave),
    /// Before and after.
    Settings(Box<[Settings; 2]>),
    Statistics(Suits, Event),
    Window(WindowSize),
}

#[derive(Debug)]
pub struct Search {
    pub table: Box<Table>,
    pub relaxed: bool,
    pub patience: Millis,
}

/// What only the main loop can do.
#[derive(Debug)]
pub enum Platform {
    Play(Sound),
    ToggleFullscreen,
    AllowSleep(bool),
    Quit,
}

/// When two come together, the later in this list is heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    Snap,
    Deal,
    Win,
}
