//! Finds picture files and decodes them, upright and in sRGB, at the size needed.
//!
//! A file is decoded in a separate process (`helper`), which `supervisor` watches. In that process,
//! one of the decoders in `decode` feeds rows to a `PictureBuilder`. The builder scales, converts
//! and rotates the rows as they arrive, so that a large source is rarely in memory all at once.

mod builder;
mod built_in;
mod caption;
pub mod caption_helper;
mod colour;
mod daily;
mod decode;
mod decoded;
mod error;
mod find;
mod format;
pub mod helper;
mod limits;
mod memory;
mod outline;
mod resample;
mod size;
mod source;
mod stored_caption;
mod supervisor;
#[cfg(test)]
mod tests;
mod uri;

use std::io::Cursor;

pub use built_in::Collection;
pub use daily::DailyPicture;
pub use decoded::{Detail, Picture};
pub use error::PictureError;
pub use find::{FINISHED_FOLDER, Found, Listing, extension_for, find, glance, list};
pub use source::{Source, one_line, printable};
pub use supervisor::Patience;
pub use uri::local_path;

/// Decodes a picture. This takes a while, so call it on a worker thread.
pub fn load(source: &Source, detail: Detail, patience: &Patience) -> Result<Picture, PictureError> {
    match source {
        Source::BuiltIn(_) => load_here(source, detail),
        Source::File(path) => supervisor::decode(path, detail, patience)?.with_reductions(),
    }
}

/// Like [`load`], but decodes in this process. Use it only for pictures that can be trusted.
pub fn load_here(source: &Source, detail: Detail) -> Result<Picture, PictureError> {
    let bitmap = decode::guarded(|| match source {
        Source::BuiltIn(name) => decode::jpeg(Cursor::new(built_in::jpeg(name)?), detail),
        Source::File(path) => decode::file(path, detail),
    });
    bitmap?.with_reductions()
}
