//! The size that the player last gave the window, and its file.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::disk::{self, MOST_TEXT_BYTES};
use super::problem::Cause;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowSize {
    /// When it is not maximised.
    pub width: u32,
    pub height: u32,
    pub maximised: bool,
}

/// It is only a convenience, so its failures are not reported.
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
        let mut json = serde_json::json!(size);
        json["version"] = 1.into();
        if let Ok(_lock) = disk::lock(&self.folder)
            && self.on_disk() != Some(Err(Cause::Newer))
        {
            let _ = disk::replace(&self.path(), format!("{json}\n").as_bytes());
        }
    }

    fn on_disk(&self) -> Option<Result<WindowSize, Cause>> {
        Some(disk::parse_json(&disk::read(&self.path(), MOST_TEXT_BYTES).ok()??))
    }

    fn path(&self) -> PathBuf {
        self.folder.join("window.json")
    }
}
