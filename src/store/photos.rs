//! The photos that have been added to a kiosk, and the notes on those and on any others.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use parking_lot::Mutex;

use super::content::{Content, Contents};
use super::disk::{self, StoreResult};
use super::incoming::Incoming;
use super::note::Note;
use super::note_keys;
use super::note_matching::{Match, Matcher, guard_of_path, length_of};
use super::notes::{self, Change, Notes};
use super::problem::StoreProblem;
use crate::picture::Source;

/// Its methods work on the caller's thread, and return once their work is on disk.
pub struct Photos {
    accepted: PathBuf,
    /// Those from phones are kept apart, so that no lost note can show one to a visitor.
    waiting: PathBuf,
    notes: Mutex<Notes>,
    contents: Contents,
}

impl Photos {
    pub fn open(data: &Path) -> Photos {
        let [accepted, waiting] = ["photos", "waiting"].map(|name| data.join(name));
        [&accepted, &waiting].into_iter().for_each(|folder| Incoming::clear_away(folder));
        let (notes, contents) = (Mutex::new(Notes::open(data)), Contents::default());
        Photos { accepted, waiting, notes, contents }
    }

    pub fn accepted(&self) -> &Path {
        &self.accepted
    }

    pub fn waiting(&self) -> &Path {
        &self.waiting
    }

    /// The file that changes whenever staff edit a photo, here or at a second kiosk.
    pub fn notes_file(&self) -> PathBuf {
        self.accepted.with_file_name(notes::FILE_NAME)
    }

    pub fn problem(&self) -> Option<StoreProblem> {
        self.notes.lock().problem()
    }

    /// Takes in what a second kiosk on the same home has changed.
    pub fn refresh(&self) {
        self.notes.lock().refresh();
    }

    pub fn note(&self, photo: &Source) -> Note {
        self.matcher().find(photo).note
    }

    /// The note of each photo that a search has found. Notes that have lost track of their photos
    /// are brought up to date on the way.
    pub fn notes_of(&self, found: &[Source]) -> Vec<Note> {
        self.refresh();
        let revision = self.notes.lock().revision();
        let matches: Vec<Match> = found.iter().map(|photo| self.matcher().find(photo)).collect();
        let repairs = self.matcher().repairs(found, &matches);
        let mut notes = self.notes.lock();
        notes.refresh();
        // A change that staff have made meanwhile must not be overwritten with older facts.
        if !repairs.is_empty() && notes.revision() == revision {
            // They hold in memory if this fails, and the next run makes them again.
            let _ = notes.set(repairs);
        }
        matches.into_iter().map(|found| found.note).collect()
    }

    /// Changes the caption or the album.
    pub fn change(&self, photos: &[Source], change: impl Fn(&mut Note)) -> StoreResult<()> {
        let changes = self.changed_notes(photos, change);
        self.notes.lock().set(changes)
    }

    /// Hides or shows the photos, and every identical file in the config's folders.
    pub fn set_hidden(&self, photos: &[Source], hidden: bool) -> StoreResult<()> {
        if hidden {
            self.hide_by_name(photos);
        }
        let changes = self.changed_notes(photos, |note| note.hidden = hidden);
        self.set_with_twins(changes, |twin| Note { hidden, ..twin.clone() })
    }

    /// Returns where the photo is, if it was here already. Otherwise it is kept, at `place`.
    pub fn add(&self, photo: Incoming, place: &Path, note: Note) -> StoreResult<Option<PathBuf>> {
        let accepted = self.accepted.join(place.file_name().unwrap_or_default());
        if let Some(twin) = [&accepted, place].into_iter().find(|file| file.exists()) {
            return Ok(Some(twin.to_owned()));
        }
        // A note with no photo does no harm, so the note goes first.
        self.notes
            .lock()
            .set(vec![(self.matcher().key(&Source::File(place.to_owned())), Some(note))])?;
        photo.keep(place).map(|()| None)
    }

    pub fn accept(&self, photos: &[Source], album: &str) -> StoreResult<()> {
        self.change(photos, |note| note.album = Some(album.to_owned()))?;
        let accept = |file: &Path| {
            disk::create_folder(&self.accepted)?;
            fs::rename(file, self.accepted.join(file.file_name().unwrap_or_default()))
        };
        let mut files = photos.iter().filter_map(|photo| self.own_file(photo));
        let moved = files.try_for_each(|file| disk::removed(file, accept(file)));
        self.sync();
        moved
    }

    /// Whether staff have removed it. One of the kiosk's own leaves no note, only an absence.
    pub fn is_removed(&self, photo: &Source) -> bool {
        let is_deleted = |file: &Path| !file.exists() && file.parent().is_some_and(Path::is_dir);
        self.own_file(photo).is_some_and(is_deleted) || self.note(photo).removed.is_some()
    }

    /// Whether a photo with this content has been removed, and is no longer where it was `at`.
    pub(super) fn is_moved_and_removed(&self, content: Content, at: Option<&Source>) -> bool {
        let is_removed = self.notes.lock().with_content(content).any(|it| it.1.removed.is_some());
        is_removed && Some(content) != at.and_then(|photo| self.matcher().content(photo))
    }

    /// Whether it waits to be accepted, although staff have already added the same photo.
    pub(super) fn is_spare(&self, photo: &Source) -> bool {
        let Source::File(file) = photo else { return false };
        file.strip_prefix(&self.waiting).is_ok_and(|name| self.accepted.join(name).is_file())
    }

