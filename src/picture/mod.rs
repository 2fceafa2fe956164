//! Finds picture files and decodes them, upright and in sRGB, at the size needed.
//!
//! Each decoder in `decode` feeds rows to a `canvas`, which scales, converts and turns them as
//! they come, so that a large source is rarely in memory whole.

mod canvas;
mod colour;
mod decode;
mod decoded;
mod error;
mod find;
mod format;
mod limits;
mod resample;
mod size;
mod source;
#[cfg(test)]
mod tests;

use std::io::Cursor;
use std::panic;

use canvas::Request;

pub use decoded::{Detail, Picture};
pub use error::PictureError;
pub use find::{Found, Listing, find, glance, list};
pub use source::{Source, printable};

/// Decodes a picture. This takes a while, so call it on a worker thread. It never panics.
pub fn load(source: &Source, detail: Detail) -> Result<Picture, PictureError> {
    let decode = || match source {
        Source::BuiltIn(name) => {
            decode::jpeg(Cursor::new(source::built_in_jpeg(name)?), Request::new(detail))
        }
        Source::File(path) => decode::file(path, Request::new(detail)),
    };
    // libjpeg reports every error by unwinding, and the other decoders may have bugs.
    panic::catch_unwind(decode).unwrap_or_else(|payload| match payload.downcast_ref::<String>() {
        Some(text) if text.contains("Insufficient memory") => Err(limits::out_of_memory()),
        _ => Err(PictureError::Damaged),
    })
}
