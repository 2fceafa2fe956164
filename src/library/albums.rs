//! Groups the gallery's pictures for the home screen: the player's photos into albums, and the
//! built-in pictures into their collections.

use rustc_hash::FxHashMap;

use super::listing::InAlbum;
use crate::picture::{Collection, Source};

/// A tile on the home screen. A number is an index into the albums or the gallery's pictures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Album(usize),
    Picture(usize),
    Collection(Collection),
}

#[derive(Default)]
struct Album {
    name: String,
    rank: Option<usize>,
    pictures: Vec<Choice>,
    cover: Option<usize>,
}

/// The key by which albums are sorted: first those that staff have put in order, then the rest by name.
pub fn sort_key(name: &str, rank: Option<usize>) -> (usize, String, String) {
    (rank.unwrap_or(usize::MAX), name.to_lowercase(), name.to_owned())
}

#[derive(Default)]
pub struct Albums {
    top: Vec<Choice>,
    albums: Vec<Album>,
    /// The collections that have any pictures.
    collections: Vec<(Collection, Vec<Choice>)>,
    gentle: Vec<Choice>,
}

impl Albums {
    /// `albums_of` gives the albums of the picture at an index.
    pub fn new<'a>(pictures: &[Source], albums_of: impl Fn(usize) -> &'a [InAlbum]) -> Albums {
        let mut groups: FxHashMap<&str, Album> = FxHashMap::default();
        let (mut built_in, mut loose) = (Vec::new(), Vec::new());
        for (index, picture) in pictures.iter().enumerate() {
            let memberships = albums_of(index);
            match picture.collection() {
                _ if !memberships.is_empty() => {}
                Some(collection) => built_in.push((collection, picture.is_busy(), index)),
                None => loose.push(Choice::Picture(index)),
            }
            for InAlbum { name, rank, is_cover } in memberships {
                let album = groups
                    .entry(name)
                    .or_insert_with(|| Album { name: name.clone(), ..Album::default() });
                album.pictures.push(Choice::Picture(index));
                (album.rank, album.cover) =
                    (album.rank.or(*rank), album.cover.or(is_cover.then_some(index)));
            }
        }
        let mut albums = Vec::from_iter(groups.into_values());
        // A single album that holds every photo would only add a needless click.
        if albums.len() == 1 && loose.is_empty() {
            loose = albums.remove(0).pictures;
        }
        albums.sort_by_cached_key(|album| sort_key(&album.name, album.rank));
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
        self.albums.iter().find(|album| album.name == name).map(|album| &album.pictures[..])
    }

    /// The album's name and pictures. An album is never empty.
    pub fn album(&self, index: usize) -> (&str, &[Choice]) {
        (&self.albums[index].name, &self.albums[index].pictures)
    }

    /// The gallery indices of all the pictures in `choices`, with each album opened.
    pub fn pictures_in(&self, choices: &[Choice]) -> Vec<usize> {
        let opened = |choice: &Choice| match *choice {
            Choice::Picture(index) => vec![index],
            Choice::Album(index) => self.pictures_in(&self.albums[index].pictures),
            Choice::Collection(it) => self.pictures_in(self.in_collection(it).unwrap_or_default()),
        };
        let mut seen = rustc_hash::FxHashSet::default();
        choices.iter().flat_map(opened).filter(|&index| seen.insert(index)).collect()
    }

    /// The gallery index of the picture shown on a choice's tile.
    pub fn cover(&self, choice: Choice) -> usize {
        match choice {
            Choice::Picture(index) => index,
            Choice::Collection(it) => self.in_collection(it).map_or(0, |all| self.cover(all[0])),
            Choice::Album(index) => {
                let album = &self.albums[index];
                album.cover.unwrap_or_else(|| self.cover(album.pictures[0]))
            }
        }
    }
}
