//! Decodes WebP, GIF and BMP with the `image` crate, which needs the whole picture in memory.

use std::io::{Read, Seek, SeekFrom};

use image::{ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};
use moxcms::ColorProfile;

use super::input::{FileReader, exif_orientation, read_array};
use crate::picture::builder::{PictureBuilder, SourceInfo};
use crate::picture::colour::{self, Channels};
use crate::picture::decoded::{Bitmap, Detail};
use crate::picture::error::PictureError;
use crate::picture::limits;

pub fn decode(
    mut input: FileReader,
    length: u64,
    format: ImageFormat,
    detail: Detail,
) -> Result<Bitmap, PictureError> {
    // The WebP decoder accepts a truncated file, so check the length that the header states.
    let [_, _, _, _, stated @ ..] = read_array::<8>(&mut input)?;
    if format == ImageFormat::WebP && u64::from(u32::from_le_bytes(stated)) + 8 > length {
        return Err(PictureError::CutOff);
    }
    let profile = if format == ImageFormat::Bmp { bmp_profile(&mut input) } else { None };
    input.rewind()?;
    match decode_whole(&mut input, format, profile, detail) {
        // The GIF decoder reports a truncated file as a format error.
        Err(PictureError::Damaged)
            if format == ImageFormat::Gif && input.stream_position()? >= length =>
        {
            Err(PictureError::CutOff)
        }
        outcome => outcome,
    }
}

fn decode_whole(
    input: &mut FileReader,
    format: ImageFormat,
    profile: Option<ColorProfile>,
    detail: Detail,
) -> Result<Bitmap, PictureError> {
    let mut allowance = Limits::default();
    allowance.max_alloc = Some(limits::working_bytes() / 2);
    let mut reader = ImageReader::with_format(input, format);
    reader.limits(allowance);
    let mut decoder = reader.into_decoder()?;
    let size: [u32; 2] = decoder.dimensions().into();
    limits::check_size(size)?;
    // WebP and GIF keep a working copy beside the output.
    limits::check_memory(decoder.total_bytes() * if format == ImageFormat::Bmp { 1 } else { 2 })?;
    let samples = usize::from(decoder.color_type().channel_count());
    let profile = profile.or_else(|| colour::icc_profile(&decoder.icc_profile().ok()??));
    let exif = decoder.exif_metadata().ok().flatten().unwrap_or_default();
    let stored = SourceInfo {
        size,
        channels: Channels::from_count(samples),
        orientation: exif_orientation(&exif),
        profile,
    };
    let mut frame = limits::zeroed(decoder.total_bytes())?;
    decoder.read_image(&mut frame)?;
    let mut builder = PictureBuilder::new(stored, detail)?;
    frame.chunks_exact(size[0] as usize * samples).for_each(|row| builder.push(row));
    drop(frame);
    builder.finish()
}

/// Reads the ICC profile that a version 5 BMP header can point to. The BMP decoder ignores it.
fn bmp_profile(input: &mut FileReader) -> Option<ColorProfile> {
    const HEADER_START: u64 = 14;
    input.seek(SeekFrom::Start(HEADER_START)).ok()?;
    let header = read_array::<124>(input).ok()?;
    let word = |index: usize| u32::from_le_bytes(header.as_chunks().0[index]);
    let (header_bytes, colour_space, offset, bytes) = (word(0), word(14), word(28), word(29));
    if header_bytes < 124 || colour_space != u32::from_be_bytes(*b"MBED") {
        return None;
    }
    let mut icc = Vec::new();
    input.seek(SeekFrom::Start(HEADER_START + u64::from(offset))).ok()?;
    input.take(bytes.min(1 << 22).into()).read_to_end(&mut icc).ok()?;
    colour::icc_profile(&icc)
}

impl From<ImageError> for PictureError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::IoError(error) => error.into(),
            ImageError::Limits(_) => limits::out_of_memory(),
            ImageError::Unsupported(_) => Self::unsupported("this variant of WebP, GIF or BMP"),
            _ => Self::Damaged,
        }
    }
}
