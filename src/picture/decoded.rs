//! A decoded picture, and the sizes that it comes in.

use image::RgbaImage;

use super::error::PictureError;
use super::resample;

/// A decoded picture and its reductions.
#[derive(Debug)]
pub struct Picture {
    /// The upright size of the source.
    pub original: [u32; 2],
    /// Upright, sRGB and opaque. Each is half the one before, down to a long side of 32 or less.
    pub levels: Vec<RgbaImage>,
}

/// A picture before its reductions are made.
pub struct Bitmap {
    /// The upright size of the source.
    pub original: [u32; 2],
    pub image: RgbaImage,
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

impl Picture {
    /// Makes the reductions of `first`.
    pub fn new(original: [u32; 2], first: RgbaImage) -> Result<Picture, PictureError> {
        Ok(Picture { original, levels: resample::levels(first)? })
    }
}

impl Bitmap {
    pub fn with_reductions(self) -> Result<Picture, PictureError> {
        Picture::new(self.original, self.image)
    }
}

impl Detail {
    pub const ALL: [Detail; 3] = [Detail::Thumbnail, Detail::Base, Detail::Full];

    /// On the helper's command line.
    pub fn name(self) -> &'static str {
        match self {
            Detail::Thumbnail => "thumbnail",
            Detail::Base => "base",
            Detail::Full => "full",
        }
    }
}
