//! Tells a file's format from its first bytes.

use std::io::{self, Read};
use std::path::Path;

use image::ImageFormat;

use super::error::PictureError;
use super::files;

const HEAD_BYTES: u64 = 64;

/// Which decoder a file needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Jpeg,
    JpegXl,
    Png,
    Tiff,
    /// HEIC or AVIF.
    Heif,
    /// WebP, GIF or BMP, which the `image` crate decodes.
    Common(ImageFormat),
}

/// Reads as much of the start of a file as [`Format::of`] needs.
pub fn head(file: impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    file.take(HEAD_BYTES).read_to_end(&mut head)?;
    Ok(head)
}

/// Checks that a file looks like a supported picture, by its first bytes only.
pub fn glance(file: &Path) -> Result<(), PictureError> {
    Format::of(&files::read_start(file, HEAD_BYTES)?).map(drop)
}

/// Whether the file is in a format whose embedded preview can be read.
pub fn may_have_preview(file: &Path) -> bool {
    files::read_start(file, HEAD_BYTES).and_then(|head| Format::of(&head)) == Ok(Format::Heif)
}

/// The extension that a picture file should have, judged by its first bytes.
pub fn extension_for(file: &Path) -> Result<&'static str, PictureError> {
    extension(&files::read_start(file, HEAD_BYTES)?)
}

impl Format {
    pub fn of(head: &[u8]) -> Result<Format, PictureError> {
        let at = |offset: usize, text: &[u8]| {
            head.get(offset..).is_some_and(|rest| rest.starts_with(text))
        };
        let unsupported = |kind| Err(PictureError::unsupported(kind));
        match head {
            [] => Err(PictureError::Empty),
            [0xff, 0xd8, ..] => Ok(Format::Jpeg),
            [0xff, 0x0a, ..] => Ok(Format::JpegXl),
            _ if at(4, b"JXL ") => Ok(Format::JpegXl),
            _ if at(0, b"\x89PNG") => Ok(Format::Png),
            _ if at(0, b"GIF8") => Ok(Format::Common(ImageFormat::Gif)),
            _ if at(0, b"RIFF") && at(8, b"WEBP") => Ok(Format::Common(ImageFormat::WebP)),
            // Text can start with "BM" too, but has no zeros where the header's length belongs.
            _ if at(0, b"BM") && at(15, &[0, 0, 0]) => Ok(Format::Common(ImageFormat::Bmp)),
            _ if is_camera_raw(head) => unsupported("a camera's raw format"),
            [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => Ok(Format::Tiff),
            _ if at(4, b"ftyp") && head.chunks(4).any(is_heif_brand) => Ok(Format::Heif),
            _ if at(4, b"jP  ") => unsupported("JPEG 2000"),
            _ if at(0, b"8BPS") => unsupported("Photoshop's format"),
            _ if at(0, b"%PDF") => unsupported("PDF"),
            _ if head.windows(4).any(|text| text == b"<svg") => unsupported("SVG"),
            _ => Err(PictureError::NotAPicture),
        }
    }
}

/// The usual extension for a file that starts with these bytes.
fn extension(head: &[u8]) -> Result<&'static str, PictureError> {
    Ok(match Format::of(head)? {
        Format::Jpeg => "jpg",
        Format::JpegXl => "jxl",
        Format::Png => "png",
        Format::Tiff => "tif",
        Format::Heif if head.chunks(4).any(|brand| brand == b"avif") => "avif",
        Format::Heif => "heic",
        Format::Common(format) => format.extensions_str()[0],
    })
}

/// Whether an `ftyp` brand is HEIC's or AVIF's. Videos use the same container with other brands.
fn is_heif_brand(brand: &[u8]) -> bool {
    matches!(brand, b"heic" | b"heix" | b"hevc" | b"mif1" | b"msf1" | b"avif" | b"avis")
}

fn is_camera_raw(head: &[u8]) -> bool {
    let starts = [b"II*\0\x10\0\0\0CR".as_slice(), b"FUJIFILMCCD-RAW", b"IIRO", b"IIU\0"];
    starts.iter().any(|start| head.starts_with(start)) || head.get(4..12) == Some(b"ftypcrx ")
}
