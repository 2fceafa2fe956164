//! Decides which puzzles to delete when there are too many. `docs/files.md` documents these limits.

use super::save::PageHead;
use crate::store::SaveId;
use crate::store::retention::{Limits, Unfinished};

const MOST_FINISHED_PUZZLES: usize = 20;
const KIOSK_PUZZLES: Limits = Limits { old: 200, all: 1000 };

/// The puzzles to delete. `puzzles` must be sorted newest first. Unfinished puzzles are only ever
/// deleted in a kiosk.
pub fn surplus(puzzles: &[(SaveId, PageHead)], is_kiosk: bool) -> Vec<SaveId> {
    let (finished, unfinished): (Vec<_>, Vec<_>) = puzzles.iter().partition(|(_, it)| it.finished);
    let mut surplus = Vec::from_iter(finished.iter().skip(MOST_FINISHED_PUZZLES).map(|it| it.0));
    if is_kiosk {
        let unfinished = unfinished.into_iter().map(|(id, head)| Unfinished {
            id: *id,
            saved: head.saved,
            work: (head.progress * head.pieces as f64).round() as usize,
        });
        surplus.extend(KIOSK_PUZZLES.surplus(unfinished.collect()));
    }
    surplus
}
