//! The saved puzzles: listing, opening, saving and deleting them.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::pages::{self, Bookmark, Reading};
use super::retention;
use super::save::{PageHead, PuzzleSave, PuzzleSummary};
use crate::picture::{Picture, Source};
use crate::store::disk::{self, StoreResult};
use crate::store::pictures::{self, Pictures};
use crate::store::{
    Cause, Claims, Content, DataFolder, GameFiles, Moves, Origin, Photos, Reporter, SaveId,
    StoreProblem, Trace, TracePlace, Waiting, time_after,
};

/// The extension given to a damaged puzzle's folder when it is set aside.
const DAMAGED: &str = "damaged";
/// A folder has this name while it is being deleted.
const BIN: &str = ".deleted";

/// The puzzle last opened or written, kept so that its next save need not read it again.
struct Current {
    save: PuzzleSave,
    bookmark: Bookmark,
    /// The timestamp in the save's last page file.
    saved: u64,
    /// Whether any of the save's page files could not be used.
    damaged: bool,
}

pub struct Puzzles {
    folder: PathBuf,
    /// The kiosk's photo collection. `None` outside a kiosk.
    photos: Option<Arc<Photos>>,
    reporter: Reporter,
    claims: Claims,
    /// The timestamp of the newest save.
    newest: u64,
    current: Option<Current>,
    pictures: Pictures,
    waiting: Waiting<PuzzleSave>,
}

impl Puzzles {
    pub fn new(data: &DataFolder) -> Puzzles {
        let (folder, pictures) = (data.path.join("puzzles"), data.pictures());
        let (photos, reporter) = (data.photos.clone(), data.reporter.clone());
        let (claims, waiting) = Default::default();
        Puzzles { folder, photos, reporter, claims, newest: 0, current: None, pictures, waiting }
    }

    fn is_kiosk(&self) -> bool {
        self.photos.is_some()
    }

    pub fn list(&mut self) -> Vec<PuzzleSummary> {
        let mut on_disk = self.on_disk();
        on_disk.retain(|&(id, _)| self.waiting.get(id).is_none());
        let waiting =
            self.waiting.newest_first().map(|save| (save.id, PageHead::of(save, u64::MAX)));
        let summary = |(id, head): (SaveId, PageHead)| {
            let (is_part, is_mystery) = (!head.part.is_all(), head.view.mystery);
            let PageHead {
                picture, recipe, pieces, picture_size, progress, finished, saved, ..
            } = head;
            let copy_name = pictures::copy_name_in(&self.path(id));
            let copy = copy_name.as_ref().and_then(|name| self.pictures.copy(name));
            let copy = copy.map_or_else(|| picture.clone(), Source::File);
            PuzzleSummary {
                id,
                picture,
                copy,
                copy_name,
                recipe,
                pieces,
                picture_size,
                is_part,
                is_mystery,
                progress,
                finished,
                saved,
            }
        };
        waiting.chain(on_disk).map(summary).collect()
    }

    pub fn open(&mut self, id: SaveId) -> Option<PuzzleSave> {
        if let Some(save) = self.waiting.get(id) {
            let picture = PageHead::of(save?, 0).picture;
            return Some(PuzzleSave { picture, ..save?.clone() });
        }
        let current = self.read(id)?;
        self.claims.see(id, current.bookmark.fingerprint);
        let (save, damaged) = (current.save.clone(), current.damaged);
        self.current = Some(current);
        if damaged {
            // Repair the save at once, so that the player is told of the damage only once.
            self.waiting.put(id, Some(save.clone()));
            self.write();
        }
        Some(save)
    }

    pub fn offer_photo(&mut self, id: SaveId, origin: Origin, pixels: Arc<Picture>) {
        if !self.is_kiosk() {
            self.pictures.withdraw(|other| self.waiting.get(other).is_some());
            self.pictures.offer(id, origin, Some(pixels));
        }
    }

    /// Queues the puzzle to be saved at the next write, or to be deleted if `save` is `None`.
    pub fn queue(&mut self, id: SaveId, save: Option<PuzzleSave>) {
        self.waiting.put(id, save);
    }

    pub fn copy(&self, name: &str) -> Option<Source> {
        self.pictures.copy(name).map(Source::File)
    }

    fn path(&self, id: SaveId) -> PathBuf {
        self.folder.join(self.claims.file(id).to_string())
    }

