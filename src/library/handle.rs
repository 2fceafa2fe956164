//! The `Library`, through which the worker threads find, load and label pictures, and reach the
//! store.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use parking_lot::Mutex;

use super::bad_files::BadFiles;
use super::collection;
use super::listing::{ListedPhoto, Report};
use super::picture_folders::{PictureFolders, is_within};
use crate::picture::{self, Detail, Found, Patience, PhotoLabel, Picture, PictureError, Source};
use crate::store::{Crashes, PersonId, Photos, Presence, Space, Store, Write};
use rustc_hash::FxHashSet;
use std::sync::Arc;

/// Long enough for cancelled decodes to give their memory back.
const MEMORY_PAUSE: Duration = Duration::from_millis(300);

/// The function that decodes a picture. Normally it is [`picture::load`], but tests substitute
/// their own.
pub type Loader = fn(&Source, Detail, &Patience) -> Result<Picture, PictureError>;

pub struct Library {
    /// The default player's store. With none, games are neither loaded nor saved.
    house: Option<Arc<Store>>,
    /// The store of the person whose library this is, if it is a person's.
    personal: Option<Store>,
    /// False while staff arrange a person's photos, which are then the only ones that are listed.
    lists_public: bool,
    /// The record of which pictures were being opened when the program crashed. Only a kiosk has
    /// one.
    crashes: Option<Arc<Crashes>>,
    /// `None` if the files are not a real user's, as in a test.
    presence: Option<Arc<Presence>>,
    loader: Loader,
    public: Arc<PublicPhotos>,
    /// How many of the staff's edits have been carried out.
    edits: AtomicU64,
}

/// What is known of the photos that everybody sees. It is kept when the player changes.
#[derive(Default)]
struct PublicPhotos {
    /// Paths that are dropped on the window are added to these until the program ends.
    folders: Mutex<PictureFolders>,
    failed: BadFiles,
    /// What the last search of the folders found, so that an edit needs no new search.
    found: Mutex<Arc<Found>>,
    /// The photos found by the search that last pruned the thumbnail cache. The cache is pruned
    /// again only when this list changes.
    pruned_for: Mutex<Option<Vec<PathBuf>>>,
}

impl Library {
    pub fn new(store: Option<Store>, folders: PictureFolders, loader: Loader) -> Library {
        store.iter().for_each(finish_forgetting);
        let public = Arc::new(PublicPhotos { folders: Mutex::new(folders), ..Default::default() });
        let (house, (personal, crashes, presence, edits)) =
            (store.map(Arc::new), Default::default());
        Library { house, personal, lists_public: true, crashes, presence, loader, public, edits }
    }

    /// The library of a person or, with `None`, of the default player. It can reach nothing of any
    /// other person's. With `lists_public`, it has the public photos as well as the person's own.
    pub fn for_player(&self, person: Option<PersonId>, lists_public: bool) -> Library {
        let personal = self.house.as_ref().zip(person).map(|(house, id)| house.of_person(id));
        personal.iter().for_each(finish_forgetting);
        Library {
            house: self.house.clone(),
            lists_public: lists_public || personal.is_none(),
            personal,
            crashes: self.crashes.clone(),
            presence: self.presence.clone(),
            loader: self.loader,
            public: Arc::clone(&self.public),
            edits: AtomicU64::default(),
        }
    }

    pub fn with_presence(self, presence: Presence) -> Library {
        Library { presence: Some(Arc::new(presence)), ..self }
    }

