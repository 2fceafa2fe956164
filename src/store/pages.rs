//! A saved puzzle's folder. Each numbered page holds what changed since the page before, and only
//! the last is ever rewritten, so a move costs a small write however large the puzzle is.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::os::unix::ffi::OsStringExt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::disk::{self, StoreResult};
use super::problem::Cause;
use super::puzzle_save::{PuzzleSave, SavedView};
use crate::picture::Source;
use crate::puzzle::{Patch, Puzzle, Recipe};

/// A page larger than this is full: it is never written again.
const FULL_PAGE: usize = 4000;
/// A new save puts its whole history on one page.
const MOST_PAGE_BYTES: u64 = 64 << 20;

/// What each page says of the puzzle as a whole. Its order of fields is the file format.
#[derive(Serialize, Deserialize)]
pub struct Head {
    pub saved: u64,
    picture: PictureName,
    pub picture_size: [u32; 2],
    pub recipe: Recipe,
    pub progress: f64,
    pub finished: bool,
    pub clock: u64,
    pub view: SavedView,
}

#[derive(Serialize, Deserialize)]
enum PictureName {
    BuiltIn(String),
    File(Vec<u8>),
}

impl Head {
    pub fn of(save: &PuzzleSave, saved: u64) -> Head {
        let puzzle = &save.puzzle;
        let progress = match puzzle.is_broken() {
            false => f64::from(puzzle.is_finished()),
            true if puzzle.is_jigsaw() => puzzle.share_joined(),
            true => puzzle.placed_count() as f64 / puzzle.recipe().grid.count() as f64,
        };
        let picture = match &save.picture {
            Source::BuiltIn(name) => PictureName::BuiltIn((*name).to_owned()),
            Source::File(path) => {
                let path = std::path::absolute(path).unwrap_or_else(|_| path.clone());
                PictureName::File(path.into_os_string().into_vec())
            }
        };
        Head {
            saved,
            picture,
            picture_size: puzzle.picture_size(),
            recipe: puzzle.recipe(),
            progress,
            finished: puzzle.is_finished(),
            clock: save.clock,
            view: save.view,
        }
    }

    /// `None` for a built-in picture that this release does not have.
    pub fn picture(&self) -> Option<Source> {
        match &self.picture {
            PictureName::BuiltIn(name) => {
                Source::built_in().into_iter().find(|source| source.name() == *name)
            }
            PictureName::File(path) => Some(Source::File(OsString::from_vec(path.clone()).into())),
        }
    }
}

/// Where the next write goes.
pub struct Bookmark {
    page: usize,
    /// The puzzle as the pages before that one leave it.
    base: Puzzle,
    /// Of the last page on disk.
    pub fingerprint: u64,
}

struct Page {
    path: PathBuf,
    head: Head,
    bytes: Vec<u8>,
    /// Where in `bytes` the patch starts.
    patch: usize,
}

fn page_path(folder: &Path, number: usize) -> PathBuf {
    folder.join(format!("{number}.page"))
}

fn last_number(folder: &Path) -> Option<usize> {
    let number = |name: &String| name.strip_suffix(".page")?.parse::<u32>().ok();
    disk::names_in(folder).iter().filter_map(number).max().map(|number| number as usize)
}

fn read_page(folder: &Path, number: usize) -> StoreResult<Page> {
    let path = page_path(folder, number);
    let parse = |bytes: Option<Vec<u8>>| {
        let bytes = bytes.ok_or(Cause::damaged("a page is missing"))?;
        let payload = disk::unseal("puzzle", &bytes)?;
        let (head, patch) = postcard::take_from_bytes::<Head>(payload).map_err(Cause::damaged)?;
        let ground = head.view.ground;
        let sides =
            [ground.max.x.checked_sub(ground.min.x), ground.max.y.checked_sub(ground.min.y)];
        let in_range = head.recipe.grid.is_playable() && (0.0..=1.0).contains(&head.progress);
        if !in_range || sides.contains(&None) {
            return Err(Cause::damaged("a number is out of range"));
        }
        head.picture().ok_or(Cause::Newer)?;
        Ok(Page { path: path.clone(), head, patch: bytes.len() - patch.len(), bytes })
    };
    parse(disk::read(&path, MOST_PAGE_BYTES)?).map_err(|cause| cause.at(&path))
}

/// The last page's head and fingerprint; `None` if there are no pages.
pub fn peek(folder: &Path) -> StoreResult<Option<(Head, u64)>> {
    let Some(last) = last_number(folder) else { return Ok(None) };
    let page = read_page(folder, last)?;
    Ok(Some((page.head, disk::fingerprint((last, &page.bytes)))))
}

pub fn read(folder: &Path) -> StoreResult<Option<(Head, Puzzle, Bookmark)>> {
    let Some(last) = last_number(folder) else { return Ok(None) };
    let end = read_page(folder, last)?;
    let turn = |puzzle: Puzzle, page: &Page| {
        let patch = postcard::from_bytes::<Patch>(&page.bytes[page.patch..]).ok();
        let patched = patch.filter(|_| page.head.recipe == end.head.recipe);
        let patched = patched.and_then(|patch| puzzle.patched(&patch));
        patched.ok_or_else(|| Cause::damaged("it breaks the rules").at(&page.path))
    };
    let mut base = Puzzle::new(end.head.recipe, end.head.picture_size);
    for number in 0..last {
        base = turn(base, &read_page(folder, number)?)?;
    }
    let puzzle = turn(base.clone(), &end)?;
    let mut bookmark = Bookmark { page: last, base, fingerprint: 0 };
    bookmark.pass(&end.bytes, &puzzle);
    Ok(Some((end.head, puzzle, bookmark)))
}

impl Bookmark {
    /// For a folder with no pages.
    pub fn start(puzzle: &Puzzle) -> Bookmark {
        let base = Puzzle::new(puzzle.recipe(), puzzle.picture_size());
        Bookmark { page: 0, base, fingerprint: 0 }
    }

    pub fn fits(&self, puzzle: &Puzzle) -> bool {
        (self.base.recipe(), self.base.picture_size()) == (puzzle.recipe(), puzzle.picture_size())
    }

    /// Writes one page, and says whether that filled it.
    pub fn write(&mut self, folder: &Path, head: &Head, puzzle: &Puzzle) -> StoreResult<bool> {
        let path = page_path(folder, self.page);
        let payload =
            puzzle.patch_from(&self.base).map(|patch| postcard::to_stdvec(&(head, patch)));
        let Some(Ok(payload)) = payload else {
            return Err(Cause::Unwritable(ErrorKind::InvalidData).at(&path));
        };
        let bytes = disk::seal("puzzle", &payload);
        if bytes.len() as u64 > MOST_PAGE_BYTES {
            return Err(Cause::Unwritable(ErrorKind::FileTooLarge).at(&path));
        }
        disk::replace(&path, &bytes[..])?;
        Ok(self.pass(&bytes, puzzle))
    }

    /// Notes what the present page holds, and moves on if that fills it.
    fn pass(&mut self, bytes: &[u8], puzzle: &Puzzle) -> bool {
        self.fingerprint = disk::fingerprint((self.page, bytes));
        let full = bytes.len() > FULL_PAGE;
        if full {
            (self.page, self.base) = (self.page + 1, puzzle.clone());
        }
        full
    }
}
