//! What the decoders share in reading a file.

use std::fs::File;
use std::io::{self, BufReader, Read};

use image::metadata::Orientation;

pub type FileReader = BufReader<File>;

/// JPEG's prefix does not belong in other formats, but is often copied there with the rest.
pub fn exif_orientation(exif: &[u8]) -> Option<Orientation> {
    Orientation::from_exif_chunk(exif.strip_prefix(b"Exif\0\0").unwrap_or(exif))
}

pub fn read_array<const N: usize>(input: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    input.read_exact(&mut bytes)?;
    Ok(bytes)
}
