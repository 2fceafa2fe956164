//! Decides which saved puzzles go when there are too many. `docs/files.md` tells users the same.

use std::cmp::Reverse;

use super::ids::SaveId;
use super::puzzle_save::PageHead;

const MOST_FINISHED: usize = 20;
/// Only a kiosk limits its unfinished puzzles. It keeps this many that are over a day old.
const KIOSK_OLD: usize = 200;
/// Past this many in all it drops even newer ones, since the disk has to have some bound.
const KIOSK_MOST: usize = 1000;
/// The latest are never dropped, however little of them is done.
const KIOSK_LATEST: usize = 16;
const DAY: u64 = 24 * 60 * 60 * 1000;

/// Takes the puzzles newest first. Of the unfinished ones, those with the fewest pieces in go first.
pub fn surplus(puzzles: &[(SaveId, PageHead)], is_kiosk: bool) -> Vec<SaveId> {
    let (finished, unfinished): (Vec<_>, Vec<_>) = puzzles.iter().partition(|(_, it)| it.finished);
    let mut surplus: Vec<SaveId> = finished.iter().skip(MOST_FINISHED).map(|it| it.0).collect();
    if !is_kiosk || unfinished.len() <= KIOSK_OLD {
        return surplus;
    }
    let is_old = |head: &PageHead| head.saved.saturating_add(DAY) < puzzles[0].1.saved;
    let work = |head: &PageHead| (head.progress * head.pieces as f64).round() as u64;
    let mut candidates = unfinished[KIOSK_LATEST..].to_vec();
    candidates.sort_by_key(|(_, head)| (work(head), Reverse(is_old(head)), head.saved));
    let old = candidates.iter().filter(|(_, head)| is_old(head)).count();
    let (mut old_to_go, mut any_to_go) =
        (old.saturating_sub(KIOSK_OLD), unfinished.len().saturating_sub(KIOSK_MOST));
    for (id, head) in candidates {
        if any_to_go > 0 || (old_to_go > 0 && is_old(head)) {
            surplus.push(*id);
            any_to_go = any_to_go.saturating_sub(1);
            old_to_go = old_to_go.saturating_sub(is_old(head).into());
        }
    }
    surplus
}
