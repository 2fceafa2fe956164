//! The album that a photo is in because of its folder, until somebody chooses another.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use crate::picture::{Found, Source, is_year_folder, mac_library, printable};

/// Gives the album of the photo at a path.
pub type AlbumOf<'a> = Box<dyn Fn(&Path) -> Option<String> + 'a>;

/// In a kiosk, each folder directly under one of the `roots` is an album.
pub fn in_kiosk(roots: &[PathBuf]) -> AlbumOf<'_> {
    Box::new(|file| {
        let inner = roots.iter().find_map(|root| file.parent()?.strip_prefix(root).ok())?;
        inner.iter().next().map(printable)
    })
}

/// On a desktop, each folder of two or more `files` is an album, except the top one that holds all
/// the others, and the folder of `added` photos. If two folders share a name, the name of the parent
/// folder is put before it.
pub fn on_desktop<'a>(files: &'a [PathBuf], added: Option<&Path>) -> AlbumOf<'a> {
    let mut counts: FxHashMap<&Path, usize> = FxHashMap::default();
    for folder in files.iter().filter_map(|file| file.parent()) {
        *counts.entry(folder).or_default() += 1;
    }
    counts.retain(|&folder, _| Some(folder) != added);
    let highest = counts.keys().copied().min_by_key(|folder| folder.iter().count());
    let root = highest.filter(|root| counts.keys().all(|other| other.starts_with(root)));
    counts.retain(|&folder, count| *count > 1 && Some(folder) != root && !is_in_library(folder));
    let mut namesakes: FxHashMap<String, usize> = FxHashMap::default();
    for folder in counts.keys() {
        *namesakes.entry(last_parts(folder, 1)).or_default() += 1;
    }
    let name = |folder: &Path| last_parts(folder, namesakes[&last_parts(folder, 1)].min(2));
    let names: FxHashMap<&Path, String> = counts.into_keys().map(|it| (it, name(it))).collect();
    Box::new(move |file| names.get(file.parent()?).cloned())
}

/// The albums of a photo and of every copy of it that the search found. A folder that holds a whole
/// year's photos counts only for a photo that is in no other.
pub fn of_all_copies(picture: &Source, found: &Found, album_of: &AlbumOf) -> Vec<String> {
    let Source::File(file) = picture else { return Vec::new() };
    let copies = [file].into_iter().chain(found.copies.get(file).into_iter().flatten());
    let mut names = Vec::from_iter(copies.flat_map(|copy| {
        found.albums.get(copy).cloned().unwrap_or_else(|| Vec::from_iter(album_of(copy)))
    }));
    if names.len() > 1 && !names.iter().all(|name| is_year_folder(name)) {
        names.retain(|name| !is_year_folder(name));
    }
    names.sort();
    names.dedup();
    names
}

/// Whether this is inside a Mac's photo library, whose folders mean nothing to a person.
pub fn is_in_library(folder: &Path) -> bool {
    mac_library::folder_of(folder).is_some()
}

fn last_parts(folder: &Path, count: usize) -> String {
    let skipped = folder.iter().count().saturating_sub(count);
    printable(folder.iter().skip(skipped).collect::<PathBuf>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folders_are_albums_and_namesakes_are_told_apart() {
        let files = "a b Sea/a Sea/b One/a 2024/May/a 2024/May/b 2025/May/a 2025/May/b".split(' ');
        let files = Vec::from_iter(files.map(|file| PathBuf::from(format!("/photos/{file}.jpg"))));
        let albums = |files: &[PathBuf]| {
            let album_of = on_desktop(files, None);
            Vec::from_iter(files.iter().map(|file| album_of(file).unwrap_or_default()))
        };
        let (old, new) = ("2024/May", "2025/May");
        assert_eq!(albums(&files), ["", "", "Sea", "Sea", "", old, old, new, new]);
        assert_eq!(albums(&files[2..4]), ["", ""]);
    }
}
