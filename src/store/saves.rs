//! The saves of one game, as one small file each. The game supplies the format, through [`Save`].

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fmt::Debug;
use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use super::disk::{self, StoreResult};
use super::game_files::{AllGameFiles, Change, DataFolder, GameFiles};
use super::ids::{Claims, SaveId, time_after};
use super::moves::Moves;
use super::problem::{Cause, Reporter};
use super::retention::{Limits, Unfinished};
use super::waiting::Waiting;

/// The size limit of a saved game, which is enough for the longest possible game of cards.
const MOST_BYTES: u64 = 2 << 20;
const KIOSK_LIMITS: Limits = Limits { old: 20, all: 200 };

/// The saved state of one game. A game implements this so that [`Saves`] can store it as a file.
pub trait Save: Clone + Debug + PartialEq + Send + 'static {
    /// The name of the folder that holds these saves.
    const FOLDER: &str;

    fn id(&self) -> SaveId;

    fn with_id(self, id: SaveId) -> Self;

    /// Encodes the save as JSON, with `saved` as its timestamp. The id need not be included,
    /// because it is the file's name.
    fn encode(&self, saved: u64) -> String;

    /// Reads a file of any version that has been released.
    fn decode(bytes: &[u8]) -> Result<Stamped<Self>, Cause>;

    /// Whether the game has been begun and is not finished.
    fn is_under_way(&self) -> bool;

    /// How many moves the player has made.
    fn moves_made(&self) -> usize;

    /// Returns a predicate that is called on every save, newest first, and returns true for those
    /// to keep. A kiosk overrides it for unfinished games, which are all kept up to `KIOSK_LIMITS`.
    fn worth_keeping() -> impl FnMut(&Self) -> bool;

    /// The same save once its photos have moved. `None` if the game uses no photos.
    fn relocated(&self, _moves: &Moves) -> Option<Self> {
        None
    }
}

/// A save, with the time at which it was written.
pub struct Stamped<S> {
    /// Milliseconds since 1970.
    pub saved: u64,
    pub save: S,
}

impl<S: Save> Change for S {
    fn queue(self: Box<Self>, files: &mut AllGameFiles) {
        files.get::<Saves<S>>().queue(self.id(), Some(*self));
    }

    fn saved_game(&self) -> Option<SaveId> {
        Some(self.id())
    }
}

pub struct Saves<S> {
    folder: PathBuf,
    is_kiosk: bool,
    reporter: Reporter,
    claims: Claims,
    /// The timestamp of the newest save.
    newest: u64,
    last_written: Option<S>,
    waiting: Waiting<S>,
}

impl<S: Save> Saves<S> {
    pub fn new(data: &DataFolder) -> Saves<S> {
        let (folder, is_kiosk) = (data.path.join(S::FOLDER), data.photos.is_some());
        let (reporter, (claims, waiting)) = (data.reporter.clone(), Default::default());
        Saves { folder, is_kiosk, reporter, claims, newest: 0, last_written: None, waiting }
    }

    /// Lists the saves, newest first, including those that have not been written yet.
    pub fn list(&mut self) -> Vec<S> {
        let mut on_disk = self.on_disk();
        on_disk.retain(|file| self.waiting.get(file.save.id()).is_none());
        let waiting = self.waiting.newest_first().cloned();
        let waiting = waiting.map(|save| Stamped { saved: self.newest, save });
        let games = Vec::from_iter(waiting.chain(on_disk));
        let surplus = self.surplus(&games);
        games
            .into_iter()
            .map(|file| file.save)
            .filter(|save| !surplus.contains(&save.id()))
            .collect()
    }

    /// Saves the game, or with `None` deletes it, at the next write.
    pub fn queue(&mut self, id: SaveId, save: Option<S>) {
        self.waiting.put(id, save);
    }

    fn path(&self, file: SaveId) -> PathBuf {
        self.folder.join(format!("{file}.json"))
    }

    /// Reads all the saves on disk, newest first.
    fn on_disk(&mut self) -> Vec<Stamped<S>> {
        let mut games = Vec::new();
        for name in disk::names_in(&self.folder) {
            if let Some(file) = name.strip_suffix(".json").and_then(SaveId::parse) {
                let game = self.read(file);
                games.extend(self.reporter.or_report(game).flatten());
            }
        }
        games.sort_by_key(|file| Reverse(file.saved));
        games
    }

