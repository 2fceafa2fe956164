//! A gift: a picture, the way to cut it, and a message for whoever finishes it.

use std::fs::{self, File};
use std::io::Cursor;
use std::path::{Path, PathBuf};

use image::codecs::jpeg::JpegEncoder;
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use super::error::ParcelError;
use super::manifest::{Kind, Manifest, Picture, Recipe};
use super::reader::Parcel;
use super::writer::{self, Content, Plan};
use crate::picture::{self, PhotoLabel};
use crate::store::{Incoming, disk};

/// The folder, in a player's data, of the gifts that they have opened.
pub const FOLDER: &str = "gifts";
const QUALITY: u8 = 92;
const MOST_BYTES: u64 = 1 << 30;
const MOST_PICTURES: usize = 1000;
/// How many opened gifts are kept. A puzzle of an older one goes on with its own copy of the picture.
const MOST_KEPT: usize = 100;

/// A plan to which `add_picture` adds the pictures.
pub fn plan(kind: Kind, title: &str, recipe: Option<Recipe>) -> Plan {
    let mut plan = Plan::new(Manifest::new(kind, title));
    plan.manifest.puzzle = recipe;
    plan
}

/// Adds a picture by encoding its pixels anew. So nothing goes with it that cannot be seen: no place,
/// no date, no camera and no file name.
pub fn add_picture(
    plan: &mut Plan,
    pixels: &picture::Picture,
    label: PhotoLabel,
) -> Result<(), ParcelError> {
    let mut jpeg = Cursor::new(Vec::new());
    let encoded = JpegEncoder::new_with_quality(&mut jpeg, QUALITY).encode_image(&pixels.levels[0]);
    encoded.map_err(|error| ParcelError::Failed(error.to_string()))?;
    let file = format!("pictures/{}.jpg", plan.manifest.pictures.len() + 1);
    let albums = Vec::from_iter(Some(plan.manifest.title.clone()).filter(|it| !it.is_empty()));
    plan.manifest.pictures.push(Picture { file: file.clone(), albums, ..Picture::labelled(label) });
    plan.members.push((file, Content::Bytes(jpeg.into_inner())));
    Ok(())
}

/// Unpacks a gift into a folder within `gifts`, where it can be played like any photo. The same gift
/// always gets the same folder, so its puzzle is resumed. Returns the pictures, and how to cut them.
pub fn unwrap(parcel: &Parcel, gifts: &Path) -> Result<(Vec<PathBuf>, Recipe), ParcelError> {
    let pictures = &parcel.manifest.pictures;
    let lengths = pictures.iter().map(|it| Ok(parcel.read(&it.file)?.1));
    let length = lengths.sum::<Result<u64, ParcelError>>()?;
    if pictures.is_empty() {
        return Err(ParcelError::damaged("it has no picture"));
    } else if length > MOST_BYTES || pictures.len() > MOST_PICTURES {
        let limits =
            format!("a gift holds up to {MOST_PICTURES} pictures, and {} GiB", MOST_BYTES >> 30);
        return Err(ParcelError::TooLarge(limits));
    }
    Incoming::check_room(gifts, length)?;
    disk::create_folder(gifts)?;
    let (draft, mut digest) = (TempDir::with_prefix_in(".", gifts)?, Sha256::new());
    let name_of = |index: usize| format!("{}.jpg", index + 1);
    for (index, picture) in pictures.iter().enumerate() {
        let (file, label) = (draft.path().join(name_of(index)), picture.label());
        writer::copy(&mut parcel.read(&picture.file)?.0, &mut File::create(&file)?, &|_| true)?;
        File::open(&file)?.sync_all()?;
        Incoming::write_label(&file, &label)?;
        std::io::copy(&mut File::open(&file)?, &mut digest)?;
        digest.update(label.to_text() + &label.message);
    }
    let folder = gifts.join(&format!("{:x}", digest.finalize())[..16]);
    if !folder.exists() {
        fs::rename(draft.path(), &folder)?;
        forget_oldest(gifts, &folder);
    }
    let files = (0..pictures.len()).map(|index| folder.join(name_of(index))).collect();
    Ok((files, parcel.manifest.puzzle.clone().unwrap_or_default()))
}

fn forget_oldest(gifts: &Path, newest: &Path) {
    let mut folders = Vec::from_iter(disk::names_in(gifts).iter().map(|name| gifts.join(name)));
    folders.retain(|folder| folder != newest);
    folders.sort_by_cached_key(|folder| folder.metadata().and_then(|it| it.modified()).ok());
    // A gift that cannot be deleted only takes some room.
    folders.iter().rev().skip(MOST_KEPT - 1).for_each(|folder| drop(fs::remove_dir_all(folder)));
}
