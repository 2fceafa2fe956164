//! Version 1 of `shelf.json`, the list of finished puzzles.

use std::ffi::OsString;
use std::os::unix::ffi::{OsStrExt, OsStringExt};

use serde::{Deserialize, Serialize};

use crate::games::puzzle::saves::shelf::Finished;
use crate::picture::Source;
use crate::store::{Cause, SaveId};

#[derive(Serialize, Deserialize)]
pub struct Shelf {
    version: u32,
    finished: Vec<Record>,
}

#[derive(Serialize, Deserialize)]
struct Record {
    id: String,
    started: u64,
    picture: Picture,
    pieces: usize,
    jigsaw: bool,
    hints: usize,
    time: u64,
    date: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Picture {
    BuiltIn(String),
    File(String),
    /// A path that is not UTF-8.
    Bytes(Vec<u8>),
}

impl From<&[Finished]> for Shelf {
    fn from(shelf: &[Finished]) -> Shelf {
        let record = |finished: &Finished| {
            let picture = match &finished.picture {
                Source::BuiltIn(name) => Picture::BuiltIn((*name).to_owned()),
                Source::File(path) => match path.to_str() {
                    Some(text) => Picture::File(text.to_owned()),
                    None => Picture::Bytes(path.as_os_str().as_bytes().to_vec()),
                },
            };
            let &Finished { id, started, pieces, is_jigsaw, hints, time, date, .. } = finished;
            Record {
                id: id.to_string(),
                started,
                picture,
                pieces,
                jigsaw: is_jigsaw,
                hints,
                time,
                date,
            }
        };
        Shelf { version: 1, finished: shelf.iter().map(record).collect() }
    }
}

impl TryFrom<Shelf> for Vec<Finished> {
    type Error = Cause;

    /// An unknown built-in picture is taken to mean that a newer release wrote the file.
    fn try_from(shelf: Shelf) -> Result<Vec<Finished>, Cause> {
        let finished = |Record { id, started, picture, pieces, jigsaw, hints, time, date }| {
            let id = SaveId::parse(&id).ok_or(Cause::damaged("a puzzle's id is wrong"))?;
            let picture = match picture {
                Picture::BuiltIn(name) => Source::built_in()
                    .into_iter()
                    .find(|it| it.name() == name)
                    .ok_or(Cause::Newer)?,
                Picture::File(text) => Source::File(text.into()),
                Picture::Bytes(bytes) => Source::File(OsString::from_vec(bytes).into()),
            };
            Ok(Finished { id, started, picture, pieces, is_jigsaw: jigsaw, hints, time, date })
        };
        shelf.finished.into_iter().map(finished).collect()
    }
}
