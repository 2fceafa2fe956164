//! Keeps a copy of each saved puzzle's photo, so that the puzzle survives if the photo is deleted.
//!
//! A puzzle's folder has an empty marker file, `picture-NAME`, that names its copy. The marker can
//! be read even when the puzzle is damaged or from a newer release.
//!
//! A kiosk makes no copies, so that a photo which its owner deletes is really gone. Its markers
//! hold the photo's `Content` instead, which identifies a photo that has been moved.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::copying;
use super::disk::{self, StoreResult};
use super::ids::SaveId;
use super::origin::Origin;
use super::problem::Reporter;
use super::thumbnails::{DECODED_PREFIX, ThumbnailCache};
use crate::picture::{Picture, Source};

const MARKER_PREFIX: &str = "picture-";
/// The wait before a failed copy is retried. Retrying at every move would wear a nearly full disk.
const RETRY_DELAY: Duration = Duration::from_secs(15);
/// The most photos that can be waiting for a copy. Older ones are dropped.
const MOST_PENDING: usize = 32;
/// Only this many of the newest waiting photos keep their decoded pixels in memory.
const MOST_WITH_PIXELS: usize = 2;

/// A photo that may still need to be copied for a puzzle, because no intact copy is known to exist.
#[derive(Clone)]
struct Pending {
    id: SaveId,
    name: String,
    origin: Origin,
    pixels: Option<Arc<Picture>>,
    /// Whether the puzzle has been saved. The photo is not copied until then.
    saved: bool,
}

pub struct Pictures {
    folder: PathBuf,
    /// The thumbnail cache, so that deleting a copy also deletes its decoded picture
    /// and its thumbnail. A copy gets a thumbnail of its own once the original photo is gone.
    thumbnails: Arc<ThumbnailCache>,
    reporter: Reporter,
    /// The photos that are waiting to be copied, oldest first.
    pending: Vec<Pending>,
    /// The threads that are making copies. Each returns the ids of the puzzles whose copies
    /// succeeded. A large photo takes seconds to copy to an SD card, and saving moves must not wait
    /// for that.
    copying: Vec<JoinHandle<Vec<SaveId>>>,
    retry_at: Instant,
}

/// The file name of a puzzle's copy of its photo, taken from the `picture-NAME` marker file in the
/// puzzle's folder. `None` if there is no marker.
pub fn copy_name_in(puzzle: &Path) -> Option<String> {
    disk::names_in(puzzle)
        .iter()
        .find_map(|name| Some(name.strip_prefix(MARKER_PREFIX)?.to_owned()))
}

/// Writes the marker file that names a puzzle's copy.
pub fn mark(puzzle: &Path, key: &str) -> StoreResult<()> {
    disk::replace(&puzzle.join(format!("{MARKER_PREFIX}{key}")), std::io::empty())
}

/// Whether a puzzle's folder holds nothing but its `picture-NAME` marker or a temporary file. That
/// is what remains if the puzzle's first save is interrupted.
pub fn is_aborted_first_save(puzzle: &Path) -> bool {
    let names = disk::names_in(puzzle);
    !names.is_empty()
        && names.iter().all(|name| name.starts_with(MARKER_PREFIX) || name == disk::DRAFT)
}

impl Pictures {
    pub fn new(folder: PathBuf, thumbnails: Arc<ThumbnailCache>, reporter: Reporter) -> Pictures {
        let (retry_at, (pending, copying)) = (Instant::now(), Default::default());
        Pictures { folder, thumbnails, reporter, pending, copying, retry_at }
    }