    /// The first step of a removal. From here on nobody sees the photos, even if the disk refuses
    /// every write, and a power cut only puts the other steps off until the next start.
    pub(super) fn mark_removed(&self, photos: &[Source]) {
        self.hide_by_name(photos);
        let removed = |length, content| Note { removed: Some(length), content, ..Note::default() };
        let mut marks = Vec::new();
        for photo in photos {
            let (key, content) = (self.matcher().key(photo), self.matcher().last_content(photo));
            if self.own_file(photo).is_none() && matches!(photo, Source::File(_)) {
                marks.push(guard_of_path(&key));
            }
            let length = content.map_or_else(|| length_of(photo), |content| content.length);
            marks.push((key, Some(removed(length, content))));
        }
        let mark_twin = |twin: &Note| removed(twin.content.map_or(0, |it| it.length), twin.content);
        // The last step writes the notes again, and reports a disk that still refuses them.
        let _ = self.set_with_twins(marks, mark_twin);
    }

    /// The keys and notes of the photos that are marked as removed, and are not yet forgotten.
    pub(super) fn marked(&self) -> Vec<(String, Note)> {
        let mut notes = self.notes.lock();
        notes.refresh();
        let marked = notes
            .all()
            .filter(|(key, note)| note.removed.is_some() && !note_keys::is_nameless(key));
        marked.map(|(key, note)| (key.clone(), note.clone())).collect()
    }

    /// Deletes those that are the kiosk's own files. The config's folders are never changed.
    pub(super) fn delete_files(&self, marked: &[(String, Note)]) -> StoreResult<()> {
        let own = marked.iter().filter(|(key, _)| note_keys::is_own(key));
        let mut files = own.flat_map(|(key, _)| self.places_of(key)).filter(|file| file.exists());
        let deleted = files.try_for_each(|file| disk::removed(&file, fs::remove_file(&file)));
        self.sync();
        deleted
    }

    /// The last step of a removal. It leaves no line that names the photos or holds their captions.
    /// A photo that is still in one of the config's folders keeps a nameless note.
    pub(super) fn erase_notes(&self, marked: Vec<(String, Note)>) -> StoreResult<()> {
        let mut changes = Vec::new();
        for (key, note) in marked {
            let Note { removed, content, .. } = note;
            if !note_keys::is_own(&key) {
                let note = Note { removed, content, ..Note::default() };
                changes.push((note_keys::nameless(&key, removed.unwrap_or(0)), Some(note)));
            }
            changes.push((key, note.for_successor()));
        }
        let mut notes = self.notes.lock();
        let is_left_over = |(key, note): &(&String, &Note)| {
            note_keys::is_own(key)
                && **note == Note::default()
                && !self.places_of(key).iter().any(|file| file.exists())
        };
        // At version 1, a removal left an empty note under the name of the deleted file.
        changes.extend(notes.all().filter(is_left_over).map(|(key, _)| (key.clone(), None)));
        if changes.is_empty() { Ok(()) } else { notes.set_and_erase(changes) }
    }

    pub(super) fn matcher(&self) -> Matcher<'_> {
        let own_folders = [&*self.accepted, &*self.waiting];
        Matcher { own_folders, notes: &self.notes, contents: &self.contents }
    }

    /// The photo's path, if it is one that was added to the kiosk.
    pub fn own_file<'a>(&self, photo: &'a Source) -> Option<&'a Path> {
        self.matcher().own_file(photo)
    }

    fn places_of(&self, own_key: &str) -> [PathBuf; 2] {
        [self.accepted.join(own_key), self.waiting.join(own_key)]
    }

    fn sync(&self) {
        [&self.accepted, &self.waiting].into_iter().for_each(|folder| disk::sync_folder(folder));
    }

    /// Hides the photos without reading them, so that a slow drive cannot delay it.
    fn hide_by_name(&self, photos: &[Source]) {
        let mut notes = self.notes.lock();
        notes.refresh();
        let hide = |key: String| {
            let note = Note { hidden: true, ..notes.get(&key).cloned().unwrap_or_default() };
            (key, Some(note))
        };
        let changes = photos.iter().map(|photo| hide(self.matcher().key(photo))).collect();
        // The caller writes the notes again, and reports a disk that still refuses them.
        let _ = notes.set(changes);
    }

    fn changed_notes(&self, photos: &[Source], change: impl Fn(&mut Note)) -> Vec<Change> {
        self.refresh();
        let changed = |photo: &Source| {
            let mut note = self.note(photo);
            note.content = self.matcher().content_to_follow(photo).or(note.content);
            change(&mut note);
            (self.matcher().key(photo), Some(note))
        };
        photos.iter().filter(|photo| !self.is_removed(photo)).map(changed).collect()
    }

    /// Also changes the notes on files with the same content, unless those are removed.
    fn set_with_twins(
        &self,
        changes: Vec<Change>,
        change_twin: impl Fn(&Note) -> Note,
    ) -> StoreResult<()> {
        let mut notes = self.notes.lock();
        let contents: HashSet<Content> =
            changes.iter().filter_map(|(_, note)| note.as_ref()?.content).collect();
        let twins = contents.into_iter().flat_map(|content| notes.with_content(content));
        let twins = twins.filter(|(_, twin)| twin.removed.is_none());
        let twins = twins.map(|(key, twin)| (key.clone(), Some(change_twin(twin))));
        let all = twins.chain(changes).collect();
        notes.set(all)
    }
}
