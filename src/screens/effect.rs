//! Work that the screens ask of the platform, and what comes back.

use std::path::PathBuf;

use crate::picture::{Found, Picture, PictureError, Source};
use crate::puzzle::{Grid, Puzzle, Style};
use crate::scene::Millis;
use crate::spider::{Suits, Table, Verdict};
use crate::store::{Event, PuzzleSave, PuzzleSummary, SaveId, Settings, SpiderSave, StoreProblem};

#[derive(Debug)]
pub enum Effect {
    /// Only the answer to the latest ticket counts.
    Open { ticket: u64, picture: Source, resume: Resume },
    LoadDetail(Source),
    /// Replaces any that are still waiting.
    LoadThumbnails(Vec<Source>),
    /// Searches the game's folders again.
    Rescan,
    FindDropped(Vec<PathBuf>),
    /// `None` is the player's own pictures folder.
    ListFolder(Option<PathBuf>),
    ListSaves,
    SavePuzzle(PuzzleSave),
    DeletePuzzle(SaveId),
    SaveSpider(SpiderSave),
    DiscardGames,
    ChangeSettings(Box<[Settings; 2]>),
    Record(Suits, Event),
    /// Cancels the search before it.
    Solve { table: Table, relaxed: bool, patience: Millis },
    StopSolving,
    Play(Sound),
    ToggleFullscreen,
    AllowSleep(bool),
    Quit,
    /// None of the pictures named can be played.
    GiveUp,
}

#[derive(Debug)]
pub enum Outcome {
    Opened { ticket: u64, picture: Source, result: Result<Box<Opened>, PictureError> },
    Detail(Source, Picture),
    Thumbnail { picture: Source, caption: Option<String>, result: Result<Picture, PictureError> },
    Rescanned(Vec<Source>),
    Dropped(Found),
    Listed(Listing),
    Saves(Vec<PuzzleSummary>),
    Solved { table: Table, relaxed: bool, verdict: Verdict },
    StoreProblem(StoreProblem),
}

#[derive(Debug)]
pub struct Opened {
    pub picture: Picture,
    /// Where the picture was really read, which for a save is its own copy.
    pub pixels: Source,
    pub caption: Option<String>,
    pub save: Option<PuzzleSave>,
}

/// One folder's own contents.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub folder: PathBuf,
    pub folders: Vec<PathBuf>,
    pub pictures: Vec<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Resume {
    No,
    This(SaveId),
    /// The picture's latest unfinished puzzle that fits.
    Fitting(Wish),
}

/// What the command line says of a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wish {
    pub style: Option<Style>,
    pub count: Option<Count>,
    pub seed: Option<u64>,
    pub broken: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Count {
    About(usize),
    Exactly(Grid),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Snap,
    Deal,
    Win,
}

impl Count {
    pub fn grid(self, picture: [u32; 2]) -> Grid {
        match self {
            Count::About(pieces) => Grid::about(pieces, picture),
            Count::Exactly(grid) => grid,
        }
    }
}

impl Wish {
    pub fn fits(self, puzzle: &Puzzle) -> bool {
        let recipe = puzzle.recipe();
        self.style.is_none_or(|style| style == recipe.style)
            && self.seed.is_none_or(|seed| seed == recipe.seed)
            && self.count.is_none_or(|count| count.grid(puzzle.picture_size()) == recipe.grid)
    }
}
