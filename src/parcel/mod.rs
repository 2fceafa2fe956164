//! Parcels: the `.parlour` files that carry a backup, a set-up, a person, an album or a gift. A parcel
//! is a zip file with a manifest. Every parcel is treated as coming from a stranger.
//! `docs/formats.md` describes the format.

mod drive;
mod error;
pub mod gift;
mod job;
mod manifest;
mod outgoing;
mod preview;
mod reader;
mod stored_files;
mod taking_in;
#[cfg(test)]
mod tests;
mod visit_table;
mod writer;

pub use drive::{Drive, write_plan};
pub use error::ParcelError;
pub use job::{Opened, Outgoing, ParcelJob, ParcelNews, Progress, Step};
pub use manifest::{Kind, Recipe};
pub use outgoing::{backup, of_pictures};
pub use preview::{Contents, Preview};
pub use reader::{Parcel, has_parcel_name};
pub use taking_in::stage_backup;
