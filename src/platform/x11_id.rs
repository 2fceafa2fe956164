//! Finds the X11 window ID of SDL's window.

use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use sdl2::video::Window;

pub fn x11_id(window: &Window) -> Option<u32> {
    let on_x11 = window.subsystem().current_video_driver() == "x11";
    match on_x11.then(|| window.window_handle())?.ok()?.as_raw() {
        RawWindowHandle::Xlib(handle) => Some(handle.window as u32),
        _ => None,
    }
}
