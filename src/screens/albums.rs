//! The gallery's pictures as the home screen offers them: albums first, and then the rest.

use rustc_hash::FxHashMap;

/// Each holds a place: among the albums, or among the gallery's pictures.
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
    /// Takes each picture's album, which is empty for none.
    pub fn new<'a>(of_pictures: impl Iterator<Item = &'a str>) -> Albums {
        let mut groups: FxHashMap<&str, Vec<Choice>> = FxHashMap::default();
        for (index, name) in of_pictures.enumerate() {
            groups.entry(name).or_default().push(Choice::Picture(index));
        }
        // One album that holds everything would only be a step in the way.
        if groups.len() == 1 {
            return Albums { top: groups.into_values().flatten().collect(), albums: Vec::new() };
        }
        let loose = groups.remove("").unwrap_or_default();
        let mut albums: Vec<_> =
            groups.into_iter().map(|(name, all)| (name.to_owned(), all)).collect();
        albums.sort_by_cached_key(|(name, _)| (name.to_lowercase(), name.clone()));
        Albums { top: (0..albums.len()).map(Choice::Album).chain(loose).collect(), albums }
    }

    pub fn top(&self) -> &[Choice] {
        &self.top
    }

    pub fn inside(&self, name: &str) -> Option<&[Choice]> {
        self.albums.iter().find(|(other, _)| other == name).map(|(_, all)| &all[..])
    }

    /// Its name, and its pictures, of which there is at least one.
    pub fn album(&self, index: usize) -> (&str, &[Choice]) {
        (&self.albums[index].0, &self.albums[index].1)
    }

    /// The place of the picture that stands for a choice.
    pub fn cover(&self, choice: Choice) -> usize {
        match choice {
            Choice::Picture(index) => index,
            Choice::Album(index) => self.cover(self.albums[index].1[0]),
        }
    }
}
