//! Keeps the decoded pictures of the latest puzzles, so that resuming one takes the same short time
//! whatever its photo's format and size.
//!
//! They are stored losslessly among the thumbnails, under names that end as a thumbnail's does. So
//! whatever deletes a removed photo's thumbnail deletes its decoded picture too.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::Path;
use std::time::SystemTime;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ImageFormat, RgbaImage};
use serde::{Deserialize, Serialize};

use super::content::{Content, Contents};
use super::disk;
use super::formats::DECODED;
use super::handle::Store;
use super::incoming::Incoming;
use super::origin::Origin;
use super::thumbnails::DECODED_PREFIX;
use crate::geometry::xy;
use crate::picture::Picture;

/// How many decoded pictures a cache holds. Each takes about 5 MB.
const MOST_KEPT: usize = 8;
const MOST_FILE_BYTES: u64 = 24 << 20;

/// What a file holds before its PNG data.
#[derive(Serialize, Deserialize)]
struct Heading {
    /// The `Content` of the photo's file.
    length: u64,
    digest: u64,
    original: [u32; 2],
    /// The clockwise quarter turns that `original`, `outline` and the pixels have been given.
    turns: u8,
    outline: Vec<[f32; 2]>,
}

impl Store {
    /// Returns the unturned pixels of the photo at `origin`, if they have been kept.
    pub fn decoded(&self, origin: &Origin) -> Option<Picture> {
        let (name, content) = self.decoded_name(origin)?;
        let path = self.thumbnails().folder().join(name);
        let bytes = disk::read(&path, MOST_FILE_BYTES).ok()??;
        let (heading, png): (Heading, _) =
            postcard::take_from_bytes(DECODED.unseal(&bytes).ok()?.payload).ok()?;
        if (heading.length, heading.digest) != (content.length, content.digest) {
            return None;
        }
        let pixels = image::load_from_memory_with_format(png, ImageFormat::Png).ok()?.into_rgba8();
        drop(bytes);
        // Mark the file as recently used, so that `delete_all_but_the_latest` keeps it.
        let _ = File::open(path).and_then(|file| file.set_modified(SystemTime::now()));
        let outline = heading.outline.into_iter().map(|[x, y]| xy(x, y)).collect();
        let picture = Picture { outline, ..Picture::new(heading.original, pixels).ok()? };
        Some(picture.turned(4 - heading.turns % 4))
    }

    /// Keeps `picture`, which was decoded from `origin` and then given its turns. It can always be
    /// decoded again, so a failure only returns `None`.
    pub fn keep_decoded(&self, origin: &Origin, picture: &Picture) -> Option<()> {
        // Write nothing to a nearly full disk, because saved games need the room more.
        Incoming::check_room(self.thumbnails().folder(), MOST_FILE_BYTES).ok()?;
        let (name, Content { length, digest }) = self.decoded_name(origin)?;
        let outline = picture.outline.iter().map(|at| [at.x, at.y]).collect();
        let heading =
            Heading { length, digest, original: picture.original, turns: origin.turns, outline };
        let mut payload = postcard::to_stdvec(&heading).ok()?;
        encode(picture.levels.first()?, &mut payload)?;
        if !origin.is_unchanged() {
            return None;
        }
        self.thumbnails().write(&name, &DECODED.seal(&payload))?;
        // The photo may have been deleted, or removed by staff, while the file was being written.
        if !origin.is_unchanged() {
            let _ = self.thumbnails().remove(|other| other == name);
        }
        self.withdraw_if_removed(origin.source(), &name);
        delete_all_but_the_latest(self.thumbnails().folder());
        Some(())
    }

    /// The name of the photo's file in the cache, and the `Content` that its heading must have.
    fn decoded_name(&self, origin: &Origin) -> Option<(String, Content)> {
        // Where a puzzle has a copy of its photo, the original and the copy must share one name.
        let name = match self.photos() {
            Some(_) => self.thumbnail_name(origin.source())?,
            None => origin.copy_name()?.to_owned(),
        };
        Some((format!("{DECODED_PREFIX}{name}"), Contents::default().of(origin.file()?)?))
    }
}

fn encode(pixels: &RgbaImage, bytes: &mut Vec<u8>) -> Option<()> {
    let encoder = PngEncoder::new_with_quality(bytes, CompressionType::Fast, FilterType::Up);
    pixels.write_with_encoder(encoder).ok()
}

fn delete_all_but_the_latest(folder: &Path) {
    let names = disk::names_in(folder).into_iter().filter(|name| name.starts_with(DECODED_PREFIX));
    let mut files = Vec::from_iter(names.map(|name| folder.join(name)));
    files.sort_by_cached_key(|file| Reverse(fs::metadata(file).and_then(|it| it.modified()).ok()));
    for file in files.iter().skip(MOST_KEPT) {
        let _ = fs::remove_file(file);
    }
}