    fn ids(&self) -> Vec<SaveId> {
        let files =
            disk::names_in(&self.folder).into_iter().filter_map(|name| SaveId::parse(&name));
        files.map(|file| self.claims.id(file)).collect()
    }

    /// The id and summary of each puzzle on disk, newest first.
    fn on_disk(&mut self) -> Vec<(SaveId, PageHead)> {
        let head = |id| Some((id, self.or_report(id, pages::peek(&self.path(id)))?.0));
        let mut heads: Vec<_> = self.ids().into_iter().filter_map(head).collect();
        heads.sort_by_key(|(_, head)| Reverse(head.saved));
        self.newest = self.newest.max(heads.first().map_or(0, |(_, head)| head.saved));
        heads
    }

    fn read(&self, id: SaveId) -> Option<Current> {
        let Reading { head, puzzle, bookmark, damage } =
            self.or_report(id, pages::read(&self.path(id)))?;
        if let Some(problem) = &damage {
            self.reporter.report(Cause::Recovered.at(&problem.path));
        }
        let PageHead { saved, picture, clock, view, .. } = head;
        let save = PuzzleSave { id, picture, puzzle, clock, view };
        Some(Current { save, bookmark, saved, damaged: damage.is_some() })
    }

    /// Unwraps the result of reading a puzzle. On failure it reports the problem, and sets the
    /// folder aside if it is damaged. Reading takes no lock, so the puzzle may have been deleted
    /// part way through, and that is not reported.
    fn or_report<T>(&self, id: SaveId, outcome: StoreResult<Option<T>>) -> Option<T> {
        let problem = match outcome {
            Ok(found) => return found,
            Err(_) if !self.path(id).exists() => return None,
            Err(problem) => problem,
        };
        let is_aside = problem.is_damage() && set_aside(&self.path(id)).is_ok();
        self.reporter.report(if is_aside { Cause::SetAside.at(&problem.path) } else { problem });
        None
    }

    /// Returns the save on disk that `save` can be appended to, or `None` if a new folder must be
    /// started. If the existing folder has changed since this process last saw it, or holds a
    /// different cut, it is left alone and the id is pointed at a new folder.
    fn claim(&mut self, save: &PuzzleSave) -> Option<Current> {
        let id = save.id;
        let found = pages::peek(&self.path(id)).map(|page| page.map(|(_, print)| print));
        let seen = self.claims.seen(id);
        if found == Ok(None) {
            return None;
        } else if found == Ok(seen) {
            let is_it = |it: &Current| it.save.id == id && Some(it.bookmark.fingerprint) == seen;
            let current = self.current.take().filter(is_it).or_else(|| self.read(id));
            if current.as_ref().is_some_and(|current| current.bookmark.fits(&save.puzzle)) {
                return current;
            }
        }
        self.claims.fork(id);
        None
    }

    fn save(&mut self, save: &PuzzleSave) -> StoreResult<()> {
        let _lock = disk::lock(&self.folder)?;
        // Get the name of the photo's stored copy first. `claim` may move the save to a new folder,
        // and the old and new folders must share one copy.
        let name = pictures::copy_name_in(&self.path(save.id)).or_else(|| self.copy_name_for(save));
        match self.claim(save) {
            Some(old) if old.damaged || old.bookmark.is_bloated(&save.puzzle) => {
                self.rewrite(save, name.as_deref(), old)?
            }
            Some(old) if old.saved >= self.newest && old.save == *save => self.current = Some(old),
            Some(old) => self.add_page(save, name.as_deref(), old.bookmark)?,
            // A second kiosk may still be playing a photo that staff have just removed.
            None if self.is_of_removed_photo(save) => {
                self.pictures.forget(save.id);
                return Ok(());
            }
            None => {
                // Called for its side effect of updating `self.newest`.
                self.on_disk();
                self.add_page(save, name.as_deref(), Bookmark::start(&save.puzzle))?
            }
        }
        if let Some(name) = name.filter(|_| !self.is_kiosk()) {
            self.pictures.keep(save.id, &name, &save.picture);
        }
        Ok(())
    }

    fn is_of_removed_photo(&self, save: &PuzzleSave) -> bool {
        self.photos.as_ref().is_some_and(|photos| {
            photos.refresh();
            photos.is_removed(&save.picture)
        })
    }

