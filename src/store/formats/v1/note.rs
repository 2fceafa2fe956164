//! A line of what staff have said about a photo.

use serde::{Deserialize, Serialize};

use crate::store::note;

#[derive(Serialize, Deserialize)]
pub struct Line {
    version: u64,
    photo: String,
    name: Option<String>,
    caption: Option<String>,
    album: Option<String>,
    hidden: bool,
    removed: Option<u64>,
}

impl Line {
    pub fn new(
        photo: String,
        note::Note { name, caption, album, hidden, removed }: note::Note,
    ) -> Line {
        Line { version: 1, photo, name, caption, album, hidden, removed }
    }

    pub fn into_parts(self) -> (String, note::Note) {
        let Line { version: _, photo, name, caption, album, hidden, removed } = self;
        (photo, note::Note { name, caption, album, hidden, removed })
    }
}
