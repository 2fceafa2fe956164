//! Replaces a user's files with those of a backup, all or nothing.
//!
//! The backup is first unpacked into `.restore` in the data folder. Until the file `ready` is written
//! there, nothing else has changed, and a start deletes the folder. From then on, every start carries
//! the restore forward before it reads anything. Each step can be repeated, and a mark says when it
//! is over, so a power cut at any moment only delays the end.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use super::disk::{self, StoreResult};
use super::places::Places;
use super::problem::StoreProblem;
use super::thumbnails;

const STAGE: &str = ".restore";
/// The backup is whole. This file holds the path of the folder for the `Part::Pictures`.
const READY: &str = "ready";
/// The old files have been moved to `OLD`.
const CLEARED: &str = "cleared";
/// The new files are in place, apart from the pictures.
const PLACED: &str = "placed";
const OLD: &str = "old";

/// The parts of a backup. A restore replaces only those that the backup has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Desktop,
    Kiosk,
    /// The photos that were added to a desktop. They are in the user's own Pictures folder, so a
    /// restore adds to them and deletes none.
    Pictures,
}

impl Part {
    pub const ALL: [Part; 3] = [Part::Desktop, Part::Kiosk, Part::Pictures];

    /// The name of the part's folder in a backup.
    pub fn name(self) -> &'static str {
        match self {
            Part::Desktop => "desktop",
            Part::Kiosk => "kiosk",
            Part::Pictures => "pictures",
        }
    }

    /// The name of the part's file in the config folder. A backup has it among the part's data.
    pub fn settings_file(self) -> &'static str {
        if self == Part::Kiosk { "staff.toml" } else { "settings.toml" }
    }
}

/// Whether a file or folder with this name, at any depth of a data folder, goes in a backup. The
/// others belong to this machine or can be made again, and a restore neither takes nor replaces them.
pub fn is_portable(name: &str) -> bool {
    let is_local =
        ["cache", "window.json", Places::KIOSK].contains(&name) || name.starts_with("config-");
    !(is_local || name.starts_with('.') || name.ends_with(".removed"))
}

/// A backup that is being unpacked. It is deleted if this is dropped before `commit`.
pub struct Stage(PathBuf);

impl Stage {
    pub fn new(places: &Places) -> StoreResult<Stage> {
        let folder = places.data.join(STAGE);
        discard(&folder)?;
        disk::create_folder(&folder).map_err(|error| StoreProblem::writing(&folder, &error))?;
        Ok(Stage(folder))
    }

    pub fn folder_of(&self, part: Part) -> PathBuf {
        self.0.join(part.name())
    }

    /// From here on the restore will happen. `pictures` is the folder of a desktop's added photos.
    pub fn commit(self, pictures: &Path) -> StoreResult<()> {
        disk::sync_disk(&self.0)?;
        disk::replace(&self.0.join(READY), pictures.as_os_str().as_bytes())
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        if !self.0.join(READY).exists() {
            // If this fails, the next start tries again.
            let _ = discard(&self.0);
        }
    }
}

/// Completes a restore that has been committed, and returns whether there was one. No other Parlour
/// may be running.
pub fn finish(places: &Places) -> StoreResult<bool> {
    let stage = places.data.join(STAGE);
    let Some(pictures) = disk::read(&stage.join(READY), disk::MOST_TEXT_BYTES)? else {
        return if stage.exists() { discard(&stage).map(|()| false) } else { Ok(false) };
    };
    let mut parts = vec![Part::Desktop, Part::Kiosk];
    parts.retain(|part| stage.join(part.name()).is_dir());
    type Step = fn(Part, &Path, &Places) -> StoreResult<()>;
    for (mark, step) in [(CLEARED, clear as Step), (PLACED, place)] {
        if !stage.join(mark).exists() {
            parts.iter().try_for_each(|&part| step(part, &stage, places))?;
            disk::sync_disk(&stage)?;
            disk::replace(&stage.join(mark), io::empty())?;
        }
    }
    add_pictures(&stage.join(Part::Pictures.name()), Path::new(OsStr::from_bytes(&pictures)))?;
    discard(&stage).map(|()| true)
}

fn clear(part: Part, stage: &Path, places: &Places) -> StoreResult<()> {
    let data = places.data_of(part == Part::Kiosk);
    for name in disk::names_in(&data).into_iter().filter(|name| is_portable(name)) {
        rename(&data.join(&name), &stage.join(OLD).join(part.name()).join(&name))?;
    }
    // The thumbnails may be of photos that the backup does not have.
    let thumbnails = places.cache.join(thumbnails::folder_name(part == Part::Kiosk));
    disk::ignore_missing(&thumbnails, fs::remove_dir_all(&thumbnails))
}

fn place(part: Part, stage: &Path, places: &Places) -> StoreResult<()> {
    let (new, data) = (stage.join(part.name()), places.data_of(part == Part::Kiosk));
    for name in disk::names_in(&new).into_iter().filter(|name| name != part.settings_file()) {
        rename(&new.join(&name), &data.join(&name))?;
    }
    // The config folder may be on another disk, so this file is copied. It may also be a link.
    let settings = places.config.join(part.settings_file());
    match File::open(new.join(part.settings_file())) {
        Ok(file) => disk::replace(&fs::canonicalize(&settings).unwrap_or(settings), file),
        Err(_) => disk::ignore_missing(&settings, fs::remove_file(&settings)),
    }
}

fn add_pictures(new: &Path, folder: &Path) -> StoreResult<()> {
    for name in disk::names_in(new) {
        let (from, to) = (new.join(&name), folder.join(&name));
        if from.is_dir() {
            add_pictures(&from, &to)?;
        } else if rename(&from, &to).is_err() {
            // The Pictures folder is on another disk.
            let file = File::open(&from).map_err(|error| StoreProblem::writing(&from, &error))?;
            disk::replace(&to, file)?;
        }
    }
    disk::sync_folder(folder);
    Ok(())
}

fn rename(from: &Path, to: &Path) -> StoreResult<()> {
    #[cfg(test)]
    super::tests::take_step();
    let renamed =
        disk::create_folder(to.parent().unwrap_or(to)).and_then(|()| fs::rename(from, to));
    renamed.map_err(|error| StoreProblem::writing(to, &error))
}

/// `READY` goes first, so that a stage which has lost its other marks is never carried forward again.
fn discard(stage: &Path) -> StoreResult<()> {
    disk::ignore_missing(stage, fs::remove_file(stage.join(READY)))?;
    disk::sync_folder(stage);
    disk::ignore_missing(stage, fs::remove_dir_all(stage))
}
