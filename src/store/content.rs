//! Recognises a photo by its bytes, whatever its file is called and wherever it has been moved.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use parking_lot::Mutex;
use sha2::{Digest, Sha256};

/// Only this many evenly spaced samples are read, so that a slow network folder stays usable.
/// Notes on disk hold the result, so neither number may ever change.
const SAMPLES: u64 = 8;
const SAMPLE_BYTES: u64 = 8192;

/// Two files with the same `Content` count as one photo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Content {
    pub length: u64,
    pub digest: u64,
}

impl Content {
    /// The form in which a kiosk's puzzle records it, in a file's name.
    pub fn name(self) -> String {
        format!("content-{}-{:016x}", self.length, self.digest)
    }

    pub fn from_name(name: &str) -> Option<Content> {
        let (length, digest) = name.strip_prefix("content-")?.split_once('-')?;
        Some(Content {
            length: length.parse().ok()?,
            digest: u64::from_str_radix(digest, 16).ok()?,
        })
    }

    fn read(path: &Path, length: u64) -> io::Result<Content> {
        let file = File::open(path)?;
        let mut sample = vec![0; length.min(SAMPLE_BYTES) as usize];
        let (last_start, mut hasher) = (length - sample.len() as u64, Sha256::new());
        for index in 0..SAMPLES {
            file.read_exact_at(&mut sample, last_start * index / (SAMPLES - 1))?;
            hasher.update(&sample);
        }
        Ok(Content { length, digest: first_word(hasher) })
    }
}

/// Remembers each file's content for as long as its length and modification time stay the same.
#[derive(Default)]
pub struct Contents(Mutex<HashMap<PathBuf, (Option<SystemTime>, Content)>>);

impl Contents {
    /// `None` if the file is missing, empty or unreadable.
    pub fn of(&self, path: &Path) -> Option<Content> {
        // Opening a pipe would wait for ever.
        let found = fs::metadata(path).ok().filter(|found| found.is_file() && found.len() > 0)?;
        let (modified, known) = (found.modified().ok(), self.0.lock().get(path).copied());
        if let Some((then, content)) = known
            && (then, content.length) == (modified, found.len())
        {
            return Some(content);
        }
        let content = Content::read(path, found.len()).ok()?;
        self.0.lock().insert(path.to_owned(), (modified, content));
        Some(content)
    }

    /// What the file held when it was last read, even if it cannot be reached now.
    pub fn last_of(&self, path: &Path) -> Option<Content> {
        self.0.lock().get(path).map(|&(_, content)| content)
    }
}

/// A hash that stands in for a name on disk. It is the same in every release.
pub fn digest_of(text: &str) -> u64 {
    first_word(Sha256::new_with_prefix(text))
}

fn first_word(hasher: Sha256) -> u64 {
    hasher.finalize()[..8].iter().fold(0, |word, &byte| word << 8 | u64::from(byte))
}
