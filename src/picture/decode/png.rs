//! Decodes PNG, a row at a time unless it is interlaced.

use std::io::{Read, Seek};

use image::metadata::Orientation;
use moxcms::ColorProfile;
use png::{Decoder, DecodingError, Info, Transformations};

use super::input::{FileReader, exif_orientation, read_array};
use crate::picture::builder::{PictureBuilder, SourceInfo};
use crate::picture::colour::{self, Channels};
use crate::picture::decoded::{Bitmap, Detail};
use crate::picture::error::PictureError;
use crate::picture::limits;

pub fn decode(mut input: FileReader, detail: Detail) -> Result<Bitmap, PictureError> {
    let orientation = find_orientation(&mut input)?;
    input.rewind()?;
    let mut decoder = Decoder::new(input);
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    let size = decoder.read_header_info()?.size().into();
    limits::check_size(size)?;
    let mut reader = decoder.read_info()?;
    let samples = reader.output_color_type().0.samples();
    let stored = SourceInfo {
        size,
        channels: Channels::from_count(samples),
        orientation,
        profile: profile(reader.info()),
    };
    if reader.info().interlaced {
        let mut frame = limits::zeroed(limits::pixels(size) * samples as u64)?;
        reader.next_frame(&mut frame)?;
        let mut builder = PictureBuilder::new(stored, detail)?;
        frame.chunks_exact(size[0] as usize * samples).for_each(|row| builder.push(row));
        return builder.finish();
    }
    let mut builder = PictureBuilder::new(stored, detail)?;
    while let Some(row) = reader.next_row()? {
        builder.push(row.data());
    }
    builder.finish()
}

/// Searches all the chunks for the EXIF orientation, since it is often written after the pixels.
fn find_orientation(input: &mut FileReader) -> Result<Option<Orientation>, PictureError> {
    let mut orientation = None;
    input.seek_relative(8)?;
    loop {
        let mut length = u64::from(u32::from_be_bytes(read_array(input)?));
        match &read_array(input)? {
            b"IEND" => return Ok(orientation),
            b"eXIf" => {
                let mut exif = Vec::new();
                length -= input.take(length.min(1 << 16)).read_to_end(&mut exif)? as u64;
                orientation = exif_orientation(&exif);
            }
            [0, 0, 0, 0] => return Err(PictureError::CutOff),
            name if !name.iter().all(u8::is_ascii_alphabetic) => return Err(PictureError::Damaged),
            _ => {}
        }
        input.seek_relative(length as i64 + 4)?;
    }
}

/// Builds a profile from the chunks that describe colour, in the standard's order of precedence.
fn profile(info: &Info) -> Option<ColorProfile> {
    if let Some(codes) = info.coding_independent_code_points {
        return colour::coded_profile(codes.color_primaries.into(), codes.transfer_function.into());
    }
    if let Some(icc) = &info.icc_profile {
        return colour::icc_profile(icc);
    }
    // Programs that write a gamma of 2.2 mean sRGB.
    let gamma = 1.0 / info.gamma()?.into_value();
    ((gamma - 2.2).abs() > 0.05 && gamma < 10.0).then(|| colour::gamma_profile(gamma))
}

impl From<DecodingError> for PictureError {
    fn from(error: DecodingError) -> Self {
        match error {
            DecodingError::IoError(error) => error.into(),
            DecodingError::LimitsExceeded => limits::out_of_memory(),
            DecodingError::Format(_) | DecodingError::Parameter(_) => Self::Damaged,
        }
    }
}
