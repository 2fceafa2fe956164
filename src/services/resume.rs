//! Finds the saved puzzles of a picture, whatever it is called now.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::Path;

use crate::picture::Source;
use crate::screens::{PuzzleOptions, Resume};
use crate::store::{self, PuzzleSave, PuzzleSummary, Store};

/// A larger photo is known by its path alone.
const MOST_COMPARED_BYTES: u64 = 32 << 20;
/// Of the puzzles with no piece in, this many are opened to see whether any piece has been moved.
const MOST_LOOKED_INTO: usize = 8;
const LATEST: usize = 16;
const FURTHEST: usize = 4;

/// Newest first.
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

/// Takes the saves newest first, and leaves as many as a kiosk's home screen shows. The others are
/// found by choosing their pictures.
pub fn keep_latest_and_furthest(saves: &mut Vec<PuzzleSummary>) {
    if let Some(older) = saves.get_mut(LATEST..) {
        older.sort_by_key(|save| Reverse((save.progress * save.pieces as f64) as u64));
    }
    saves.truncate(LATEST + FURTHEST);
}

/// The picture's unfinished puzzles in which somebody has done anything, newest first.
pub fn begun(store: &Store, picture: &Source) -> Vec<PuzzleSummary> {
    let mut saves = candidates(store, picture, Resume::Fitting(PuzzleOptions::default()));
    let mut looks = 0..MOST_LOOKED_INTO;
    saves.retain(|save| {
        let is_begun = |save: PuzzleSave| save.puzzle.is_begun();
        save.progress > 0.0
            || (looks.next().is_some() && store.open_puzzle(save.id).is_some_and(is_begun))
    });
    saves
}

/// Opens those of the `others` that have a piece in, and fit the picture that `latest` shows.
pub fn open_alike(
    store: &Store,
    latest: &PuzzleSummary,
    others: impl Iterator<Item = PuzzleSummary>,
) -> Vec<PuzzleSave> {
    let alike = others.filter(|it| it.picture_size == latest.picture_size && it.progress > 0.0);
    alike.filter_map(|summary| store.open_puzzle(summary.id)).collect()
}

fn is_of(store: &Store, save: &PuzzleSummary, picture: &Source) -> bool {
    let (Source::File(then), Source::File(copy), Source::File(now)) =
        (&save.picture, &save.copy, picture)
    else {
        return save.picture == *picture;
    };
    // One photo has many names: relative ones, and those through links.
    let real = |path: &Path| fs::canonicalize(path).or_else(|_| std::path::absolute(path)).ok();
    let was_moved =
        || !then.exists() && (store.has_content_of(save, picture) || is_same_photo(copy, now));
    real(then) == real(now) || was_moved()
}

fn is_same_photo(a: &Path, b: &Path) -> bool {
    let [length, other] = [a, b].map(|file| fs::metadata(file).map_or(0, |found| found.len()));
    length == other
        && (1..=MOST_COMPARED_BYTES).contains(&length)
        && matches!((File::open(a), File::open(b)), (Ok(a), Ok(b)) if store::have_same_bytes(&a, &b))
}
