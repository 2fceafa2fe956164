//! Encodes puzzles and the shelf as files, and decodes files of every released version.
//!
//! Users already have these files, so the serialised types in the submodules must never change.
//! That includes names in JSON, and the order of fields and variants in postcard. Only the
//! conversions to and from those types may change. `docs/formats.md` says how to add a version.

mod shelf_v1;
pub mod v1;
pub mod v2;
mod v3;

use super::save::PageHead;
use super::shelf::Finished;
use crate::games::puzzle::rules::Patch;
use crate::store::Cause;
use crate::store::formats::{Seal, from_json, from_postcard, json_version};

pub const PUZZLE: Seal = Seal { name: "puzzle", latest: 3 };
/// A puzzle that needs nothing from version 3 is written as version 2, which more releases can open.
pub const PUZZLE_2: Seal = Seal { latest: 2, ..PUZZLE };

/// Encodes one page of a saved puzzle. Returns `None` if serialisation fails.
pub fn write_page(head: &PageHead, patch: &Patch) -> Option<Vec<u8>> {
    let patch = v2::Patch::from(patch);
    Some(match head.recipe.exact {
        None => PUZZLE_2.seal(&postcard::to_stdvec(&(v2::Head::from(head), patch)).ok()?),
        Some(_) => PUZZLE.seal(&postcard::to_stdvec(&(v3::Head::from(head), patch)).ok()?),
    })
}

/// Decodes only a page's head (its summary of the puzzle), which is all that a list of puzzles
/// needs.
pub fn read_page_head(bytes: &[u8]) -> Result<PageHead, Cause> {
    let page = PUZZLE.unseal(bytes)?;
    match page.version {
        1 => from_postcard::<v1::Head>(page.payload)?.try_into(),
        2 => from_postcard::<v2::Head>(page.payload)?.try_into(),
        3 => from_postcard::<v3::Head>(page.payload)?.try_into(),
        _ => Err(Cause::Newer),
    }
}

pub fn read_page_patch(bytes: &[u8]) -> Result<Patch, Cause> {
    let page = PUZZLE.unseal(bytes)?;
    match page.version {
        1 => Ok(from_postcard::<(v1::Head, v1::Patch)>(page.payload)?.1.into()),
        2 => Ok(from_postcard::<(v2::Head, v2::Patch)>(page.payload)?.1.into()),
        3 => Ok(from_postcard::<(v3::Head, v2::Patch)>(page.payload)?.1.into()),
        _ => Err(Cause::Newer),
    }
}

pub fn write_shelf(shelf: &[Finished]) -> String {
    format!("{}\n", serde_json::json!(shelf_v1::Shelf::from(shelf)))
}

pub fn read_shelf(bytes: &[u8]) -> Result<Vec<Finished>, Cause> {
    match json_version(bytes)? {
        ..=1 => from_json::<shelf_v1::Shelf>(bytes)?.try_into(),
        _ => Err(Cause::Newer),
    }
}
