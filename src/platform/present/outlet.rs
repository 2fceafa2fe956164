//! A way to the screen for frames that are drawn in memory. Without a GPU, Mesa's own swap copies
//! the whole window for each frame, however little has changed.

use std::error::Error;
use std::fs::File;

use memmap2::MmapMut;
use rustix::fs::{MemfdFlags, memfd_create};
use sdl2::video::Window;

use crate::geometry::Rect;
use crate::render::Frame;

pub type Fallible<T> = Result<T, Box<dyn Error>>;

pub trait Outlet {
    /// The window may have a new size or state. All of the next frame will have changed.
    fn refit(&mut self) {}

    /// `changed` is in the window's pixels.
    fn show(&mut self, window: &Window, frame: &Frame, changed: &[Rect]) -> Fallible<()>;
}

/// Memory for a display server to read, which is given the file.
#[allow(unsafe_code)]
pub fn shared_memory(bytes: usize) -> Fallible<(File, MmapMut)> {
    let file = File::from(memfd_create("frame", MemfdFlags::CLOEXEC)?);
    file.set_len(bytes as u64)?;
    // SAFETY: only the server will share the file, and it only reads.
    let pixels = unsafe { MmapMut::map_mut(&file) }?;
    Ok((file, pixels))
}
