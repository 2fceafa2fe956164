//! Groups the gallery's pictures for the home screen: the player's photos into albums, and the
//! built-in pictures into their collections.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use crate::picture::{Collection, Source};

/// A tile on the home screen. A number is an index into the albums or the gallery's pictures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Album(usize),
    Picture(usize),
    Collection(Collection),
}

#[derive(Default)]
pub struct Albums {
    top: Vec<Choice>,
    albums: Vec<(String, Vec<Choice>)>,
    /// The collections that have any pictures.
    collections: Vec<(Collection, Vec<Choice>)>,
    gentle: Vec<Choice>,
}

impl Albums {
    /// `names` has the album of each picture. An empty name means no album.
    pub fn new(pictures: &[Source], names: &[String]) -> Albums {
        let mut groups: FxHashMap<&str, Vec<Choice>> = FxHashMap::default();
        let mut built_in = Vec::new();
        for (index, (picture, name)) in pictures.iter().zip(names).enumerate() {
            match picture.collection().filter(|_| name.is_empty()) {
                Some(collection) => built_in.push((collection, picture.is_busy(), index)),
                None => groups.entry(name).or_default().push(Choice::Picture(index)),
            }
        }
        // A single album that holds every photo would only add a needless click.
        let loose = match groups.len() {
            1 => groups.drain().flat_map(|(_, all)| all).collect(),
            _ => groups.remove("").unwrap_or_default(),
        };
        let mut albums =
            Vec::from_iter(groups.into_iter().map(|(name, all)| (name.to_owned(), all)));
        albums.sort_by_cached_key(|(name, _)| (name.to_lowercase(), name.clone()));
        let top = Vec::from_iter((0..albums.len()).map(Choice::Album).chain(loose));

        let those = |is_wanted: &dyn Fn(Collection, bool) -> bool| -> Vec<Choice> {
            let wanted =
                built_in.iter().filter(|&&(collection, is_busy, _)| is_wanted(collection, is_busy));
            wanted.map(|&(.., index)| Choice::Picture(index)).collect()
        };
        let members =
            |own| [true, false].map(|busy| those(&|it, is_busy| (it, is_busy) == (own, busy)));
        let mut collections = Vec::from(Collection::ALL.map(|own| (own, members(own).concat())));
        collections.retain(|(_, all)| !all.is_empty());
        let for_adults = |busy| those(&|it, is_busy| it != Collection::Children && is_busy == busy);
        let mut gentle = [top.clone(), for_adults(false), for_adults(true)].concat();
        let for_children = collections.iter().filter(|(it, _)| *it == Collection::Children);
        gentle.extend(for_children.map(|&(it, _)| Choice::Collection(it)));
        Albums { top, albums, collections, gentle }
    }

    pub fn collections(&self) -> &[(Collection, Vec<Choice>)] {
        &self.collections
    }

    /// The pictures of a collection, or `None` if none of them is on offer.
    pub fn in_collection(&self, collection: Collection) -> Option<&[Choice]> {
        self.collections.iter().find(|(other, _)| *other == collection).map(|(_, all)| &all[..])
    }

    /// What gentle play offers: the player's own albums and photos, the calm built-in pictures, the
    /// busy ones, and last the children's collection, which adults need never open.
    pub fn for_gentle_play(&self) -> &[Choice] {
        &self.gentle
    }

    /// The player's own albums, and then their photos that are in no album.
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
            Choice::Collection(it) => self.in_collection(it).map_or(0, |all| self.cover(all[0])),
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
