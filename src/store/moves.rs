//! Where photos have gone, when a backup or a person is brought to a machine whose folders have other
//! paths. Saved games name their photos by path, or by a hash of it, so they must follow.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::content::picture_digest;
use crate::picture::Source;

#[derive(Default)]
pub struct Moves {
    /// Each folder's old and new path.
    folders: Vec<(PathBuf, PathBuf)>,
    digests: HashMap<u64, u64>,
}

impl Moves {
    /// Records that the folder `from` is now at `to`. `photos` are the paths of the photos within it.
    pub fn add<'a>(&mut self, from: &Path, to: &Path, photos: impl Iterator<Item = &'a str>) {
        if from != to && from.is_absolute() {
            let digests =
                |photo| [from, to].map(|it| picture_digest(&Source::File(it.join(photo))));
            self.digests.extend(photos.map(digests).map(|[old, new]| (old, new)));
            self.folders.push((from.to_owned(), to.to_owned()));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.folders.is_empty()
    }

    /// The picture's new place, or `None` if it has not moved.
    pub fn picture(&self, picture: &Source) -> Option<Source> {
        let Source::File(file) = picture else { return None };
        let moved = |(from, to): &(PathBuf, PathBuf)| Some(to.join(file.strip_prefix(from).ok()?));
        self.folders.iter().find_map(moved).map(Source::File)
    }

    /// The `picture_digest` that the photo with this one has now.
    pub fn digest(&self, digest: u64) -> u64 {
        self.digests.get(&digest).copied().unwrap_or(digest)
    }
}
