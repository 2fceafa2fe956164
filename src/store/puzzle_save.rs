//! What is kept of a puzzle.

use super::ids::SaveId;
use crate::geometry::TableRect;
use crate::picture::Source;
use crate::puzzle::{Part, Puzzle, Recipe};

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
    /// The part of the board that the box picture shows. Empty for all of it.
    pub box_ground: TableRect,
    pub grid: bool,
    pub ghost: bool,
    /// The tray that is open.
    pub tray: Option<u8>,
    /// One for each tray, and empty for one that has none.
    pub tray_names: Vec<String>,
    /// The picture is hidden until the end.
    pub mystery: bool,
    /// How many hints have put a piece in since the Break.
    pub hints: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleSummary {
    pub id: SaveId,
    /// As the player named it, made absolute.
    pub picture: Source,
    /// Where its pixels can be loaded from now, whatever happened to the original.
    pub copy: Source,
    /// The name that its copy has, or will have. In a kiosk it may only name the photo's content.
    pub copy_name: Option<String>,
    pub recipe: Recipe,
    pub pieces: usize,
    pub picture_size: [u32; 2],
    /// It is cut from only part of its picture.
    pub is_part: bool,
    pub is_mystery: bool,
    /// From 0 to 1: how much of it is done.
    pub progress: f64,
    pub finished: bool,
    /// Milliseconds since 1970, or the most there can be while it waits to be written.
    pub saved: u64,
}

/// What each page of a save says of the puzzle as a whole.
pub struct PageHead {
    /// Milliseconds since 1970.
    pub saved: u64,
    /// Made absolute.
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
