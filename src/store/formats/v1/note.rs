//! One line of `notes.jsonl`: a kiosk's note on a photo.

use serde::Deserialize;

use crate::picture::PhotoLabel;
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
        let label = caption.map(|title| PhotoLabel { title, ..PhotoLabel::default() });
        let albums = album.map(|name| Vec::from_iter(Some(name).filter(|it| !it.is_empty())));
        (photo, Note { name, label, albums, turns: 0, hidden, removed, content: None })
    }
}
