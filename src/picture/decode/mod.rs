//! Opens a file and hands it to the decoder for its format.

mod common;
mod heif;
mod heif_boxes;
mod input;
mod jpeg;
mod jpeg_errors;
mod jpeg_xl;
mod libheif;
mod png;
mod tiff;

use std::fs::{self, File};
use std::io::{BufReader, Seek};
use std::panic::{self, UnwindSafe};
use std::path::Path;

pub use jpeg::decode as jpeg;

use super::decoded::{Bitmap, Detail};
use super::error::PictureError;
use super::format::{self, Format};
use super::limits;

/// Runs a decoder, and turns a panic into an error. libjpeg reports every error by unwinding, and
/// the other decoders may have bugs.
pub fn guarded(
    decode: impl FnOnce() -> Result<Bitmap, PictureError> + UnwindSafe,
) -> Result<Bitmap, PictureError> {
    panic::catch_unwind(decode).unwrap_or_else(|payload| {
        Err(match payload.downcast_ref::<String>() {
            Some(text) if text.contains("Insufficient memory") => limits::out_of_memory(),
            _ => payload.downcast().map_or(PictureError::Damaged, |error| *error),
        })
    })
}

pub fn file(path: &Path, detail: Detail) -> Result<Bitmap, PictureError> {
    // Check the file's type before opening it, because opening a pipe blocks until it has a writer.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(PictureError::NotAFile);
    }
    let mut file = File::open(path)?;
    let format = Format::of(&format::head(&file)?)?;
    let length = metadata.len();
    limits::check_file(length)?;
    file.rewind()?;
    let input = BufReader::with_capacity(1 << 16, file);
    match format {
        Format::Heif => heif::decode(input, length, detail),
        _ if detail == Detail::Preview => Err(PictureError::Missing),
        Format::Jpeg => jpeg::decode(input, detail),
        Format::JpegXl => jpeg_xl::decode(input, length, detail),
        Format::Png => png::decode(input, detail),
        Format::Tiff => tiff::decode(input, length, detail),
        Format::Common(format) => common::decode(input, length, format, detail),
    }
}
