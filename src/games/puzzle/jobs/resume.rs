//! Finds the saved puzzles of a picture, even if its file has been moved or renamed.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::Path;

use crate::games::puzzle::options::{PuzzleOptions, Resume};
use crate::games::puzzle::saves::{PuzzleSave, PuzzleSummary};
use crate::library::Library;
use crate::picture::Source;
use crate::store::{self, Store};

/// Photos larger than this are not compared byte by byte to detect a move.
const MOST_COMPARED_BYTES: u64 = 32 << 20;
/// A save's summary can show zero progress even though pieces have been moved. `begun` loads at
/// most this many such saves in full to check.
const MOST_OPENED: usize = 8;
const LATEST: usize = 16;
const FURTHEST: usize = 4;

/// The saves of `picture` that `resume` asks for, newest first.
pub fn candidates(store: &Store, picture: &Source, resume: Resume) -> Vec<PuzzleSummary> {
    let saves = || store.puzzles().into_iter();
    match resume {
        Resume::No | Resume::Offer => Vec::new(),
        Resume::This(id) => saves().filter(|save| save.id == id).collect(),
        Resume::Fitting(options) | Resume::EveryFitting(options) => saves()
            .filter(|save| !save.finished && options.fits(save) && is_of(store, save, picture))
            .collect(),
    }
}

/// Trims `saves`, which must be newest first, for a kiosk's home screen: the `LATEST` newest, then
/// the `FURTHEST` older ones with the most pieces placed. A visitor finds the others by choosing
/// their pictures.
pub fn keep_latest_and_furthest(saves: &mut Vec<PuzzleSummary>) {
    if let Some(older) = saves.get_mut(LATEST..) {
        older.sort_by_key(|save| Reverse((save.progress * save.pieces as f64) as u64));
    }
    saves.truncate(LATEST + FURTHEST);
}

/// The picture's unfinished puzzles in which a piece has been moved, newest first.
pub fn begun(store: &Store, picture: &Source) -> Vec<PuzzleSummary> {
    let mut saves = candidates(store, picture, Resume::Fitting(PuzzleOptions::default()));
    let mut looks = 0..MOST_OPENED;
    saves.retain(|save| {
        let is_begun = |save: PuzzleSave| save.puzzle.is_begun();
        save.progress > 0.0
            || (looks.next().is_some() && store.open_puzzle(save.id).is_some_and(is_begun))
    });
    saves
}

/// Loads the saves in `others` that have some progress and the same picture size as `latest`.
pub fn open_alike(
    store: &Store,
    latest: &PuzzleSummary,
    others: impl Iterator<Item = PuzzleSummary>,
) -> Vec<PuzzleSave> {
    let alike = others.filter(|it| it.picture_size == latest.picture_size && it.progress > 0.0);
    alike.filter_map(|summary| store.open_puzzle(summary.id)).collect()
}

/// Whether `save` is a puzzle of `picture`.
fn is_of(store: &Store, save: &PuzzleSummary, picture: &Source) -> bool {
    let (Source::File(then), Source::File(copy), Source::File(now)) =
        (&save.picture, &save.copy, picture)
    else {
        return save.picture == *picture;
    };
    // Compare canonical paths, since one file can be reached by relative paths and through links.
    let real = |path: &Path| fs::canonicalize(path).or_else(|_| std::path::absolute(path)).ok();
    let has_content =
        || save.copy_name.as_ref().is_some_and(|name| store.has_content(picture, name));
    let was_moved = || !then.exists() && (has_content() || is_same_photo(copy, now));
    real(then) == real(now) || was_moved()
}

fn is_same_photo(a: &Path, b: &Path) -> bool {
    let [length, other] = [a, b].map(|file| fs::metadata(file).map_or(0, |found| found.len()));
    length == other
        && (1..=MOST_COMPARED_BYTES).contains(&length)
        && matches!((File::open(a), File::open(b)), (Ok(a), Ok(b)) if store::have_same_bytes(&a, &b))
}

/// Whether this picture has an unfinished saved puzzle that matches `options`, even if the
/// picture's file has gone.
pub fn can_resume(library: &Library, picture: &Source, options: PuzzleOptions) -> bool {
    let found = |store| !candidates(store, picture, Resume::Fitting(options)).is_empty();
    library.store().is_some_and(found)
}

/// The most recently played puzzle that matches `options`. `None` if that puzzle is finished,
/// or if its picture is suspected of crashing the program or may not be shown.
pub fn puzzle_under_way(library: &Library, options: PuzzleOptions) -> Option<PuzzleSummary> {
    let latest = library.store()?.puzzles().into_iter().find(|save| options.fits(save));
    latest.filter(|save| {
        !save.finished && !library.is_to_blame(&save.picture) && library.may_show(&save.picture)
    })
}
