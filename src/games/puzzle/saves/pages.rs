//! Reads and writes a saved puzzle's folder, which holds numbered files called pages.
//!
//! Each page holds a head that describes the whole puzzle, and a patch with the changes since the
//! previous page. Only the last page is ever rewritten, so a move costs one small write however
//! large the puzzle is.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::formats;
use super::save::PageHead;
use crate::games::puzzle::rules::{Patch, Puzzle};
use crate::store::disk::{self, StoreResult};
use crate::store::{Cause, StoreProblem};

/// A page of more than this many bytes is full, and is never written again.
const FULL_PAGE: usize = 4000;
/// The largest page file allowed. It is large because a new save puts the puzzle's whole history on
/// one page.
const MOST_PAGE_BYTES: u64 = 64 << 20;
/// Old pages still hold moves that have been undone or dropped from the history. A folder is
/// rewritten once it exceeds twice the estimated size of its pieces and history, plus this much.
const SPARE_BYTES: usize = 1 << 20;
const BYTES_PER_CHANGE: usize = 32;

/// The position in a puzzle's folder at which the next write goes.
pub struct Bookmark {
    /// The number of the page to write next.
    page: usize,
    /// The state of the puzzle after all the pages before `page`.
    base: Puzzle,
    /// The fingerprint of the last page on disk, used to notice another instance's writes.
    pub fingerprint: u64,
    /// The total size of the pages before `page`.
    bytes: usize,
}

/// The result of reading a puzzle's folder.
pub struct Reading {
    pub head: PageHead,
    pub puzzle: Puzzle,
    pub bookmark: Bookmark,
    /// The problem with the first damaged or missing page. If there is one, no more pages should be
    /// added to this folder.
    pub damage: Option<StoreProblem>,
}

struct PageFile {
    number: usize,
    path: PathBuf,
    head: PageHead,
    bytes: Vec<u8>,
}

fn page_path(folder: &Path, number: usize) -> PathBuf {
    folder.join(format!("{number}.page"))
}

/// The numbers of the pages in a folder, in ascending order.
fn page_numbers(folder: &Path) -> Vec<usize> {
    let number = |name: &String| name.strip_suffix(".page")?.parse::<u32>().ok();
    let mut numbers: Vec<usize> =
        disk::names_in(folder).iter().filter_map(number).map(|number| number as usize).collect();
    numbers.sort();
    numbers
}

fn read_page(folder: &Path, number: usize) -> StoreResult<PageFile> {
    let path = page_path(folder, number);
    let parse = |bytes: Option<Vec<u8>>| -> Result<PageFile, Cause> {
        let bytes = bytes.ok_or(Cause::damaged("a page is missing"))?;
        let head = formats::read_page_head(&bytes)?;
        Ok(PageFile { number, path: path.clone(), head, bytes })
    };
    parse(disk::read(&path, MOST_PAGE_BYTES)?).map_err(|cause| cause.at(&path))
}

/// Returns `None` if there are no pages. Fails if every page is damaged, or if the search meets one
/// that cannot be opened or is from a newer release.
fn last_good_page(folder: &Path, numbers: &[usize]) -> StoreResult<Option<PageFile>> {
    let mut outcome = Ok(None);
    for &number in numbers.iter().rev() {
        outcome = read_page(folder, number).map(Some);
        if !outcome.as_ref().is_err_and(StoreProblem::is_damage) {
            break;
        }
    }
    outcome
}

/// Reads the head and the fingerprint of the last undamaged page, without loading the puzzle.
pub fn peek(folder: &Path) -> StoreResult<Option<(PageHead, u64)>> {
    let page = last_good_page(folder, &page_numbers(folder))?;
    Ok(page.map(|page| (page.head, disk::fingerprint((page.number, &page.bytes)))))
}

/// Reads a puzzle. Pages before the first bad one are replayed exactly, and then whatever can be
/// salvaged from later pages is applied. Returns `None` if there are no pages.
pub fn read(folder: &Path) -> StoreResult<Option<Reading>> {
    let numbers = page_numbers(folder);
    let Some(end) = last_good_page(folder, &numbers)? else { return Ok(None) };
    let (mut sound, mut damage) = (numbers[numbers.len() - 1] + 1, None);
    let (mut puzzle, mut bookmark) = loop {
        match replay(folder, &end.head, sound) {
            Ok(found) => break found,
            Err((number, problem)) if problem.is_damage() => {
                (sound, damage) = (number, Some(problem))
            }
            Err((_, problem)) => return Err(problem),
        }
    };
    for &number in numbers.iter().filter(|&&number| number > sound) {
        match read_page(folder, number).and_then(|page| page.patch(&end.head)) {
            Ok(patch) => puzzle.salvage(&patch),
            Err(problem) if problem.is_damage() => {}
            Err(problem) => return Err(problem),
        }
    }
    if let Some(problem) = damage.take_if(|_| !puzzle.is_broken() && !puzzle.is_finished()) {
        return Err(problem);
    }
    bookmark.fingerprint = disk::fingerprint((end.number, &end.bytes));
    Ok(Some(Reading { head: end.head, puzzle, bookmark, damage }))
}

