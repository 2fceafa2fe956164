//! The limits stated in `docs/pictures.md`, checked before anything large is allocated.

use std::time::Duration;

use super::error::PictureError;
use super::memory;

const MIB: u64 = 1 << 20;
const MAX_FILE_BYTES: u64 = 2048 * MIB;
const MAX_SIDE: u32 = 65_500;
const MAX_PIXELS: u64 = 256_000_000;
/// Allocations smaller than this are allowed without checking how much memory is free.
const SMALL_BYTES: u64 = 4 * MIB;
/// The most scans that a JPEG may have. Encoders write about ten. Each scan costs a pass over the
/// whole picture, however few bytes it has, so a small file with very many scans could take a very
/// long time.
pub const MAX_JPEG_SCANS: u32 = 100;
pub const MAX_TIME: Duration = Duration::from_secs(120);
/// How long a decoding helper process may use no processor time before it counts as stalled. This
/// is longer than a sleeping disk takes to spin up.
pub const MAX_STALL: Duration = Duration::from_secs(20);
pub const MAX_PICTURES: usize = 100_000;
/// The most directory entries that a search reads. Unlike `MAX_PICTURES`, this limit also stops the
/// search of a whole disk that has few pictures on it.
pub const MAX_ENTRIES: usize = 500_000;
/// The most that a zip file may unpack to. The largest part of a Google Takeout is 50 GB.
pub const MAX_ZIP_BYTES: u64 = 256 << 30;
/// The greatest size of a zip file's list of its members.
pub const MAX_ZIP_LIST_BYTES: u64 = 128 * MIB;
/// The most folders that a member of a zip file may be nested in.
pub const MAX_ZIP_DEPTH: usize = 32;
const MAX_HELD_BYTES: u64 = 256 * MIB;

/// Fails unless a file of this size, from a zip file or a phone, may be held in memory.
pub fn check_held(bytes: u64) -> Result<(), PictureError> {
    within(bytes <= MAX_HELD_BYTES, || format!("it unpacks to over {} MiB", MAX_HELD_BYTES / MIB))?;
    check_memory(bytes)
}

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

/// How much memory a decoder may use at present. The rest of the free memory is left for the game.
pub fn working_bytes() -> u64 {
    (memory::free() / 4 * 3).min(isize::MAX as u64)
}

/// Fails unless `bytes` of memory can be spared. Call it just before using that memory.
pub fn check_memory(bytes: u64) -> Result<(), PictureError> {
    let allowed = if bytes < SMALL_BYTES { SMALL_BYTES } else { working_bytes() };
    if bytes <= allowed {
        return Ok(());
    }
    let (needed, spare) = (bytes.div_ceil(MIB), allowed / MIB);
    Err(PictureError::NoMemory(format!(": it needs {needed} MiB, and {spare} can be spared")))
}

/// Allocates a large zeroed buffer, after checking that there is enough free memory to fill it.
pub fn zeroed(bytes: u64) -> Result<Vec<u8>, PictureError> {
    check_memory(bytes).and_then(|()| allocate(bytes))
}

/// Allocates a zeroed buffer. If that fails it returns an error, where `vec!` would abort.
pub fn allocate(bytes: u64) -> Result<Vec<u8>, PictureError> {
    bytemuck::try_zeroed_vec(bytes as usize).map_err(|()| out_of_memory())
}

fn within(allowed: bool, excess: impl FnOnce() -> String) -> Result<(), PictureError> {
    if allowed { Ok(()) } else { Err(PictureError::TooLarge(excess())) }
}

pub fn pixels([width, height]: [u32; 2]) -> u64 {
    u64::from(width) * u64::from(height)
}

pub fn out_of_memory() -> PictureError {
    PictureError::NoMemory(String::new())
}
