//! Everything that outlives the program: saves, settings, statistics and thumbnails.
//!
//! [`Store`] hands each request to a thread of its own, where `Files` holds what has not been
//! written yet and gathers it into few writes. `docs/files.md` and `docs/formats.md` describe the files.

mod code_file;
mod content;
mod copying;
mod crashes;
mod disk;
mod files;
mod first_start;
mod forgetting;
mod formats;
mod handle;
mod hours;
mod ids;
mod incoming;
mod kiosk_settings;
mod last_good_config;
mod logbook;
mod logbook_file;
mod note;
mod note_keys;
mod note_matching;
mod notes;
mod origin;
mod pages;
mod photos;
mod pictures;
mod problem;
mod puzzle_save;
mod puzzles;
mod retention;
mod salvage;
mod settings;
mod settings_file;
mod settings_keys;
mod settings_parser;
mod shelf;
mod shelf_file;
mod space;
mod spider_games;
mod spider_save;
mod statistics;
mod statistics_file;
#[cfg(test)]
mod tests;
mod thumbnails;
mod waiting;
mod window_file;
mod window_size;
mod write;

pub use code_file::CodeFile;
pub use copying::have_same_bytes;
pub use crashes::Crashes;
pub use disk::file_key;
pub use first_start::FirstStart;
pub use handle::Store;
pub use hours::Opening;
pub use ids::SaveId;
pub use incoming::Incoming;
pub use kiosk_settings::KioskReading;
pub use logbook::{Entry, Failure, Logbook};
pub use note::Note;
pub use origin::Origin;
pub use photos::Photos;
pub use problem::StoreProblem;
pub use puzzle_save::{PuzzleSave, PuzzleSummary, SavedView};
pub use settings::{
    Aids, Games, LEAST_DIGITS, MOST_DIGITS, MOST_GENTLE_PIECES, MOST_SECONDS, Settings, TableColour,
};
pub use settings_parser::SettingsError;
pub use shelf::Finished;
pub use space::Space;
pub use spider_games::KEPT_GAMES;
pub use spider_save::SpiderSave;
pub use statistics::{Ending, Event, Feat, Help, Played, Statistics, Wins};
pub use window_size::WindowSize;
pub use write::{SettingsChange, Write};
