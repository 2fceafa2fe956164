//! Turns what the program holds into files, and files of any released version back.
//!
//! Each released version is a module of frozen types. To change a format, add a module, write
//! its types here, and give the reader an arm for them. The arms for earlier versions stay, and are
//! their migrations.

mod seal;
mod v1;
pub(super) mod v2;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::logbook::Logbook;
use super::note::Note;
use super::problem::Cause;
use super::puzzle_save::PageHead;
use super::shelf::Finished;
use super::spider_save::{SpiderFile, SpiderSave};
use super::statistics::Statistics;
use super::window_size::WindowSize;
use crate::puzzle::Patch;
pub use seal::{PUZZLE, THUMBNAIL};

/// `None` if it cannot be encoded.
pub fn write_page(head: &PageHead, patch: &Patch) -> Option<Vec<u8>> {
    let page = (v2::puzzle::Head::from(head), v2::puzzle::Patch::from(patch));
    Some(PUZZLE.seal(&postcard::to_stdvec(&page).ok()?))
}

/// Leaves the patch unread, since a list of puzzles does not need it.
pub fn read_page_head(bytes: &[u8]) -> Result<PageHead, Cause> {
    let page = PUZZLE.unseal(bytes)?;
    match page.version {
        1 => from_postcard::<v1::puzzle::Head>(page.payload)?.try_into(),
        2 => from_postcard::<v2::puzzle::Head>(page.payload)?.try_into(),
        _ => Err(Cause::Newer),
    }
}

pub fn read_page_patch(bytes: &[u8]) -> Result<Patch, Cause> {
    let page = PUZZLE.unseal(bytes)?;
    match page.version {
        1 => Ok(from_postcard::<(v1::puzzle::Head, v1::puzzle::Patch)>(page.payload)?.1.into()),
        2 => Ok(from_postcard::<(v2::puzzle::Head, v2::puzzle::Patch)>(page.payload)?.1.into()),
        _ => Err(Cause::Newer),
    }
}

pub fn write_spider(save: &SpiderSave, saved: u64) -> String {
    format!("{}\n", v2::spider::to_json(save, saved))
}

pub fn read_spider(bytes: &[u8]) -> Result<SpiderFile, Cause> {
    match json_version(bytes)? {
        ..=1 => from_json::<v1::spider::Game>(bytes)?.try_into(),
        2 => from_json::<v2::spider::Game>(bytes)?.try_into(),
        _ => Err(Cause::Newer),
    }
}

pub fn write_statistics(statistics: &Statistics) -> String {
    format!("{:#}\n", serde_json::json!(v2::statistics::Statistics::from(statistics)))
}

pub fn read_statistics(bytes: &[u8]) -> Result<Statistics, Cause> {
    match json_version(bytes)? {
        ..=1 => Ok(from_json::<v1::statistics::Statistics>(bytes)?.into()),
        2 => Ok(from_json::<v2::statistics::Statistics>(bytes)?.into()),
        _ => Err(Cause::Newer),
    }
}

pub fn write_shelf(shelf: &[Finished]) -> String {
    format!("{}\n", serde_json::json!(v1::shelf::Shelf::from(shelf)))
}

pub fn read_shelf(bytes: &[u8]) -> Result<Vec<Finished>, Cause> {
    match json_version(bytes)? {
        ..=1 => from_json::<v1::shelf::Shelf>(bytes)?.try_into(),
        _ => Err(Cause::Newer),
    }
}

pub fn write_window(size: WindowSize) -> String {
    format!("{}\n", serde_json::json!(v1::window::Window::from(size)))
}

pub fn read_window(bytes: &[u8]) -> Result<WindowSize, Cause> {
    match json_version(bytes)? {
        ..=1 => Ok(from_json::<v1::window::Window>(bytes)?.into()),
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

/// The line's end comes first, so that a line which a power cut has torn spoils no other.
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

fn json_version(bytes: &[u8]) -> Result<u64, Cause> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    Ok(from_json::<Versioned>(bytes)?.version)
}

fn from_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Cause> {
    serde_json::from_slice(bytes).map_err(Cause::damaged)
}

fn from_postcard<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Cause> {
    postcard::from_bytes(bytes).map_err(Cause::damaged)
}
