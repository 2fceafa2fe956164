//! Finds the saved puzzles of a picture, whatever it is called now.

use std::fs::{self, File};
use std::path::Path;

use crate::picture::Source;
use crate::screens::Resume;
use crate::store::{self, PuzzleSummary, Store};

/// A larger photo is known by its path alone.
const MOST_COMPARED_BYTES: u64 = 32 << 20;

/// Newest first.
pub fn candidates(store: &Store, picture: &Source, resume: Resume) -> Vec<PuzzleSummary> {
    let saves = || store.puzzles().into_iter();
    match resume {
        Resume::No => Vec::new(),
        Resume::This(id) => saves().filter(|save| save.id == id).collect(),
        Resume::Fitting(options) => saves()
            .filter(|save| !save.finished && options.fits(save) && is_of(save, picture))
            .collect(),
    }
}

fn is_of(save: &PuzzleSummary, picture: &Source) -> bool {
    let (Source::File(then), Source::File(copy), Source::File(now)) =
        (&save.picture, &save.copy, picture)
    else {
        return save.picture == *picture;
    };
    // One photo has many names: relative ones, and those through links.
    let real = |path: &Path| fs::canonicalize(path).or_else(|_| std::path::absolute(path)).ok();
    let was_moved = || !then.exists() && is_same_photo(copy, now);
    real(then) == real(now) || was_moved()
}

fn is_same_photo(a: &Path, b: &Path) -> bool {
    let [length, other] = [a, b].map(|file| fs::metadata(file).map_or(0, |found| found.len()));
    length == other
        && (1..=MOST_COMPARED_BYTES).contains(&length)
        && matches!((File::open(a), File::open(b)), (Ok(a), Ok(b)) if store::have_same_bytes(&a, &b))
}
