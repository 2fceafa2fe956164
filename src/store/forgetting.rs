//! Removes a kiosk's photo, and everything that was made from it or said about it.
//!
//! The photo is first marked as removed in the notes, and that mark is erased last. So a removal
//! that a power cut interrupts is finished at the next start.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::disk::{self, StoreResult};
use super::handle::Store;
use super::note::Note;
use super::note_keys;
use super::photos::Photos;
use super::problem::StoreProblem;
use super::puzzles::Remains;
use super::thumbnails::{file_key_in, kiosk_name_parts};
use crate::picture::Source;

impl Store {
    /// Forgets the photos: their files, copies, thumbnails, puzzles, captions and names. A file in
    /// one of the config's folders is not the kiosk's to delete, so it is only never shown again.
    pub fn forget(&self, removed: &[Source]) -> StoreResult<()> {
        let Some(photos) = self.photos() else { return Ok(()) };
        let (spare, removed): (Vec<Source>, _) =
            removed.iter().cloned().partition(|photo| photos.is_spare(photo));
        photos.mark_removed(&removed);
        for file in spare.iter().filter_map(|photo| photos.own_file(photo)) {
            disk::removed(file, fs::remove_file(file))?;
        }
        self.erase(photos, photos.marked())
    }

    /// Call it at each start. It clears whatever earlier removals have left.
    pub fn finish_forgetting(&self) -> StoreResult<()> {
        let Some(photos) = self.photos() else { return Ok(()) };
        let (marked, own_cache) = (photos.marked(), self.thumbnails().folder());
        if own_cache.is_dir() {
            return if marked.is_empty() { Ok(()) } else { self.erase(photos, marked) };
        }
        // Version 1 of a kiosk's files had its thumbnails among the owner's, under names that do
        // not say which photo each shows. The kiosk's own folder records that those have gone.
        let shared_cache = own_cache.with_file_name(Store::THUMBNAILS);
        let cleared = disk::removed(&shared_cache, fs::remove_dir_all(&shared_cache));
        self.erase(photos, marked).and(cleared)?;
        // Without the folder, the next start only does all this again.
        let _ = disk::create_folder(own_cache);
        Ok(())
    }

    /// Deletes the thumbnails of all but these `found` photos and the kiosk's own, as they now are.
    /// So a photo that the owner takes out of a folder, or replaces, leaves no picture behind.
    pub fn keep_only_thumbnails_of(&self, found: &[PathBuf]) {
        let Some(photos) = self.photos() else { return };
        let files_in = |folder: &Path| {
            Vec::from_iter(disk::names_in(folder).into_iter().map(|name| folder.join(name)))
        };
        let own = [photos.accepted(), photos.waiting()].map(files_in).concat();
        let wanted: HashSet<String> =
            found.iter().chain(&own).filter_map(|file| disk::file_key(file)).collect();
        // The next start tries again.
        let _ = self.thumbnails().remove(|name| !wanted.contains(file_key_in(name)));
    }

    /// Each step is tried even if one before it fails, but the marks stay until all have worked.
    fn erase(&self, photos: &Photos, marked: Vec<(String, Note)>) -> StoreResult<()> {
        let keys: HashSet<String> = marked.iter().map(|(key, _)| key.clone()).collect();
        let parts: HashSet<String> =
            marked.iter().flat_map(|(key, note)| kiosk_name_parts(key, note.content)).collect();
        let steps = [
            photos.delete_files(&marked),
            self.erase_puzzles(photos, &keys),
            self.thumbnails().remove(|name| name.split('-').any(|part| parts.contains(part))),
        ];
        self.ask(move |files| files.logbook.forget_failure_that_names(&keys));
        steps.into_iter().collect::<StoreResult<()>>()?;
        photos.erase_notes(marked)
    }

    /// The photos are looked at on this thread, so that a slow drive does not hold up saving.
    fn erase_puzzles(&self, photos: &Photos, keys: &HashSet<String>) -> StoreResult<()> {
        let mut puzzles = self.ask(|files| files.puzzles.remains());
        puzzles.retain(|puzzle| is_of_removed_photo(puzzle, photos, keys));
        let problem: Option<StoreProblem> = self.ask(|files| files.puzzles.erase(puzzles).err());
        problem.map_or(Ok(()), Err)
    }
}

/// `keys` are those of the photos that are being removed now.
fn is_of_removed_photo(puzzle: &Remains, photos: &Photos, keys: &HashSet<String>) -> bool {
    let matcher = photos.matcher();
    let is_named = match &puzzle.picture {
        Some(picture) => {
            let has_gone = matches!(picture, Source::File(file) if !file.exists());
            (has_gone && keys.contains(&matcher.key(picture))) || photos.is_removed(picture)
        }
        None => keys.iter().any(|key| puzzle.holds(&note_keys::name_in(key))),
    };
    let content = puzzle.content.or_else(|| matcher.contents.of(puzzle.copy.as_ref()?));
    is_named || content.is_some_and(|it| photos.is_moved_and_removed(it, puzzle.picture.as_ref()))
}
