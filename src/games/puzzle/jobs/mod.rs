//! The puzzle's slow work, which is done on worker threads.

mod daily;
mod decode;
mod export;
mod gift;
mod listing;
mod news;
mod preview;
mod ranking;
mod resume;
mod shortcuts;

pub use daily::DailyJob;
pub use decode::Decode;
pub use export::Export;
pub use gift::MakeGift;
pub use listing::List;
pub use news::{DailyFiles, ListedPuzzle, Opened, PuzzleNews, Shelved, Standings};
pub use preview::Preview;
pub use ranking::{Rank, Ranked};
pub use resume::{can_resume, puzzle_under_way};
pub use shortcuts::{Glimpse, KeepDecoded};
