//! The format of `window.json`, which stores the window's size.

use serde::{Deserialize, Serialize};

use crate::store::window_size::WindowSize;

#[derive(Serialize, Deserialize)]
pub struct Window {
    version: u32,
    width: u32,
    height: u32,
    maximised: bool,
}

impl From<WindowSize> for Window {
    fn from(WindowSize { width, height, maximised }: WindowSize) -> Window {
        Window { version: 1, width, height, maximised }
    }
}

impl From<Window> for WindowSize {
    fn from(Window { width, height, maximised, .. }: Window) -> WindowSize {
        WindowSize { width, height, maximised }
    }
}