    /// Does `work`, unless another Parlour is using the same files.
    pub fn alone<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        match &self.presence {
            Some(presence) => presence.alone(work),
            None => Some(work()),
        }
    }

    pub fn with_crash_record(self, crashes: Option<Crashes>) -> Library {
        Library { crashes: crashes.map(Arc::new), ..self }
    }

    pub fn thumbnail(
        &self,
        picture: &Source,
        patience: &Patience,
    ) -> Result<Picture, PictureError> {
        self.refuse_if_to_blame(picture)?;
        let decode = || (self.loader)(picture, Detail::Thumbnail, patience);
        let unturned = match self.keeper_of(picture) {
            Some(store) if self.may_cache(store, picture) => store.thumbnail(picture, decode),
            _ => decode(),
        };
        Ok(unturned?.turned(self.turns(picture)))
    }

    /// A small version of a picture that costs next to nothing: its cached thumbnail, or the preview
    /// that a phone has stored in its file.
    pub fn glimpse(&self, picture: &Source, patience: &Patience) -> Option<Picture> {
        let Source::File(file) = picture else { return None };
        self.refuse_if_to_blame(picture).and(self.refuse_if_withheld(picture)).ok()?;
        let cached = self.keeper_of(picture).and_then(|store| store.cached_thumbnail(picture));
        let embedded = || {
            let has_one = picture::may_have_preview(file);
            has_one.then(|| (self.loader)(picture, Detail::Preview, patience).ok())?
        };
        Some(cached.or_else(embedded)?.turned(self.turns(picture)))
    }

    /// The store that may keep the decoded pixels of a saved puzzle's photo. It must be one that
    /// deletes them again: with the puzzle's copy of the photo or, where puzzles have no copies,
    /// with the photo itself.
    pub fn keeper_of_decoded(&self, picture: &Source) -> Option<&Store> {
        let (has_copies, keeper) = (self.store()?.photos().is_none(), self.keeper_of(picture)?);
        let tracks_photo = keeper.photos().is_some() && self.may_cache(keeper, picture);
        (has_copies || tracks_photo).then_some(keeper)
    }

    /// Whether the picture's thumbnail may be cached. A photo that is only being browsed, perhaps
    /// on somebody's USB stick, must leave nothing on disk.
    fn may_cache(&self, store: &Store, picture: &Source) -> bool {
        let Source::File(file) = picture else { return false };
        let is_own = store.photos().is_some_and(|photos| photos.own_file(picture).is_some());
        let is_stores = is_own || (!store.is_kiosk() && store.is_copy(file));
        is_stores || is_within(file, &self.folders().all())
    }

    /// The store that has this picture's note and thumbnail.
    fn keeper_of(&self, picture: &Source) -> Option<&Store> {
        Some(self.store()?.keeper_of(picture))
    }

    /// The photos that have been added to a kiosk or for a person. `None` for a desktop's default player.
    pub fn photos(&self) -> Option<&Photos> {
        self.store()?.photos()
    }

    pub fn folders(&self) -> PictureFolders {
        self.public.folders.lock().clone()
    }

    /// Where photos from a stick or a zip file are kept. `None` if there is nowhere.
    pub fn folder_for_imports(&self) -> Option<PathBuf> {
        self.photos().map(|photos| photos.accepted().to_owned()).or(self.folders().added)
    }

    /// Where photos from phones are kept. In a kiosk they wait there for staff to accept them.
    pub fn folder_for_phones(&self) -> Option<PathBuf> {
        self.photos().map(|photos| photos.waiting().to_owned()).or(self.folders().added)
    }

    /// Searches the picture folders, which may be slow. The next listing shows what it found.
    pub fn search(&self) {
        let mut found = picture::find(&self.folders().all());
        // A dropped file may be in one of the folders too.
        let mut seen = FxHashSet::default();
        found.files.retain(|file| seen.insert(file.as_os_str().to_owned()));
        // Prune thumbnails only if every folder could be read. The photos on a disconnected drive
        // still belong to the kiosk.
        let is_whole = found.problems.iter().all(|(_, error)| *error == PictureError::NoPictures);
        let files = found.files.clone();
        self.set_found(found);
        let mut pruned_for = self.public.pruned_for.lock();
        if is_whole && pruned_for.as_ref() != Some(&files) {
            self.house.iter().for_each(|store| store.keep_only_thumbnails_of(&files));
            *pruned_for = Some(files);
        }
    }

    /// Stores the result of a folder search, for `collection` to list.
    pub fn set_found(&self, found: Found) {
        *self.public.found.lock() = Arc::new(found);
    }

    /// Lists all the photos, with a person's own first. It reuses the result of the last folder search
    /// instead of searching again.
    pub fn collection(&self) -> Vec<ListedPhoto> {
        let found = Arc::clone(&self.public.found.lock());
        let is_bad = |picture: &Source| self.public.failed.fault_of(picture).is_some();
        let own = self.personal.iter().flat_map(|store| {
            collection::list(Some(store), &Found::default(), &PictureFolders::default(), is_bad)
        });
        let mut all = Vec::from_iter(own);
        if self.lists_public {
            let public = collection::list(self.house.as_deref(), &found, &self.folders(), is_bad);
            let is_for_players = |photo: &ListedPhoto| self.personal.is_none() || photo.is_public();
            all.extend(public.into_iter().filter(is_for_players));
        }
        all
    }

    pub(super) fn count_edit(&self) {
        self.edits.fetch_add(1, Ordering::SeqCst);
    }

    /// How many of the staff's edits have been carried out since the program started.
    pub fn edits_done(&self) -> u64 {
        self.edits.load(Ordering::SeqCst)
    }

    /// Searches paths that were dropped on the window, and offers their pictures from now on.
    pub fn find_dropped(&self, paths: Vec<PathBuf>) -> Found {
        let mut found = picture::find(&paths);
        self.public.folders.lock().paths.splice(0..0, paths);
        found.files.retain(|file| self.may_show(&Source::File(file.clone())));
        found
    }

    /// Forgets that a desktop's owner has asked for these files by name, which would keep them from
    /// being hidden.
    pub(super) fn forget_naming_of(&self, pictures: &[Source]) {
        if self.photos().is_none() {
            self.public
                .folders
                .lock()
                .paths
                .retain(|path| !pictures.contains(&Source::File(path.clone())));
        }
    }

    /// Looks for pictures in this folder from now on, in place of any other.
    pub fn use_folder(&self, folder: PathBuf) {
        let mut folders = self.public.folders.lock();
        (folders.paths, folders.built_in) = (vec![folder], true);
    }

    /// The player's store. `None` if games are neither loaded nor saved, as for a screenshot.
    pub fn store(&self) -> Option<&Store> {
        self.personal.as_ref().or(self.house.as_deref())
    }

    /// Remembers that a picture would not load, so that it is not offered again.
    pub fn note_failure(&self, picture: &Source, error: &PictureError) {
        self.public.failed.note(picture, error);
    }

    /// Call this before loading a picture for a game. It fails if the picture may not be shown or
    /// has repeatedly crashed the kiosk. Otherwise a kiosk records that the picture is being
    /// opened, so that a crash before `end_opening` is counted against that picture.
    pub fn begin_opening(&self, picture: &Source) -> Result<(), PictureError> {
        self.refuse_if_withheld(picture)?;
        self.refuse_if_to_blame(picture)
            .inspect_err(|error| self.public.failed.note(picture, error))?;
        if let Some(crashes) = &self.crashes {
            crashes.begin_opening(picture);
        }
        Ok(())
    }

    fn refuse_if_withheld(&self, picture: &Source) -> Result<(), PictureError> {
        // The built-in pictures are the fallback when no other is left, so even a hidden one may be
        // opened. So may any photo that a desktop's owner asks for by name.
        let is_guarded = self.keeper_of(picture).is_some_and(|store| store.photos().is_some());
        if matches!(picture, Source::File(_)) && is_guarded && !self.may_show(picture) {
            return Err(PictureError::Cancelled);
        }
        Ok(())
    }

    /// Checks that a file decodes, and returns its thumbnail. Neither the thumbnail nor a failure
    /// is recorded.
    pub fn try_decoding(&self, file: &Path, patience: &Patience) -> Result<Picture, PictureError> {
        self.load(&Source::File(file.to_owned()), Detail::Trial, patience)
    }

    pub fn keep_thumbnail(&self, picture: &Source, thumbnail: Picture) {
        if let Some(store) = self.keeper_of(picture) {
            let _ = store.thumbnail(picture, || Ok(thumbnail));
        }
    }

    /// Queues a change for the store's thread to write, and returns without waiting.
    pub fn write(&self, change: Write) {
        if let Some(store) = self.store() {
            store.write(change);
        }
    }

    pub fn flush(&self) {
        if let Some(store) = self.store() {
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

    /// Decodes a picture, without the turn that its note may ask for. If memory is short, it waits a moment and tries once more.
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

    /// The clockwise quarter turns that somebody has chosen to put the photo upright.
    pub fn turns(&self, picture: &Source) -> u8 {
        self.keeper_of(picture).map_or(0, |store| store.notes().note(picture).turns)
    }

    /// The label that staff have written, or else the photo's own.
    pub fn label(&self, picture: &Source) -> PhotoLabel {
        let written = self.keeper_of(picture).and_then(|store| store.notes().note(picture).label);
        written.unwrap_or_else(|| picture.label().unwrap_or_default())
    }

    pub fn may_show(&self, picture: &Source) -> bool {
        let (Some(store), folders) = (self.keeper_of(picture), self.folders()) else { return true };
        match store.photos() {
            // The only other files in a person's folder are their gifts and their puzzles' copies.
            Some(photos) if store.person().is_some() && photos.own_file(picture).is_none() => {
                !store.is_kiosk()
            }
            Some(photos) => collection::may_show(photos, picture, &folders.paths),
            None => folders.names(picture) || !store.notes().note(picture).is_withdrawn(),
        }
    }

    pub fn report(&self) -> Option<Report> {
        let (store, photos) = (self.store()?, self.photos()?);
        let mut folders = self.public.found.lock().problems.clone();
        folders.retain(|(_, error)| *error != PictureError::NoPictures);
        let fault = |ListedPhoto { picture, .. }| {
            self.public.failed.fault_of(&picture).map(|error| (picture, error))
        };
        let files = self.collection().into_iter().filter_map(fault);
        let folders = folders.into_iter().map(|(path, error)| (Source::File(path), error));
        let skipped = folders.chain(files).collect();
        Some(Report { logbook: store.logbook(), skipped, space: Space::at(photos.accepted()) })
    }
}

fn finish_forgetting(store: &Store) {
    if let Err(problem) = store.finish_forgetting() {
        log::warn!("not everything of the removed photos could be deleted: {problem}");
    }
}
