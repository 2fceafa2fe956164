//! The saved puzzles: listing, opening, saving and deleting them.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::content::Content;
use super::disk::{self, StoreResult};
use super::ids::{Claims, SaveId, time_after};
use super::origin::Origin;
use super::pages::{self, Bookmark, Reading};
use super::photos::Photos;
use super::pictures::{self, Pictures};
use super::problem::{Cause, Reporter, StoreProblem};
use super::puzzle_save::{PageHead, PuzzleSave, PuzzleSummary};
use super::retention;
use super::waiting::Waiting;
use crate::picture::{Picture, Source};

/// The extension of a folder that was put aside.
const DAMAGED: &str = "damaged";
/// A folder has this name while it is being deleted.
const BIN: &str = ".deleted";

/// What is left of a puzzle anywhere: in a folder, which may have been put aside, or in memory.
pub struct Remains {
    place: Place,
    /// `None` if no page of it can be read.
    pub picture: Option<Source>,
    pub copy: Option<PathBuf>,
    /// The content of its photo, if it records that in place of a copy.
    pub content: Option<Content>,
}

impl Remains {
    /// Whether these bytes are anywhere in its files, if it has been put aside.
    pub fn holds(&self, wanted: &[u8]) -> bool {
        let Place::SetAside(folder) = &self.place else { return false };
        let mut files = disk::names_in(folder).into_iter().flat_map(|it| fs::read(folder.join(it)));
        files.any(|bytes| bytes.windows(wanted.len().max(1)).any(|window| window == wanted))
    }
}

enum Place {
    Saved(SaveId),
    SetAside(PathBuf),
}

/// The puzzle last opened or written, kept so that its next save need not read it again.
struct Current {
    save: PuzzleSave,
    bookmark: Bookmark,
    /// The time on its last page.
    saved: u64,
    /// Some of its pages could not be used.
    damaged: bool,
}

pub struct Puzzles {
    folder: PathBuf,
    /// Only a kiosk has them.
    photos: Option<Arc<Photos>>,
    reporter: Reporter,
    claims: Claims,
    /// The time on the newest save.
    newest: u64,
    current: Option<Current>,
    pictures: Pictures,
    waiting: Waiting<PuzzleSave>,
}

impl Puzzles {
    pub fn new(
        data: &Path,
        photos: Option<Arc<Photos>>,
        pictures: Pictures,
        reporter: Reporter,
    ) -> Puzzles {
        let (folder, (claims, waiting)) = (data.join("puzzles"), Default::default());
        Puzzles { folder, photos, reporter, claims, newest: 0, current: None, pictures, waiting }
    }

