//! Reads the boxes that a HEIC or AVIF file is made of (ISO/IEC 14496-12).

use std::io::{Read, Seek, SeekFrom};

use super::input::read_array;
use crate::picture::PictureError;

const MAX_META_BYTES: u64 = 16 << 20;
/// A box's version and flags, where it has them.
pub const VERSION_BYTES: usize = 4;

/// The boxes that describe the file's items: its pictures, tiles, masks and metadata.
#[derive(Default)]
pub struct Meta {
    /// Where they lie in the file.
    pub start: u64,
    pub boxes: Vec<u8>,
}

/// Stops once it has passed the description and the pixels: phones append all sorts of things.
pub fn read_meta(input: &mut (impl Read + Seek), length: u64) -> Result<Meta, PictureError> {
    let (mut meta, mut has_pixels, mut start) = (Meta::default(), false, 0);
    while meta.boxes.is_empty() || !has_pixels {
        if start == length && child(&mut meta.boxes, b"idat").is_some() {
            break;
        }
        input.seek(SeekFrom::Start(start))?;
        let (size, name) = (u32::from_be_bytes(read_array(input)?), read_array(input)?);
        let size = match size {
            0 => length - start,
            1 => u64::from_be_bytes(read_array(input)?),
            _ => size.into(),
        };
        match &name {
            _ if size < 8 => return Err(PictureError::Damaged),
            _ if size > length - start => return Err(PictureError::CutOff),
            b"meta" if meta.boxes.is_empty() => {
                meta.start = input.seek(SeekFrom::Current(VERSION_BYTES as i64))?;
                let bytes = (start + size).saturating_sub(meta.start).min(MAX_META_BYTES);
                input.take(bytes).read_to_end(&mut meta.boxes)?;
            }
            b"mdat" => has_pixels = true,
            _ => {}
        }
        start += size;
    }
    Ok(meta)
}

/// Each box's name and body.
pub fn boxes(mut bytes: &mut [u8]) -> impl Iterator<Item = (&mut [u8; 4], &mut [u8])> {
    std::iter::from_fn(move || {
        let size = field(bytes, 0, 4)? as usize;
        bytes.split_off_mut(..size)?.get_mut(4..)?.split_first_chunk_mut()
    })
}

pub fn child<'a>(parent: &'a mut [u8], wanted: &[u8; 4]) -> Option<&'a mut [u8]> {
    boxes(parent).find(|(name, _)| *name == wanted).map(|(_, body)| body)
}

pub fn field(body: &[u8], start: usize, bytes: usize) -> Option<u32> {
    body.get(start..start + bytes).map(number)
}

pub fn number(big_endian: &[u8]) -> u32 {
    big_endian.iter().fold(0, |number, &byte| number << 8 | u32::from(byte))
}

/// The size of an item's number or a count, which is wider after a box's first version.
pub fn number_bytes(body: &[u8]) -> usize {
    if body.first() == Some(&0) { 2 } else { 4 }
}
