//! Works out which files were dropped on the window.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};

use super::window::Window;
use crate::picture;

/// `lines` are the paths or the text that SDL found in the drop.
pub fn files(mut lines: Vec<Vec<u8>>, window: &Window) -> Vec<PathBuf> {
    if let Some(list) = window.x11_id().and_then(whole_drop) {
        lines = list.split(|byte| b"\r\n\0".contains(byte)).map(<[u8]>::to_vec).collect();
    }
    let paths = lines.iter().map(|line| picture::local_path(OsStr::from_bytes(line).into()));
    paths.filter(|path| path.is_absolute()).collect()
}

/// SDL passes over `file://localhost/…`, but on X11 it leaves the whole drop in a property.
fn whole_drop(window: u32) -> Option<Vec<u8>> {
    let (server, _) = x11rb::connect(None).ok()?;
    let request = server.get_property(true, window, AtomEnum::PRIMARY, AtomEnum::ANY, 0, 1 << 24);
    Some(request.ok()?.reply().ok()?.value).filter(|list| !list.is_empty())
}
