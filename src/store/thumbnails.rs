//! The disk cache of thumbnails. A thumbnail can always be made again, so failures to read or write
//! one are not reported.

use std::cmp::Reverse;
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use image::codecs::jpeg::JpegEncoder;
use image::{ImageFormat, ImageReader, Limits};

use super::content::{Content, digest_of};
use super::disk::{self, StoreResult};
use super::formats::THUMBNAIL;
use crate::picture::Picture;

/// Starts the name of a [decoded picture](super::decoded), which this cache also holds.
pub const DECODED_PREFIX: &str = "decoded-";
const MOST_BYTES: u64 = 128 << 20;
/// The cache is trimmed to its size limit once per this many additions, because measuring it means
/// listing the whole folder.
const TRIM_EVERY: usize = 128;
const MOST_SIDE: u32 = 512;

pub struct ThumbnailCache {
    folder: PathBuf,
    added: AtomicUsize,
}

impl ThumbnailCache {
    pub fn new(folder: PathBuf) -> ThumbnailCache {
        ThumbnailCache { folder, added: AtomicUsize::new(0) }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn get(&self, name: &str) -> Option<Picture> {
        read(&self.folder.join(name))
    }

    /// Deletes the thumbnails whose names match. It also deletes temporary files left by crashes,
    /// because any of those could show a removed photo.
    pub fn remove(&self, is_unwanted: impl Fn(&str) -> bool) -> StoreResult<()> {
        let mut names = disk::names_in(&self.folder);
        names.retain(|name| name.starts_with('.') || is_unwanted(name));
        let mut files = names.iter().map(|name| self.folder.join(name));
        let removed =
            files.try_for_each(|file| disk::ignore_missing(&file, fs::remove_file(&file)));
        if !names.is_empty() {
            disk::sync_folder(&self.folder);
        }
        removed
    }

    /// Stores a thumbnail, or returns `None` on failure.
    pub fn add(&self, name: &str, picture: &Picture) -> Option<()> {
        let mut payload = postcard::to_stdvec(&picture.original).ok()?;
        JpegEncoder::new_with_quality(&mut payload, 85)
            .encode_image(picture.levels.first()?)
            .ok()?;
        self.write(name, &THUMBNAIL.seal(&payload))
    }

    /// Puts a file in the cache. It is not synced, so it must be sealed with a checksum that reveals
    /// any damage from a power cut.
    pub fn write(&self, name: &str, sealed: &[u8]) -> Option<()> {
        fs::create_dir_all(&self.folder).ok()?;
        if self.added.fetch_add(1, Ordering::Relaxed).is_multiple_of(TRIM_EVERY) {
            trim(&self.folder, MOST_BYTES);
        }
        let mut draft = tempfile::NamedTempFile::new_in(&self.folder).ok()?;
        draft.write_all(sealed).ok()?;
        draft.persist(self.folder.join(name)).ok().map(drop)
    }
}

/// The file name of a kiosk's thumbnail: a hash of the photo's note `key`, its content digest and
/// its file key. When the photo is removed, the first part finds the thumbnail even if the photo
/// has been edited, and the second even if it has been moved.
pub fn kiosk_name(key: &str, content: Content, file_key: &str) -> String {
    format!("{}-{:016x}-{file_key}", part_for_key(key), content.digest)
}

/// The first two parts of a photo's `kiosk_name`, or only the first if its content is unknown.
pub fn kiosk_name_parts(
    key: &str,
    content: Option<Content>,
) -> impl Iterator<Item = String> + use<> {
    [part_for_key(key)].into_iter().chain(content.map(|content| format!("{:016x}", content.digest)))
}

/// The last part of a `kiosk_name`, which changes when the photo is moved or edited.
pub fn file_key_in(name: &str) -> &str {
    name.rsplit('-').next().unwrap_or(name)
}

fn part_for_key(key: &str) -> String {
    format!("{:016x}", digest_of(key))
}

pub fn read(path: &Path) -> Option<Picture> {
    let bytes = disk::read(path, 1 << 20).ok()??;
    let (original, jpeg) =
        postcard::take_from_bytes(THUMBNAIL.unseal(&bytes).ok()?.payload).ok()?;
    let mut reader = ImageReader::with_format(Cursor::new(jpeg), ImageFormat::Jpeg);
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(MOST_SIDE), Some(MOST_SIDE));
    reader.limits(limits);
    Picture::new(original, reader.decode().ok()?.into_rgba8()).ok()
}

/// Removes the oldest files until the rest fit.
pub fn trim(folder: &Path, most_bytes: u64) {
    let measure = |name: String| {
        let found = fs::metadata(folder.join(&name)).ok()?;
        Some((Reverse(found.modified().ok()?), found.len().next_multiple_of(4096), name))
    };
    let mut files: Vec<_> = disk::names_in(folder).into_iter().filter_map(measure).collect();
    files.sort();
    let mut total = 0;
    for (_, bytes, name) in files {
        total += bytes;
        if total > most_bytes {
            let _ = fs::remove_file(folder.join(name));
        }
    }
}

/// The name of the folder of thumbnails, in the cache folder.
pub fn folder_name(is_kiosk: bool) -> &'static str {
    if is_kiosk { "kiosk-thumbnails" } else { "thumbnails" }
}
