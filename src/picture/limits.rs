//! The limits stated in `docs/pictures.md`, checked before anything large is allocated.

use std::hint::black_box;
use std::time::Duration;

use super::error::PictureError;

const MIB: u64 = 1 << 20;
const MAX_FILE_BYTES: u64 = 2048 * MIB;
const MAX_SIDE: u32 = 65_500;
const MAX_PIXELS: u64 = 256_000_000;
/// For kinds that cannot be decoded a few rows at a time. It leaves room to play in 512 MB.
pub const MAX_WORKING_BYTES: u64 = 320 * MIB;
/// Encoders write about ten. Each is a pass over the whole picture, however few bytes it has.
pub const MAX_JPEG_SCANS: u32 = 100;
/// A phone's picture has a few for each of a few hundred tiles.
pub const MAX_HEIF_PROPERTIES: usize = 50_000;
pub const MAX_CONVERTER_TIME: Duration = Duration::from_secs(120);
pub const MAX_PICTURES: usize = 100_000;
/// Ends the search of a whole disk that has few pictures on it.
pub const MAX_ENTRIES: usize = 500_000;

pub fn check_file(bytes: u64) -> Result<(), PictureError> {
    within(bytes <= MAX_FILE_BYTES, || format!("the file is over {} MiB", MAX_FILE_BYTES / MIB))
}

pub fn check_size(size: [u32; 2]) -> Result<(), PictureError> {
    let [width, height] = size;
    if width == 0 || height == 0 {
        return Err(PictureError::Damaged);
    }
    within(width.max(height) <= MAX_SIDE, || {
        format!("{width}x{height} has a side over {MAX_SIDE} pixels")
    })?;
    within(pixels(size) <= MAX_PIXELS, || {
        format!("{width}x{height} is over {} megapixels", MAX_PIXELS / 1_000_000)
    })
}

/// For memory that a library will allocate, which aborts the program if there is none.
pub fn check_memory(bytes: u64) -> Result<(), PictureError> {
    // Untouched pages cost nothing. `black_box` keeps the trial from being optimised away.
    black_box(zeroed(bytes)).map(drop)
}

/// A large buffer, or an error where `vec!` would abort the program.
pub fn zeroed(bytes: u64) -> Result<Vec<u8>, PictureError> {
    within(bytes <= MAX_WORKING_BYTES, || {
        format!(
            "this kind needs {} MiB to decode, and the limit is {}",
            bytes.div_ceil(MIB),
            MAX_WORKING_BYTES / MIB
        )
    })?;
    bytemuck::try_zeroed_vec(bytes as usize).map_err(|()| out_of_memory())
}

fn within(allowed: bool, excess: impl FnOnce() -> String) -> Result<(), PictureError> {
    if allowed { Ok(()) } else { Err(PictureError::TooLarge(excess())) }
}

pub fn pixels([width, height]: [u32; 2]) -> u64 {
    u64::from(width) * u64::from(height)
}

pub fn out_of_memory() -> PictureError {
    PictureError::TooLarge("there is not enough memory for it".to_owned())
}
