//! Receives a photo into a folder. The photo is written to a temporary file, which is renamed once
//! complete. Its final name comes from a hash of its bytes.

use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;

use super::disk::{self, StoreResult};
use super::problem::{Cause, StoreProblem};
use super::space::Space;
use crate::picture::{PhotoLabel, message_file};

/// The prefix of the temporary files. The dot hides them from the search for pictures.
const PREFIX: &str = ".incoming-";

pub struct Incoming {
    folder: PathBuf,
    file: NamedTempFile,
    digest: Sha256,
}

impl Incoming {
    pub fn check_room(folder: &Path, length: u64) -> StoreResult<()> {
        match Space::at(folder) {
            Some(space) if space.is_read_only => Err(Cause::ReadOnly.at(folder)),
            Some(space) if !space.has_room_for(length) => Err(Cause::Full.at(folder)),
            _ => Ok(()),
        }
    }

    pub fn new(folder: &Path, length: u64) -> StoreResult<Incoming> {
        Incoming::check_room(folder, length)?;
        let mut builder = tempfile::Builder::new();
        builder.prefix(PREFIX).permissions(Permissions::from_mode(0o666));
        let file = disk::create_folder(folder).and_then(|()| builder.tempfile_in(folder));
        let file = file.map_err(|error| StoreProblem::writing(folder, &error))?;
        Ok(Incoming { folder: folder.to_owned(), file, digest: Sha256::new() })
    }

    /// Removes the temporary files that crashes and power cuts have left behind.
    pub fn clear_away(folder: &Path) {
        for name in disk::names_in(folder).iter().filter(|name| name.starts_with(PREFIX)) {
            let _ = fs::remove_file(folder.join(name));
        }
    }

    pub fn add(&mut self, bytes: &[u8]) -> StoreResult<()> {
        self.digest.update(bytes);
        self.file.write_all(bytes).map_err(|error| StoreProblem::writing(&self.folder, &error))
    }

    pub fn draft(&self) -> &Path {
        self.file.path()
    }

    /// The photo's final path. The name is a hash of its bytes, so a file that already has this
    /// path is the same photo.
    pub fn place(&self, extension: &str) -> PathBuf {
        let digest = format!("{:x}", self.digest.clone().finalize());
        self.folder.join(format!("photo-{}.{extension}", &digest[..16]))
    }

    /// Writes a label to the text file beside the photo at `place`.
    pub fn write_label(place: &Path, label: &PhotoLabel) -> StoreResult<()> {
        let _lock = disk::lock(place.parent().unwrap_or(place))?;
        if !label.message.is_empty() {
            disk::replace(&message_file(place), label.message.as_bytes())?;
        }
        disk::replace(&place.with_extension("txt"), label.to_text().as_bytes())
    }

    /// Syncs the temporary file and renames it to `place`.
    pub fn keep(self, place: &Path) -> StoreResult<()> {
        let kept = self
            .file
            .as_file()
            .sync_all()
            .and_then(|()| self.file.persist(place).map_err(io::Error::from));
        kept.map(|_| disk::sync_folder(&self.folder))
            .map_err(|error| StoreProblem::writing(place, &error))
    }
}
