//! The puzzles on disk, and the shelf of finished ones.

mod changes;
mod files;
pub mod formats;
mod pages;
pub mod retention;
mod save;
mod shelf;

pub use changes::{DeletePuzzle, PuzzlePhoto};
pub use files::Puzzles;
#[cfg(test)]
pub use save::PageHead;
pub use save::{PuzzleSave, PuzzleSummary, SavedView};
pub use shelf::{Finished, ShelfRecords, Standing};
