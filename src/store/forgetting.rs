//! Removes a kiosk's photo, and everything that was made from it or said about it.
//!
//! The photo is first marked as removed in the notes, and that mark is erased last. So a removal
//! that a power cut interrupts is finished at the next start.

use std::collections::HashSet;
use std::fs;

use super::disk::{self, StoreResult};
use super::handle::Store;
use super::note::Note;
use super::photos::Photos;
use super::problem::StoreProblem;
use super::puzzles::Remains;
use super::thumbnails::kiosk_name_parts;
use crate::picture::Source;

impl Store {
    /// Forgets the photos: their files, copies, thumbnails, puzzles, captions and names. A file in
    /// one of the config's folders is not the kiosk's to delete, so it is only never shown again.
    pub fn forget(&self, removed: &[Source]) -> StoreResult<()> {
        let Some(photos) = self.photos() else { return Ok(()) };
        photos.mark_removed(removed);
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
        puzzles.retain(|Remains { picture, copy, .. }| {
            // Nothing can be had from a puzzle with no readable page, and it may be of any photo.
            let Some(picture) = picture else { return true };
            let has_gone = matches!(picture, Source::File(file) if !file.exists());
            (has_gone && keys.contains(&photos.matcher().key(picture)))
                || photos.is_removed(picture)
                || copy.as_ref().is_some_and(|copy| photos.is_copy_of_removed(copy, picture))
        });
        let problem: Option<StoreProblem> = self.ask(|files| files.puzzles.erase(puzzles).err());
        problem.map_or(Ok(()), Err)
    }
}
