//! Finds picture files and decodes them, upright and in sRGB, at the size needed.

mod error;
mod find;
mod format;
mod scale;
mod source;

use image::RgbaImage;

pub use error::PictureError;
pub use find::{Found, find};
pub use source::Source;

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

/// Decodes a picture. This takes a while, so call it on a worker thread.
pub fn load(source: &Source, detail: Detail) -> Result<Picture, PictureError> {
    let bytes = match source {
        Source::BuiltIn(name) => source::built_in_jpeg(name)?.to_vec(),
        Source::File(path) => std::fs::read(path)?,
    };
    format::Format::of(&bytes)?;
    let image = image::load_from_memory(&bytes).map_err(|_| PictureError::Damaged)?.into_rgba8();
    let original = image.dimensions().into();
    let first = scale::resize(image, scale::target_size(original, detail));
    Ok(Picture { original, levels: scale::levels(first) })
}
