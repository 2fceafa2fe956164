//! One line of `notes.jsonl`: a note on a photo. Version 2 has a whole label, several albums, the
//! photo's turn, and `content`, which identifies the photo by its bytes.

use serde::{Deserialize, Serialize};

use crate::picture::PhotoLabel;
use crate::store::content::Content;
use crate::store::note::Note;

#[derive(Serialize, Deserialize)]
pub struct Line {
    version: u64,
    photo: String,
    name: Option<String>,
    label: Option<Label>,
    albums: Option<Vec<String>>,
    turns: u8,
    hidden: bool,
    removed: Option<u64>,
    /// The photo's `Content`: its file length, then a hash of samples of its bytes.
    content: Option<[u64; 2]>,
}

#[derive(Serialize, Deserialize)]
struct Label {
    title: String,
    story: String,
    credit: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    message: String,
}

impl Line {
    pub fn new(photo: String, note: Note) -> Line {
        let Note { name, label, albums, turns, hidden, removed, content } = note;
        let label = label.map(|PhotoLabel { title, story, credit, message }| Label {
            title,
            story,
            credit,
            message,
        });
        let content = content.map(|Content { length, digest }| [length, digest]);
        Line { version: 2, photo, name, label, albums, turns, hidden, removed, content }
    }

    pub fn into_parts(self) -> (String, Note) {
        let Line { version: _, photo, name, label, albums, turns, hidden, removed, content } = self;
        let label = label.map(|Label { title, story, credit, message }| PhotoLabel {
            title,
            story,
            credit,
            message,
        });
        let content = content.map(|[length, digest]| Content { length, digest });
        (photo, Note { name, label, albums, turns: turns % 4, hidden, removed, content })
    }
}
