//! The player's pictures and saved games, as the effects ask for them.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use parking_lot::Mutex;

use super::bad_files::BadFiles;
use super::picture_folders::{PictureFolders, is_within, own_pictures};
use super::{collection, export, power, resume};
use crate::picture::{self, Detail, Found, Patience, Picture, PictureError, Source};
use crate::screens::{
    Decode, Edit, Export, ListedPhoto, ListedPuzzle, Lookup, Opened, Outcome, PuzzleOptions,
    Report, Resume, Shelved,
};
use crate::store::{
    Crashes, Finished, Origin, Photos, PuzzleSave, PuzzleSummary, Space, SpiderSave, Store, Write,
    file_key,
};

/// Long enough for cancelled decodes to give their memory back.
const MEMORY_PAUSE: Duration = Duration::from_millis(300);

/// [`picture::load`], or a stand-in for it.
pub type Loader = fn(&Source, Detail, &Patience) -> Result<Picture, PictureError>;

pub struct Library {
    /// Without one, no game is read or written.
    store: Option<Store>,
    /// Only a kiosk counts them.
    crashes: Option<Crashes>,
    folders: PictureFolders,
    loader: Loader,
    dropped: Mutex<Vec<PathBuf>>,
    failed: BadFiles,
    /// What the last search of a kiosk's folders found, so that an edit needs no new search.
    found: Mutex<Found>,
    /// The photos that were in those folders when the thumbnails of all others were last deleted.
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

    pub fn counting(self, crashes: Option<Crashes>) -> Library {
        Library { crashes, ..self }
    }

