//! The notes on a kiosk's photos. Each change adds a line to their file, and a photo's last counts.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::disk::{self, StoreResult};
use super::formats;
use super::note::Note;
use super::problem::StoreProblem;

const MOST_BYTES: u64 = 128 << 20;
/// The file is written afresh once it has twice the lines that it needs, and this many more.
const SPARE_LINES: usize = 1000;

pub struct Notes {
    path: PathBuf,
    notes: HashMap<String, Note>,
    lines: usize,
    unwritten: String,
    /// Torn, damaged or from a newer release. They are kept as they are.
    unread: Vec<u8>,
    /// Why the file could not be read, in which case it is not written either.
    problem: Option<StoreProblem>,
}

impl Notes {
    pub fn open(folder: &Path) -> Notes {
        let path = folder.join("notes.jsonl");
        let read = disk::read(&path, MOST_BYTES);
        let (problem, notes) = (read.as_ref().err().cloned(), HashMap::new());
        let mut all =
            Notes { path, notes, lines: 0, unwritten: String::new(), unread: Vec::new(), problem };
        let bytes = read.ok().flatten().unwrap_or_default();
        for line in bytes.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty())
        {
            match formats::read_note(line) {
                Ok((key, note)) => all.remember(key, note),
                Err(_) => all.unread.extend([b"\n", line].concat()),
            }
        }
        all
    }

    pub fn problem(&self) -> Option<&StoreProblem> {
        self.problem.as_ref()
    }

    /// If the notes could not be read, any photo may be one that was hidden.
    pub fn get(&self, key: &str) -> Note {
        let unknown = || Note { hidden: self.problem.is_some(), ..Note::default() };
        self.notes.get(key).cloned().unwrap_or_else(unknown)
    }

    /// Returns once they are on disk. If that fails they hold all the same, and go with the next.
    pub fn set(&mut self, changes: Vec<(String, Note)>) -> StoreResult<()> {
        for (key, note) in changes {
            self.unwritten += &formats::write_note(&key, &note);
            self.remember(key, note);
        }
        self.problem.clone().map_or(Ok(()), Err)?;
        let _lock = disk::lock(self.path.parent().unwrap_or(&self.path))?;
        disk::append(&self.path, self.unwritten.as_bytes())?;
        self.unwritten.clear();
        if self.lines > 2 * self.notes.len() + SPARE_LINES {
            let text: String =
                self.notes.iter().map(|(key, note)| formats::write_note(key, note)).collect();
            // With no room for a second copy, the long file still serves.
            if disk::replace(&self.path, &[&self.unread, text.as_bytes()].concat()[..]).is_ok() {
                self.lines = self.notes.len();
            }
        }
        Ok(())
    }

    fn remember(&mut self, key: String, note: Note) {
        self.lines += 1;
        if note == Note::default() && self.problem.is_none() {
            self.notes.remove(&key);
        } else {
            self.notes.insert(key, note);
        }
    }
}