    /// The path of the copy with this name, if it exists.
    pub fn copy(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder.join(name)).filter(|path| path.is_file())
    }

    /// Remembers the photo that a puzzle was cut from, so that it can be copied if the puzzle is
    /// saved.
    pub fn offer(&mut self, id: SaveId, origin: Origin, pixels: Option<Arc<Picture>>) {
        let Some(name) = origin.copy_name().map(str::to_owned) else { return };
        self.pending.retain(|other| other.id != id);
        self.pending.push(Pending { id, name, origin, pixels, saved: false });
        self.pending.drain(..self.pending.len().saturating_sub(MOST_PENDING));
        self.pending.iter_mut().rev().skip(MOST_WITH_PIXELS).for_each(|old| old.pixels = None);
    }

    /// Forgets the photos of puzzles that are neither saved nor waiting to be saved.
    pub fn withdraw(&mut self, is_waiting: impl Fn(SaveId) -> bool) {
        self.pending.retain(|pending| pending.saved || is_waiting(pending.id));
    }

    pub fn offered_name(&self, id: SaveId) -> Option<String> {
        self.pending.iter().find(|pending| pending.id == id).map(|pending| pending.name.clone())
    }

    /// Records that the puzzle has been saved, so that `picture` is copied under `name` at the next
    /// `write`.
    pub fn keep(&mut self, id: SaveId, name: &str, picture: &Source) {
        if self.offered_name(id).is_none() && self.copy(name).is_none() {
            let origin = Origin::new(picture, None);
            if origin.copy_name() == Some(name) {
                self.offer(id, origin, None);
            }
        }
        if let Some(new) = self.pending.iter_mut().find(|it| it.id == id && !it.saved) {
            new.saved = true;
            self.retry_at = Instant::now();
        }
    }

    pub fn forget(&mut self, id: SaveId) {
        self.pending.retain(|pending| pending.id != id);
    }

    /// Starts copying the photos of saved puzzles, unless the last attempt was too recent.
    pub fn write(&mut self) {
        self.collect(JoinHandle::is_finished);
        if Instant::now() >= self.retry_at {
            self.start();
        }
    }

    /// Retries all outstanding copies, and waits for them to end.
    pub fn finish(&mut self) {
        self.collect(|_| true);
        self.start();
        self.collect(|_| true);
    }

    fn start(&mut self) {
        let mut wanted: Vec<Pending> = self.pending.iter().filter(|it| it.saved).cloned().collect();
        if wanted.is_empty() {
            return;
        }
        let (folder, reporter) = (self.folder.clone(), self.reporter.clone());
        let copy_all = move || {
            wanted.retain(|Pending { origin, pixels, name, .. }| {
                reporter
                    .or_report(copying::copy(origin, pixels.as_deref(), &folder.join(name)))
                    .is_some()
            });
            wanted.iter().map(|pending| pending.id).collect()
        };
        self.copying.extend(thread::Builder::new().name("copies".into()).spawn(copy_all));
        self.retry_at = Instant::now() + RETRY_DELAY;
    }

    /// Joins the copying threads that `which` selects, and removes the photos that they copied from
    /// `pending`.
    fn collect(&mut self, which: fn(&JoinHandle<Vec<SaveId>>) -> bool) {
        for thread in self.copying.extract_if(.., |thread| which(thread)) {
            let done = thread.join().unwrap_or_default();
            self.pending.retain(|pending| !(pending.saved && done.contains(&pending.id)));
        }
    }

    /// Deletes the copies that none of these puzzle folders refers to, and any half-written copy.
    pub fn sweep(&mut self, puzzles: impl Iterator<Item = PathBuf>) -> StoreResult<()> {
        self.collect(|_| true);
        let mut unused: HashSet<String> = disk::names_in(&self.folder).into_iter().collect();
        for puzzle in puzzles {
            // An unreadable folder might refer to any copy, so delete nothing.
            if puzzle.is_dir() && fs::read_dir(&puzzle).is_err() {
                return Ok(());
            }
            copy_name_in(&puzzle).map(|key| unused.remove(&key));
        }
        if unused.is_empty() {
            return Ok(());
        }
        // The temporary file may be a copy that another instance is still writing. Taking the lock
        // waits for that write to finish.
        let _lock = disk::lock(&self.folder)?;
        let files: Vec<PathBuf> = unused.iter().map(|name| self.folder.join(name)).collect();
        let thumbnails = files.iter().filter_map(|it| disk::file_key(it));
        let cached: HashSet<String> =
            thumbnails.chain(unused.iter().map(|name| format!("{DECODED_PREFIX}{name}"))).collect();
        // Failure is harmless here. Thumbnails are only a cache, and a kiosk (where leftovers would
        // matter for privacy) keeps no thumbnails of copies.
        let _ = self.thumbnails.remove(|name| cached.contains(name));
        files.iter().try_for_each(|file| disk::ignore_missing(file, fs::remove_file(file)))?;
        disk::sync_folder(&self.folder);
        Ok(())
    }
}
