//! The player's pictures and saved games, as the effects ask for them.

use std::collections::HashMap;
use std::path::PathBuf;

use parking_lot::Mutex;

use super::resume;
use super::shelves::{Shelves, own_pictures};
use crate::picture::{self, Detail, PictureError, Source};
use crate::screens::{Decode, Errand, Opened, Outcome, Resume, Wish, Write};
use crate::store::{PuzzleSave, Store, file_key};

pub struct Library {
    /// Without one, no game is read or written.
    store: Option<Store>,
    shelves: Shelves,
    dropped: Mutex<Vec<PathBuf>>,
    /// Files that would not load. They are passed over until they change.
    failed: Mutex<HashMap<PathBuf, Option<String>>>,
}

impl Library {
    pub fn new(store: Option<Store>, shelves: Shelves) -> Library {
        Library { store, shelves, dropped: Mutex::default(), failed: Mutex::default() }
    }

    pub fn decode(&self, job: Decode) -> Option<Outcome> {
        Some(match job {
            Decode::Open { ticket, picture, resume } => {
                Outcome::Opened { ticket, result: self.open(&picture, resume), picture }
            }
            Decode::Detail(pixels) => {
                Outcome::Detail(pixels.clone(), picture::load(&pixels, Detail::Full).ok()?)
            }
            Decode::Thumbnail(picture) => {
                let result = match &self.store {
                    Some(store) => store.thumbnail(&picture),
                    None => picture::load(&picture, Detail::Thumbnail),
                };
                let result = self.noting_failure(&picture, result);
                Outcome::Thumbnail { caption: picture.caption(), result, picture }
            }
        })
    }

    pub fn run(&self, errand: Errand) -> Option<Outcome> {
        Some(match errand {
            Errand::Rescan => Outcome::Rescanned(self.pictures()),
            Errand::FindDropped(paths) => {
                let found = picture::find(&paths);
                self.dropped.lock().splice(0..0, paths);
                Outcome::Dropped(found)
            }
            Errand::ListFolder(folder) => {
                let own =
                    || own_pictures().filter(|folder| folder.is_dir()).or_else(dirs::home_dir);
                Outcome::Listed(picture::list(folder.or_else(own).unwrap_or_else(|| "/".into())))
            }
            Errand::ListSaves => {
                let mut saves = self.store.as_ref()?.puzzles();
                saves.retain(|save| !save.finished);
                let captions: Vec<_> = saves.iter().map(|save| save.picture.caption()).collect();
                Outcome::Saves(saves.into_iter().zip(captions).collect())
            }
            Errand::DiscardGames => {
                let store = self.store.as_ref()?;
                store.puzzles().into_iter().for_each(|puzzle| store.delete_puzzle(puzzle.id));
                store.spider_games().into_iter().for_each(|game| store.delete_spider(game.id));
                return None;
            }
        })
    }

    /// The store has a thread of its own, so this returns at once.
    pub fn write(&self, change: Write) {
        let Some(store) = &self.store else { return };
        match change {
            Write::Puzzle(save) => store.save_puzzle(*save),
            Write::Recut { new, original } => store.recut(new, original),
            Write::DeletePuzzle(id) => store.delete_puzzle(id),
            Write::Spider(save) => store.save_spider(save),
            Write::Settings(change) => store.change_settings(&change[0], &change[1]),
            Write::Statistics(suits, event) => store.record(suits, event),
        }
    }

    pub fn flush(&self) {
        self.store.iter().for_each(Store::flush);
    }

    /// Whether a puzzle of this picture is waiting, even if the file has gone.
    pub fn can_resume(&self, picture: &Source, wish: Wish) -> bool {
        let found = |store| !resume::candidates(store, picture, Resume::Fitting(wish)).is_empty();
        self.store.as_ref().is_some_and(found)
    }

    /// With its own copy of the picture.
    fn saved(&self, picture: &Source, resume: Resume) -> Option<(PuzzleSave, Source)> {
        let store = self.store.as_ref()?;
        let mut candidates = resume::candidates(store, picture, resume).into_iter();
        candidates.find_map(|summary| Some((store.open_puzzle(summary.id)?, summary.copy)))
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
            self.failed.lock().insert(path.clone(), file_key(path));
        }
        result
    }

    fn pictures(&self) -> Vec<Source> {
        let dropped = self.dropped.lock().clone();
        let files = |paths: &[PathBuf]| {
            let mut files = picture::find(paths).files;
            let failed = self.failed.lock();
            files.retain(|file| failed.get(file).is_none_or(|then| *then != file_key(file)));
            files.into_iter().map(Source::File)
        };
        let built_in = Source::built_in().into_iter().filter(|_| self.shelves.built_in);
        files(&dropped).chain(built_in).chain(files(&self.shelves.paths)).collect()
    }
}
