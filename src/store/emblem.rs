//! The small picture that stands for a folder's owner: a person's face, or a venue's logo.
//!
//! It is a PNG file named `emblem-PHOTO-BYTES.png`. The first hash is of the key of the photo that it
//! was cut from, so that removing that photo removes it too. The second makes each new emblem's name
//! differ from the last one's.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use super::content::digest_of;
use super::disk::{self, StoreResult};
use crate::picture::Source;

const PREFIX: &str = "emblem-";

pub fn find(folder: &Path) -> Option<Source> {
    let name = disk::names_in(folder).into_iter().filter(|name| name.starts_with(PREFIX)).max()?;
    Some(Source::File(folder.join(name)))
}

/// Replaces the emblem. `key` is that of the photo's note.
pub fn set(folder: &Path, key: &str, png: &[u8]) -> StoreResult<()> {
    let _lock = disk::lock(folder)?;
    let name = format!("{}{:08x}.png", prefix_for(key), crc32fast::hash(png));
    disk::replace(&folder.join(&name), png)?;
    remove_where(folder, |other| other != name)
}

pub fn remove(folder: &Path) -> StoreResult<()> {
    remove_where(folder, |_| true)
}

/// Removes the emblem if it was cut from one of the photos whose notes have these keys.
pub fn remove_if_from(folder: &Path, keys: &HashSet<String>) -> StoreResult<()> {
    remove_where(folder, |name| keys.iter().any(|key| name.starts_with(&prefix_for(key))))
}

fn prefix_for(key: &str) -> String {
    format!("{PREFIX}{:016x}-", digest_of(key))
}

fn remove_where(folder: &Path, goes: impl Fn(&str) -> bool) -> StoreResult<()> {
    let names = disk::names_in(folder).into_iter().filter(|it| it.starts_with(PREFIX) && goes(it));
    names
        .map(|it| folder.join(it))
        .try_for_each(|it| disk::ignore_missing(&it, fs::remove_file(&it)))
}