    pub fn is_kiosks(&self) -> bool {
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
            let copy_name = pictures::key_in(&self.path(id));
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
            // Mended at once, so that the player is told only once.
            self.waiting.put(id, Some(save.clone()));
            self.write();
        }
        Some(save)
    }

    pub fn offer_photo(&mut self, id: SaveId, origin: Origin, pixels: Arc<Picture>) {
        if !self.is_kiosks() {
            self.pictures.withdraw(|other| self.waiting.get(other).is_some());
            self.pictures.offer(id, origin, Some(pixels));
        }
    }

    /// Saves the puzzle, or with `None` deletes it, at the next write.
    pub fn queue(&mut self, id: SaveId, save: Option<PuzzleSave>) {
        self.waiting.put(id, save);
    }

    /// Waits for the photos that are being copied.
    pub fn finish_copies(&mut self) {
        self.pictures.finish();
    }

    pub fn copy(&self, name: &str) -> Option<Source> {
        self.pictures.copy(name).map(Source::File)
    }

    pub fn delete_all(&mut self) {
        self.list().into_iter().for_each(|puzzle| self.waiting.put(puzzle.id, None));
    }

    /// Every puzzle of which anything is left, except those that a newer release wrote.
    pub fn remains(&mut self) -> Vec<Remains> {
        self.write();
        self.finish_copies();
        let saved = self.list();
        let remains = |place, picture, copy_name: Option<String>| Remains {
            place,
            picture,
            copy: copy_name.as_ref().and_then(|name| self.pictures.copy(name)),
            content: copy_name.as_deref().and_then(Content::from_name),
        };
        let saved = saved
            .into_iter()
            .map(|it| remains(Place::Saved(it.id), Some(it.picture), it.copy_name));
        let folders = disk::names_in(&self.folder).into_iter().map(|name| self.folder.join(name));
        let set_aside = folders.filter(|it| it.extension().is_some_and(|end| end == DAMAGED));
        let set_aside = set_aside.map(|folder| {
            let picture = pages::peek(&folder).ok().flatten().map(|(head, _)| head.picture);
            let copy_name = pictures::key_in(&folder);
            remains(Place::SetAside(folder), picture, copy_name)
        });
        saved.chain(set_aside).collect()
    }

    /// Deletes the puzzles and their pictures now, even if another kiosk is playing them.
    pub fn erase(&mut self, puzzles: Vec<Remains>) -> StoreResult<()> {
        for Remains { place, .. } in &puzzles {
            if let &Place::Saved(id) = place {
                self.waiting.put(id, None);
                self.pictures.forget(id);
            }
        }
        if !self.folder.exists() {
            return Ok(());
        }
        let _lock = disk::lock(&self.folder)?;
        for Remains { place, .. } in puzzles {
            match place {
                Place::Saved(id) => self.remove(id)?,
                Place::SetAside(folder) => disk::removed(&folder, fs::remove_dir_all(&folder))?,
            }
        }
        let bin = self.folder.join(BIN);
        disk::removed(&bin, fs::remove_dir_all(&bin))?;
        disk::sync_folder(&self.folder);
        self.sweep()
    }

    pub fn write(&mut self) {
        let mut waiting = std::mem::take(&mut self.waiting);
        let mut untidy = false;
        waiting.write_with(|id, save| {
            untidy |= self.is_kiosks() && !self.path(id).exists();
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

    fn path(&self, id: SaveId) -> PathBuf {
        self.folder.join(self.claims.file(id).to_string())
    }

    fn ids(&self) -> Vec<SaveId> {
        let files =
            disk::names_in(&self.folder).into_iter().filter_map(|name| SaveId::parse(&name));
        files.map(|file| self.claims.id(file)).collect()
    }

    /// Newest first.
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

    /// Reading takes no lock, so a puzzle may have been deleted halfway through. That is no damage.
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

    /// The saved puzzle to add to, if it is as it was last seen here. Anything else in the id's
    /// folder is left alone, and the id moves to a new one.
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
        // Looked up first, since a fork shares the picture of the save that it leaves.
        let name = pictures::key_in(&self.path(save.id)).or_else(|| self.key_for(save));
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
                // Learns the time on the newest save.
                self.on_disk();
                self.add_page(save, name.as_deref(), Bookmark::start(&save.puzzle))?
            }
        }
        if let Some(name) = name.filter(|_| !self.is_kiosks()) {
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

    /// Moves the puzzle to a new folder. The old one goes only once that is safe.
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
        if let (Some(name), None) = (copy, pictures::key_in(&folder)) {
            pictures::mark(&folder, name)?;
        }
        self.newest = time_after(self.newest);
        let head = PageHead::of(save, self.newest);
        if bookmark.write(&folder, &head, &save.puzzle)? {
            // Listing reads each puzzle's last page, so leave a small one. The move is safe already.
            let _ = bookmark.write(&folder, &head, &save.puzzle);
        }
        self.claims.see(save.id, bookmark.fingerprint);
        self.current =
            Some(Current { save: save.clone(), bookmark, saved: head.saved, damaged: false });
        Ok(())
    }

    /// A picture that is gone can only have come from the copy of an earlier puzzle.
    fn key_for(&mut self, save: &PuzzleSave) -> Option<String> {
        let Source::File(path) = &save.picture else { return None };
        if let Some(photos) = &self.photos {
            return photos.matcher().content_to_follow(&save.picture).map(Content::name);
        }
        self.pictures.offered_name(save.id).or_else(|| disk::file_key(path)).or_else(|| {
            let picture = PageHead::of(save, 0).picture;
            let mut earlier =
                self.on_disk().into_iter().filter(|(_, head)| head.picture == picture);
            earlier.find_map(|(id, _)| pictures::key_in(&self.path(id)))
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

    /// The folder is renamed first, so that a power cut cannot leave half a puzzle.
    fn remove(&mut self, id: SaveId) -> StoreResult<()> {
        let (folder, bin) = (self.path(id), self.folder.join(BIN));
        disk::removed(&bin, fs::remove_dir_all(&bin))?;
        disk::removed(&folder, fs::rename(&folder, &bin))?;
        self.claims.forget(id);
        self.current.take_if(|current| current.save.id == id);
        disk::removed(&bin, fs::remove_dir_all(&bin))
    }

    /// Drops the puzzles that are past their limit, and the pictures that no puzzle needs.
    fn tidy_up(&mut self) -> StoreResult<()> {
        let _lock = disk::lock(&self.folder)?;
        let surplus = retention::surplus(&self.on_disk(), self.is_kiosks());
        surplus.into_iter().try_for_each(|id| self.remove(id))?;
        self.sweep()
    }

    /// Drops what first saves left when they were cut short, and the pictures that no puzzle needs.
    fn sweep(&mut self) -> StoreResult<()> {
        for id in self.ids() {
            if pictures::is_only_marked(&self.path(id)) {
                self.remove(id)?;
            }
        }
        // Those put aside keep their pictures too.
        self.pictures.sweep(disk::names_in(&self.folder).iter().map(|name| self.folder.join(name)))
    }
}

/// Renames a folder so that it is no longer a save. Only the removal of its photo deletes it.
fn set_aside(folder: &Path) -> StoreResult<()> {
    let mut names = (0..).map(|earlier| match earlier {
        0 => folder.with_extension(DAMAGED),
        _ => folder.with_extension(format!("{earlier}.{DAMAGED}")),
    });
    let free = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(folder, free).map_err(|error| StoreProblem::writing(folder, &error))
}
