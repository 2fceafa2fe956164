//! Works out which files were dropped on the window.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};

use super::window::Window;
use crate::picture;

/// Returns the absolute paths of the dropped files. `lines` are the paths or lines of text that SDL
/// reported for the drop.
pub fn files(mut lines: Vec<Vec<u8>>, window: &Window) -> Vec<PathBuf> {
    if let Some(list) = window.x11_id().and_then(raw_x11_drop) {
        lines = list.split(|byte| b"\r\n\0".contains(byte)).map(<[u8]>::to_vec).collect();
    }
    let paths = lines.iter().map(|line| picture::local_path(OsStr::from_bytes(line).into()));
    paths.filter(|path| path.is_absolute()).collect()
}

/// Reads the raw data of the last drop on X11, which SDL leaves in a property of the window. SDL's
/// own events omit URIs of the form `file://localhost/…`.
fn raw_x11_drop(window: u32) -> Option<Vec<u8>> {
    let (server, _) = x11rb::connect(None).ok()?;
    let request = server.get_property(true, window, AtomEnum::PRIMARY, AtomEnum::ANY, 0, 1 << 24);
    Some(request.ok()?.reply().ok()?.value).filter(|list| !list.is_empty())
}