    pub fn decode(&self, job: Decode, patience: &Patience) -> Outcome {
        match job {
            Decode::Open { ticket, picture, resume } => {
                Outcome::Opened { ticket, result: self.open(&picture, resume, patience), picture }
            }
            Decode::Detail(origin) => {
                Outcome::Detail { result: self.detail(&origin, patience), origin }
            }
        }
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

    /// A photo that is only being browsed, perhaps on somebody's stick, leaves nothing on disk.
    fn may_cache(&self, store: &Store, picture: &Source) -> bool {
        let Source::File(file) = picture else { return false };
        let is_stores = match self.photos() {
            Some(photos) => photos.own_file(picture).is_some(),
            None => store.is_copy(file),
        };
        is_stores || is_within(file, &self.folders.paths) || is_within(file, &self.dropped.lock())
    }

    /// For the last try at a thumbnail.
    pub fn thumbnail_outcome(
        &self,
        picture: Source,
        result: Result<Picture, PictureError>,
    ) -> Outcome {
        let result = result.inspect_err(|error| self.failed.note(&picture, error));
        Outcome::Thumbnail { caption: self.caption(&picture), result, picture }
    }

    pub fn run(&self, lookup: Lookup) -> Option<Outcome> {
        Some(match lookup {
            Lookup::Rescan if self.photos().is_some() => {
                self.search();
                self.run(Lookup::Relist)?
            }
            Lookup::Rescan => Outcome::Rescanned(self.playable_pictures()),
            Lookup::Relist => {
                // Read first, since an edit that ends during the listing may not show in it.
                let edits = self.edits.load(Ordering::SeqCst);
                Outcome::Collected { photos: self.collection()?, edits }
            }
            Lookup::Edit { photos, edit } => self.edit(&photos, edit)?,
            Lookup::Report => Outcome::Report(Box::new(self.report()?)),
            // The system stops the program first, and that saves everything.
            Lookup::Power(power) => Outcome::PowerRefused(power::ask(power).err()?),
            Lookup::FindDropped(paths) => {
                let found = picture::find(&paths);
                self.dropped.lock().splice(0..0, paths);
                Outcome::Dropped(found)
            }
            Lookup::ListFolder(folder) => {
                let own =
                    || own_pictures().filter(|folder| folder.is_dir()).or_else(dirs::home_dir);
                Outcome::Listed(picture::list(folder.or_else(own).unwrap_or_else(|| "/".into())))
            }
            Lookup::ListShelf => Outcome::Shelf(self.shelf()?),
            Lookup::ListSpiderGames => Outcome::SpiderGames(self.store.as_ref()?.spider_games()),
            Lookup::CountGames => Outcome::GameCount(self.store.as_ref().map_or(0, count_games)),
            Lookup::Export(job) => Outcome::Exported(self.export(&job)),
            Lookup::ListSaves => {
                let mut saves = self.store.as_ref()?.puzzles();
                saves.retain(|save| !save.finished && self.may_show(&save.picture));
                if self.photos().is_some() {
                    resume::keep_latest_and_furthest(&mut saves);
                }
                saves.iter_mut().for_each(prefer_original);
                let listed = |summary: PuzzleSummary| ListedPuzzle {
                    caption: self.caption(&summary.picture),
                    summary,
                };
                Outcome::Saves(saves.into_iter().map(listed).collect())
            }
        })
    }

    /// Only a kiosk has them.
    pub fn photos(&self) -> Option<&Photos> {
        self.store.as_ref()?.photos()
    }

    /// Searches a kiosk's folders, which may be slow. The next listing shows what it found.
    pub fn search(&self) {
        let found = picture::find(&self.folders.paths);
        // While a drive is away, its photos have not been taken out of the kiosk.
        let is_whole = found.problems.iter().all(|(_, error)| *error == PictureError::NoPictures);
        let files = found.files.clone();
        self.set_found(found);
        let mut pruned_for = self.pruned_for.lock();
        if is_whole && pruned_for.as_ref() != Some(&files) {
            self.store.iter().for_each(|store| store.keep_only_thumbnails_of(&files));
            *pruned_for = Some(files);
        }
    }

    /// Takes the result of a search that has been made already.
    pub fn set_found(&self, found: Found) {
        *self.found.lock() = found;
    }

    /// All of a kiosk's photos, with its folders as the last search found them.
    pub fn collection(&self) -> Option<Vec<ListedPhoto>> {
        let files = self.found.lock().files.clone();
        let found = files.into_iter().map(Source::File).chain(self.built_in()).collect();
        let is_bad = |picture: &Source| self.failed.fault_of(picture).is_some();
        Some(collection::list(self.photos()?, found, &self.folders.paths, is_bad))
    }

    /// Returns what went wrong, if anything did.
    fn edit(&self, photos: &[Source], edit: Edit) -> Option<Outcome> {
        let outcome = collection::edit(self.store.as_ref()?, photos, edit);
        self.edits.fetch_add(1, Ordering::SeqCst);
        outcome.err().map(Outcome::StoreProblem)
    }

    /// Offers this folder's pictures too, until the program ends.
    pub fn look_in(&self, folder: &Path) {
        let mut dropped = self.dropped.lock();
        dropped.retain(|other| other != folder);
        dropped.insert(0, folder.to_owned());
    }

    /// Returns its thumbnail, and remembers nothing.
    pub fn try_decoding(&self, file: &Path, patience: &Patience) -> Result<Picture, PictureError> {
        self.load(&Source::File(file.to_owned()), Detail::Trial, patience)
    }

    pub fn keep_thumbnail(&self, picture: &Source, thumbnail: Picture) {
        if let Some(store) = &self.store {
            let _ = store.thumbnail(picture, || Ok(thumbnail));
        }
    }

    /// The store has a thread of its own, so this returns at once.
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

    /// Whether a puzzle of this picture is waiting, even if the file has gone.
    pub fn can_resume(&self, picture: &Source, options: PuzzleOptions) -> bool {
        let found =
            |store| !resume::candidates(store, picture, Resume::Fitting(options)).is_empty();
        self.store.as_ref().is_some_and(found)
    }

    /// The puzzle that was last played, unless that is finished or may be why the program ended.
    pub fn puzzle_under_way(&self, options: PuzzleOptions) -> Option<PuzzleSummary> {
        let latest = self.store.as_ref()?.puzzles().into_iter().find(|save| options.fits(save));
        latest.filter(|save| {
            !save.finished && !self.is_to_blame(&save.picture) && self.may_show(&save.picture)
        })
    }

    /// For when a picture has been drawn or has failed, or with `None` when the program ends.
    pub fn end_opening(&self, picture: Option<&Source>) {
        if let Some(crashes) = &self.crashes {
            crashes.end_opening(picture);
        }
    }

    fn is_to_blame(&self, picture: &Source) -> bool {
        self.crashes.as_ref().is_some_and(|crashes| crashes.is_to_blame(picture))
    }

    /// The built-in pictures are never refused, since they stand in for all others.
    fn refuse_if_to_blame(&self, picture: &Source) -> Result<(), PictureError> {
        match picture {
            Source::File(_) if self.is_to_blame(picture) => Err(PictureError::CrashedKiosk),
            _ => Ok(()),
        }
    }

    /// The latest of the saves that `resume` asks for, and the others if it asks for them too.
    fn saved(&self, picture: &Source, resume: Resume) -> Option<(PuzzleSummary, Vec<PuzzleSave>)> {
        let store = self.store.as_ref()?;
        let mut candidates = resume::candidates(store, picture, resume).into_iter();
        let (latest, summary) =
            candidates.find_map(|summary| Some((store.open_puzzle(summary.id)?, summary)))?;
        let mut saves = vec![latest];
        if matches!(resume, Resume::EveryFitting(_)) {
            saves.extend(resume::open_alike(store, &summary, candidates));
        }
        saves.iter_mut().for_each(|save| save.picture = picture.clone());
        Some((summary, saves))
    }

    /// A saved puzzle is shown by its copy of the photo, or if that is no good by the photo itself.
    fn open(
        &self,
        picture: &Source,
        resume: Resume,
        patience: &Patience,
    ) -> Result<Box<Opened>, PictureError> {
        // The built-in pictures stand in for all others, so even a hidden one may be asked for.
        if matches!(picture, Source::File(_)) && !self.may_show(picture) {
            return Err(PictureError::Cancelled);
        }
        self.refuse_if_to_blame(picture).inspect_err(|error| self.failed.note(picture, error))?;
        if let Some(crashes) = &self.crashes {
            crashes.begin_opening(picture);
        }
        let (summary, saves) = self.saved(picture, resume).unzip();
        let copy_name = summary.as_ref().and_then(|summary| summary.copy_name.as_deref());
        let read = |source: &Source| {
            let origin = Origin::new(source, copy_name);
            self.load(source, Detail::Base, patience).map(|pixels| (pixels, origin))
        };
        let copy = summary.as_ref().map(|summary| &summary.copy).filter(|&copy| copy != picture);
        let (pixels, origin) = match copy.map(read) {
            Some(Ok(found)) => found,
            Some(Err(error)) if error.may_pass() => return Err(error),
            _ => read(picture).inspect_err(|error| self.failed.note(picture, error))?,
        };
        let mut saves = saves.into_iter().flatten();
        let (save, other_saves) = (saves.next(), saves.collect());
        let asked = self.store.as_ref().filter(|_| resume == Resume::Offer);
        let mut begun = asked.map(|store| resume::begun(store, picture)).unwrap_or_default();
        for save in &mut begun {
            (save.picture, save.copy) = (picture.clone(), picture.clone());
        }
        let caption = self.caption(picture);
        Ok(Box::new(Opened { picture: pixels, origin, caption, save, other_saves, begun }))
    }

    /// Only ever of the picture that the puzzle opened with.
    fn detail(&self, origin: &Origin, patience: &Patience) -> Result<Picture, PictureError> {
        if origin.is_unchanged() {
            let loaded = self.load(origin.source(), Detail::Full, patience);
            if origin.is_unchanged() {
                return loaded;
            }
        }
        let copy = self.store.as_ref().and_then(|store| store.copy_of(origin));
        self.load(&copy.ok_or(PictureError::Missing)?, Detail::Full, patience)
    }

    fn load(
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

    /// What staff have written, or else the photo's own.
    fn caption(&self, picture: &Source) -> Option<String> {
        let written = self.photos().and_then(|photos| photos.note(picture).caption);
        written.or_else(|| picture.caption()).filter(|text| !text.is_empty())
    }

    fn may_show(&self, picture: &Source) -> bool {
        let roots = &self.folders.paths;
        self.photos().is_none_or(|photos| collection::may_show(photos, picture, roots))
    }

    fn built_in(&self) -> Vec<Source> {
        if self.folders.built_in { Source::built_in() } else { Vec::new() }
    }

    fn playable_pictures(&self) -> Vec<Source> {
        let dropped = self.dropped.lock().clone();
        let files = |paths: &[PathBuf]| picture::find(paths).files.into_iter().map(Source::File);
        let all = files(&dropped).chain(files(&self.folders.paths)).chain(self.built_in());
        all.filter(|picture| self.failed.fault_of(picture).is_none()).collect()
    }

    fn shelf(&self) -> Option<Vec<Shelved>> {
        let store = self.store.as_ref()?;
        let records = store.shelf();
        let mut saves = if records.is_empty() { Vec::new() } else { store.puzzles() };
        saves.iter_mut().for_each(prefer_original);
        let shelved = |record: Finished| {
            let save = saves.iter().find(|save| save.id == record.id && save.finished);
            let is_gone = |it: &Source| matches!(it, Source::File(path) if !path.is_file());
            let cover = save.map_or(&record.picture, |save| &save.copy);
            Shelved {
                is_saved: save.is_some(),
                cover: Some(cover.clone()).filter(|it| !is_gone(it)),
                record,
            }
        };
        Some(records.into_iter().map(shelved).collect())
    }

    /// An error is the cause, in a few words.
    fn export(&self, job: &Export) -> Result<PathBuf, String> {
        let picture = self.detail(&job.origin, &Patience::FULL).map_err(|it| it.to_string())?;
        let folder = export::folder().ok_or("there is no home folder")?;
        export::save(&picture, &job.puzzle, &job.name, &folder).map_err(|it| it.to_string())
    }

    fn report(&self) -> Option<Report> {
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

/// The games that have been begun and not finished.
fn count_games(store: &Store) -> usize {
    let puzzles = store.puzzles().into_iter().filter(|save| !save.finished).count();
    puzzles + store.spider_games().into_iter().filter(SpiderSave::is_under_way).count()
}

/// A photo that has not changed shares its thumbnail with the gallery, and its copy may be bad.
fn prefer_original(save: &mut PuzzleSummary) {
    if matches!(&save.picture, Source::File(path) if file_key(path).is_some_and(|key| Some(key) == save.copy_name))
    {
        save.copy = save.picture.clone();
    }
}
