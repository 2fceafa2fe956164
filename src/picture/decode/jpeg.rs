//! Decodes JPEG with libjpeg, which can scale the picture down in steps of an eighth as it decodes.

use std::collections::BTreeMap;
use std::io::{BufRead, Seek, SeekFrom};

use image::metadata::Orientation;
use mozjpeg::{ColorSpace, Decompress};

use super::input::{exif_orientation, read_array};
use super::jpeg_errors;
use crate::picture::builder::{PictureBuilder, SourceInfo};
use crate::picture::colour::{self, Channels};
use crate::picture::decoded::{Bitmap, Detail};
use crate::picture::error::PictureError;
use crate::picture::{limits, size};

const END: u8 = 0xd9;
/// A file with no end marker counts as truncated if this many final bytes are all zero. An
/// interrupted copy may be padded with zeros, which libjpeg would decode without complaint.
const TAIL_BYTES: usize = 64;

pub fn decode(mut input: impl BufRead + Seek, detail: Detail) -> Result<Bitmap, PictureError> {
    let structure = Structure::read(&mut input)?;
    input.rewind()?;
    // If the end marker is missing, supply one and decode strictly, since only decoding shows
    // whether every row is there.
    let (builder, end): (_, &[u8]) = match structure.lacks_end {
        true => (Decompress::with_err(jpeg_errors::strict()), &[0xff, END]),
        false => (Decompress::builder(), &[]),
    };
    let mut jpeg = builder.from_reader(input.chain(end)).map_err(|_| PictureError::Damaged)?;
    let full = [jpeg.width() as u32, jpeg.height() as u32];
    if structure.scans > 1 || structure.progressive {
        // libjpeg keeps all 64 coefficients of each block, at two bytes each, until the last scan.
        let parts = jpeg.components().iter();
        limits::check_memory(
            parts
                .map(|part| limits::pixels([part.width_in_blocks, part.height_in_blocks]) * 128)
                .sum(),
        )?;
    }
    let target = size::target(full, detail);
    let reduced = |eighths: u8| full.map(|side| (side * u32::from(eighths)).div_ceil(8));
    jpeg.scale((1..8).find(|&eighths| size::nearly_reaches(reduced(eighths), target)).unwrap_or(8));

    let (space, channels) = match jpeg.color_space() {
        ColorSpace::JCS_CMYK | ColorSpace::JCS_YCCK => (ColorSpace::JCS_CMYK, Channels::Cmyk),
        _ => (ColorSpace::JCS_EXT_RGBA, Channels::RgbOpaque),
    };
    let mut rows = jpeg.to_colorspace(space)?;
    let profile =
        colour::icc_profile(&structure.icc_parts.into_values().collect::<Vec<_>>().concat());
    let stored = SourceInfo { size: full, channels, orientation: structure.orientation, profile };
    let mut builder = PictureBuilder::for_reduced_rows(
        [rows.width() as u32, rows.height() as u32],
        stored,
        detail,
    )?;
    let mut row = vec![0u8; rows.width() * 4];
    for _ in 0..rows.height() {
        rows.read_scanlines_into(&mut row)?;
        if channels == Channels::Cmyk {
            // CMYK JPEGs follow Adobe's convention of storing the ink amounts inverted, so undo
            // that.
            row.iter_mut().for_each(|ink| *ink = !*ink);
        }
        builder.push(&row);
    }
    drop(rows);
    builder.finish()
}

/// What a preliminary pass over a JPEG's markers finds. The pass is needed because libjpeg would
/// finish a truncated file in grey, and report no error.
#[derive(Default)]
struct Structure {
    progressive: bool,
    arithmetic: bool,
    scans: u32,
    /// How many DCT coefficients (of the 64 per colour component) have not yet been given at full
    /// precision by any scan. This is zero for a complete file.
    unfinished: usize,
    /// The file has no end marker. Some cameras leave it out of a complete picture.
    lacks_end: bool,
    orientation: Option<Orientation>,
    icc_parts: BTreeMap<u8, Vec<u8>>,
}

