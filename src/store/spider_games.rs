//! Saved Spider games, one JSON file each.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::disk::{self, StoreResult};
use super::formats;
use super::ids::{Claims, SaveId, time_after};
use super::problem::{Cause, Reporter};
use super::retention::{KIOSK_SPIDER_GAMES, Unfinished};
use super::spider_save::{SpiderFile, SpiderSave};
use super::waiting::Waiting;

/// Beyond these, only the latest unfinished game of each kind is kept, except in a kiosk.
pub const KEPT_GAMES: usize = 8;
/// The longest game fits.
const MOST_BYTES: u64 = 2 << 20;

pub struct SpiderGames {
    folder: PathBuf,
    is_kiosk: bool,
    reporter: Reporter,
    claims: Claims,
    /// The time on the newest save.
    newest: u64,
    last_written: Option<SpiderSave>,
    waiting: Waiting<SpiderSave>,
}

impl SpiderGames {
    pub fn new(data: &Path, is_kiosk: bool, reporter: Reporter) -> SpiderGames {
        let (claims, waiting) = Default::default();
        let folder = data.join("spider");
        SpiderGames { folder, is_kiosk, reporter, claims, newest: 0, last_written: None, waiting }
    }

    pub fn list(&mut self) -> Vec<SpiderSave> {
        let mut on_disk = self.on_disk();
        on_disk.retain(|file| self.waiting.get(file.save.id).is_none());
        let waiting = self.waiting.newest_first().cloned();
        let waiting = waiting.map(|save| SpiderFile { saved: self.newest, save });
        let games = Vec::from_iter(waiting.chain(on_disk));
        let surplus = self.surplus(&games);
        games.into_iter().map(|file| file.save).filter(|save| !surplus.contains(&save.id)).collect()
    }

    /// Saves the game, or with `None` deletes it, at the next write.
    pub fn queue(&mut self, id: SaveId, save: Option<SpiderSave>) {
        self.waiting.put(id, save);
    }

    pub fn delete_all(&mut self) {
        let games = self.waiting.newest_first().map(|save| save.id).collect::<Vec<_>>();
        let games = games.into_iter().chain(self.on_disk().into_iter().map(|file| file.save.id));
        games.for_each(|id| self.waiting.put(id, None));
    }

    pub fn write(&mut self) {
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

    fn path(&self, file: SaveId) -> PathBuf {
        self.folder.join(format!("{file}.json"))
    }

    /// Newest first.
    fn on_disk(&mut self) -> Vec<SpiderFile> {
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

    /// Takes the games newest first, and returns those that are not kept.
    fn surplus(&self, games: &[SpiderFile]) -> HashSet<SaveId> {
        let mut keep = worth_keeping();
        let mut surplus: HashSet<SaveId> =
            games.iter().filter(|file| !keep(&file.save)).map(|file| file.save.id).collect();
        if self.is_kiosk {
            // Each of them may be a different visitor's.
            let left = games.iter().filter(|file| file.save.is_under_way());
            let left = Vec::from_iter(left.map(|SpiderFile { saved, save }| Unfinished {
                id: save.id,
                saved: *saved,
                work: save.game.moves().len(),
            }));
            left.iter().for_each(|game| _ = surplus.remove(&game.id));
            surplus.extend(KIOSK_SPIDER_GAMES.surplus(left));
        }
        surplus
    }

    fn read(&mut self, file: SaveId) -> StoreResult<Option<SpiderFile>> {
        let path = self.path(file);
        let Some(bytes) = disk::read(&path, MOST_BYTES)? else { return Ok(None) };
        let SpiderFile { saved, save } =
            formats::read_spider(&bytes).map_err(|cause| cause.at(&path))?;

        // The caller may be playing on from an earlier reading, and that game keeps the id.
        let (id, fingerprint) = (self.claims.id(file), disk::fingerprint(&bytes));
        if self.claims.seen(id).is_some_and(|seen| seen != fingerprint) {
            self.claims.fork(id);
        }
        let id = self.claims.id(file);
        self.claims.see(id, fingerprint);
        self.newest = self.newest.max(saved);
        Ok(Some(SpiderFile { saved, save: SpiderSave { id, ..save } }))
    }

    /// Whether the id has a file, after moving it off one that is not as it was last seen.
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

    fn save(&mut self, save: &SpiderSave) -> StoreResult<()> {
        let _lock = disk::lock(&self.folder)?;
        let id = save.id;
        let exists = self.claim(id);
        if exists && self.last_written.as_ref() == Some(save) {
            return Ok(());
        }
        if !exists {
            // Learns the time on the newest save.
            self.on_disk();
        }
        self.newest = time_after(self.newest);
        let path = self.path(self.claims.file(id));
        let bytes = formats::write_spider(save, self.newest).into_bytes();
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
        disk::removed(&path, fs::remove_file(&path)).inspect(|()| self.claims.forget(id))
    }
}

/// A filter for games that come newest first. A game that nobody has touched never pushes out one
/// that somebody has begun.
fn worth_keeping() -> impl FnMut(&SpiderSave) -> bool {
    let (mut count, mut kinds) = (0, HashSet::new());
    move |SpiderSave { game, started, .. }| {
        let (is_begun, is_short) = (*started || game.can_undo(), game.is_short());
        let is_counted = is_begun && !is_short;
        count += usize::from(is_counted);
        let kind = (is_begun, is_short, game.name().map(|deal| deal.suits));
        (!game.table().is_won() && kinds.insert(kind)) || (is_counted && count <= KEPT_GAMES)
    }
}