/// Rebuilds the puzzle from its first `count` pages. An error has the number of the page that
/// failed.
fn replay(
    folder: &Path,
    head: &PageHead,
    count: usize,
) -> Result<(Puzzle, Bookmark), (usize, StoreProblem)> {
    let mut puzzle = Puzzle::of_part(head.recipe, head.picture_size, head.part.clone());
    let mut bookmark = Bookmark::start(&puzzle);
    for number in 0..count {
        let (failed, is_last) = (|problem| (number, problem), number + 1 == count);
        let page = read_page(folder, number).map_err(failed)?;
        if is_last {
            (bookmark.page, bookmark.base) = (number, puzzle.clone());
        }
        let next = puzzle.patched(&page.patch(head).map_err(failed)?);
        puzzle = next.ok_or_else(|| failed(page.breaks_rules()))?;
        if is_last {
            bookmark.advance(&page.bytes, &puzzle);
        } else {
            bookmark.bytes += page.bytes.len();
        }
    }
    Ok((puzzle, bookmark))
}

impl PageFile {
    /// Decodes this page's patch. Fails if the page belongs to a different puzzle from `latest`,
    /// the head of the last good page.
    fn patch(&self, latest: &PageHead) -> StoreResult<Patch> {
        let patch = formats::read_page_patch(&self.bytes).ok();
        let is_same = self.head.recipe == latest.recipe && self.head.part == latest.part;
        patch.filter(|_| is_same).ok_or_else(|| self.breaks_rules())
    }

    fn breaks_rules(&self) -> StoreProblem {
        Cause::damaged("it breaks the rules").at(&self.path)
    }
}

impl Bookmark {
    /// The bookmark for a folder that has no pages yet.
    pub fn start(puzzle: &Puzzle) -> Bookmark {
        let base = Puzzle::of_part(puzzle.recipe(), puzzle.picture_size(), puzzle.part().clone());
        Bookmark { page: 0, base, fingerprint: 0, bytes: 0 }
    }

    /// Whether this folder's pages have the same cut and the same part of the picture as `puzzle`.
    pub fn fits(&self, puzzle: &Puzzle) -> bool {
        (self.base.recipe(), self.base.picture_size()) == (puzzle.recipe(), puzzle.picture_size())
            && self.base.part() == puzzle.part()
    }

    /// Whether the folder has grown enough to be worth rewriting. See `SPARE_BYTES`.
    pub fn is_bloated(&self, puzzle: &Puzzle) -> bool {
        let changes = puzzle.history_size() + puzzle.cut().count();
        self.bytes > SPARE_BYTES + 2 * BYTES_PER_CHANGE * changes
    }

    /// Writes the current page, and returns true if it is now full.
    pub fn write(&mut self, folder: &Path, head: &PageHead, puzzle: &Puzzle) -> StoreResult<bool> {
        let path = page_path(folder, self.page);
        let bytes =
            puzzle.patch_from(&self.base).and_then(|patch| formats::write_page(head, &patch));
        let bytes = bytes.ok_or_else(|| Cause::Unwritable(ErrorKind::InvalidData).at(&path))?;
        if bytes.len() as u64 > MOST_PAGE_BYTES {
            return Err(Cause::Unwritable(ErrorKind::FileTooLarge).at(&path));
        }
        disk::replace(&path, &bytes[..])?;
        Ok(self.advance(&bytes, puzzle))
    }

    /// Records the bytes of the current page. If they fill it, moves to the next page and returns
    /// true.
    fn advance(&mut self, bytes: &[u8], puzzle: &Puzzle) -> bool {
        self.fingerprint = disk::fingerprint((self.page, bytes));
        let full = bytes.len() > FULL_PAGE;
        if full {
            (self.page, self.base) = (self.page + 1, puzzle.clone());
            self.bytes += bytes.len();
        }
        full
    }
}
