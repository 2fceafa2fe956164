//! One line of `notes.jsonl`: a kiosk's note on a photo. Version 2 adds `content`, which identifies
//! the photo by its bytes.

use serde::{Deserialize, Serialize};

use crate::store::content::Content;
use crate::store::note::Note;

#[derive(Serialize, Deserialize)]
pub struct Line {
    version: u64,
    photo: String,
    name: Option<String>,
    caption: Option<String>,
    album: Option<String>,
    hidden: bool,
    removed: Option<u64>,
    /// The photo's `Content`: its file length, then a hash of samples of its bytes.
    content: Option<[u64; 2]>,
}

impl Line {
    pub fn new(photo: String, note: Note) -> Line {
        let Note { name, caption, album, hidden, removed, content } = note;
        let content = content.map(|Content { length, digest }| [length, digest]);
        Line { version: 2, photo, name, caption, album, hidden, removed, content }
    }

    pub fn into_parts(self) -> (String, Note) {
        let Line { version: _, photo, name, caption, album, hidden, removed, content } = self;
        let content = content.map(|[length, digest]| Content { length, digest });
        (photo, Note { name, caption, album, hidden, removed, content })
    }
}
