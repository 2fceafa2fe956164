//! The `Library`, through which the worker threads find, load and caption pictures, and reach the
//! store.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use parking_lot::Mutex;

use super::bad_files::BadFiles;
use super::collection;
use super::listing::{Edit, ListedPhoto, Report};
use super::picture_folders::{PictureFolders, is_within};
use crate::picture::{self, Detail, Found, Patience, Picture, PictureError, Source};
use crate::store::{Crashes, Photos, Space, Store, StoreProblem, Write};

/// Long enough for cancelled decodes to give their memory back.
const MEMORY_PAUSE: Duration = Duration::from_millis(300);

/// The function that decodes a picture. Normally it is [`picture::load`], but tests substitute
/// their own.
pub type Loader = fn(&Source, Detail, &Patience) -> Result<Picture, PictureError>;

pub struct Library {
    /// With no store, games are neither loaded nor saved.
    store: Option<Store>,
    /// The record of which pictures were being opened when the program crashed. Only a kiosk has
    /// one.
    crashes: Option<Crashes>,
    folders: PictureFolders,
    loader: Loader,
    /// Extra paths to search until the program ends: those dropped on the window, and the folder
    /// for photos from phones.
    dropped: Mutex<Vec<PathBuf>>,
    failed: BadFiles,
    /// What the last search of a kiosk's folders found, so that an edit needs no new search.
    found: Mutex<Found>,
    /// The photos found by the search that last pruned the thumbnail cache. The cache is pruned
    /// again only when this list changes.
    pruned_for: Mutex<Option<Vec<PathBuf>>>,
    /// How many of the staff's edits have been carried out.
    edits: AtomicU64,
}

impl Library {
    pub fn new(store: Option<Store>, folders: PictureFolders, loader: Loader) -> Library {
        if let Some(Err(problem)) = store.as_ref().map(Store::finish_forgetting) {
            log::warn!("not everything of the removed photos could be deleted: {problem}");
        }
        let (dropped, failed, found, pruned_for, edits) = Default::default();
        Library { store, crashes: None, folders, loader, dropped, failed, found, pruned_for, edits }
    }

    pub fn with_crash_record(self, crashes: Option<Crashes>) -> Library {
        Library { crashes, ..self }
    }

    pub fn thumbnail(
        &self,
        picture: &Source,
        patience: &Patience,
    ) -> Result<Picture, PictureError> {
        self.refuse_if_to_blame(picture)?;
        let decode = || (self.loader)(picture, Detail::Thumbnail, patience);
        match &self.store {
            Some(store) if self.may_cache(store, picture) => store.thumbnail(picture, decode),
            _ => decode(),
        }
    }

    /// Whether the picture's thumbnail may be cached. A photo that is only being browsed, perhaps
    /// on somebody's USB stick, must leave nothing on disk.
    fn may_cache(&self, store: &Store, picture: &Source) -> bool {
        let Source::File(file) = picture else { return false };
        let is_stores = match self.photos() {
            Some(photos) => photos.own_file(picture).is_some(),
            None => store.is_copy(file),
        };
        is_stores || is_within(file, &self.folders.paths) || is_within(file, &self.dropped.lock())
    }

    /// The staff-managed photo collection. `None` outside a kiosk.
    pub fn photos(&self) -> Option<&Photos> {
        self.store.as_ref()?.photos()
    }

    /// Searches a kiosk's folders, which may be slow. The next listing shows what it found.
    pub fn search(&self) {
        let found = picture::find(&self.folders.paths);
        // Prune thumbnails only if every folder could be read. The photos on a disconnected drive
        // still belong to the kiosk.
        let is_whole = found.problems.iter().all(|(_, error)| *error == PictureError::NoPictures);
        let files = found.files.clone();
        self.set_found(found);
        let mut pruned_for = self.pruned_for.lock();
        if is_whole && pruned_for.as_ref() != Some(&files) {
            self.store.iter().for_each(|store| store.keep_only_thumbnails_of(&files));
            *pruned_for = Some(files);
        }
    }

    /// Stores the result of a folder search, for `collection` to list.
    pub fn set_found(&self, found: Found) {
        *self.found.lock() = found;
    }

    /// Lists all of a kiosk's photos. It reuses the result of the last folder search instead of
    /// searching again. Returns `None` outside a kiosk.
    pub fn collection(&self) -> Option<Vec<ListedPhoto>> {
        let files = self.found.lock().files.clone();
        let found = files.into_iter().map(Source::File).chain(self.built_in()).collect();
        let is_bad = |picture: &Source| self.failed.fault_of(picture).is_some();
        Some(collection::list(self.photos()?, found, &self.folders.paths, is_bad))
    }

    /// Carries out a staff edit.
    pub fn edit(&self, photos: &[Source], edit: Edit) -> Result<(), StoreProblem> {
        let Some(store) = &self.store else { return Ok(()) };
        let outcome = collection::edit(store, photos, edit);
        self.edits.fetch_add(1, Ordering::SeqCst);
        outcome
    }

    /// How many of the staff's edits have been carried out since the program started.
    pub fn edits_done(&self) -> u64 {
        self.edits.load(Ordering::SeqCst)
    }

    /// Searches paths that were dropped on the window, and offers their pictures from now on.
    pub fn find_dropped(&self, paths: Vec<PathBuf>) -> Found {
        let found = picture::find(&paths);
        self.dropped.lock().splice(0..0, paths);
        found
    }

