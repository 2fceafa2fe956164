//! The photos that have been added to a kiosk (its "own" photos), and the notes on all the photos
//! that it shows, including those in the configured picture folders. A desktop has only the notes.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use parking_lot::Mutex;

use super::album_file::AlbumFile;
use super::content::{Content, Contents};
use super::disk::{self, StoreResult};
use super::incoming::Incoming;
use super::note::Note;
use super::note_keys;
use super::note_matching::{Match, Matcher, hide_future_files_at, length_of};
use super::notes::{self, Change, Notes};
use super::problem::StoreProblem;
use crate::picture::Source;

/// Put before the extension of a waiting photo that is already accepted, and has been sent again
/// with a new label.
const CORRECTION: &str = "again";

/// A kiosk's photos and notes. The methods run on the caller's thread, and return once their
/// changes are on disk.
pub struct Photos {
    accepted: PathBuf,
    /// The folder of photos from phones that staff have not accepted yet. It is separate from
    /// `accepted`, so that a lost note can never reveal one of them to a visitor.
    waiting: PathBuf,
    notes: Mutex<Notes>,
    contents: Contents,
    pub albums: AlbumFile,
}

impl Photos {
    pub fn open(data: &Path) -> Photos {
        let [accepted, waiting] = ["photos", "waiting"].map(|name| data.join(name));
        [&accepted, &waiting].into_iter().for_each(|folder| Incoming::clear_away(folder));
        let (notes, contents) = (Mutex::new(Notes::open(data)), Contents::default());
        Photos { accepted, waiting, notes, contents, albums: AlbumFile::new(data) }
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

    /// Reloads the notes if a second kiosk that shares this home folder has changed them.
    pub fn refresh(&self) {
        self.notes.lock().refresh();
    }

    pub fn note(&self, photo: &Source) -> Note {
        self.matcher().find(photo).note
    }

    /// Returns the note for each photo that a search has found. It also updates the notes of photos
    /// that have been moved or edited.
    pub fn notes_of(&self, found: &[Source]) -> Vec<Note> {
        self.refresh();
        let revision = self.notes.lock().revision();
        let matches: Vec<Match> = found.iter().map(|photo| self.matcher().find(photo)).collect();
        let repairs = self.matcher().repairs(found, &matches);
        let mut notes = self.notes.lock();
        notes.refresh();
        // `repairs` updates the notes of moved or edited photos. Skip it if the notes have changed
        // since `revision` was read, because it could then overwrite a newer edit.
        if !repairs.is_empty() && notes.revision() == revision {
            // If the write fails, the repairs still apply in memory and the next run redoes them.
            let _ = notes.set(repairs);
        }
        matches.into_iter().map(|found| found.note).collect()
    }

    /// Applies `change` to each photo's note, to set its label, its albums or its turn.
    pub fn change(
        &self,
        photos: &[Source],
        change: impl Fn(&Source, &mut Note),
    ) -> StoreResult<()> {
        let changes = self.changed_notes(photos, change);
        self.notes.lock().set(changes)
    }

    /// Renames an album in every note that names it. No photo is read.
    pub fn rename_album(&self, from: &str, to: &str) -> StoreResult<()> {
        let mut notes = self.notes.lock();
        notes.refresh();
        let renamed = |(key, note): (&String, &Note)| {
            let mut albums = note.albums.clone().filter(|it| it.iter().any(|name| name == from))?;
            albums.retain(|name| name != from && name != to);
            albums.push(to.to_owned());
            Some((key.clone(), Some(Note { albums: Some(albums), ..note.clone() })))
        };
        let changes = notes.all().filter_map(renamed).collect();
        notes.set(changes)
    }

    /// Hides or shows the photos, and every identical file in the configured picture folders.
    pub fn set_hidden(&self, photos: &[Source], hidden: bool) -> StoreResult<()> {
        if hidden {
            self.hide_by_name(photos);
        }
        let changes = self.changed_notes(photos, |_, note| note.hidden = hidden);
        self.set_with_twins(changes, |twin| Note { hidden, ..twin.clone() })
    }

    /// Stores a received photo at `place`, with its note.
    pub fn add(&self, photo: Incoming, place: &Path, note: Note) -> StoreResult<()> {
        // Write the note first. If the second step fails, a note without a photo is harmless.
        let key = self.matcher().key(&Source::File(place.to_owned()));
        self.notes.lock().set(vec![(key, Some(note))])?;
        photo.keep(place)
    }

    /// Where an accepted photo waits if a phone sends it again with a new label.
    pub fn place_for_correction(&self, accepted: &Path) -> PathBuf {
        let extension = accepted.extension().unwrap_or_default().to_string_lossy();
        let file = self.waiting.join(accepted.file_name().unwrap_or_default());
        file.with_extension(format!("{CORRECTION}.{extension}"))
    }

    /// If this is a waiting correction, returns the accepted photo that it corrects.
    pub fn corrected_by(&self, photo: &Source) -> Option<Source> {
        let name = self.own_file(photo)?.file_name()?.to_str()?;
        let (stem, extension) = name.split_once(&format!(".{CORRECTION}"))?;
        Some(self.accepted.join([stem, extension].concat()))
            .filter(|it| it.is_file())
            .map(Source::File)
    }

    /// Moves the photos from the waiting folder to the accepted one.
    pub fn accept(&self, photos: &[Source]) -> StoreResult<()> {
        let accept = |file: &Path| {
            disk::create_folder(&self.accepted)?;
            fs::rename(file, self.accepted.join(file.file_name().unwrap_or_default()))
        };
        let mut files = photos.iter().filter_map(|photo| self.own_file(photo));
        let moved = files.try_for_each(|file| disk::ignore_missing(file, accept(file)));
        self.sync();
        moved
    }

    /// Whether staff have removed the photo. Removing one of the kiosk's own photos leaves no note,
    /// so for those a missing file counts as removed.
    pub fn is_removed(&self, photo: &Source) -> bool {
        let is_deleted = |file: &Path| !file.exists() && file.parent().is_some_and(Path::is_dir);
        self.own_file(photo).is_some_and(is_deleted) || self.note(photo).removed.is_some()
    }

    /// Whether a photo with this content was moved and later removed by staff. `at` is where the
    /// photo used to be. The result is false if the file there still has this content.
    pub(super) fn is_moved_and_removed(&self, content: Content, at: Option<&Source>) -> bool {
        let is_removed = self.notes.lock().with_content(content).any(|it| it.1.removed.is_some());
        is_removed && Some(content) != at.and_then(|photo| self.matcher().content(photo))
    }

    /// Whether the photo is in the waiting folder although the same photo is already accepted.
    pub(super) fn is_waiting_duplicate(&self, photo: &Source) -> bool {
        let Source::File(file) = photo else { return false };
        file.strip_prefix(&self.waiting).is_ok_and(|name| self.accepted.join(name).is_file())
    }

    /// The first step of a removal: marks the photos as removed. From here on they are never shown,
    /// even if every write fails. A power cut only delays the other steps until the next start.
    pub(super) fn mark_removed(&self, photos: &[Source]) {
        self.hide_by_name(photos);
        let removed = |length, content| Note { removed: Some(length), content, ..Note::default() };
        let mut marks = Vec::new();
        for photo in photos {
            let (key, content) = (self.matcher().key(photo), self.matcher().last_content(photo));
            if self.own_file(photo).is_none() && matches!(photo, Source::File(_)) {
                marks.push(hide_future_files_at(&key));
            }
            let length = content.map_or_else(|| length_of(photo), |content| content.length);
            marks.push((key, Some(removed(length, content))));
        }
        let mark_twin = |twin: &Note| removed(twin.content.map_or(0, |it| it.length), twin.content);
        // `erase_notes` writes the notes again, and reports the error if that fails too.
        let _ = self.set_with_twins(marks, mark_twin);
    }

    /// The keys and notes of the photos whose removal has been started but not completed.
    pub(super) fn marked(&self) -> Vec<(String, Note)> {
        let mut notes = self.notes.lock();
        notes.refresh();
        let marked = notes
            .all()
            .filter(|(key, note)| note.removed.is_some() && !note_keys::is_nameless(key));
        marked.map(|(key, note)| (key.clone(), note.clone())).collect()
    }

    /// Deletes the marked photos that are the kiosk's own files. Files in the configured folders
    /// are never touched.
    pub(super) fn delete_files(&self, marked: &[(String, Note)]) -> StoreResult<()> {
        let own = marked.iter().filter(|(key, _)| note_keys::is_own(key));
        let mut files = own.flat_map(|(key, _)| self.places_of(key)).filter(|file| file.exists());
        let deleted =
            files.try_for_each(|file| disk::ignore_missing(&file, fs::remove_file(&file)));
        self.sync();
        deleted
    }

    /// The last step of a removal: erases every line of the notes file that names the photos or
    /// holds their captions. A file in a configured picture folder is not deleted, so it keeps a
    /// note under a hashed key, which stops it from being shown again.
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
        // In version 1, a removal left an empty note under the deleted file's name. Drop those too.
        changes.extend(notes.all().filter(is_left_over).map(|(key, _)| (key.clone(), None)));
        if changes.is_empty() { Ok(()) } else { notes.set_and_erase(changes) }
    }

    pub fn matcher(&self) -> Matcher<'_> {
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

    /// Hides the photos by path or file name alone. It does not read the files, so a slow drive
    /// cannot delay it.
    fn hide_by_name(&self, photos: &[Source]) {
        let mut notes = self.notes.lock();
        notes.refresh();
        let hide = |key: String| {
            let note = Note { hidden: true, ..notes.get(&key).cloned().unwrap_or_default() };
            (key, Some(note))
        };
        let changes = photos.iter().map(|photo| hide(self.matcher().key(photo))).collect();
        // The caller writes the notes again, so a lasting error is reported later.
        let _ = notes.set(changes);
    }

    fn changed_notes(&self, photos: &[Source], change: impl Fn(&Source, &mut Note)) -> Vec<Change> {
        self.refresh();
        let changed = |photo: &Source| {
            let mut note = self.note(photo);
            note.content = self.matcher().content_to_follow(photo).or(note.content);
            change(photo, &mut note);
            (self.matcher().key(photo), Some(note))
        };
        photos.iter().filter(|photo| !self.is_removed(photo)).map(changed).collect()
    }

    /// Applies `changes`, and applies `change_twin` to the notes of all files with the same content
    /// ("twins"), except those that are already removed.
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
