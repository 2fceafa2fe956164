//! The photos that have been added to a kiosk, and the notes on those and on any others.

use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use parking_lot::Mutex;
use percent_encoding::{AsciiSet, CONTROLS, percent_encode};

use super::disk::{self, StoreResult};
use super::incoming::Incoming;
use super::note::Note;
use super::notes::Notes;
use super::problem::StoreProblem;
use crate::picture::Source;

/// A path need not be text, and a key is.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%');

/// Its methods work on the caller's thread, and return once their work is on disk.
pub struct Photos {
    accepted: PathBuf,
    /// Those from phones are kept apart, so that no lost note can show one to a visitor.
    waiting: PathBuf,
    notes: Mutex<Notes>,
}

impl Photos {
    pub fn open(data: &Path) -> Photos {
        let [accepted, waiting] = ["photos", "waiting"].map(|name| data.join(name));
        [&accepted, &waiting].into_iter().for_each(|folder| Incoming::clear_away(folder));
        Photos { accepted, waiting, notes: Mutex::new(Notes::open(data)) }
    }

    pub fn accepted(&self) -> &Path {
        &self.accepted
    }

    pub fn waiting(&self) -> &Path {
        &self.waiting
    }

    pub fn problem(&self) -> Option<StoreProblem> {
        self.notes.lock().problem().cloned()
    }

    pub fn note(&self, photo: &Source) -> Note {
        self.notes.lock().get(&self.key(photo))
    }

    pub fn is_same(&self, one: &Source, other: &Source) -> bool {
        self.key(one) == self.key(other)
    }

    pub fn is_removed(&self, photo: &Source, note: &Note) -> bool {
        note.removed.is_some_and(|length| length == length_of(photo))
    }

    pub fn change(
        &self,
        photos: &[Source],
        change: impl Fn(&Source, &mut Note),
    ) -> StoreResult<()> {
        let changed = |photo: &Source| {
            let mut note = self.note(photo);
            change(photo, &mut note);
            (self.key(photo), note)
        };
        let changes = photos.iter().map(changed).collect();
        self.notes.lock().set(changes)
    }

    /// Returns where the photo is, if it was here already. Otherwise it is kept, at `place`.
    pub fn add(&self, photo: Incoming, place: &Path, note: Note) -> StoreResult<Option<PathBuf>> {
        let accepted = self.accepted.join(place.file_name().unwrap_or_default());
        if let Some(twin) = [&accepted, place].into_iter().find(|file| file.exists()) {
            return Ok(Some(twin.to_owned()));
        }
        // A note with no photo does no harm, so the note goes first.
        self.change(&[Source::File(place.to_owned())], |_, old| *old = note.clone())?;
        photo.keep(place).map(|()| None)
    }

    pub fn accept(&self, photos: &[Source], album: &str) -> StoreResult<()> {
        self.change(photos, |_, note| note.album = Some(album.to_owned()))?;
        let accept = |file: &Path| {
            disk::create_folder(&self.accepted)?;
            fs::rename(file, self.accepted.join(file.file_name().unwrap_or_default()))
        };
        let mut files = photos.iter().filter_map(|photo| self.own_file(photo));
        let moved = files.try_for_each(|file| disk::removed(file, accept(file)));
        self.sync();
        moved
    }

    /// Only the kiosk's own files are deleted. That comes first, as it may be what makes room.
    pub fn remove(&self, photos: &[Source]) -> StoreResult<()> {
        let mut files = photos.iter().filter_map(|photo| self.own_file(photo));
        files.try_for_each(|file| disk::removed(file, fs::remove_file(file)))?;
        self.sync();
        self.change(photos, |photo, note| match self.own_file(photo) {
            // The same photo may be both accepted and waiting.
            Some(file) if self.accepted.join(file.file_name().unwrap_or_default()).exists() => {}
            Some(_) => *note = Note::default(),
            None => *note = Note { removed: Some(length_of(photo)), ..Note::default() },
        })
    }

    fn sync(&self) {
        [&self.accepted, &self.waiting].into_iter().for_each(|folder| disk::sync_folder(folder));
    }

    fn own_file<'a>(&self, photo: &'a Source) -> Option<&'a Path> {
        let Source::File(path) = photo else { return None };
        let folder = path.parent()?;
        (folder == self.accepted || folder == self.waiting).then_some(path)
    }

    /// One of its own goes by its name, which outlasts acceptance and a move to another machine.
    fn key(&self, photo: &Source) -> String {
        let path = match (self.own_file(photo), photo) {
            (Some(file), _) => file.file_name().unwrap_or_default().into(),
            (None, Source::File(path)) => {
                std::path::absolute(path).unwrap_or_else(|_| path.clone())
            }
            (None, Source::BuiltIn(name)) => name.into(),
        };
        percent_encode(path.as_os_str().as_bytes(), ESCAPED).to_string()
    }
}

fn length_of(photo: &Source) -> u64 {
    let Source::File(path) = photo else { return 0 };
    fs::metadata(path).map_or(0, |found| found.len())
}
