//! Finds the note that belongs to a photo.
//!
//! The kiosk's own photos (those that were added to it) are never renamed, so their notes are found
//! by file name. A photo in a configured picture folder may be moved or renamed at any time, so its
//! note is also found by content.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use parking_lot::Mutex;

use super::content::{Content, Contents};
use super::note::Note;
use super::note_keys;
use super::notes::{Change, Notes};
use crate::picture::Source;

/// Looks up photos' notes. It never holds the lock on the notes while reading a photo, because the
/// photo may be on a slow network drive.
pub struct Matcher<'a> {
    pub own_folders: [&'a Path; 2],
    pub notes: &'a Mutex<Notes>,
    pub contents: &'a Contents,
}

/// The note that applies to a photo.
pub struct Match {
    pub note: Note,
    /// The key under which the note is stored. `None` if the photo has no note.
    key: Option<String>,
}

impl Matcher<'_> {
    /// The photo's path, if it is one that was added to the kiosk.
    pub fn own_file<'a>(&self, photo: &'a Source) -> Option<&'a Path> {
        let Source::File(path) = photo else { return None };
        self.own_folders.contains(&path.parent()?).then_some(path)
    }

    /// The key for the photo's note. One of the kiosk's own photos is keyed by file name alone,
    /// which stays the same when staff accept the photo and it changes folder.
    pub fn key(&self, photo: &Source) -> String {
        match (self.own_file(photo), photo.absolute()) {
            (Some(file), _) => note_keys::of(file.file_name().unwrap_or_default().as_ref()),
            (None, Source::File(path)) => note_keys::of(&path),
            (None, Source::BuiltIn(name)) => note_keys::of(name.as_ref()),
        }
    }

    pub fn content(&self, photo: &Source) -> Option<Content> {
        if let Source::File(path) = photo { self.contents.of(path) } else { None }
    }

    /// The content by which to recognise the photo if it moves. `None` for one of the kiosk's own
    /// photos, which are recognised by name.
    pub fn content_to_follow(&self, photo: &Source) -> Option<Content> {
        self.own_file(photo).map_or_else(|| self.content(photo), |_| None)
    }

    /// Like `content_to_follow`, but falls back on the last known content if the file cannot be
    /// read, as when its drive is unplugged.
    pub fn last_content(&self, photo: &Source) -> Option<Content> {
        let Source::File(path) = photo else { return None };
        let noted = || self.notes.lock().get(&self.key(photo))?.content;
        let content = || self.content(photo).or_else(|| self.contents.last_of(path)).or_else(noted);
        self.own_file(photo).map_or_else(content, |_| None)
    }

    /// Finds the photo's note. If some notes could not be read, a photo without a note is treated
    /// as hidden, because its note may be among those lost.
    pub fn find(&self, photo: &Source) -> Match {
        let key = self.key(photo);
        let (named, may_be_elsewhere, is_in_doubt) = {
            let notes = self.notes.lock();
            (notes.get(&key).cloned(), notes.knows_contents(), notes.problem().is_some())
        };
        let found = match self.own_file(photo) {
            None if may_be_elsewhere => self.find_in_folder(photo, key, named),
            _ => named.map(|note| (key, note)),
        };
        match found {
            Some((key, note)) => Match { note, key: Some(key) },
            None => Match { note: Note { hidden: is_in_doubt, ..Note::default() }, key: None },
        }
    }

    /// Finds the key and note for a photo in a configured folder. `named` is the note stored under
    /// the photo's path, which may have been written for an earlier file at that path.
    fn find_in_folder(
        &self,
        photo: &Source,
        key: String,
        named: Option<Note>,
    ) -> Option<(String, Note)> {
        let length = length_of(photo);
        let named = named.and_then(|note| match note.removed {
            Some(removed) if removed != length => note.for_successor(),
            _ => Some(note),
        });
        let named =
            named.or_else(|| self.notes.lock().get(&note_keys::of_path_alone(&key)).cloned());
        let needs_reading = {
            let (notes, nameless) = (self.notes.lock(), note_keys::nameless(&key, length));
            if let Some(note) = notes.get(&nameless).filter(|note| note.removed.is_some()) {
                return Some((nameless, note.clone()));
            }
            // Decide whether the photo must be read and hashed, which is too slow to do for every
            // photo at every search. A note at the photo's path that records the right file length
            // is trusted, unless a hidden or removed photo has that length too.
            let fits = |note: &Note| note.content.is_some_and(|content| content.length == length);
            match &named {
                Some(note) if note.removed.is_some() || (note.hidden && fits(note)) => false,
                Some(note) if fits(note) => notes.may_have_withdrawn(length),
                _ => notes.has_content_of_length(length),
            }
        };
        let content = needs_reading.then(|| self.content(photo)).flatten();
        let content =
            content.filter(|&it| named.as_ref().is_none_or(|own| own.content != Some(it)));
        let notes = self.notes.lock();
        let twins = content.into_iter().flat_map(|content| notes.with_content(content));
        let Some((twin_key, twin)) = twins.max_by_key(|(_, twin)| (twin.removed, twin.hidden))
        else {
            return named.map(|note| (key, note));
        };
        let hidden = twin.hidden || named.is_some_and(|note| note.hidden);
        Some((twin_key.clone(), Note { hidden, ..twin.clone() }))
    }

    /// The changes that bring each matched note up to date with its photo's current path and
    /// content. `matches` has one entry for each photo in `found`.
    pub fn repairs(&self, found: &[Source], matches: &[Match]) -> Vec<Change> {
        let (mut repairs, mut newly_known) = (Vec::new(), HashSet::new());
        for (photo, Match { note, key }) in found.iter().zip(matches) {
            let (Some(key), own_key) = (key, self.key(photo)) else { continue };
            let is_filed = note.removed.is_some() || *key == own_key;
            if is_filed && note.content.is_some_and(|it| it.length == length_of(photo)) {
                continue;
            }
            let Some(content) = self.content_to_follow(photo) else { continue };
            match note.content {
                None => {
                    newly_known.insert(content);
                    repairs.extend(note.removed.map(|_| hide_future_files_at(&own_key)));
                }
                // The file at this path has changed. The hidden original may have been moved rather
                // than edited, so keep a note that hides it by its content.
                Some(earlier) if earlier != content && note.hidden => {
                    let hidden = Note { hidden: true, content: Some(earlier), ..Note::default() };
                    repairs.push((note_keys::nameless(key, earlier.digest), Some(hidden)));
                }
                Some(_) => {}
            }
            let key = if is_filed { key.clone() } else { own_key };
            repairs.push((key, Some(Note { content: Some(content), ..note.clone() })));
        }
        // A version 1 note has no content hash, and applied to one path only. Once the loop above
        // gives it a hash, it would also match identical files elsewhere. Prevent that by giving
        // those files notes of their own.
        let lengths: HashSet<u64> = newly_known.iter().map(|content| content.length).collect();
        for (photo, Match { note, key }) in found.iter().zip(matches) {
            if key.is_none() && !lengths.is_empty() && lengths.contains(&length_of(photo)) {
                let content = self.content_to_follow(photo).filter(|it| newly_known.contains(it));
                let own_note = Note { content, ..note.clone() };
                repairs.extend(content.map(|_| (self.key(photo), Some(own_note))));
            }
        }
        repairs
    }
}

/// A note, under a hashed key, that hides any file which later appears at a removed photo's path.
/// That file may be an edited version of the same photo, so staff have to decide whether to show
/// it.
pub fn hide_future_files_at(key: &str) -> Change {
    (note_keys::of_path_alone(key), Some(Note { hidden: true, ..Note::default() }))
}

pub fn length_of(photo: &Source) -> u64 {
    let Source::File(path) = photo else { return 0 };
    fs::metadata(path).map_or(0, |found| found.len())
}
