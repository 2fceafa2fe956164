//! The saved games and the statistics of a card game. Each game supplies its own file formats.

mod files;
pub mod format;
mod save;
mod statistics;

pub use files::{Counted, KEPT_GAMES, Stored, game_files};
pub use save::CardSave;
pub use statistics::{Ending, Event, Feat, Help, Played, Statistics, Tally, Wins};
