//! Decodes the first page of a TIFF, a strip or a row of tiles at a time.

use std::io::{self, Read, Seek, SeekFrom};

use image::metadata::Orientation;
use tiff::decoder::{Decoder, DecodingResult, Limits};
use tiff::tags::{ByteOrder, Tag};
use tiff::{ColorType, TiffError, TiffUnsupportedError};

use super::input::{FileReader, read_array};
use crate::picture::builder::{PictureBuilder, SourceInfo};
use crate::picture::colour::{self, Channels};
use crate::picture::decoded::{Bitmap, Detail};
use crate::picture::error::PictureError;
use crate::picture::limits;

const DNG_VERSION: Tag = Tag::Unknown(50706);
const EXTRA_UNSPECIFIED: u16 = 0;
const EXTRA_PREMULTIPLIED: u16 = 1;
const PHOTOMETRIC_GREY: u8 = 1;
const PHOTOMETRIC_PALETTE: u16 = 3;

type Tiff = Decoder<PatchedReader>;

pub fn decode(input: FileReader, length: u64, detail: Detail) -> Result<Bitmap, PictureError> {
    let mut tiff = Decoder::new(PatchedReader { input, grey_at: None })?;
    let size = tiff.dimensions()?.into();
    limits::check_size(size)?;
    check_page(&mut tiff, length)?;
    let palette = take_palette(&mut tiff)?;
    let mut allowance = Limits::default();
    allowance.decoding_buffer_size = limits::working_bytes() as usize;
    allowance.intermediate_buffer_size = limits::working_bytes() as usize;
    let mut tiff = tiff.with_limits(allowance);

    let colour = tiff.colortype()?;
    let samples = usize::from(colour.num_samples());
    // A second sample is transparency only if it is marked as that. A slide scanner stores its
    // infrared scan of the dust there.
    let extra = tiff.find_tag_unsigned_vec::<u16>(Tag::ExtraSamples)?;
    let has_spare_sample = samples == 2 && extra == Some(vec![EXTRA_UNSPECIFIED]);
    let channels = match colour {
        _ if !matches!(colour.bit_depth(), 1 | 2 | 4 | 8 | 16 | 32) => {
            return Err(unusual_samples());
        }
        ColorType::Gray(_) if palette.is_some() => Channels::Rgb,
        _ if has_spare_sample => Channels::from_count(1),
        ColorType::Gray(_) | ColorType::Multiband { num_samples: 2, .. } => {
            Channels::from_count(samples)
        }
        ColorType::RGB(_) | ColorType::RGBA(_) | ColorType::YCbCr(8) => {
            Channels::from_count(samples)
        }
        ColorType::CMYK(_) => Channels::Cmyk,
        _ => return Err(unusual_samples()),
    };
    let premultiplied = channels.has_alpha() && extra == Some(vec![EXTRA_PREMULTIPLIED]);
    let orientation =
        tiff.find_tag_unsigned(Tag::Orientation).ok().flatten().and_then(Orientation::from_exif);
    let profile =
        tiff.get_tag_u8_vec(Tag::IccProfile).ok().and_then(|icc| colour::icc_profile(&icc));
    let mut builder =
        PictureBuilder::new(SourceInfo { size, channels, orientation, profile }, detail)?;
    for_each_row(tiff, colour, |row| {
        if let Some(palette) = &palette {
            return builder.push(
                &row.iter().flat_map(|&grey| palette[usize::from(grey)]).collect::<Vec<_>>(),
            );
        }
        if has_spare_sample {
            return builder.push(&Vec::from_iter(row.iter().copied().step_by(2)));
        } else if colour == ColorType::YCbCr(8) {
            row.as_chunks_mut().0.iter_mut().for_each(|pixel| *pixel = rgb_from_ycbcr(*pixel));
        } else if premultiplied {
            channels.unmultiply(row);
        }
        builder.push(row);
    })?;
    builder.finish()
}

fn check_page(tiff: &mut Tiff, length: u64) -> Result<(), PictureError> {
    // Refuse a camera's raw file. Such a file is a TIFF, but its first page is only a small
    // preview.
    let preview = tiff.find_tag_unsigned(Tag::NewSubfileType)? == Some(1u32)
        && tiff.find_tag(Tag::SubIfd)?.is_some();
    if preview || tiff.find_tag(DNG_VERSION)?.is_some() {
        return Err(PictureError::unsupported("a camera's raw format"));
    }
    for (starts, lengths) in
        [(Tag::StripOffsets, Tag::StripByteCounts), (Tag::TileOffsets, Tag::TileByteCounts)]
    {
        let mut list = |tag| tiff.find_tag_unsigned_vec::<u64>(tag).map(Option::unwrap_or_default);
        if list(starts)?
            .iter()
            .zip(list(lengths)?)
            .any(|(start, bytes)| start.saturating_add(bytes) > length)
        {
            return Err(PictureError::CutOff);
        }
    }
    Ok(())
}

