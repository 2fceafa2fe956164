//! Work that the screens ask of the platform, and what comes back.

use std::path::PathBuf;

use crate::picture::{Found, Listing, Picture, PictureError, Source, printable};
use crate::puzzle::{Grid, Puzzle, Style};
use crate::scene::Millis;
use crate::spider::{Suits, Table, Verdict};
use crate::store::{Event, PuzzleSave, PuzzleSummary, SaveId, Settings, SpiderSave, StoreProblem};

#[derive(Debug)]
pub enum Effect {
    /// Only the answer to the latest ticket counts.
    Open {
        ticket: u64,
        picture: Source,
        resume: Resume,
    },
    LoadDetail(Source),
    /// Replaces any that are still waiting.
    LoadThumbnails(Vec<Source>),
    LoadThumbnail(Source),
    /// Searches the game's folders again.
    Rescan,
    FindDropped(Vec<PathBuf>),
    /// `None` is the player's own pictures folder.
    ListFolder(Option<PathBuf>),
    ListSaves,
    SavePuzzle(PuzzleSave),
    /// A new puzzle was cut from the picture that came with a saved one.
    Recut {
        new: SaveId,
        original: SaveId,
    },
    DeletePuzzle(SaveId),
    SaveSpider(SpiderSave),
    DiscardGames,
    ChangeSettings(Box<[Settings; 2]>),
    Record(Suits, Event),
    /// Cancels the search before it.
    Solve {
        table: Table,
        relaxed: bool,
        patience: Millis,
    },
    StopSolving,
    Play(Sound),
    ToggleFullscreen,
    AllowSleep(bool),
    Quit,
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
    Solved { table: Box<Table>, relaxed: bool, verdict: Verdict },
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

/// When two come together, the later in this list is heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    Snap,
    Deal,
    Win,
}

impl Effect {
    /// Split into pieces of work that each have one outcome.
    pub fn one_by_one(self) -> Vec<Effect> {
        match self {
            Effect::LoadThumbnails(pictures) => {
                pictures.into_iter().map(Effect::LoadThumbnail).collect()
            }
            effect => vec![effect],
        }
    }
}

impl Outcome {
    /// What went wrong, as lines for the log.
    pub fn problems(&self) -> Vec<String> {
        match self {
            Outcome::Opened { picture, result: Err(error), .. }
            | Outcome::Thumbnail { picture, result: Err(error), .. } => {
                vec![format!("{}: {error}", picture.path())]
            }
            Outcome::Dropped(found) => found
                .problems
                .iter()
                .map(|(path, error)| format!("{}: {error}", printable(path)))
                .collect(),
            Outcome::StoreProblem(problem) => vec![problem.to_string()],
            _ => Vec::new(),
        }
    }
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
