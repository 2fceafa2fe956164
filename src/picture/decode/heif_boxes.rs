//! Reads from a HEIC or AVIF file's boxes what libheif's converter does not tell.

use std::io::{Read, Seek, SeekFrom};

use super::read_array;
use crate::picture::{PictureError, limits};

const MAX_META_BYTES: u64 = 16 << 20;

#[derive(Default)]
pub struct Properties {
    /// Of the largest picture in the file.
    pub size: [u32; 2],
    pub has_alpha: bool,
    /// Whether there are more than 8 bits to a sample.
    pub deep: bool,
    pub has_icc: bool,
    pub codes: Option<ColourCodes>,
}

/// As in ITU-T H.273.
#[derive(Clone, Copy)]
pub struct ColourCodes {
    pub primaries: u16,
    pub transfer: u16,
    pub matrix: u16,
    pub full_range: bool,
}

pub fn read(input: &mut (impl Read + Seek), length: u64) -> Result<Properties, PictureError> {
    let meta = read_meta(input, length)?;
    describe(&meta).ok_or(PictureError::Damaged)
}

/// Stops once it has passed the description and the pixels: phones append all sorts of things.
fn read_meta(input: &mut (impl Read + Seek), length: u64) -> Result<Vec<u8>, PictureError> {
    let (mut meta, mut has_pixels, mut start) = (Vec::new(), false, 0);
    while meta.is_empty() || !has_pixels {
        if start == length
            && boxes(meta.get(4..).unwrap_or_default()).any(|(name, _)| name == b"idat")
        {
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
            b"meta" => drop(input.take((size - 8).min(MAX_META_BYTES)).read_to_end(&mut meta)?),
            b"mdat" => has_pixels = true,
            _ => {}
        }
        start += size;
    }
    Ok(meta)
}

fn describe(meta: &[u8]) -> Option<Properties> {
    let meta = meta.get(4..)?;
    let primary = number(child(meta, b"pitm")?.get(4..)?);
    let groups = child(meta, b"iprp")?;
    let own = associations(child(groups, b"ipma")?, primary)?;
    let mut found = Properties::default();
    for (place, (name, body)) in (1..).zip(boxes(child(groups, b"ipco")?)) {
        let field = |start: usize, bytes: usize| body.get(start..start + bytes).map(number);
        match name {
            b"ispe" => {
                found.size = std::cmp::max_by_key(found.size, [field(4, 4)?, field(8, 4)?], |s| {
                    limits::pixels(*s)
                })
            }
            b"auxC" => {
                found.has_alpha |=
                    [b":alpha\0", b"uxid:1\0"].iter().any(|end| body.windows(7).any(|w| w == *end))
            }
            b"hvcC" => found.deep |= field(17, 1)? & 7 != 0,
            b"av1C" => found.deep |= field(2, 1)? & 0x40 != 0,
            b"colr" if own.contains(&place) && body.starts_with(b"nclx") => {
                let [primaries, transfer, matrix] =
                    [field(4, 2)?, field(6, 2)?, field(8, 2)?].map(|code| code as u16);
                found.codes = Some(ColourCodes {
                    primaries,
                    transfer,
                    matrix,
                    full_range: field(10, 1)? >= 0x80,
                });
            }
            b"colr" if own.contains(&place) => found.has_icc = true,
            _ => {}
        }
    }
    Some(found)
}

/// The places, counted from 1, of an item's properties.
fn associations(ipma: &[u8], item: u32) -> Option<Vec<u32>> {
    let (&[version, _, _, flags, _, _, _, _], mut rest) = ipma.split_first_chunk()?;
    let (item_bytes, place_bytes) = (if version == 0 { 2 } else { 4 }, 1 + usize::from(flags & 1));
    loop {
        let id = number(rest.split_off(..item_bytes)?);
        let count = usize::from(*rest.split_off_first()?);
        let places = rest.split_off(..count * place_bytes)?;
        if id == item {
            // The top bit marks a property as essential.
            return Some(
                places
                    .chunks(place_bytes)
                    .map(|place| number(place) & !(1 << (place_bytes * 8 - 1)))
                    .collect(),
            );
        }
    }
}

fn boxes(mut bytes: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    std::iter::from_fn(move || {
        let whole = bytes.split_off(..number(bytes.get(..4)?) as usize)?;
        whole.get(4..)?.split_at_checked(4)
    })
}

fn child<'a>(parent: &'a [u8], wanted: &[u8]) -> Option<&'a [u8]> {
    boxes(parent).find(|(name, _)| *name == wanted).map(|(_, body)| body)
}

fn number(big_endian: &[u8]) -> u32 {
    big_endian.iter().fold(0, |number, &byte| number << 8 | u32::from(byte))
}
