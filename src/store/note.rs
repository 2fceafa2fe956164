//! A note: what is recorded about one photo, such as its label and whether it is hidden.

use super::content::Content;
use crate::picture::PhotoLabel;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Note {
    /// The photo's original file name, before it was added to Parlour.
    pub name: Option<String>,
    /// Overrides the whole of the photo's own label, so that nothing of a label which staff have
    /// replaced is ever shown.
    pub label: Option<PhotoLabel>,
    /// Overrides the albums that the photo's folder would give it.
    pub albums: Option<Vec<String>>,
    /// The clockwise quarter turns that put the photo upright.
    pub turns: u8,
    pub hidden: bool,
    /// `Some` if staff have removed the photo. The value is the file's length at that time.
    pub removed: Option<u64>,
    /// The photo's length and hash, if it is in one of the configured picture folders. They let the
    /// note be found after the photo has been moved or renamed.
    pub content: Option<Content>,
}

impl Note {
    /// Takes the note of a removed photo, and returns the part that belongs to a different file
    /// which has since taken the same path, or `None` if there is no such part. In version 1 of the
    /// format, the staff's edits to the new file were stored in the same note as the removal.
    pub(super) fn for_successor(self) -> Option<Note> {
        Some(Note { removed: None, content: None, ..self }).filter(|note| *note != Note::default())
    }

    /// Whether visitors must not see the photo.
    pub fn is_withdrawn(&self) -> bool {
        self.hidden || self.removed.is_some()
    }
}
