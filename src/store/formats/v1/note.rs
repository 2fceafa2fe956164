//! One line of `notes.jsonl`: a kiosk's note on a photo.

use serde::Deserialize;

use crate::store::note::Note;

#[derive(Deserialize)]
pub struct Line {
    photo: String,
    name: Option<String>,
    caption: Option<String>,
    album: Option<String>,
    hidden: bool,
    removed: Option<u64>,
}

impl Line {
    pub fn into_parts(self) -> (String, Note) {
        let Line { photo, name, caption, album, hidden, removed } = self;
        (photo, Note { name, caption, album, hidden, removed, content: None })
    }
}
