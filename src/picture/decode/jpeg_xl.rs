//! Decodes JPEG XL a band of rows at a time, since its decoder holds several floats per sample.

use std::error::Error;
use std::io;

use jxl_oxide::{
    AllocTracker, CropInfo, EnumColourEncoding, JxlImage, PixelFormat, RenderingIntent,
};

use super::input::FileReader;
use crate::picture::builder::{PictureBuilder, SourceInfo};
use crate::picture::colour::{self, Channels};
use crate::picture::decoded::{Bitmap, Detail};
use crate::picture::error::PictureError;
use crate::picture::limits;

const BAND_PIXELS: u32 = 3_000_000;
/// The height of a group, the format's unit of decoding. Bands are a multiple of it, because a
/// group that two bands shared would be decoded twice.
const GROUP_ROWS: u32 = 256;
const WORKING_BYTES_PER_PIXEL: u64 = 40;

pub fn decode(input: FileReader, length: u64, detail: Detail) -> Result<Bitmap, PictureError> {
    limits::check_memory(length)?;
    let allowance = AllocTracker::with_limit(limits::working_bytes() as usize);
    let mut jxl =
        JxlImage::builder().alloc_tracker(allowance).read(input).map_err(picture_error)?;
    let size @ [width, height] = [jxl.width(), jxl.height()];
    limits::check_size(size)?;
    if jxl.num_loaded_keyframes() == 0 {
        return Err(PictureError::CutOff);
    }
    let metadata = &jxl.image_header().metadata;
    let premultiplied =
        metadata.ec_info.iter().find_map(|channel| channel.alpha_associated()) == Some(true);
    // The decoder converts to sRGB itself, unless the samples are stored in an ICC profile's space.
    let icc = jxl.original_icc().filter(|_| !metadata.xyb_encoded).map(colour::icc_profile);
    if icc.is_none() {
        let srgb = if metadata.grayscale() {
            EnumColourEncoding::gray_srgb
        } else {
            EnumColourEncoding::srgb
        };
        jxl.request_color_encoding(srgb(RenderingIntent::Relative));
    }
    let format = jxl.pixel_format();
    if matches!(format, PixelFormat::Cmyk | PixelFormat::Cmyka) {
        return Err(PictureError::unsupported("CMYK JPEG XL"));
    }
    let channels = Channels::from_count(format.channels());
    let mut builder = PictureBuilder::new(
        SourceInfo { size, channels, orientation: None, profile: icc.flatten() },
        detail,
    )?;
    let mut row = vec![0u8; width as usize * format.channels()];
    let band_rows = (BAND_PIXELS / width).next_multiple_of(GROUP_ROWS).min(height);
    limits::check_memory(limits::pixels([width, band_rows]) * WORKING_BYTES_PER_PIXEL)?;
    for top in (0..height).step_by(band_rows as usize) {
        jxl.set_image_region(CropInfo { left: 0, top, width, height: band_rows.min(height - top) });
        let band = jxl.render_frame(0).map_err(picture_error)?;
        // The decoder has already applied the orientation to this stream.
        let mut stream = band.stream();
        while stream.write_to_buffer(&mut row) == row.len() {
            if premultiplied {
                channels.unmultiply(&mut row);
            }
            builder.push(&row);
        }
    }
    drop(jxl);
    builder.finish()
}

fn picture_error(error: Box<dyn Error + Send + Sync>) -> PictureError {
    match error.downcast::<io::Error>() {
        Ok(error) => (*error).into(),
        // Each of the decoder's crates wraps this error in its own type, so match on the text.
        Err(error) if format!("{error:?}").contains("OutOfMemory") => limits::out_of_memory(),
        Err(_) => PictureError::Damaged,
    }
}
