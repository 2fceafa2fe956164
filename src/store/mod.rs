//! Everything that is stored on disk: saves, settings, a kiosk's photos and thumbnails.
//!
//! [`Store`] passes requests to one background thread. There, `Files` holds the unwritten changes
//! and batches them into few writes. The store knows no game: each game supplies its own
//! [`GameFiles`], usually a [`Saves`] or a [`Journal`] of its own types.
//! Each person has a store of their own, which is joined to the house's.
//! `docs/files.md` and `docs/formats.md` describe the files.

mod album_file;
mod album_record;
mod code_file;
mod content;
mod copying;
mod crashes;
mod decoded;
pub mod disk;
pub mod emblem;
mod files;
mod first_start;
mod forgetting;
pub mod formats;
mod game_files;
mod handle;
mod ids;
mod incoming;
mod journal;
mod kiosk_settings;
mod last_good_config;
mod logbook;
mod logbook_file;
mod moves;
mod note;
mod note_keys;
mod note_matching;
mod notes;
mod origin;
mod people;
mod person;
mod photos;
pub mod pictures;
mod places;
mod presence;
mod problem;
pub mod restore;
pub mod retention;
mod salvage;
mod saves;
mod settings_file;
mod space;
#[cfg(test)]
pub mod tests;
mod thumbnails;
mod visits;
mod waiting;
mod window_file;
mod window_size;
mod write;

pub use album_record::AlbumRecord;
pub use code_file::CodeFile;
pub use content::{Content, picture_digest};
pub use copying::have_same_bytes;
pub use crashes::Crashes;
pub use disk::file_key;
pub use first_start::FirstStart;
pub use game_files::{AllGameFiles, Change, DataFolder, GameFiles, Schema, Trace, TracePlace};
pub use handle::Store;
pub use ids::{Claims, SaveId, time_after};
pub use incoming::Incoming;
pub use journal::{Journal, Ledger};
pub use kiosk_settings::KioskReading;
pub use logbook::{Entry, Failure, Logbook};
pub use moves::Moves;
pub use note::Note;
pub use origin::Origin;
pub use people::People;
pub use person::{MOST_NAME_LETTERS, Person, PersonId};
pub use photos::Photos;
pub use places::Places;
pub use presence::Presence;
pub use problem::{Cause, Reporter, StoreProblem};
pub use saves::{Save, Saves, Stamped};
pub use space::Space;
pub use visits::{LoggedVisit, Visits};
pub use waiting::Waiting;
pub use window_size::WindowSize;
pub use write::{SettingsChange, Write};
