//! The data in a saved puzzle, and the summaries of it.

use crate::games::puzzle::rules::{Part, Puzzle, Recipe};
use crate::geometry::TableRect;
use crate::picture::Source;
use crate::store::SaveId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleSave {
    pub id: SaveId,
    pub picture: Source,
    pub puzzle: Puzzle,
    /// Milliseconds of play.
    pub clock: u64,
    pub view: SavedView,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedView {
    /// The part of the table in view.
    pub ground: TableRect,
    /// The part of the board that is shown in the floating reference picture (the "box picture").
    /// Empty means the whole board.
    pub box_ground: TableRect,
    pub grid: bool,
    pub ghost: bool,
    /// The tray that is open.
    pub tray: Option<u8>,
    /// The name of each tray. An unnamed tray has an empty string.
    pub tray_names: Vec<String>,
    /// Whether the picture is hidden until the puzzle is finished.
    pub mystery: bool,
    /// How many pieces hints have placed since the picture was last broken into pieces.
    pub hints: usize,
}

/// What a list of saved puzzles needs, which can be read without loading the pieces.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleSummary {
    pub id: SaveId,
    /// The original picture, with its path made absolute.
    pub picture: Source,
    /// Where to load the picture from: the stored copy if there is one, or else the original.
    pub copy: Source,
    /// The file name that the photo's stored copy has or will have. A kiosk makes no copies, so on
    /// a kiosk this may instead be the photo's length and hash, from `Content::name`.
    pub copy_name: Option<String>,
    pub recipe: Recipe,
    pub pieces: usize,
    pub picture_size: [u32; 2],
    /// Whether the puzzle is cut from only part of its picture.
    pub is_part: bool,
    pub is_mystery: bool,
    /// The fraction of the puzzle that is done, from 0 to 1.
    pub progress: f64,
    pub finished: bool,
    /// When the puzzle was saved, in milliseconds since 1970. `u64::MAX` if it is not yet on disk.
    pub saved: u64,
}

/// The summary of the whole puzzle that starts each page of its save. See `pages`.
pub struct PageHead {
    /// Milliseconds since 1970.
    pub saved: u64,
    /// The original picture, with its path made absolute.
    pub picture: Source,
    pub picture_size: [u32; 2],
    pub part: Part,
    pub recipe: Recipe,
    pub pieces: usize,
    pub progress: f64,
    pub finished: bool,
    pub clock: u64,
    pub view: SavedView,
}

impl PageHead {
    pub fn of(save: &PuzzleSave, saved: u64) -> PageHead {
        let puzzle = &save.puzzle;
        let progress = match puzzle.is_broken() {
            false => f64::from(puzzle.is_finished()),
            true => puzzle.share_done(),
        };
        PageHead {
            saved,
            picture: save.picture.absolute(),
            part: puzzle.part().clone(),
            picture_size: puzzle.picture_size(),
            recipe: puzzle.recipe(),
            pieces: puzzle.cut().count(),
            progress,
            finished: puzzle.is_finished(),
            clock: save.clock,
            view: save.view.clone(),
        }
    }
}
