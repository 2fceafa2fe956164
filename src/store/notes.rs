//! The file of notes on a kiosk's photos. Each change adds a line, and a photo's last line counts.
//!
//! A second kiosk may share the file, so it is read again whenever it has changed on disk.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use super::content::Content;
use super::disk::{self, StoreResult};
use super::formats;
use super::note::Note;
use super::problem::{Cause, StoreProblem};

pub const FILE_NAME: &str = "notes.jsonl";
const MOST_BYTES: u64 = 128 << 20;
/// The file is written afresh once it has twice the lines that it needs, and this many more.
const SPARE_LINES: usize = 1000;
/// Replaces a damaged line when the file is written afresh. The line cannot be kept, since it may
/// hold a removed photo's caption. This one keeps photos without a note hidden, as that line did.
const DAMAGED_LINE: &[u8] = b"damaged";

/// A key, and its new note or `None` to drop its note.
pub type Change = (String, Option<Note>);

#[derive(Default)]
pub struct Notes {
    path: PathBuf,
    /// The file's inode, length and modification time when it was last read or written here.
    stamp: Option<[i64; 4]>,
    /// Rises with every change, whichever kiosk made it.
    revision: u64,
    notes: HashMap<String, Note>,
    by_content: BTreeSet<(Content, String)>,
    /// The lengths of the withdrawn photos, and perhaps of some that are shown again.
    withdrawn_lengths: HashSet<u64>,
    lines: usize,
    /// Changes that the disk has refused. They hold in memory, and go with the next write.
    unwritten: Vec<Change>,
    /// Lines that are damaged or from a newer release, and why the first could not be read.
    unread: Vec<Vec<u8>>,
    unread_cause: Option<Cause>,
    /// Why the whole file could not be read, in which case it is not written either.
    failure: Option<StoreProblem>,
}

impl Notes {
    pub fn open(folder: &Path) -> Notes {
        let mut notes = Notes { path: folder.join(FILE_NAME), ..Notes::default() };
        notes.read();
        notes
    }

    /// Reads the file again if another kiosk has changed it, and returns whether one had.
    pub fn refresh(&mut self) -> bool {
        let has_changed = self.stamp != stamp_of(&self.path);
        if has_changed {
            self.read();
        }
        has_changed
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Why some notes may be missing. Any photo without a note may then be one that was hidden.
    pub fn problem(&self) -> Option<StoreProblem> {
        self.failure.clone().or_else(|| Some(self.unread_cause.clone()?.at(&self.path)))
    }

    pub fn get(&self, key: &str) -> Option<&Note> {
        self.notes.get(key)
    }

    pub fn all(&self) -> impl Iterator<Item = (&String, &Note)> {
        self.notes.iter()
    }

    /// The notes on every file that has, or once had, this content.
    pub fn with_content(&self, content: Content) -> impl Iterator<Item = (&String, &Note)> {
        let from_there = self.by_content.range((content, String::new())..);
        from_there.take_while(move |it| it.0 == content).map(|(_, key)| (key, &self.notes[key]))
    }

    /// Whether any note might be found by a photo's content or its length.
    pub fn knows_contents(&self) -> bool {
        !self.by_content.is_empty() || !self.withdrawn_lengths.is_empty()
    }

    pub fn has_content_of_length(&self, length: u64) -> bool {
        let first = (Content { length, digest: 0 }, String::new());
        self.by_content.range(first..).next().is_some_and(|(content, _)| content.length == length)
    }

    pub fn may_have_withdrawn(&self, length: u64) -> bool {
        self.withdrawn_lengths.contains(&length)
    }

    /// Returns once the changes are on disk. If that fails they hold in memory all the same.
    pub fn set(&mut self, changes: Vec<Change>) -> StoreResult<()> {
        self.write(changes, false)
    }

    /// The same, and it leaves no earlier line in the file.
    pub fn set_and_erase(&mut self, changes: Vec<Change>) -> StoreResult<()> {
        self.write(changes, true)
    }

    fn write(&mut self, changes: Vec<Change>, erases: bool) -> StoreResult<()> {
        let lock = disk::lock(self.path.parent().unwrap_or(&self.path));
        self.refresh();
        changes.iter().cloned().for_each(|change| self.remember(change));
        self.unwritten.extend(changes);
        self.revision += 1;
        let _lock = lock?;
        self.failure.clone().map_or(Ok(()), Err)?;
        if erases || self.unwritten.iter().any(|(_, note)| note.is_none()) {
            self.write_afresh()?;
        } else {
            let line = |(key, note): &Change| Some(formats::write_note(key, note.as_ref()?));
            let text: String = self.unwritten.iter().filter_map(line).collect();
            disk::append(&self.path, text.as_bytes())?;
            if self.lines > 2 * self.notes.len() + SPARE_LINES {
                // With no room for a second copy, the long file still serves.
                let _ = self.write_afresh();
            }
        }
        self.unwritten.clear();
        self.stamp = stamp_of(&self.path);
        Ok(())
    }

    fn write_afresh(&mut self) -> StoreResult<()> {
        let mut bytes = self.unread.join(&b'\n');
        for (key, note) in &self.notes {
            bytes.extend(formats::write_note(key, note).bytes());
        }
        disk::replace(&self.path, &bytes[..]).inspect(|()| self.lines = self.notes.len())
    }

    fn read(&mut self) {
        let (path, unwritten) = (self.path.clone(), std::mem::take(&mut self.unwritten));
        let (stamp, revision) = (stamp_of(&path), self.revision + 1);
        let read = disk::read(&path, MOST_BYTES);
        let failure = read.as_ref().err().cloned();
        *self = Notes { path, stamp, revision, failure, ..Notes::default() };
        for line in read.ok().flatten().unwrap_or_default().split(|&byte| byte == b'\n') {
            match formats::read_note(line) {
                Ok((key, note)) => self.remember((key, Some(note))),
                // A power cut tore it, so staff were never told that its change was made.
                Err(_) if formats::is_cut_short(line) => {}
                Err(cause) => {
                    self.unread
                        .push(if cause == Cause::Newer { line } else { DAMAGED_LINE }.into());
                    self.unread_cause.get_or_insert(cause);
                }
            }
        }
        unwritten.iter().cloned().for_each(|change| self.remember(change));
        self.unwritten = unwritten;
    }

    fn remember(&mut self, (key, note): Change) {
        self.lines += 1;
        if let Some(content) = self.notes.remove(&key).and_then(|old| old.content) {
            self.by_content.remove(&(content, key.clone()));
        }
        let Some(note) = note else { return };
        self.by_content.extend(note.content.map(|content| (content, key.clone())));
        if note.is_withdrawn() {
            self.withdrawn_lengths.extend(note.removed.or(note.content.map(|it| it.length)));
        }
        self.notes.insert(key, note);
    }
}

fn stamp_of(path: &Path) -> Option<[i64; 4]> {
    let found = fs::metadata(path).ok()?;
    Some([found.ino() as i64, found.len() as i64, found.mtime(), found.mtime_nsec()])
}
