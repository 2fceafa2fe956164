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
    /// The file's length when staff removed it. A different file that takes its name is shown.
    pub removed: Option<u64>,
    /// Lets the note follow a photo in one of the config's folders when that photo is moved.
    pub content: Option<Content>,
}

impl Note {
    /// Whether visitors must not see the photo.
    pub fn is_withdrawn(&self) -> bool {
        self.hidden || self.removed.is_some()
    }
}