    /// `None` if games are neither loaded nor saved, as for a screenshot.
    pub fn store(&self) -> Option<&Store> {
        self.store.as_ref()
    }

    /// Remembers that a picture would not load, so that it is not offered again.
    pub fn note_failure(&self, picture: &Source, error: &PictureError) {
        self.failed.note(picture, error);
    }

    /// Call this before loading a picture for a game. It fails if the picture may not be shown or
    /// has repeatedly crashed the kiosk. Otherwise a kiosk records that the picture is being
    /// opened, so that a crash before `end_opening` is counted against that picture.
    pub fn begin_opening(&self, picture: &Source) -> Result<(), PictureError> {
        // The built-in pictures are the fallback when no other is left, so even a hidden one may be
        // opened.
        if matches!(picture, Source::File(_)) && !self.may_show(picture) {
            return Err(PictureError::Cancelled);
        }
        self.refuse_if_to_blame(picture).inspect_err(|error| self.failed.note(picture, error))?;
        if let Some(crashes) = &self.crashes {
            crashes.begin_opening(picture);
        }
        Ok(())
    }

    /// Offers this folder's pictures too, until the program ends.
    pub fn look_in(&self, folder: &Path) {
        let mut dropped = self.dropped.lock();
        dropped.retain(|other| other != folder);
        dropped.insert(0, folder.to_owned());
    }

    /// Checks that a file decodes, and returns its thumbnail. Neither the thumbnail nor a failure
    /// is recorded.
    pub fn try_decoding(&self, file: &Path, patience: &Patience) -> Result<Picture, PictureError> {
        self.load(&Source::File(file.to_owned()), Detail::Trial, patience)
    }

    pub fn keep_thumbnail(&self, picture: &Source, thumbnail: Picture) {
        if let Some(store) = &self.store {
            let _ = store.thumbnail(picture, || Ok(thumbnail));
        }
    }

    /// Queues a change for the store's thread to write, and returns without waiting.
    pub fn write(&self, change: Write) {
        if let Some(store) = &self.store {
            store.write(change);
        }
    }

    pub fn flush(&self) {
        if let Some(store) = &self.store {
            store.flush();
        }
    }

    /// Records that opening a picture did not crash the program. Call it once the picture has been
    /// drawn or has failed, or with `None` when the program ends.
    pub fn end_opening(&self, picture: Option<&Source>) {
        if let Some(crashes) = &self.crashes {
            crashes.end_opening(picture);
        }
    }

    /// Whether the kiosk has crashed repeatedly while opening this picture.
    pub fn is_to_blame(&self, picture: &Source) -> bool {
        self.crashes.as_ref().is_some_and(|crashes| crashes.is_to_blame(picture))
    }

    /// Fails for a file that is blamed for crashes. Built-in pictures are never refused, since they
    /// are the fallback when no other picture is left.
    fn refuse_if_to_blame(&self, picture: &Source) -> Result<(), PictureError> {
        match picture {
            Source::File(_) if self.is_to_blame(picture) => Err(PictureError::CrashedKiosk),
            _ => Ok(()),
        }
    }

    /// Decodes a picture. If memory is short, it waits a moment and tries once more.
    pub fn load(
        &self,
        source: &Source,
        detail: Detail,
        patience: &Patience,
    ) -> Result<Picture, PictureError> {
        match (self.loader)(source, detail, patience) {
            Err(PictureError::NoMemory(_)) => {
                std::thread::sleep(MEMORY_PAUSE);
                (self.loader)(source, detail, patience)
            }
            loaded => loaded,
        }
    }

    /// The caption that staff have written, or else the photo's own caption.
    pub fn caption(&self, picture: &Source) -> Option<String> {
        let written = self.photos().and_then(|photos| photos.note(picture).caption);
        written.or_else(|| picture.caption()).filter(|text| !text.is_empty())
    }

    pub fn may_show(&self, picture: &Source) -> bool {
        let roots = &self.folders.paths;
        self.photos().is_none_or(|photos| collection::may_show(photos, picture, roots))
    }

    fn built_in(&self) -> Vec<Source> {
        if self.folders.built_in { Source::built_in() } else { Vec::new() }
    }

    pub fn playable_pictures(&self) -> Vec<Source> {
        let dropped = self.dropped.lock().clone();
        let files = |paths: &[PathBuf]| picture::find(paths).files.into_iter().map(Source::File);
        let all = files(&dropped).chain(files(&self.folders.paths)).chain(self.built_in());
        all.filter(|picture| self.failed.fault_of(picture).is_none()).collect()
    }

    pub fn report(&self) -> Option<Report> {
        let (store, photos) = (self.store.as_ref()?, self.photos()?);
        let mut folders = self.found.lock().problems.clone();
        folders.retain(|(_, error)| *error != PictureError::NoPictures);
        let fault = |ListedPhoto { picture, .. }| {
            self.failed.fault_of(&picture).map(|error| (picture, error))
        };
        let files = self.collection()?.into_iter().filter_map(fault);
        let folders = folders.into_iter().map(|(path, error)| (Source::File(path), error));
        let skipped = folders.chain(files).collect();
        Some(Report { logbook: store.logbook(), skipped, space: Space::at(photos.accepted()) })
    }
}
