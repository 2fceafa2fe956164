//! What is kept of a puzzle.

use serde::{Deserialize, Serialize};

use super::ids::SaveId;
use crate::geometry::TableRect;
use crate::picture::Source;
use crate::puzzle::{Puzzle, Recipe, SavedRect};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleSave {
    pub id: SaveId,
    pub picture: Source,
    pub puzzle: Puzzle,
    /// Milliseconds of play.
    pub clock: u64,
    pub view: SavedView,
}

/// Its order of fields is part of the file format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedView {
    /// The part of the table in view.
    #[serde(with = "SavedRect")]
    pub ground: TableRect,
    pub grid: bool,
    pub ghost: bool,
    /// The tray that is open.
    pub tray: Option<u8>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleSummary {
    pub id: SaveId,
    /// As the player named it, made absolute.
    pub picture: Source,
    /// Where its pixels can be loaded from now, whatever happened to the original.
    pub copy: Source,
    /// The name that its copy has, or will have.
    pub copy_name: Option<String>,
    pub recipe: Recipe,
    pub picture_size: [u32; 2],
    /// From 0 to 1: the share of a jigsaw's joins that are made, or of tiles that are placed.
    pub progress: f64,
    pub finished: bool,
}