impl Structure {
    fn read(input: &mut (impl BufRead + Seek)) -> Result<Self, PictureError> {
        let mut structure = Self::default();
        match structure.read_to_end_marker(input) {
            Err(PictureError::CutOff) if structure.scans > 0 => {}
            outcome => return outcome.map(|()| structure),
        }
        input.seek(SeekFrom::End(-(TAIL_BYTES as i64))).map_err(|_| PictureError::CutOff)?;
        let tail: [u8; TAIL_BYTES] = read_array(input)?;
        // Samsung's panoramas lack the end marker but are complete, and end with this trailer.
        if tail.ends_with(b"SEFT") {
            return Ok(structure);
        }
        // Refuse the file as truncated if it ends in zeros or lacks some scans. Also refuse it if
        // it is arithmetic-coded, because libjpeg would not notice such data running out.
        if tail == [0; TAIL_BYTES] || structure.unfinished > 0 || structure.arithmetic {
            return Err(PictureError::CutOff);
        }
        Ok(Structure { lacks_end: true, ..structure })
    }

    /// Reads segments up to the first end marker. That leaves out whatever is appended, such as a
    /// motion photo's video, a gain map or other extra pictures.
    fn read_to_end_marker(&mut self, input: &mut impl BufRead) -> Result<(), PictureError> {
        let mut segment = Vec::new();
        loop {
            input.skip_until(0xff)?;
            let mut marker = 0xff;
            while marker == 0xff {
                [marker] = read_array(input)?;
            }
            match marker {
                END => return Ok(()),
                // Escaped 0xff bytes, restart markers and the start marker have no length field.
                0x00..0xc0 | 0xd0..=0xd8 => continue,
                _ => segment.resize(
                    usize::from(u16::from_be_bytes(read_array(input)?).saturating_sub(2)),
                    0,
                ),
            }
            input.read_exact(&mut segment)?;
            self.record_segment(marker, &segment)?;
        }
    }

    fn record_segment(&mut self, marker: u8, segment: &[u8]) -> Result<(), PictureError> {
        match (marker, segment) {
            (0xda, _) if self.scans == limits::MAX_JPEG_SCANS => return Err(PictureError::Damaged),
            (0xda, &[components, .., first, last, bits]) => {
                let band = (usize::from(last) + 1).saturating_sub(first.into());
                let finished = if bits & 15 == 0 { usize::from(components) * band } else { 0 };
                (self.scans, self.unfinished) =
                    (self.scans + 1, self.unfinished.saturating_sub(finished));
            }
            _ if self.scans > 0 => {}
            (0xc0..=0xc2 | 0xc9 | 0xca, [12, ..]) => {
                return Err(PictureError::unsupported("12-bit JPEG"));
            }
            (0xc0..=0xc2 | 0xc9 | 0xca, &[_, h0, h1, w0, w1, components, ..]) => {
                self.unfinished = 64 * usize::from(components);
                self.progressive = matches!(marker, 0xc2 | 0xca);
                self.arithmetic = matches!(marker, 0xc9 | 0xca);
                limits::check_size(
                    [[w0, w1], [h0, h1]].map(|side| u16::from_be_bytes(side).into()),
                )?;
            }
            (0xc3 | 0xcb | 0xf7, _) => return Err(PictureError::unsupported("lossless JPEG")),
            (0xc5..=0xc7 | 0xcd..=0xcf, _) => {
                return Err(PictureError::unsupported("hierarchical JPEG"));
            }
            (0xe1, _) => self.orientation = self.orientation.or(exif_orientation(segment)),
            (0xe2, _) => {
                if let Some([number, _count, part @ ..]) = segment.strip_prefix(b"ICC_PROFILE\0") {
                    self.icc_parts.insert(*number, part.to_vec());
                }
            }
            _ => {}
        }
        Ok(())
    }
}
