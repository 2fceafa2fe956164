//! The player's pictures and saved games, as the effects ask for them.

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::picture_folders::{PictureFolders, own_pictures};
use super::resume;
use crate::picture::{self, Detail, Patience, Picture, PictureError, Source};
use crate::screens::{Decode, ListedPuzzle, Lookup, Opened, Outcome, PuzzleOptions, Resume};
use crate::store::{Origin, PuzzleSave, PuzzleSummary, Store, Write, file_key};

/// A file that failed for want of time or memory is offered again after this long.
const SECOND_CHANCE: Duration = Duration::from_secs(60 * 60);
/// Long enough for cancelled decodes to give their memory back.
const MEMORY_PAUSE: Duration = Duration::from_millis(300);

/// [`picture::load`], or a stand-in for it.
pub type Loader = fn(&Source, Detail, &Patience) -> Result<Picture, PictureError>;

/// A file that would not load. It is passed over until it changes.
struct BadFile {
    key: Option<String>,
    forgotten_at: Option<Instant>,
}

pub struct Library {
    /// Without one, no game is read or written.
    store: Option<Store>,
    folders: PictureFolders,
    loader: Loader,
    dropped: Mutex<Vec<PathBuf>>,
    failed: Mutex<HashMap<PathBuf, BadFile>>,
}

impl Library {
    pub fn new(store: Option<Store>, folders: PictureFolders, loader: Loader) -> Library {
        Library { store, folders, loader, dropped: Mutex::default(), failed: Mutex::default() }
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
        let result = result.inspect_err(|error| self.note_failure(&picture, error));
        Outcome::Thumbnail { caption: picture.caption(), result, picture }
    }

    pub fn run(&self, lookup: Lookup) -> Option<Outcome> {
        Some(match lookup {
            Lookup::Rescan => Outcome::Rescanned(self.pictures()),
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
            Lookup::ListSaves => {
                let mut saves = self.store.as_ref()?.puzzles();
                saves.retain(|save| !save.finished);
                saves.iter_mut().for_each(prefer_original);
                let listed = |summary: PuzzleSummary| ListedPuzzle {
                    caption: summary.picture.caption(),
                    summary,
                };
                Outcome::Saves(saves.into_iter().map(listed).collect())
            }
        })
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
            _ => read(picture).inspect_err(|error| self.note_failure(picture, error))?,
        };
        let save = save.map(|save| PuzzleSave { picture: picture.clone(), ..save });
        Ok(Box::new(Opened { picture: pixels, origin, caption: picture.caption(), save }))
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

    fn note_failure(&self, picture: &Source, error: &PictureError) {
        if let Source::File(path) = picture
            && *error != PictureError::Cancelled
        {
            let forgotten_at = error.may_pass().then(|| Instant::now() + SECOND_CHANCE);
            let bad_file = BadFile { key: file_key(path), forgotten_at };
            self.failed.lock().insert(path.clone(), bad_file);
        }
    }

    fn pictures(&self) -> Vec<Source> {
        let dropped = self.dropped.lock().clone();
        let files = |paths: &[PathBuf]| {
            let mut files = picture::find(paths).files;
            let mut failed = self.failed.lock();
            failed.retain(|_, bad_file| {
                bad_file.forgotten_at.is_none_or(|time| Instant::now() < time)
            });
            files.retain(|file| failed.get(file).is_none_or(|then| then.key != file_key(file)));
            files.into_iter().map(Source::File)
        };
        let built_in = Source::built_in().into_iter().filter(|_| self.folders.built_in);
        files(&dropped).chain(built_in).chain(files(&self.folders.paths)).collect()
    }
}

/// A photo that has not changed shares its thumbnail with the gallery, and its copy may be bad.
fn prefer_original(save: &mut PuzzleSummary) {
    if matches!(&save.picture, Source::File(path) if file_key(path).is_some_and(|key| Some(key) == save.copy_name))
    {
        save.copy = save.picture.clone();
    }
}
