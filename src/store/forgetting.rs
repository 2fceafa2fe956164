//! Removes a kiosk's photo along with everything derived from it, such as thumbnails, saved puzzles
//! and captions.
//!
//! The photo is first marked as removed in the notes, and that mark is erased last. So a removal
//! that a power cut interrupts is finished at the next start.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use super::disk::{self, StoreResult};
use super::emblem;
use super::game_files::Trace;
use super::handle::Store;
use super::note::Note;
use super::note_keys;
use super::photos::Photos;
use super::thumbnails::{self, file_key_in, kiosk_name_parts};
use crate::picture::{Source, printable};

impl Store {
    /// Erases the photos' files, copies, thumbnails, puzzles, captions and names. The kiosk must
    /// not delete a file in one of the configured picture folders, so such a file stays on disk but
    /// is never shown again.
    pub fn forget(&self, removed: &[Source]) -> StoreResult<()> {
        let Some(photos) = self.photos() else { return Ok(()) };
        let (spare, mut removed): (Vec<Source>, Vec<Source>) =
            removed.iter().cloned().partition(|photo| photos.is_waiting_duplicate(photo));
        let own = removed.iter().filter_map(|photo| photos.own_file(photo));
        let corrections =
            own.map(|file| photos.place_for_correction(file)).filter(|it| it.exists());
        removed.extend(Vec::from_iter(corrections.map(Source::File)));
        photos.mark_removed(&removed);
        for file in spare.iter().filter_map(|photo| photos.own_file(photo)) {
            disk::ignore_missing(file, fs::remove_file(file))?;
        }
        self.erase(photos, photos.marked())
    }

    /// Completes any removals that were interrupted. Call this at each start.
    pub fn finish_forgetting(&self) -> StoreResult<()> {
        let Some(photos) = self.photos() else { return Ok(()) };
        let (marked, own_cache) = (photos.marked(), self.thumbnails().folder());
        if own_cache.is_dir() {
            return if marked.is_empty() { Ok(()) } else { self.erase(photos, marked) };
        }
        // With version 1 of the files, a kiosk kept its thumbnails in the owner's cache, under
        // names that do not identify the photo. That whole cache is therefore deleted once. The
        // existence of the kiosk's own thumbnail folder records that this has been done.
        let shared_cache = own_cache.with_file_name(thumbnails::folder_name(false));
        let cleared = disk::ignore_missing(&shared_cache, fs::remove_dir_all(&shared_cache));
        self.erase(photos, marked).and(cleared)?;
        // If this fails, the next start merely repeats the clean-up.
        let _ = disk::create_folder(own_cache);
        Ok(())
    }

    /// Deletes every thumbnail except those of the current versions of the `found` photos and of
    /// the kiosk's own photos. A photo that the owner deletes or replaces then leaves no image
    /// behind.
    pub fn keep_only_thumbnails_of(&self, found: &[PathBuf]) {
        let Some(photos) = self.photos() else { return };
        let files_in = |folder: &Path| {
            Vec::from_iter(disk::names_in(folder).into_iter().map(|name| folder.join(name)))
        };
        let own = [photos.accepted(), photos.waiting()].map(files_in).concat();
        let wanted: HashSet<String> =
            found.iter().chain(&own).filter_map(|file| disk::file_key(file)).collect();
        // If this fails, the next start tries again.
        let _ = self.thumbnails().remove(|name| !wanted.contains(file_key_in(name)));
    }

    /// Erases everything that belongs to the photos in `marked`, which holds the key and note of
    /// each photo that is marked as removed. Every step is tried even if an earlier one fails, but
    /// the marks stay until all the steps have succeeded.
    fn erase(&self, photos: &Photos, marked: Vec<(String, Note)>) -> StoreResult<()> {
        let keys: HashSet<String> = marked.iter().map(|(key, _)| key.clone()).collect();
        let parts: HashSet<String> =
            marked.iter().flat_map(|(key, note)| kiosk_name_parts(key, note.content)).collect();
        let steps = [
            photos.delete_files(&marked),
            self.erase_games(photos, &keys, false),
            self.erase_peoples_games(photos, &keys),
            emblem::remove_if_from(self.data_folder(), &keys),
            self.thumbnails().remove(|name| name.split('-').any(|part| parts.contains(part))),
        ];
        let name = |key: &String| printable(OsStr::from_bytes(&note_keys::name_in(key)));
        let names: HashSet<String> = keys.iter().map(name).collect();
        self.house().ask(move |files| files.logbook.forget_failure_that_names(&names));
        steps.into_iter().collect::<StoreResult<()>>()?;
        photos.erase_notes(marked)
    }

    /// Every person can play the public photos, so their games and records of those must go too.
    fn erase_peoples_games(&self, photos: &Photos, keys: &HashSet<String>) -> StoreResult<()> {
        let people = self.people();
        let ids =
            if self.person().is_none() && !keys.is_empty() { people.ids() } else { Vec::new() };
        let erase = |id| self.within(&people.folder_of(id)).erase_games(photos, keys, true);
        Vec::from_iter(ids.into_iter().map(erase)).into_iter().collect()
    }

    /// Deletes the saved games of removed photos. The photos are examined on the calling thread, so
    /// that a slow drive does not block the store's thread. `are_public` is true if `photos` are the
    /// house's and this store is a person's.
    fn erase_games(
        &self,
        photos: &Photos,
        keys: &HashSet<String>,
        are_public: bool,
    ) -> StoreResult<()> {
        // A person may have their own copy of a public photo, and removing one leaves the other.
        let is_own = |it: &Source| self.notes().own_file(it).is_some();
        let is_concerned = |trace: &Trace| match &trace.picture {
            Some(picture) if are_public => !is_own(picture),
            Some(picture) if self.person().is_some() => is_own(picture),
            _ => true,
        };
        let mut by_game: Vec<Vec<Trace>> =
            self.ask(|files| files.games.0.iter_mut().map(|game| game.traces()).collect());
        for traces in &mut by_game {
            traces.retain(|trace| is_concerned(trace) && is_of_removed_photo(trace, photos, keys));
        }
        let results: Vec<StoreResult<()>> = self.ask(|files| {
            files.games.0.iter_mut().zip(by_game).map(|(game, traces)| game.erase(traces)).collect()
        });
        results.into_iter().collect()
    }
}

/// Whether the saved game that `trace` describes uses a removed photo. `keys` holds the keys under
/// which the notes on the photos being removed are filed.
fn is_of_removed_photo(trace: &Trace, photos: &Photos, keys: &HashSet<String>) -> bool {
    let matcher = photos.matcher();
    let is_named = match &trace.picture {
        Some(picture) => {
            let has_gone = matches!(picture, Source::File(file) if !file.exists());
            (has_gone && keys.contains(&matcher.key(picture))) || photos.is_removed(picture)
        }
        None => keys.iter().any(|key| trace.holds(&note_keys::name_in(key))),
    };
    let content = trace.content.or_else(|| matcher.contents.of(trace.copy.as_ref()?));
    is_named || content.is_some_and(|it| photos.is_moved_and_removed(it, trace.picture.as_ref()))
}
