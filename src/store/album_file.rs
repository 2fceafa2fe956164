//! The file of the albums' order and covers. It is read afresh each time, since it is small and a
//! second kiosk may share it.

use std::path::{Path, PathBuf};

use super::album_record::AlbumRecord;
use super::disk::{self, StoreResult};
use super::formats;

pub struct AlbumFile(PathBuf);

impl AlbumFile {
    pub fn new(folder: &Path) -> AlbumFile {
        AlbumFile(folder.join("albums.json"))
    }

    pub fn read(&self) -> StoreResult<Vec<AlbumRecord>> {
        let bytes = disk::read(&self.0, 8 * disk::MOST_TEXT_BYTES)?;
        let records = bytes.map(|bytes| formats::read_albums(&bytes)).transpose();
        records.map(Option::unwrap_or_default).map_err(|cause| cause.at(&self.0))
    }

    /// Applies `change`, and returns once it is on disk. A file that cannot be read is left alone.
    pub fn change(&self, change: impl FnOnce(&mut Vec<AlbumRecord>)) -> StoreResult<()> {
        let _lock = disk::lock(self.0.parent().unwrap_or(&self.0))?;
        let before = self.read()?;
        let mut records = before.clone();
        change(&mut records);
        if records == before {
            return Ok(());
        }
        disk::replace(&self.0, formats::write_albums(records).as_bytes())
    }
}
