//! Copies of the pictures of saved puzzles, so that a puzzle outlives its photo.
//!
//! A puzzle's folder names its copy with an empty file, which can be understood even when the
//! puzzle is damaged or from a newer release.
//!
//! A kiosk makes no copies, so that a photo which its owner takes out of a folder has really gone.
//! There the empty file names the photo's content, by which a photo that has moved is recognised.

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
use super::thumbnails::ThumbnailCache;
use crate::picture::{Picture, Source};

const MARK: &str = "picture-";
/// Trying at every move would wear a nearly full disk.
const RETRY: Duration = Duration::from_secs(15);
/// While the disk refuses copies, this many are remembered, and the latest few with their pixels.
const MOST_PENDING: usize = 32;
const MOST_WITH_PIXELS: usize = 2;

/// A puzzle's photo that is not known to have a good copy.
#[derive(Clone)]
struct Pending {
    id: SaveId,
    name: String,
    origin: Origin,
    pixels: Option<Arc<Picture>>,
    /// Until the puzzle has been saved, no copy is wanted.
    saved: bool,
}

pub struct Pictures {
    folder: PathBuf,
    /// A copy has a thumbnail of its own once its photo has gone.
    thumbnails: Arc<ThumbnailCache>,
    reporter: Reporter,
    /// Oldest first.
    pending: Vec<Pending>,
    /// A large photo takes seconds to copy to an SD card, and moves must not wait for it. It gives
    /// the puzzles that now have their copy.
    copying: Vec<JoinHandle<Vec<SaveId>>>,
    retry_at: Instant,
}

/// The name of the copy that a puzzle's folder asks for.
pub fn key_in(puzzle: &Path) -> Option<String> {
    disk::names_in(puzzle).iter().find_map(|name| Some(name.strip_prefix(MARK)?.to_owned()))
}

pub fn mark(puzzle: &Path, key: &str) -> StoreResult<()> {
    disk::replace(&puzzle.join(format!("{MARK}{key}")), std::io::empty())
}

/// Whether a puzzle's folder holds only what a first save leaves when it is cut short.
pub fn is_only_marked(puzzle: &Path) -> bool {
    let names = disk::names_in(puzzle);
    !names.is_empty() && names.iter().all(|name| name.starts_with(MARK) || name == disk::DRAFT)
}

impl Pictures {
    pub fn new(folder: PathBuf, thumbnails: Arc<ThumbnailCache>, reporter: Reporter) -> Pictures {
        let (retry_at, (pending, copying)) = (Instant::now(), Default::default());
        Pictures { folder, thumbnails, reporter, pending, copying, retry_at }
    }

    pub fn copy(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder.join(name)).filter(|path| path.is_file())
    }

    /// Notes what a puzzle was cut from, in case it is saved.
    pub fn offer(&mut self, id: SaveId, origin: Origin, pixels: Option<Arc<Picture>>) {
        let Some(name) = origin.copy_name().map(str::to_owned) else { return };
        self.pending.retain(|other| other.id != id);
        self.pending.push(Pending { id, name, origin, pixels, saved: false });
        self.pending.drain(..self.pending.len().saturating_sub(MOST_PENDING));
        self.pending.iter_mut().rev().skip(MOST_WITH_PIXELS).for_each(|old| old.pixels = None);
    }

    /// Forgets the offers that came to nothing.
    pub fn withdraw(&mut self, is_waiting: impl Fn(SaveId) -> bool) {
        self.pending.retain(|pending| pending.saved || is_waiting(pending.id));
    }

    pub fn offered_name(&self, id: SaveId) -> Option<String> {
        self.pending.iter().find(|pending| pending.id == id).map(|pending| pending.name.clone())
    }

    /// The puzzle has been saved, and asks for the copy `name` of `picture`.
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

    /// Starts on the copies that are wanted, unless they were tried a moment ago.
    pub fn write(&mut self) {
        self.collect(JoinHandle::is_finished);
        if Instant::now() >= self.retry_at {
            self.start();
        }
    }

    /// Tries them all once more, and waits.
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
        self.retry_at = Instant::now() + RETRY;
    }

    fn collect(&mut self, which: fn(&JoinHandle<Vec<SaveId>>) -> bool) {
        for thread in self.copying.extract_if(.., |thread| which(thread)) {
            let done = thread.join().unwrap_or_default();
            self.pending.retain(|pending| !(pending.saved && done.contains(&pending.id)));
        }
    }

    /// Removes the copies that none of these puzzles' folders asks for, and any half-made one.
    pub fn sweep(&mut self, puzzles: impl Iterator<Item = PathBuf>) -> StoreResult<()> {
        self.collect(|_| true);
        let mut unused: HashSet<String> = disk::names_in(&self.folder).into_iter().collect();
        for puzzle in puzzles {
            // A folder that cannot be read might ask for any of them.
            if puzzle.is_dir() && fs::read_dir(&puzzle).is_err() {
                return Ok(());
            }
            key_in(&puzzle).map(|key| unused.remove(&key));
        }
        if unused.is_empty() {
            return Ok(());
        }
        // The draft may be one that another Parlour is writing, in which case this waits for it.
        let _lock = disk::lock(&self.folder)?;
        let files: Vec<PathBuf> = unused.iter().map(|name| self.folder.join(name)).collect();
        let thumbnails: HashSet<String> =
            files.iter().filter_map(|it| disk::file_key(it)).collect();
        // The cache is only a short cut, and a kiosk keeps no thumbnail of a copy.
        let _ = self.thumbnails.remove(|name| thumbnails.contains(name));
        files.iter().try_for_each(|file| disk::removed(file, fs::remove_file(file)))?;
        disk::sync_folder(&self.folder);
        Ok(())
    }
}