    /// The ids of the saves that should be deleted. `games` must be sorted newest first.
    fn surplus(&self, games: &[Stamped<S>]) -> HashSet<SaveId> {
        let mut keep = S::worth_keeping();
        let mut surplus: HashSet<SaveId> =
            games.iter().filter(|file| !keep(&file.save)).map(|file| file.save.id()).collect();
        if self.is_kiosk {
            // Each unfinished game may belong to a different visitor, so a kiosk keeps many more.
            let left = games.iter().filter(|file| file.save.is_under_way());
            let left = Vec::from_iter(left.map(|Stamped { saved, save }| Unfinished {
                id: save.id(),
                saved: *saved,
                work: save.moves_made(),
            }));
            left.iter().for_each(|game| _ = surplus.remove(&game.id));
            surplus.extend(KIOSK_LIMITS.surplus(left));
        }
        surplus
    }

    fn read(&mut self, file: SaveId) -> StoreResult<Option<Stamped<S>>> {
        let path = self.path(file);
        let Some(bytes) = disk::read(&path, MOST_BYTES)? else { return Ok(None) };
        let Stamped { saved, save } = S::decode(&bytes).map_err(|cause| cause.at(&path))?;

        // If another instance has changed the file, the game that is being played here keeps the
        // id, and the changed file gets a new one.
        let (id, fingerprint) = (self.claims.id(file), disk::fingerprint(&bytes));
        if self.claims.seen(id).is_some_and(|seen| seen != fingerprint) {
            self.claims.fork(id);
        }
        let id = self.claims.id(file);
        self.claims.see(id, fingerprint);
        self.newest = self.newest.max(saved);
        Ok(Some(Stamped { saved, save: save.with_id(id) }))
    }

    /// Returns true if the id's file exists and is unchanged since this instance last saw it. If
    /// the file has changed, it is left alone and the id moves to a new file.
    fn claim(&mut self, id: SaveId) -> bool {
        match disk::read(&self.path(self.claims.file(id)), MOST_BYTES) {
            Ok(Some(bytes)) if self.claims.seen(id) == Some(disk::fingerprint(&bytes)) => {
                return true;
            }
            Ok(None) => {}
            _ => _ = self.claims.fork(id),
        }
        false
    }

    fn save(&mut self, save: &S) -> StoreResult<()> {
        let _lock = disk::lock(&self.folder)?;
        let id = save.id();
        let exists = self.claim(id);
        if exists && self.last_written.as_ref() == Some(save) {
            return Ok(());
        }
        if !exists {
            // Called for its side effect of updating `self.newest`.
            self.on_disk();
        }
        self.newest = time_after(self.newest);
        let path = self.path(self.claims.file(id));
        let bytes = save.encode(self.newest).into_bytes();
        if bytes.len() as u64 > MOST_BYTES {
            return Err(Cause::Unwritable(ErrorKind::FileTooLarge).at(&path));
        }
        disk::replace(&path, &bytes[..])?;
        self.claims.see(id, disk::fingerprint(&bytes));
        self.last_written = Some(save.clone());
        if !exists {
            let games = self.on_disk();
            self.surplus(&games).into_iter().try_for_each(|old| self.remove(old))?;
        }
        Ok(())
    }

    fn delete(&mut self, id: SaveId) -> StoreResult<()> {
        if !self.path(self.claims.file(id)).exists() {
            return Ok(());
        }
        let _lock = disk::lock(&self.folder)?;
        if self.claim(id) { self.remove(id) } else { Ok(()) }
    }

    fn remove(&mut self, id: SaveId) -> StoreResult<()> {
        let path = self.path(self.claims.file(id));
        disk::ignore_missing(&path, fs::remove_file(&path)).inspect(|()| self.claims.forget(id))
    }
}

impl<S: Save> GameFiles for Saves<S> {
    fn write(&mut self) {
        let mut waiting = std::mem::take(&mut self.waiting);
        waiting.write_with(|id, save| {
            let outcome = match save {
                Some(save) => self.save(save),
                None => self.delete(id),
            };
            self.reporter.or_report(outcome).is_some()
        });
        self.waiting = waiting;
    }

    fn delete_games(&mut self) {
        let games = self.waiting.newest_first().map(|save| save.id()).collect::<Vec<_>>();
        let games = games.into_iter().chain(self.on_disk().into_iter().map(|file| file.save.id()));
        games.for_each(|id| self.waiting.put(id, None));
    }

    fn relocate(&mut self, moves: &Moves) -> StoreResult<()> {
        for Stamped { saved, save } in self.on_disk() {
            if let Some(moved) = save.relocated(moves) {
                disk::replace(&self.path(save.id()), moved.encode(saved).as_bytes())?;
            }
        }
        Ok(())
    }

    fn count_games(&mut self) -> usize {
        self.list().iter().filter(|save| save.is_under_way()).count()
    }
}
