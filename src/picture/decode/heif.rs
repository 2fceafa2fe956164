//! Decodes the primary picture of a HEIC or AVIF file with libheif.

use std::io::Read;

use moxcms::ColorProfile;

use super::heif_boxes;
use super::input::FileReader;
use super::libheif::{Item, Plane};
use crate::picture::builder::{PictureBuilder, SourceInfo};
use crate::picture::colour::{self, Channels};
use crate::picture::decoded::{Bitmap, Detail};
use crate::picture::error::PictureError;
use crate::picture::{limits, size};

/// An estimate of libheif's peak memory use, in samples per pixel. It holds three colour planes,
/// and three more while it rotates or crops them.
const WORKING_SAMPLES_PER_PIXEL: u64 = 6;

pub fn decode(mut input: FileReader, length: u64, detail: Detail) -> Result<Bitmap, PictureError> {
    let mut file = limits::zeroed(length)?;
    input.read_exact(&mut file)?;
    if heif_boxes::is_cut_off(&file) {
        return Err(PictureError::CutOff);
    }
    // Edit the file's item references only if libheif refuses the file as it stands.
    let is_refused = Item::primary(&file).is_err();
    if is_refused {
        heif_boxes::disable_shared_references(&mut file);
    }
    decode_primary(&Item::primary(&file)?, detail)
}

fn decode_primary(primary: &Item, detail: Detail) -> Result<Bitmap, PictureError> {
    limits::check_size(primary.size())?;
    if detail == Detail::Preview {
        return decode_preview(primary).ok_or(PictureError::Missing);
    }
    let sample_bytes = if primary.is_deep() { 2 } else { 1 };
    limits::check_memory(
        limits::pixels(primary.size()) * WORKING_SAMPLES_PER_PIXEL * sample_bytes,
    )?;
    if detail == Detail::Thumbnail
        && let Some(thumbnail) = decode_preview(primary)
    {
        return Ok(thumbnail);
    }
    decode_item(primary, profile_of(primary), detail)
}

/// Decodes the small preview that phones store with each photo, which takes a hundredth of the
/// work. Returns `None` if there is no usable preview.
fn decode_preview(primary: &Item) -> Option<Bitmap> {
    let preview = primary.previews().into_iter().find(|preview| {
        size::is_fit_preview(preview.size(), primary.size())
            && preview.has_alpha() == primary.has_alpha()
    })?;
    let profile = profile_of(&preview).or_else(|| profile_of(primary));
    let bitmap = decode_item(&preview, profile, Detail::Thumbnail).ok()?;
    Some(Bitmap { original: primary.size(), ..bitmap })
}

fn profile_of(item: &Item) -> Option<ColorProfile> {
    item.icc().and_then(|icc| colour::icc_profile(&icc)).or_else(|| {
        item.colour_codes().and_then(|[primaries, curve]| colour::coded_profile(primaries, curve))
    })
}

fn decode_item(
    item: &Item,
    profile: Option<ColorProfile>,
    detail: Detail,
) -> Result<Bitmap, PictureError> {
    let image = item.decode()?;
    let planes = image.planes();
    if planes.len() < 3 || planes.iter().any(|plane| plane.size != planes[0].size) {
        return Err(PictureError::Damaged);
    }
    let size @ [width, height] = planes[0].size;
    let channels = if planes.len() == 4 { Channels::RgbAlpha } else { Channels::RgbOpaque };
    let premultiplied = channels.has_alpha() && item.is_premultiplied();
    let mut builder =
        PictureBuilder::new(SourceInfo { size, channels, orientation: None, profile }, detail)?;
    let mut row = vec![[u8::MAX; 4]; width as usize];
    for y in 0..height {
        for (channel, plane) in planes.iter().enumerate() {
            copy_samples(plane, y, row.iter_mut().map(|pixel| &mut pixel[channel]));
        }
        if premultiplied {
            channels.unmultiply(row.as_flattened_mut());
        }
        builder.push(row.as_flattened());
    }
    builder.finish()
}

fn copy_samples<'a>(plane: &Plane, y: u32, row: impl Iterator<Item = &'a mut u8>) {
    if plane.bits > 8 {
        for (sample, &deep) in row.zip(plane.row(y).as_chunks().0) {
            *sample = (u16::from_ne_bytes(deep) >> (plane.bits - 8)) as u8;
        }
    } else {
        row.zip(plane.row(y)).for_each(|(sample, &value)| *sample = value);
    }
}
