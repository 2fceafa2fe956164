//! Finds picture files and decodes them, upright and in sRGB, at the size needed.
//!
//! A file is decoded in a `helper` process, which a `supervisor` watches. There each decoder in
//! `decode` feeds rows to a `PictureBuilder`, which scales, converts and turns them as they come, so that
//! a large source is rarely in memory whole.

mod builder;
mod caption;
pub mod caption_helper;
mod colour;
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

/// The same with no helper, for pictures that can be trusted.
pub fn load_here(source: &Source, detail: Detail) -> Result<Picture, PictureError> {
    let bitmap = decode::guarded(|| match source {
        Source::BuiltIn(name) => decode::jpeg(Cursor::new(source::built_in_jpeg(name)?), detail),
        Source::File(path) => decode::file(path, detail),
    });
    bitmap?.with_reductions()
}
