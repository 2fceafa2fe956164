//! The interface for sending frames that are drawn in memory straight to the display. This avoids
//! Mesa's swap, which without a GPU copies the whole window for every frame, however little has
//! changed.

use std::error::Error;
use std::fs::File;

use memmap2::MmapMut;
use rustix::fs::{MemfdFlags, memfd_create};
use sdl2::video::Window;

use crate::geometry::Rect;
use crate::render::Frame;

pub type Fallible<T> = Result<T, Box<dyn Error>>;

/// Sends the changed parts of each frame to an X server, a Wayland compositor or the console.
pub trait FrameSink {
    /// Called when the window may have a new size or state. The next frame will be a full redraw.
    fn refit(&mut self) {}

    /// Shows `frame`. `changed` lists the areas that differ from the last frame, in window pixels.
    fn show(&mut self, window: &Window, frame: &Frame, changed: &[Rect]) -> Fallible<()>;
}

/// Creates memory to share with a display server. Returns the file to pass to the server, and a
/// writable mapping of that file.
#[allow(unsafe_code)]
pub fn shared_memory(bytes: usize) -> Fallible<(File, MmapMut)> {
    let file = File::from(memfd_create("frame", MemfdFlags::CLOEXEC)?);
    file.set_len(bytes as u64)?;
    // SAFETY: the file is shared only with the display server, which only reads it.
    let pixels = unsafe { MmapMut::map_mut(&file) }?;
    Ok((file, pixels))
}
