//! Turns a decoder's rows into a finished picture: scaled, in sRGB, upright and opaque.

use fast_image_resize::ResizeAlg;
use image::RgbaImage;
use image::metadata::Orientation;
use moxcms::ColorProfile;

use super::colour::{self, Channels, Converter};
use super::decoded::{Bitmap, Detail};
use super::error::PictureError;
use super::resample::{self, BAND_ROWS, Resampler};
use super::{limits, outline, size};

/// What a decoder knows about a picture from its file, before any scaling or rotation.
pub struct SourceInfo {
    pub size: [u32; 2],
    pub channels: Channels,
    pub orientation: Option<Orientation>,
    pub profile: Option<ColorProfile>,
}

/// Takes a decoder's rows from top to bottom, and processes them a band (a few dozen rows) at a
/// time.
pub struct PictureBuilder {
    channels: Channels,
    band: Vec<[u8; 4]>,
    band_pixels: usize,
    pixels_remaining: u64,
    resampler: Resampler,
    converter: Converter,
    upright: UprightImage,
    original: [u32; 2],
    detail: Detail,
}

impl PictureBuilder {
    pub fn new(stored: SourceInfo, detail: Detail) -> Result<Self, PictureError> {
        Self::for_reduced_rows(stored.size, stored, detail)
    }

    /// Like `new`, for a decoder that does some of the scaling itself. `rows` is the width and
    /// height of the image that it will deliver.
    pub fn for_reduced_rows(
        rows: [u32; 2],
        stored: SourceInfo,
        detail: Detail,
    ) -> Result<Self, PictureError> {
        limits::check_size(stored.size)?;
        let mut target = size::target(stored.size, detail);
        if rows != stored.size && rows[0].max(rows[1]) <= target[0].max(target[1]) {
            target = rows;
        }
        let filter = if size::is_icon(stored.size) { ResizeAlg::Nearest } else { resample::SMOOTH };
        let turn = Reorientation::new(stored.orientation);
        Ok(Self {
            channels: stored.channels,
            band: Vec::new(),
            band_pixels: BAND_ROWS * rows[0] as usize,
            pixels_remaining: limits::pixels(rows),
            resampler: Resampler::new(rows, target, filter, stored.channels.has_alpha()),
            converter: Converter::new(stored.channels, stored.profile.as_ref()),
            upright: UprightImage {
                image: resample::blank(turn.size(target))?,
                turn,
                rows_done: 0,
            },
            original: turn.size(stored.size),
            detail,
        })
    }

    /// Adds the next row. Rows must arrive from top to bottom.
    pub fn push(&mut self, row: &[u8]) {
        self.channels.widen(row, &mut self.band);
        if self.band.len() == self.band_pixels || self.band.len() as u64 == self.pixels_remaining {
            self.upright
                .place(self.converter.convert(self.resampler.push(self.band.as_flattened())));
            self.pixels_remaining -= self.band.len() as u64;
            self.band.clear();
        }
    }

    pub fn finish(self) -> Result<Bitmap, PictureError> {
        if self.pixels_remaining > 0 {
            return Err(PictureError::CutOff);
        }
        let (mut image, mut outline) = (self.upright.image, Vec::new());
        if self.channels.has_alpha() {
            if matches!(self.detail, Detail::Base | Detail::Full) {
                outline = outline::find(&image);
            }
            colour::flatten(&mut image);
        }
        Ok(Bitmap { original: self.original, image, outline })
    }
}

/// An EXIF orientation as steps to perform: first an optional transpose, then optional mirroring.
#[derive(Clone, Copy)]
struct Reorientation {
    transpose: bool,
    mirror_x: bool,
    mirror_y: bool,
}

impl Reorientation {
    fn new(orientation: Option<Orientation>) -> Self {
        let exif = orientation.map_or(1, Orientation::to_exif);
        Self {
            transpose: exif >= 5,
            mirror_x: matches!(exif, 2 | 3 | 6 | 7),
            mirror_y: matches!(exif, 3 | 4 | 7 | 8),
        }
    }

    fn size(self, [width, height]: [u32; 2]) -> [u32; 2] {
        if self.transpose { [height, width] } else { [width, height] }
    }
}

/// The output image. Each row is written straight to its rotated position, which saves a second
/// copy of the picture.
struct UprightImage {
    image: RgbaImage,
    turn: Reorientation,
    rows_done: usize,
}

impl UprightImage {
    fn place(&mut self, band: &[u8]) {
        let (width, height) = (self.image.width() as usize, self.image.height() as usize);
        let (band, pixels) = (band.as_chunks::<4>().0, self.image.as_chunks_mut::<4>().0);
        let Reorientation { transpose, mirror_x, mirror_y } = self.turn;
        let start_of = |y: usize| width * if mirror_y { height - 1 - y } else { y };
        if transpose {
            let rows = band.len() / height;
            let left = if mirror_x { width - self.rows_done - rows } else { self.rows_done };
            for y in 0..height {
                let run = &mut pixels[start_of(y) + left..][..rows];
                run.iter_mut()
                    .zip(band.chunks_exact(height))
                    .for_each(|(pixel, row)| *pixel = row[y]);
                if mirror_x {
                    run.reverse();
                }
            }
            self.rows_done += rows;
        } else {
            for row in band.chunks_exact(width) {
                let run = &mut pixels[start_of(self.rows_done)..][..width];
                run.copy_from_slice(row);
                if mirror_x {
                    run.reverse();
                }
                self.rows_done += 1;
            }
        }
    }
}
