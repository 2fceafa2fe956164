//! Finds picture files and decodes them, upright and in sRGB, at the size needed.
//!
//! A file is decoded in a separate process (`helper`), which `supervisor` watches. In that process,
//! one of the decoders in `decode` feeds rows to a `PictureBuilder`. The builder scales, converts
//! and rotates the rows as they arrive, so that a large source is rarely in memory all at once.

mod archive;
mod builder;
mod built_in;
mod colour;
mod daily;
mod decode;
mod decoded;
mod error;
mod exports;
mod files;
mod format;
pub mod helper;
mod labels;
mod limits;
mod memory;
mod outline;
mod resample;
mod search;
mod size;
mod source;
mod supervisor;
#[cfg(any(test, feature = "bench"))]
pub mod testing;
#[cfg(test)]
mod tests;
mod uri;

use std::io::Cursor;

pub use archive::{Archive, Member, has_zip_name};
pub use built_in::Collection;
pub use daily::DailyPicture;
pub use decoded::{Detail, Picture};
pub use error::PictureError;
pub use exports::mac_library;
pub use files::{Openable, forget_archives, with_content};
pub use format::{extension_for, glance, may_have_preview};
pub use labels::{
    MOST_CREDIT_LETTERS, MOST_STORY_LETTERS, MOST_TITLE_LETTERS, PhotoLabel,
    helper as label_helper, message_file, name_by_person,
};
#[cfg(test)]
pub use search::Omission;
pub use search::{
    FINISHED_FOLDER, Found, LeftOut, Listing, Purpose, Tally, find, has_picture_name,
    is_camera_folder, is_year_folder, list, search,
};
pub use size::is_too_small;
pub use source::{Source, one_line, printable};
pub use supervisor::Patience;
pub use uri::local_path;

/// Decodes a picture. This takes a while, so call it on a worker thread.
pub fn load(source: &Source, detail: Detail, patience: &Patience) -> Result<Picture, PictureError> {
    match source {
        Source::BuiltIn(_) => load_here(source, detail),
        Source::File(path) => {
            supervisor::decode(&Openable::new(path)?.path, detail, patience)?.with_reductions()
        }
    }
}

/// Like [`load`], but decodes in this process. Use it only for pictures that can be trusted.
pub fn load_here(source: &Source, detail: Detail) -> Result<Picture, PictureError> {
    let bitmap = decode::guarded(|| match source {
        Source::BuiltIn(name) => decode::jpeg(Cursor::new(built_in::jpeg(name)?), detail),
        Source::File(path) => decode::file(&Openable::new(path)?.path, detail),
    });
    bitmap?.with_reductions()
}
