//! Groups the gallery's pictures into albums for the home screen, which shows the albums first and
//! then the pictures that are in no album.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use crate::picture::Source;

/// A tile on the home screen: an index into either the albums or the gallery's pictures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Album(usize),
    Picture(usize),
}

#[derive(Default)]
pub struct Albums {
    top: Vec<Choice>,
    albums: Vec<(String, Vec<Choice>)>,
}

impl Albums {
    /// Takes the album name of each picture in gallery order. An empty name means no album.
    pub fn new<'a>(of_pictures: impl Iterator<Item = &'a str>) -> Albums {
        let mut groups: FxHashMap<&str, Vec<Choice>> = FxHashMap::default();
        for (index, name) in of_pictures.enumerate() {
            groups.entry(name).or_default().push(Choice::Picture(index));
        }
        // A single album that holds every picture would only add a needless click.
        if groups.len() == 1 {
            return Albums { top: groups.into_values().flatten().collect(), albums: Vec::new() };
        }
        let loose = groups.remove("").unwrap_or_default();
        let mut albums: Vec<_> =
            groups.into_iter().map(|(name, all)| (name.to_owned(), all)).collect();
        albums.sort_by_cached_key(|(name, _)| (name.to_lowercase(), name.clone()));
        Albums { top: (0..albums.len()).map(Choice::Album).chain(loose).collect(), albums }
    }

    /// The top-level choices: the albums, then the pictures that are in no album.
    pub fn top(&self) -> &[Choice] {
        &self.top
    }

    pub fn inside(&self, name: &str) -> Option<&[Choice]> {
        self.albums.iter().find(|(other, _)| other == name).map(|(_, all)| &all[..])
    }

    /// The album's name and pictures. An album is never empty.
    pub fn album(&self, index: usize) -> (&str, &[Choice]) {
        (&self.albums[index].0, &self.albums[index].1)
    }

    /// The gallery index of the picture shown on a choice's tile.
    pub fn cover(&self, choice: Choice) -> usize {
        match choice {
            Choice::Picture(index) => index,
            Choice::Album(index) => self.cover(self.albums[index].1[0]),
        }
    }
}

/// Returns an album name for each picture. It is the name of the picture's folder, preceded by the
/// parent folder's if two folders share a name. It is empty (no album) for a picture that is alone
/// in its folder, or that lies directly in the top folder that contains all the other pictures.
pub fn by_folder(pictures: &[Source]) -> Vec<String> {
    let mut counts: FxHashMap<&Path, usize> = FxHashMap::default();
    for folder in pictures.iter().filter_map(folder_of) {
        *counts.entry(folder).or_default() += 1;
    }
    let highest = counts.keys().copied().min_by_key(|folder| folder.iter().count());
    let root = highest.filter(|root| counts.keys().all(|other| other.starts_with(root)));
    counts.retain(|&folder, count| *count > 1 && Some(folder) != root);
    let mut namesakes: FxHashMap<String, usize> = FxHashMap::default();
    for folder in counts.keys() {
        *namesakes.entry(last_parts(folder, 1)).or_default() += 1;
    }
    let name = |folder: &Path| last_parts(folder, namesakes[&last_parts(folder, 1)].min(2));
    let names: FxHashMap<&Path, String> = counts.into_keys().map(|it| (it, name(it))).collect();
    let album = |picture| names.get(folder_of(picture)?).cloned();
    pictures.iter().map(|picture| album(picture).unwrap_or_default()).collect()
}

fn folder_of(picture: &Source) -> Option<&Path> {
    if let Source::File(path) = picture { path.parent() } else { None }
}

fn last_parts(folder: &Path, count: usize) -> String {
    let skipped = folder.iter().count().saturating_sub(count);
    folder.iter().skip(skipped).collect::<PathBuf>().display().to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folders_are_albums_and_namesakes_are_told_apart() {
        let files = [
            "a",
            "b",
            "Sea/a",
            "Sea/b",
            "One/a",
            "2024/May/a",
            "2024/May/b",
            "2025/May/a",
            "2025/May/b",
        ];
        let pictures = files.map(|file| Source::File(format!("/photos/{file}.jpg").into()));
        let (old, new) = ("2024/May", "2025/May");
        assert_eq!(by_folder(&pictures), ["", "", "Sea", "Sea", "", old, old, new, new]);
        assert_eq!(by_folder(&pictures[2..4]), ["", ""]);
    }
}
