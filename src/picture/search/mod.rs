//! Expands files, folders and zip files into a list of photos, decoding nothing. `walk` collects the
//! files, and `sift` drops those that a person would not call their photos.

mod found;
mod item;
mod names;
mod order;
mod sift;
mod walk;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

#[cfg(test)]
pub use found::Omission;
pub use found::{Found, LeftOut, Tally};
use item::Item;
use names::Kind;
pub use names::{has_picture_name, is_camera_folder, is_year_folder};
pub use walk::FINISHED_FOLDER;
use walk::Walk;

use super::archive::has_zip_name;
use super::error::PictureError;
use super::limits::{MAX_ENTRIES, MAX_PICTURES};

/// What a search is for, which decides whether it opens zip files and looks for duplicates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// No zip file is opened, because a picture inside one cannot be played where it is.
    Play,
    /// A zip file is opened if it is named.
    Check,
    /// Every zip file is opened, and every duplicate is looked for.
    Import,
}

/// Expands `paths` into the picture files that can be played where they are.
pub fn find(paths: &[PathBuf]) -> Found {
    search(paths, Purpose::Play)
}

/// Expands `paths` into picture files. A path to a file is kept whatever its extension, unless it is
/// a zip file, and a folder is searched recursively.
pub fn search(paths: &[PathBuf], purpose: Purpose) -> Found {
    search_within(paths, purpose, MAX_PICTURES, MAX_ENTRIES)
}

pub(super) fn search_within(
    paths: &[PathBuf],
    purpose: Purpose,
    max_pictures: usize,
    max_entries: usize,
) -> Found {
    let mut walk = Walk::new(max_pictures, max_entries, purpose == Purpose::Import);
    for path in paths {
        let before = walk.pictures_left;
        let outcome = match fs::metadata(path) {
            Ok(metadata) if metadata.is_dir() => walk.folder(path),
            Ok(metadata) if !metadata.is_file() => Err(PictureError::NotAFile),
            Ok(_) if has_zip_name(path) && purpose == Purpose::Play => Err(PictureError::IsZip),
            Ok(_) if has_zip_name(path) => walk.zip(path),
            Ok(_) => walk.keep(named_file(path, purpose)),
            Err(error) => Err(error.into()),
        };
        let error =
            outcome.err().or((walk.pictures_left == before).then_some(PictureError::NoPictures));
        walk.found.problems.extend(error.map(|error| (path.clone(), error)));
    }
    walk.add_records_of_other_parts();
    sift::sift(&walk.items, purpose == Purpose::Import, &mut walk.found);
    walk.found
}

fn named_file(path: &Path, purpose: Purpose) -> Item {
    let (kind, place) = match purpose {
        Purpose::Import => (walk::kind_on_disk(path), path.to_string_lossy().into_owned()),
        // Files are matched with their edits and records by `place`. An empty one matches nothing, so
        // a file that is named is never left out.
        Purpose::Play | Purpose::Check => (Kind::Picture, String::new()),
    };
    Item { path: path.to_owned(), place, kind, packed: None }
}

/// The immediate contents of one folder, in natural order (`2` before `10`).
#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub folder: PathBuf,
    pub folders: Vec<PathBuf>,
    pub pictures: Vec<PathBuf>,
    pub zips: Vec<PathBuf>,
    /// The folder of the system's wallpapers, if it is to be offered beside this folder.
    pub wallpapers: Option<PathBuf>,
}

/// Lists a folder's subfolders, pictures and zip files. A folder that cannot be read lists as empty.
pub fn list(folder: PathBuf) -> Listing {
    let mut walk = Walk::new(MAX_PICTURES, MAX_ENTRIES, false);
    let entries = walk.list(&folder, &mut HashSet::new()).unwrap_or_default();
    let mut listing = Listing { folder, ..Listing::default() };
    for (path, kind) in entries.into_iter().rev() {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        match kind.is_file().then(|| walk::kind_on_disk(&path)) {
            None if kind.is_dir() && !names::is_hidden_folder(&name) => listing.folders.push(path),
            Some(Kind::Picture) => listing.pictures.push(path),
            Some(Kind::Zip) => listing.zips.push(path),
            _ => {}
        }
    }
    listing
}
