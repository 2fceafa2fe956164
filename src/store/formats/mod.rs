//! Encodes the store's own data as files, and decodes files of every released version. Each game
//! has a similar module for its saves, which uses the helper functions at the end of this file.
//!
//! Each released version is a module of types that must never change. To change a format, add a
//! module, make the `write_` function here use its types, and add a match arm to the `read_`
//! function. The arms for earlier versions stay, and act as their migrations.

mod seal;
mod v1;
mod v2;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::album_record::AlbumRecord;
use super::logbook::Logbook;
use super::note::Note;
use super::person::{Person, PersonId};
use super::problem::Cause;
use super::window_size::WindowSize;
pub use seal::{DECODED, Seal, THUMBNAIL};

pub fn write_window(size: WindowSize) -> String {
    format!("{}\n", serde_json::json!(v1::window::Window::from(size)))
}

pub fn read_window(bytes: &[u8]) -> Result<WindowSize, Cause> {
    match json_version(bytes)? {
        ..=1 => Ok(from_json::<v1::window::Window>(bytes)?.into()),
        _ => Err(Cause::Newer),
    }
}

pub fn write_albums(records: Vec<AlbumRecord>) -> String {
    format!("{}\n", serde_json::json!(v1::albums::Albums::from(records)))
}

pub fn read_albums(bytes: &[u8]) -> Result<Vec<AlbumRecord>, Cause> {
    match json_version(bytes)? {
        ..=1 => Ok(from_json::<v1::albums::Albums>(bytes)?.into()),
        _ => Err(Cause::Newer),
    }
}

pub fn write_person(person: &Person) -> String {
    format!("{}\n", serde_json::json!(v1::person::File::new(person.clone())))
}

pub fn read_person(bytes: &[u8], id: PersonId) -> Result<Person, Cause> {
    match json_version(bytes)? {
        ..=1 => Ok(from_json::<v1::person::File>(bytes)?.into_person(id)),
        _ => Err(Cause::Newer),
    }
}

pub fn write_logbook(book: &Logbook) -> String {
    format!("{}\n", serde_json::json!(v1::logbook::Logbook::from(book.clone())))
}

pub fn read_logbook(bytes: &[u8]) -> Result<Logbook, Cause> {
    match json_version(bytes)? {
        ..=1 => Ok(from_json::<v1::logbook::Logbook>(bytes)?.into()),
        _ => Err(Cause::Newer),
    }
}

/// Encodes a note as one line. The newline comes before the JSON, so that a line which a power cut
/// left incomplete cannot run into the next one.
pub fn write_note(key: &str, note: &Note) -> String {
    format!("\n{}", serde_json::json!(v2::note::Line::new(key.to_owned(), note.clone())))
}

pub fn read_note(line: &[u8]) -> Result<(String, Note), Cause> {
    match json_version(line)? {
        ..=1 => Ok(from_json::<v1::note::Line>(line)?.into_parts()),
        2 => Ok(from_json::<v2::note::Line>(line)?.into_parts()),
        _ => Err(Cause::Newer),
    }
}

/// Whether a line is blank, or is the start of a note whose end was never written.
pub fn is_cut_short(line: &[u8]) -> bool {
    // After a power cut, some file systems fill the part that was not written with zeros.
    let written = line.iter().rposition(|&byte| byte != 0).map_or(line, |last| &line[..=last]);
    serde_json::from_slice::<IgnoredAny>(written).is_err_and(|error| error.is_eof())
}

pub fn json_version(bytes: &[u8]) -> Result<u64, Cause> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    Ok(from_json::<Versioned>(bytes)?.version)
}

pub fn from_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Cause> {
    serde_json::from_slice(bytes).map_err(Cause::damaged)
}

pub fn from_postcard<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Cause> {
    postcard::from_bytes(bytes).map_err(Cause::damaged)
}
