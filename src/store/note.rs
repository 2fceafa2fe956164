//! What staff have said about one photo.

use super::content::Content;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Note {
    /// What its file was called where it came from.
    pub name: Option<String>,
    /// These two stand in for the photo's own caption and folder. Empty text is none.
    pub caption: Option<String>,
    pub album: Option<String>,
    pub hidden: bool,
    /// The file's length when staff removed it.
    pub removed: Option<u64>,
    /// Lets the note follow a photo in one of the config's folders when that photo is moved.
    pub content: Option<Content>,
}

impl Note {
    /// What is left for another file that takes the name of a removed one. Version 1 kept what staff
    /// said of such a file in the same note as the removal.
    pub(super) fn for_successor(self) -> Option<Note> {
        Some(Note { removed: None, content: None, ..self }).filter(|note| *note != Note::default())
    }

    /// Whether visitors must not see the photo.
    pub fn is_withdrawn(&self) -> bool {
        self.hidden || self.removed.is_some()
    }
}
