//! Opens a file and hands it to the decoder for its format.

mod common;
mod heif;
mod heif_boxes;
mod heif_primary;
mod input;
mod jpeg;
mod jpeg_xl;
mod png;
mod tiff;

use std::fs::{self, File};
use std::io::{BufReader, Seek};
use std::path::Path;

pub use jpeg::decode as jpeg;

use super::canvas::Request;
use super::format::{self, Format};
use super::{Picture, PictureError, limits};

pub fn file(path: &Path, request: Request) -> Result<Picture, PictureError> {
    // Asked before opening, because opening a pipe waits for a writer.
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
        Format::Jpeg => jpeg::decode(input, request),
        Format::JpegXl => jpeg_xl::decode(input, length, request),
        Format::Png => png::decode(input, request),
        Format::Tiff => tiff::decode(input, length, request),
        Format::Heif => heif::decode(input, length, request),
        Format::Common(format) => common::decode(input, length, format, request),
    }
}
