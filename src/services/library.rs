//! The player's pictures and saved games, as the effects ask for them.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use crate::picture::{self, Detail, PictureError, Source};
use crate::screens::{Effect, Opened, Outcome, Resume, Wish};
use crate::store::{PuzzleSave, PuzzleSummary, Store};

const WALLPAPERS: [&str; 3] =
    ["/usr/share/backgrounds", "/usr/share/wallpapers", "/usr/share/rpd-wallpaper"];

/// Where pictures are looked for.
#[derive(Debug, Default)]
pub struct Shelves {
    pub built_in: bool,
    pub paths: Vec<PathBuf>,
}

impl Shelves {
    /// The paths given, or else the built-in pictures, the player's own and the wallpapers.
    pub fn new(paths: Vec<PathBuf>) -> Shelves {
        if !paths.is_empty() {
            return Shelves { built_in: false, paths };
        }
        Shelves {
            built_in: true,
            paths: own_pictures().into_iter().chain(WALLPAPERS.map(PathBuf::from)).collect(),
        }
    }
}

fn own_pictures() -> Option<PathBuf> {
    dirs::picture_dir().or_else(|| Some(dirs::home_dir()?.join("Pictures")))
}

/// A file's length and time.
type Stamp = Option<(u64, SystemTime)>;

pub struct Library {
    /// Without one, no game is read or written.
    store: Option<Store>,
    shelves: Shelves,
    dropped: Mutex<Vec<PathBuf>>,
    /// Files that would not load. They are passed over until they change.
    failed: Mutex<HashMap<PathBuf, Stamp>>,
}

impl Library {
    pub fn new(store: Option<Store>, shelves: Shelves) -> Library {
        Library { store, shelves, dropped: Mutex::default(), failed: Mutex::default() }
    }

    /// Does the work here and now.
    pub fn perform(&self, effect: Effect) -> Option<Outcome> {
        Some(match effect {
            Effect::Open { ticket, picture, resume } => {
                Outcome::Opened { ticket, result: self.open(&picture, resume), picture }
            }
            Effect::LoadDetail(pixels) => {
                Outcome::Detail(pixels.clone(), picture::load(&pixels, Detail::Full).ok()?)
            }
            Effect::LoadThumbnail(picture) => {
                let result = match &self.store {
                    Some(store) => store.thumbnail(&picture),
                    None => picture::load(&picture, Detail::Thumbnail),
                };
                Outcome::Thumbnail {
                    caption: picture.caption(),
                    result: self.noting_failure(&picture, result),
                    picture,
                }
            }
            Effect::Rescan => Outcome::Rescanned(self.pictures()),
            Effect::FindDropped(paths) => {
                let found = picture::find(&paths);
                lock(&self.dropped).splice(0..0, paths);
                Outcome::Dropped(found)
            }
            Effect::ListFolder(folder) => {
                let own =
                    || own_pictures().filter(|folder| folder.is_dir()).or_else(dirs::home_dir);
                Outcome::Listed(picture::list(folder.or_else(own).unwrap_or_else(|| "/".into())))
            }
            Effect::ListSaves => Outcome::Saves(self.store.as_ref()?.puzzles()),
            Effect::DiscardGames => {
                let store = self.store.as_ref()?;
                store.puzzles().into_iter().for_each(|puzzle| store.delete_puzzle(puzzle.id));
                store.spider_games().into_iter().for_each(|game| store.delete_spider(game.id));
                return None;
            }
            effect => {
                self.write(effect);
                return None;
            }
        })
    }

    /// The store has a thread of its own, so these return at once.
    pub fn write(&self, effect: Effect) {
        let Some(store) = &self.store else { return };
        match effect {
            Effect::SavePuzzle(save) => store.save_puzzle(save),
            Effect::Recut { new, original } => store.recut(new, original),
            Effect::DeletePuzzle(id) => store.delete_puzzle(id),
            Effect::SaveSpider(save) => store.save_spider(save),
            Effect::ChangeSettings(change) => store.change_settings(&change[0], &change[1]),
            Effect::Record(suits, event) => store.record(suits, event),
            _ => {}
        }
    }

    pub fn flush(&self) {
        self.store.iter().for_each(Store::flush);
    }

    /// Whether a puzzle of this picture is waiting, even if the file has gone.
    pub fn can_resume(&self, picture: &Source, wish: Wish) -> bool {
        self.saved(picture, Resume::Fitting(wish)).is_some()
    }

    fn saved(&self, picture: &Source, resume: Resume) -> Option<(PuzzleSave, Source)> {
        let store = self.store.as_ref().filter(|_| resume != Resume::No)?;
        let wanted = |summary: &PuzzleSummary| match resume {
            Resume::This(id) => summary.id == id,
            _ => !summary.finished && is_same(&summary.picture, picture),
        };
        let fits = |save: &PuzzleSave| !matches!(resume, Resume::Fitting(wish) if !wish.fits(&save.puzzle));
        store
            .puzzles()
            .into_iter()
            .filter(wanted)
            .find_map(|summary| Some((store.open_puzzle(summary.id).filter(fits)?, summary.copy)))
    }

    fn open(&self, picture: &Source, resume: Resume) -> Result<Box<Opened>, PictureError> {
        let (save, pixels) = match self.saved(picture, resume) {
            Some((save, copy)) => (Some(PuzzleSave { picture: picture.clone(), ..save }), copy),
            None => (None, picture.clone()),
        };
        let decoded = self.noting_failure(&pixels, picture::load(&pixels, Detail::Base))?;
        Ok(Box::new(Opened { picture: decoded, pixels, caption: picture.caption(), save }))
    }

    fn noting_failure<T>(
        &self,
        picture: &Source,
        result: Result<T, PictureError>,
    ) -> Result<T, PictureError> {
        if let (Err(_), Source::File(path)) = (&result, picture) {
            lock(&self.failed).insert(path.clone(), stamp(path));
        }
        result
    }

    fn pictures(&self) -> Vec<Source> {
        let dropped = lock(&self.dropped).clone();
        let files = |paths: &[PathBuf]| {
            let mut files = picture::find(paths).files;
            let failed = lock(&self.failed);
            files.retain(|file| failed.get(file).is_none_or(|&then| then != stamp(file)));
            files.into_iter().map(Source::File)
        };
        let built_in = Source::built_in().into_iter().filter(|_| self.shelves.built_in);
        files(&dropped).chain(built_in).chain(files(&self.shelves.paths)).collect()
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn stamp(file: &Path) -> Stamp {
    fs::metadata(file).and_then(|metadata| Ok((metadata.len(), metadata.modified()?))).ok()
}

/// One photo has many names: relative ones, and those through links.
fn is_same(a: &Source, b: &Source) -> bool {
    let real = |path: &Path| fs::canonicalize(path).or_else(|_| std::path::absolute(path)).ok();
    match (a, b) {
        (Source::File(a), Source::File(b)) => real(a) == real(b),
        _ => a == b,
    }
}