    /// Writes the whole puzzle to a new folder. Only once that has succeeded is the old folder
    /// deleted, or set aside if it is damaged.
    fn rewrite(&mut self, save: &PuzzleSave, copy: Option<&str>, old: Current) -> StoreResult<()> {
        let (before, left) = (self.claims.clone(), self.claims.fork(save.id));
        self.newest = self.newest.max(old.saved);
        if let Err(problem) = self.add_page(save, copy, Bookmark::start(&save.puzzle)) {
            let _ = self.remove(save.id);
            (self.claims, self.current) = (before, Some(old));
            return Err(problem);
        }
        if old.damaged { set_aside(&self.path(left)) } else { self.remove(left) }
    }

    fn add_page(
        &mut self,
        save: &PuzzleSave,
        copy: Option<&str>,
        mut bookmark: Bookmark,
    ) -> StoreResult<()> {
        let folder = self.path(save.id);
        if let (Some(name), None) = (copy, pictures::copy_name_in(&folder)) {
            pictures::mark(&folder, name)?;
        }
        self.newest = time_after(self.newest);
        let head = PageHead::of(save, self.newest);
        if bookmark.write(&folder, &head, &save.puzzle)? {
            // The page is now full, so start the next one: listing reads each puzzle's last page,
            // which should be small. Failure is harmless, as the move is already saved.
            let _ = bookmark.write(&folder, &head, &save.puzzle);
        }
        self.claims.see(save.id, bookmark.fingerprint);
        self.current =
            Some(Current { save: save.clone(), bookmark, saved: head.saved, damaged: false });
        Ok(())
    }

    /// The name that identifies a new puzzle's photo, to be recorded in a marker file in the
    /// puzzle's folder. If the photo no longer exists, the puzzle must have been cut from an
    /// earlier puzzle's stored copy, so that copy's name is used.
    fn copy_name_for(&mut self, save: &PuzzleSave) -> Option<String> {
        let Source::File(path) = &save.picture else { return None };
        if let Some(photos) = &self.photos {
            return photos.matcher().content_to_follow(&save.picture).map(Content::name);
        }
        self.pictures.offered_name(save.id).or_else(|| disk::file_key(path)).or_else(|| {
            let picture = PageHead::of(save, 0).picture;
            let mut earlier =
                self.on_disk().into_iter().filter(|(_, head)| head.picture == picture);
            earlier.find_map(|(id, _)| pictures::copy_name_in(&self.path(id)))
        })
    }

    fn delete(&mut self, id: SaveId) -> StoreResult<()> {
        self.pictures.forget(id);
        if !self.path(id).exists() {
            return Ok(());
        }
        let _lock = disk::lock(&self.folder)?;
        match (pages::peek(&self.path(id)), self.claims.seen(id)) {
            (Ok(Some((_, found))), Some(seen)) if found != seen => _ = self.claims.fork(id),
            (Ok(_), _) => self.remove(id)?,
            (Err(problem), _) => self.reporter.report(problem),
        }
        Ok(())
    }

    /// Deletes a puzzle's folder. It is renamed first, so that a power cut cannot leave half a
    /// puzzle.
    fn remove(&mut self, id: SaveId) -> StoreResult<()> {
        let (folder, bin) = (self.path(id), self.folder.join(BIN));
        disk::ignore_missing(&bin, fs::remove_dir_all(&bin))?;
        disk::ignore_missing(&folder, fs::rename(&folder, &bin))?;
        self.claims.forget(id);
        self.current.take_if(|current| current.save.id == id);
        disk::ignore_missing(&bin, fs::remove_dir_all(&bin))
    }

    /// Deletes the puzzles that exceed the limits in `retention`, and the photo copies that no
    /// puzzle needs.
    fn tidy_up(&mut self) -> StoreResult<()> {
        let _lock = disk::lock(&self.folder)?;
        let surplus = retention::surplus(&self.on_disk(), self.is_kiosk());
        surplus.into_iter().try_for_each(|id| self.remove(id))?;
        self.sweep()
    }

    /// Deletes the folders left by interrupted first saves, and the photo copies that no puzzle
    /// needs.
    fn sweep(&mut self) -> StoreResult<()> {
        for id in self.ids() {
            if pictures::is_aborted_first_save(&self.path(id)) {
                self.remove(id)?;
            }
        }
        // Pass every folder, so that damaged puzzles which were set aside keep their photo copies
        // too.
        self.pictures.sweep(disk::names_in(&self.folder).iter().map(|name| self.folder.join(name)))
    }
}