/// Assembles each row from its strips or tiles and its planes, at one byte per sample, and passes
/// it to `take`.
fn for_each_row(
    mut tiff: Tiff,
    colour: ColorType,
    mut take: impl FnMut(&mut [u8]),
) -> Result<(), PictureError> {
    let (width, height) = tiff.dimensions()?;
    let (samples, bits) = (usize::from(colour.num_samples()), usize::from(colour.bit_depth()));
    let planes =
        if tiff.find_tag_unsigned(Tag::PlanarConfiguration)? == Some(2u16) { samples } else { 1 };
    let (chunk_width, chunk_height) = tiff.chunk_dimensions();
    let (across, down) = (width.div_ceil(chunk_width), height.div_ceil(chunk_height));
    limits::check_memory(
        limits::pixels([width, chunk_height.min(height)]) * (samples * bits) as u64 / 8,
    )?;
    let mut row = vec![0; width as usize * samples];
    for band in 0..down {
        let mut chunks = Vec::new();
        for (plane, column) in
            (0..planes).flat_map(|plane| (0..across).map(move |column| (plane, column)))
        {
            let left = column * chunk_width;
            let span = left as usize * samples + plane
                ..(left + chunk_width.min(width - left)) as usize * samples;
            chunks.push((span, tiff.read_chunk((plane as u32 * down + band) * across + column)?));
        }
        for y in 0..chunk_height.min(height - band * chunk_height) as usize {
            for (span, chunk) in &chunks {
                let count = span.len().div_ceil(planes);
                let output = row[span.clone()].iter_mut().step_by(planes);
                match chunk {
                    DecodingResult::U8(bytes) if bits < 8 => {
                        let (bytes, max) =
                            (&bytes[y * (count * bits).div_ceil(8)..], (1u8 << bits) - 1);
                        let at = |bit: usize| {
                            ((bytes[bit / 8] >> (8 - bits - bit % 8)) & max) * (255 / max)
                        };
                        output.enumerate().for_each(|(index, sample)| *sample = at(index * bits));
                    }
                    DecodingResult::U8(values) => {
                        output.zip(&values[y * count..]).for_each(|(to, v)| *to = *v)
                    }
                    DecodingResult::U16(values) => {
                        output.zip(&values[y * count..]).for_each(|(to, v)| *to = (v >> 8) as u8)
                    }
                    DecodingResult::F32(values) => {
                        output
                            .zip(&values[y * count..])
                            .for_each(|(to, v)| *to = (v * 255.0 + 0.5) as u8);
                    }
                    _ => return Err(unusual_samples()),
                }
            }
            take(&mut row);
        }
    }
    Ok(())
}

fn rgb_from_ycbcr(pixel: [u8; 3]) -> [u8; 3] {
    let [y, cb, cr] =
        [f32::from(pixel[0]), f32::from(pixel[1]) - 128.0, f32::from(pixel[2]) - 128.0];
    [y + 1.402 * cr, y - 0.344_136 * cb - 0.714_136 * cr, y + 1.772 * cb]
        .map(|value| (value + 0.5) as u8)
}

/// If the page uses a palette, which the `tiff` crate refuses, reopens it as greyscale and returns
/// the colour that each grey value stands for.
fn take_palette(tiff: &mut Tiff) -> Result<Option<[[u8; 3]; 256]>, PictureError> {
    if tiff.find_tag_unsigned(Tag::PhotometricInterpretation)? != Some(PHOTOMETRIC_PALETTE) {
        return Ok(None);
    }
    let map = tiff.get_tag_u16_vec(Tag::ColorMap)?;
    let colours = map.len() / 3;
    if !(2..=256).contains(&colours) {
        return Err(unusual_samples());
    }
    // Find the byte to patch, which is in the `PhotometricInterpretation` entry. The directory is a
    // two-byte count, and then entries of 12 bytes: tag, type, length and value.
    let (directory, big_endian) = (
        tiff.ifd_pointer().ok_or(PictureError::Damaged)?.0,
        tiff.byte_order() == ByteOrder::BigEndian,
    );
    let wanted = if big_endian { [1, 6, 0, 3] } else { [6, 1, 3, 0] };
    let input = &mut tiff.inner().input;
    input.seek(SeekFrom::Start(directory + 2))?;
    let entry =
        (0..32).find(|_| read_array::<12>(input).is_ok_and(|entry| entry.starts_with(&wanted)));
    let grey_at = entry.map(|index| directory + 2 + index * 12 + 8 + u64::from(big_endian));
    let mut input = FileReader::new(input.get_ref().try_clone()?);
    input.rewind()?;
    *tiff = Decoder::new(PatchedReader { input, grey_at })?;
    Ok(Some(std::array::from_fn(|grey| {
        [0, 1, 2].map(|part| (map[part * colours + grey * (colours - 1) / 255] >> 8) as u8)
    })))
}

/// Reads the file with the byte at `grey_at`, if any, changed from "palette" to "greyscale".
struct PatchedReader {
    input: FileReader,
    grey_at: Option<u64>,
}

impl Read for PatchedReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(grey_at) = self.grey_at else { return self.input.read(buffer) };
        let start = self.input.stream_position()?;
        let count = self.input.read(buffer)?;
        if (start..start + count as u64).contains(&grey_at) {
            buffer[(grey_at - start) as usize] = PHOTOMETRIC_GREY;
        }
        Ok(count)
    }
}

impl Seek for PatchedReader {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.input.seek(position)
    }
}

fn unusual_samples() -> PictureError {
    PictureError::unsupported("TIFF with this colour space or bit depth")
}

impl From<TiffError> for PictureError {
    fn from(error: TiffError) -> Self {
        match error {
            TiffError::IoError(error) => error.into(),
            TiffError::LimitsExceeded => limits::out_of_memory(),
            TiffError::UnsupportedError(TiffUnsupportedError::UnsupportedCompressionMethod(_)) => {
                Self::unsupported(
                    "TIFF with Group 3 fax, old-style JPEG or another rare compression",
                )
            }
            TiffError::UnsupportedError(_) => unusual_samples(),
            _ => Self::Damaged,
        }
    }
}
