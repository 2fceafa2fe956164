//! The player's pictures and saved games, as the effects ask for them.

use std::path::{Path, PathBuf};
use std::time::Duration;

use parking_lot::Mutex;

use super::bad_files::BadFiles;
use super::picture_folders::{PictureFolders, own_pictures};
use super::{collection, export, power, resume};
use crate::picture::{self, Detail, Patience, Picture, PictureError, Source};
use crate::screens::{
    Decode, Export, ListedPhoto, ListedPuzzle, Lookup, Opened, Outcome, PuzzleOptions, Report,
    Resume, Shelved,
};
use crate::store::{
    Crashes, Finished, Origin, Photos, PuzzleSave, PuzzleSummary, Space, Store, Write, file_key,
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
}

impl Library {
    pub fn new(store: Option<Store>, folders: PictureFolders, loader: Loader) -> Library {
        let (dropped, failed) = Default::default();
        Library { store, crashes: None, folders, loader, dropped, failed }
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
            Some(store) => store.thumbnail(picture, decode),
            None => decode(),
        }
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
            Lookup::Rescan => self.rescan(),
            Lookup::Edit { photos, edit } => {
                Outcome::StoreProblem(collection::edit(self.store.as_ref()?, &photos, edit).err()?)
            }
            Lookup::Report => Outcome::Report(Box::new(self.report()?)),
            Lookup::Power(power) => {
                self.flush();
                Outcome::PowerRefused(power::ask(power).err()?)
            }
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
            Lookup::Export(job) => Outcome::Exported(self.export(&job)),
            Lookup::ListSaves => {
                let mut saves = self.store.as_ref()?.puzzles();
                saves.retain(|save| !save.finished && !self.is_withdrawn(&save.picture));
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

    /// A kiosk's photos, given those that were found in its folders. Otherwise none.
    pub fn collect(&self, found: Vec<Source>) -> Vec<ListedPhoto> {
        let roots = if self.folders.built_in { &[][..] } else { &self.folders.paths };
        let is_bad = |picture: &Source| self.failed.fault_of(picture).is_some();
        self.photos()
            .map(|photos| collection::list(photos, found, roots, is_bad))
            .unwrap_or_default()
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
            !save.finished && !self.is_to_blame(&save.picture) && !self.is_withdrawn(&save.picture)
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

    fn saved(&self, picture: &Source, resume: Resume) -> Option<(PuzzleSave, PuzzleSummary)> {
        let store = self.store.as_ref()?;
        let mut candidates = resume::candidates(store, picture, resume).into_iter();
        candidates.find_map(|summary| Some((store.open_puzzle(summary.id)?, summary)))
    }

    /// A saved puzzle is shown by its copy of the photo, or if that is no good by the photo itself.
    fn open(
        &self,
        picture: &Source,
        resume: Resume,
        patience: &Patience,
    ) -> Result<Box<Opened>, PictureError> {
        self.refuse_if_to_blame(picture).inspect_err(|error| self.failed.note(picture, error))?;
        if let Some(crashes) = &self.crashes {
            crashes.begin_opening(picture);
        }
        let (save, summary) = self.saved(picture, resume).unzip();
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
        let save = save.map(|save| PuzzleSave { picture: picture.clone(), ..save });
        Ok(Box::new(Opened { picture: pixels, origin, caption: self.caption(picture), save }))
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

    fn is_withdrawn(&self, picture: &Source) -> bool {
        self.photos().is_some_and(|photos| collection::is_withdrawn(photos, picture))
    }

    fn pictures(&self) -> Vec<Source> {
        let dropped = self.dropped.lock().clone();
        let files = |paths: &[PathBuf]| picture::find(paths).files.into_iter().map(Source::File);
        let built_in = Source::built_in().into_iter().filter(|_| self.folders.built_in);
        files(&dropped).chain(files(&self.folders.paths)).chain(built_in).collect()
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

    fn rescan(&self) -> Outcome {
        let mut pictures = self.pictures();
        if self.photos().is_some() {
            return Outcome::Collected(self.collect(pictures));
        }
        pictures.retain(|picture| self.failed.fault_of(picture).is_none());
        Outcome::Rescanned(pictures)
    }

    fn report(&self) -> Option<Report> {
        let (store, photos) = (self.store.as_ref()?, self.photos()?);
        let named = if self.folders.built_in { &[][..] } else { &self.folders.paths };
        let folders = picture::find(named)
            .problems
            .into_iter()
            .filter(|(_, error)| *error != PictureError::NoPictures);
        let fault = |ListedPhoto { picture, .. }| {
            self.failed.fault_of(&picture).map(|error| (picture, error))
        };
        let files = self.collect(self.pictures()).into_iter().filter_map(fault);
        let skipped =
            folders.map(|(path, error)| (Source::File(path), error)).chain(files).collect();
        Some(Report { logbook: store.logbook(), skipped, space: Space::at(photos.accepted()) })
    }
}

/// A photo that has not changed shares its thumbnail with the gallery, and its copy may be bad.
fn prefer_original(save: &mut PuzzleSummary) {
    if matches!(&save.picture, Source::File(path) if file_key(path).is_some_and(|key| Some(key) == save.copy_name))
    {
        save.copy = save.picture.clone();
    }
}
