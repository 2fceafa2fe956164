//! The puzzle's slow work, which is done on worker threads.

mod decode;
mod export;
mod listing;
mod news;
mod resume;

pub use decode::Decode;
pub use export::Export;
pub use listing::List;
pub use news::{ListedPuzzle, Opened, PuzzleNews, Shelved};
pub use resume::{can_resume, puzzle_under_way};
