//! Finds picture files and decodes them, upright and in sRGB, at the size needed.
//!
//! Each decoder in `decode` feeds rows to a `canvas`, which scales, converts and turns them as
//! they come, so that a large source is rarely in memory whole.

mod canvas;
mod colour;
mod decode;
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

use image::RgbaImage;

use canvas::Request;

pub use error::PictureError;
pub use find::{Found, Listing, find, glance, list};
pub use source::{Source, printable};

/// A decoded picture and its reductions.
#[derive(Debug)]
pub struct Picture {
    /// The upright size of the source.
    pub original: [u32; 2],
    /// Upright, sRGB and opaque. Each is half the one before, down to a long side of 32 or less.
    pub levels: Vec<RgbaImage>,
}

/// How large the first level of a [`Picture`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Detail {
    /// A long side of at most 384.
    Thumbnail,
    /// A long side of at most 2040. Small pictures are scaled up.
    Base,
    /// The source's own resolution, up to 13 megapixels, and never smaller than `Base`.
    Full,
}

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
