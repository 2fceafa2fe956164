//! Recognises a photo by its bytes, whatever its file is called and wherever it has been moved.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::picture::Source;
use parking_lot::Mutex;
use sha2::{Digest, Sha256};

/// A photo's digest covers only this many evenly spaced samples, so that a slow network folder
/// stays usable. Digests are stored in the notes file, so neither of these two numbers may ever
/// change.
const SAMPLES: u64 = 8;
const SAMPLE_BYTES: u64 = 8192;

/// A file's length and a hash of samples of its bytes. Two files with the same `Content` count as
/// the same photo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Content {
    pub length: u64,
    pub digest: u64,
}

impl Content {
    /// Formats the length and digest as text. A kiosk's saved puzzle identifies its photo by
    /// putting this text in the name of a marker file.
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
        Ok(Content { length, digest: first_u64(hasher) })
    }
}

/// A cache of each file's `Content`. An entry is valid while the file's length and modification
/// time stay the same.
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

    /// The file's `Content` when it was last read, even if the file cannot be reached now.
    pub fn last_of(&self, path: &Path) -> Option<Content> {
        self.0.lock().get(path).map(|&(_, content)| content)
    }
}

/// Hashes a name that must not be stored on disk in readable form. The result is the same in every
/// release.
pub fn digest_of(text: &str) -> u64 {
    first_u64(Sha256::new_with_prefix(text))
}

/// A hash of the picture's path or built-in name, by which a file can refer to the picture without
/// holding its name.
pub fn picture_digest(picture: &Source) -> u64 {
    match picture.absolute() {
        Source::BuiltIn(name) => digest_of(name),
        Source::File(path) => digest_of(&path.to_string_lossy()),
    }
}

fn first_u64(hasher: Sha256) -> u64 {
    hasher.finalize()[..8].iter().fold(0, |word, &byte| word << 8 | u64::from(byte))
}
