//! Input helpers that the decoders share.

use std::fs::File;
use std::io::{self, BufReader, Read};

use image::metadata::Orientation;

pub type FileReader = BufReader<File>;

/// Reads the orientation from EXIF data. JPEG's `Exif` prefix does not belong in other formats, but
/// programs often copy it there, so it is accepted in all of them.
pub fn exif_orientation(exif: &[u8]) -> Option<Orientation> {
    Orientation::from_exif_chunk(exif.strip_prefix(b"Exif\0\0").unwrap_or(exif))
}

pub fn read_array<const N: usize>(input: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    input.read_exact(&mut bytes)?;
    Ok(bytes)
}
