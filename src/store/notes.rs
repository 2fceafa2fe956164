//! The file of notes on a kiosk's photos. Each change appends a line, and the last line for a photo
//! wins.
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
/// The file is compacted once it has more than twice the lines it needs, plus this many.
const SPARE_LINES: usize = 1000;
/// The placeholder that is written instead of a damaged line when the file is compacted. The
/// damaged line cannot be kept, since it may hold a removed photo's caption. The placeholder also
/// fails to parse, so the kiosk goes on hiding photos whose note may have been lost.
const DAMAGED_LINE: &[u8] = b"damaged";

/// A change to one photo's note: the note's key, and the new note or `None` to delete it.
pub type Change = (String, Option<Note>);

#[derive(Default)]
pub struct Notes {
    path: PathBuf,
    /// The file's inode, length and modification time when it was last read or written here.
    stamp: Option<[i64; 4]>,
    /// A counter that rises whenever the notes change, including when a second kiosk's edits are
    /// read.
    revision: u64,
    notes: HashMap<String, Note>,
    by_content: BTreeSet<(Content, String)>,
    /// The file lengths of hidden and removed photos. An entry may linger after its photo is shown
    /// again.
    withdrawn_lengths: HashSet<u64>,
    lines: usize,
    /// Changes that could not be written. They apply in memory, and are retried at the next write.
    unwritten: Vec<Change>,
    /// Lines that are damaged or were written by a newer release.
    unread: Vec<Vec<u8>>,
    /// Why the first of the `unread` lines could not be read.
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

    /// Reads the file again if another kiosk has changed it. Returns true if it had changed.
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

    /// The problem, if some or all notes could not be read. In that case any photo without a note
    /// may be one that staff had hidden.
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

    /// Whether any note records a content hash or a file length. If none does, looking a photo up
    /// by its path is enough.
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

    /// Applies the changes, and returns once they are on disk. If writing fails, they still apply
    /// in memory.
    pub fn set(&mut self, changes: Vec<Change>) -> StoreResult<()> {
        self.write(changes, false)
    }

    /// Like `set`, but rewrites the whole file so that no superseded line remains in it.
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
                // Compaction may fail for lack of space. That is harmless, as the long file is
                // still valid.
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
                // A line cut short by a power cut is safe to ignore, because staff were never told
                // that its change had been saved.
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
