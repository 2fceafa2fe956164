//! Records which version of a file a puzzle's pixels were decoded from, so that a photo which is
//! edited later is not mistaken for the original.

use std::path::PathBuf;

use super::disk::file_key;
use crate::picture::Source;

#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    source: Source,
    /// The `file_key` of the source, taken just before it was read.
    key: Option<String>,
    copy_name: Option<String>,
    /// The clockwise quarter turns that were given to the pixels.
    pub turns: u8,
    /// Whether the pixels came from `Store::decoded`, and so need not be stored there again.
    pub was_kept_decoded: bool,
}

impl Origin {
    /// Call this just before reading the picture. `copy_name` is the name that a saved puzzle
    /// already uses for its copy of the photo. Without one, the copy is named by the file's key.
    pub fn new(source: &Source, copy_name: Option<&str>) -> Origin {
        let key = key_of(source);
        let copy_name = copy_name.map(Into::into).or(key.clone());
        Origin { source: source.clone(), copy_name, key, turns: 0, was_kept_decoded: false }
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Whether the source still holds the same picture.
    pub fn is_unchanged(&self) -> bool {
        key_of(&self.source) == self.key
    }

    /// The file name for the stored copy of the photo. `None` for a built-in picture.
    pub fn copy_name(&self) -> Option<&str> {
        self.copy_name.as_deref()
    }

    pub(super) fn file(&self) -> Option<&PathBuf> {
        if let Source::File(path) = &self.source { Some(path) } else { None }
    }
}

fn key_of(source: &Source) -> Option<String> {
    if let Source::File(path) = source { file_key(path) } else { None }
}
