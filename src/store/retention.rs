//! Decides which saved games go when there are too many. `docs/files.md` tells users the same.

use std::cmp::Reverse;

use super::ids::SaveId;
use super::puzzle_save::PageHead;

const MOST_FINISHED_PUZZLES: usize = 20;
const KIOSK_PUZZLES: Limits = Limits { old: 200, all: 1000 };
pub const KIOSK_SPIDER_GAMES: Limits = Limits { old: 20, all: 200 };
/// The latest games are never dropped, however little of them is done.
const LATEST: usize = 16;
const HOUR: u64 = 60 * 60 * 1000;
/// A game is old after a day. The extra hour is what one leap of the clock can add to its age.
const OLD_AGE: u64 = 25 * HOUR;

/// How many unfinished games of one kind a kiosk keeps.
pub struct Limits {
    old: usize,
    /// Past this many it drops even newer ones, since the disk has to have some bound.
    all: usize,
}

pub struct Unfinished {
    pub id: SaveId,
    /// Milliseconds since 1970.
    pub saved: u64,
    /// The pieces that are in, or the moves that have been made.
    pub work: usize,
}

/// Takes the puzzles newest first. Only a kiosk limits its unfinished ones.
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

impl Limits {
    /// Takes the games newest first. Those with the least work in them go first.
    pub fn surplus(&self, games: Vec<Unfinished>) -> Vec<SaveId> {
        let are_old = Vec::from_iter(ages(&games).map(|age| age > OLD_AGE));
        let mut candidates = Vec::from_iter(games.iter().zip(are_old).skip(LATEST));
        candidates.sort_by_key(|&(game, is_old)| (game.work, Reverse(is_old), game.saved));
        let old = candidates.iter().filter(|&&(_, is_old)| is_old).count();
        let (mut old_to_go, mut any_to_go) =
            (old.saturating_sub(self.old), games.len().saturating_sub(self.all));
        let mut surplus = Vec::new();
        for (game, is_old) in candidates {
            if any_to_go > 0 || (old_to_go > 0 && is_old) {
                surplus.push(game.id);
                any_to_go = any_to_go.saturating_sub(1);
                old_to_go = old_to_go.saturating_sub(is_old.into());
            }
        }
        surplus
    }
}

/// Each game's age when the newest was saved. A gap between two saves counts as an hour at most,
/// because the clock of a machine with no battery leaps forward by months when it is first set.
fn ages(games: &[Unfinished]) -> impl Iterator<Item = u64> {
    let (mut age, mut later) = (0, games.first().map_or(0, |game| game.saved));
    games.iter().map(move |game| {
        age += std::mem::replace(&mut later, game.saved).saturating_sub(game.saved).min(HOUR);
        age
    })
}
