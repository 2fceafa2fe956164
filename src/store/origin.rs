//! Where a puzzle's pixels came from, so that a photo that is edited later is not taken for them.

use std::path::PathBuf;

use super::disk::file_key;
use crate::picture::Source;

#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    source: Source,
    /// The file's key just before it was read.
    key: Option<String>,
    copy_name: Option<String>,
}

impl Origin {
    /// For a picture that is about to be read. A saved puzzle has a name for its copy already.
    pub fn new(source: &Source, copy_name: Option<&str>) -> Origin {
        let key = key_of(source);
        Origin { source: source.clone(), copy_name: copy_name.map(Into::into).or(key.clone()), key }
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Whether the source still holds the same picture.
    pub fn is_unchanged(&self) -> bool {
        key_of(&self.source) == self.key
    }

    /// `None` for a built-in picture.
    pub(super) fn copy_name(&self) -> Option<&str> {
        self.copy_name.as_deref()
    }

    pub(super) fn file(&self) -> Option<&PathBuf> {
        if let Source::File(path) = &self.source { Some(path) } else { None }
    }
}

fn key_of(source: &Source) -> Option<String> {
    if let Source::File(path) = source { file_key(path) } else { None }
}