impl GameFiles for Puzzles {
    fn write(&mut self) {
        let mut waiting = std::mem::take(&mut self.waiting);
        let mut untidy = false;
        waiting.write_with(|id, save| {
            untidy |= self.is_kiosk() && !self.path(id).exists();
            let outcome = match save {
                Some(save) => self.save(save),
                None => self.delete(id),
            };
            let done = self.reporter.or_report(outcome).is_some();
            untidy |= done && save.is_none_or(|save| save.puzzle.is_finished());
            done
        });
        if untidy && self.folder.exists() {
            let outcome = self.tidy_up();
            self.reporter.or_report(outcome);
        }
        self.waiting = waiting;
        self.pictures.write();
    }

    /// Waits for the photos that are being copied.
    fn finish(&mut self) {
        self.pictures.finish();
    }

    fn delete_games(&mut self) {
        self.list().into_iter().for_each(|puzzle| self.waiting.put(puzzle.id, None));
    }

    /// Lists every saved puzzle with its photo, including damaged puzzles that were set aside.
    /// Puzzles written by a newer release are left out.
    fn traces(&mut self) -> Vec<Trace> {
        self.write();
        self.finish();
        let saved = self.list();
        let trace = |place, picture, copy_name: Option<String>| Trace {
            place,
            picture,
            copy: copy_name.as_ref().and_then(|name| self.pictures.copy(name)),
            content: copy_name.as_deref().and_then(Content::from_name),
        };
        let saved = saved
            .into_iter()
            .map(|it| trace(TracePlace::Saved(it.id), Some(it.picture), it.copy_name));
        let folders = disk::names_in(&self.folder).into_iter().map(|name| self.folder.join(name));
        let set_aside = folders.filter(|it| it.extension().is_some_and(|end| end == DAMAGED));
        let set_aside = set_aside.map(|folder| {
            let picture = pages::peek(&folder).ok().flatten().map(|(head, _)| head.picture);
            let copy_name = pictures::copy_name_in(&folder);
            trace(TracePlace::SetAside(folder), picture, copy_name)
        });
        saved.chain(set_aside).collect()
    }

    /// Deletes the puzzles and their pictures now, even if another kiosk is playing them.
    fn erase(&mut self, puzzles: Vec<Trace>) -> StoreResult<()> {
        for Trace { place, .. } in &puzzles {
            if let &TracePlace::Saved(id) = place {
                self.waiting.put(id, None);
                self.pictures.forget(id);
            }
        }
        if !self.folder.exists() {
            return Ok(());
        }
        let _lock = disk::lock(&self.folder)?;
        for Trace { place, .. } in puzzles {
            match place {
                TracePlace::Saved(id) => self.remove(id)?,
                TracePlace::SetAside(folder) => {
                    disk::ignore_missing(&folder, fs::remove_dir_all(&folder))?
                }
                TracePlace::Record => {}
            }
        }
        let bin = self.folder.join(BIN);
        disk::ignore_missing(&bin, fs::remove_dir_all(&bin))?;
        disk::sync_folder(&self.folder);
        self.sweep()
    }

    /// Only the last page's head counts, so each puzzle takes one small write.
    fn relocate(&mut self, moves: &Moves) -> StoreResult<()> {
        for folder in self.ids().into_iter().map(|id| self.path(id)) {
            if let Ok(Some(Reading { head, puzzle, mut bookmark, damage: None })) =
                pages::read(&folder)
                && let Some(picture) = moves.picture(&head.picture)
            {
                bookmark.write(&folder, &PageHead { picture, ..head }, &puzzle)?;
            }
        }
        Ok(())
    }

    fn count_games(&mut self) -> usize {
        self.list().iter().filter(|save| !save.finished).count()
    }
}

/// Renames a damaged puzzle's folder so that it no longer counts as a save. The folder is then
/// deleted only if staff remove its photo.
fn set_aside(folder: &Path) -> StoreResult<()> {
    let mut names = (0..).map(|earlier| match earlier {
        0 => folder.with_extension(DAMAGED),
        _ => folder.with_extension(format!("{earlier}.{DAMAGED}")),
    });
    let free = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(folder, free).map_err(|error| StoreProblem::writing(folder, &error))
}
