//! A decoded picture, and the sizes that it comes in.

use image::{RgbaImage, imageops};

use super::error::PictureError;
use super::resample;
use crate::geometry::{Point, Rect, xy};

/// A decoded picture with its mipmap levels.
#[derive(Debug)]
pub struct Picture {
    /// The size of the source in pixels, once rotated upright.
    pub original: [u32; 2],
    /// Mipmap levels: upright, sRGB and opaque. Each is half the size of the one before, down to a
    /// long side of 32 pixels or less.
    pub levels: Vec<RgbaImage>,
    /// The border between the picture and its transparent surround, in fractions of the width and
    /// height. Empty if there is no such border, and always empty in a thumbnail.
    pub outline: Vec<Point>,
}

/// A decoded picture at a single size, before its mipmap levels are made.
pub struct Bitmap {
    /// The size of the source in pixels, once rotated upright.
    pub original: [u32; 2],
    pub image: RgbaImage,
    pub outline: Vec<Point>,
}

/// The resolution at which to decode a [`Picture`], which is the size of its largest mipmap level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Detail {
    /// A thumbnail made from the preview embedded in the file. It fails at once if there is none.
    Preview,
    /// A long side of at most 384 pixels. It may come from a preview embedded in the file.
    Thumbnail,
    /// The size of a thumbnail, but never taken from an embedded preview. Success therefore proves
    /// that the main picture decodes.
    Trial,
    /// A long side of at most 2040 pixels. Small pictures are scaled up.
    Base,
    /// The source's own resolution, up to 13 megapixels, and never smaller than `Base`.
    Full,
}

impl Picture {
    /// Builds the smaller mipmap levels from the largest, `first`.
    pub fn new(original: [u32; 2], first: RgbaImage) -> Result<Picture, PictureError> {
        Ok(Picture { original, levels: resample::levels(first)?, outline: Vec::new() })
    }

    /// The picture turned clockwise by this many quarter turns.
    pub fn turned(mut self, turns: u8) -> Picture {
        let turn = match turns % 4 {
            0 => return self,
            1 => imageops::rotate90::<RgbaImage>,
            2 => imageops::rotate180,
            _ => imageops::rotate270,
        };
        self.levels.iter_mut().for_each(|level| *level = turn(level));
        for _ in 0..turns {
            self.original.reverse();
            self.outline.iter_mut().for_each(|at| *at = xy(1.0 - at.y, at.x));
        }
        self
    }

    /// Crops every level to `part`, which is given in fractions of the width and height.
    pub fn cropped(&self, part: Rect) -> Picture {
        let pixels = |[width, height]: [u32; 2]| {
            let whole = Rect::of_size(xy(width as f32, height as f32));
            let kept = Rect::UNIT.map_rect(part, whole).rounded();
            let corner = [(kept.min.x as u32).min(width - 1), (kept.min.y as u32).min(height - 1)];
            (corner, [kept.width(), kept.height()].map(|side| (side as u32).max(1)))
        };
        let crop = |level: &RgbaImage| {
            let ([x, y], [width, height]) = pixels(level.dimensions().into());
            imageops::crop_imm(level, x, y, width, height).to_image()
        };
        let levels = self.levels.iter().map(crop).collect();
        Picture { original: pixels(self.original).1, levels, outline: Vec::new() }
    }
}

impl Bitmap {
    pub fn with_reductions(self) -> Result<Picture, PictureError> {
        Ok(Picture { outline: self.outline, ..Picture::new(self.original, self.image)? })
    }
}

impl Detail {
    pub const ALL: [Detail; 5] =
        [Detail::Preview, Detail::Thumbnail, Detail::Trial, Detail::Base, Detail::Full];

    /// The name that is passed on the helper process's command line.
    pub fn name(self) -> &'static str {
        match self {
            Detail::Preview => "preview",
            Detail::Thumbnail => "thumbnail",
            Detail::Trial => "trial",
            Detail::Base => "base",
            Detail::Full => "full",
        }
    }
}
