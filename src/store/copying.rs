//! Makes the copy of a photo that is kept with a saved puzzle.
//!
//! The copy is taken from the original file if that is unchanged. Otherwise the decoded pixels are
//! saved as a JPEG.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::path::Path;

use image::codecs::jpeg::JpegEncoder;

use super::disk::{self, StoreResult};
use super::origin::Origin;
use super::problem::Cause;
use crate::picture::Picture;

const QUALITY: u8 = 95;

/// Copies the photo to `to`. An existing copy is compared with the original file, and is replaced
/// if the two differ.
pub fn copy(origin: &Origin, pixels: Option<&Picture>, to: &Path) -> StoreResult<()> {
    let _lock = disk::lock(to.parent().unwrap_or(to))?;
    let original =
        || origin.file().filter(|_| origin.is_unchanged()).and_then(|it| File::open(it).ok());
    let from_file = match (original(), File::open(to)) {
        (None, Ok(_)) => return Ok(()),
        (None, Err(_)) => Err(Cause::Unreadable(ErrorKind::NotFound).at(to)),
        (Some(file), Ok(copy)) if have_same_bytes(&file, &copy) => return Ok(()),
        _ => original().map_or(Ok(()), |file| disk::replace(to, file.chain(FailIfChanged(origin)))),
    };
    // Fall back on the decoded pixels. They also take less room than the original file, so this may
    // succeed on a nearly full disk.
    match pixels.and_then(|pixels| pixels.levels.first()) {
        Some(image) if from_file.is_err() && !to.exists() => {
            // A copy is turned when it is opened, as the original is, so store it unturned.
            let turned =
                Picture { original: [1, 1], levels: vec![image.clone()], outline: Vec::new() };
            let image = &turned.turned(4 - origin.turns).levels[0];
            let mut jpeg = Vec::new();
            let encoded = JpegEncoder::new_with_quality(&mut jpeg, QUALITY).encode_image(image);
            if encoded.is_ok() { disk::replace(to, &jpeg[..]) } else { from_file }
        }
        _ => from_file,
    }
}

/// An empty reader that is chained after the original file. It makes the copy fail if the file
/// changed while it was being read.
struct FailIfChanged<'a>(&'a Origin);

impl Read for FailIfChanged<'_> {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        if self.0.is_unchanged() { Ok(0) } else { Err(ErrorKind::InvalidData.into()) }
    }
}

pub fn have_same_bytes(a: &File, b: &File) -> bool {
    let [mut a, mut b] = [a, b].map(|file| BufReader::with_capacity(1 << 16, file));
    while let (Ok(first), Ok(second)) = (a.fill_buf(), b.fill_buf()) {
        let length = first.len().min(second.len());
        if length == 0 || first[..length] != second[..length] {
            return first.is_empty() && second.is_empty();
        }
        a.consume(length);
        b.consume(length);
    }
    false
}
