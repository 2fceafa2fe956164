//! Finds what there is to import from sticks, folders and zip files, and names an album for each
//! photo after its folder.

use std::cell::RefCell;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::folder_albums::{self, AlbumOf, is_in_library};
use super::listing::{ListedPhoto, Survey};
use crate::picture::{
    self, PictureError, Purpose, Source, has_zip_name, is_camera_folder, printable,
};

/// Folders that hold photos of every kind, and so make no album.
#[rustfmt::skip]
const CATCH_ALLS: &[&str] = &[
    "Pictures", "Photos", "Bilder", "Fotos", "Images", "Imágenes", "Downloads", "iCloud Photos",
    "Google Photos", "Google Fotos",
];

pub fn survey(paths: &[PathBuf]) -> Survey {
    let found = picture::search(paths, Purpose::Import);
    let known: RefCell<FxHashMap<PathBuf, Option<String>>> = RefCell::default();
    let album_of: AlbumOf = Box::new(|file| {
        let folder = file.parent()?;
        known.borrow_mut().entry(folder.to_owned()).or_insert_with(|| album_for(folder)).clone()
    });
    let listed = |file: &PathBuf| {
        let picture = Source::File(file.clone());
        let albums = folder_albums::of_all_copies(&picture, &found, &album_of);
        ListedPhoto::plain(picture, albums.iter().map(String::as_str))
    };
    // It is normal for a place where sticks appear to be missing or empty.
    let problems = found
        .problems
        .iter()
        .filter(|(_, error)| !matches!(error, PictureError::Missing | PictureError::NoPictures));
    Survey {
        photos: found.files.iter().map(listed).collect(),
        problems: problems
            .map(|(path, error)| (Source::File(path.clone()), error.clone()))
            .collect(),
        left_out: found.left_out,
    }
}

/// The album for the photos in a folder: the name of the nearest folder that a person has named.
fn album_for(folder: &Path) -> Option<String> {
    let name_of = |folder: &Path| printable(folder.file_name().unwrap_or_default());
    let named = folder.ancestors().find(|folder| !is_camera_folder(&name_of(folder)))?;
    // The top folder of a stick is named after its device. It is on another device than its parent.
    let devices = [Some(named), named.parent()].map(|it| it?.metadata().ok().map(|it| it.dev()));
    let is_stick = matches!(devices, [Some(own), Some(parents)] if own != parents);
    let name =
        if has_zip_name(named) { name_of(&named.with_extension("")) } else { name_of(named) };
    let is_useless =
        is_stick || is_in_library(folder) || CATCH_ALLS.contains(&&*name) || name.is_empty();
    (!is_useless).then_some(name)
}
