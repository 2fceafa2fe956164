//! Spider's saved games and statistics.

mod files;
mod formats;
mod save;
mod statistics;

pub use files::KEPT_GAMES;
pub use save::SpiderSave;
#[cfg(test)]
pub use statistics::Tally;
pub use statistics::{Ending, Event, Feat, Help, Played, Statistics, Wins};
