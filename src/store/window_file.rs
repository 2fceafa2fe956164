//! The file that holds the window's size.

use std::path::{Path, PathBuf};

use super::disk::{self, MOST_TEXT_BYTES};
use super::formats;
use super::problem::Cause;
use super::window_size::WindowSize;

/// Reads and writes the saved window size. That is only a convenience, so failures are not
/// reported.
pub struct WindowFile {
    folder: PathBuf,
    waiting: Option<WindowSize>,
}

impl WindowFile {
    pub fn new(data: &Path) -> WindowFile {
        WindowFile { folder: data.to_owned(), waiting: None }
    }

    pub fn read(&self) -> Option<WindowSize> {
        self.waiting.or_else(|| self.on_disk()?.ok())
    }

    pub fn set(&mut self, size: WindowSize) {
        self.waiting = Some(size);
    }

    pub fn write(&mut self) {
        let Some(size) = self.waiting.take() else { return };
        if let Ok(_lock) = disk::lock(&self.folder)
            && self.on_disk() != Some(Err(Cause::Newer))
        {
            let _ = disk::replace(&self.path(), formats::write_window(size).as_bytes());
        }
    }

    fn on_disk(&self) -> Option<Result<WindowSize, Cause>> {
        Some(formats::read_window(&disk::read(&self.path(), MOST_TEXT_BYTES).ok()??))
    }

    fn path(&self) -> PathBuf {
        self.folder.join("window.json")
    }
}
