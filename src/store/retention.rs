//! Decides which saved games to delete when there are too many. `docs/files.md` describes these
//! rules for users.

use std::cmp::Reverse;

use super::ids::SaveId;

/// This many of the newest games are never deleted, however little progress they have.
const LATEST: usize = 16;
const HOUR: u64 = 60 * 60 * 1000;
/// A game counts as old after a day. The extra hour allows for one jump of the clock, which adds at
/// most an hour to a game's age (see `ages`).
const OLD_AGE: u64 = 25 * HOUR;

/// How many unfinished games of one kind a kiosk keeps.
pub struct Limits {
    /// The most games to keep that are older than `OLD_AGE`.
    pub old: usize,
    /// The most games to keep in total. Beyond this even recent games are deleted, to bound disk
    /// use.
    pub all: usize,
}

pub struct Unfinished {
    pub id: SaveId,
    /// Milliseconds since 1970.
    pub saved: u64,
    /// The number of pieces placed, or of moves made.
    pub work: usize,
}

impl Limits {
    /// The games to delete, choosing those with the least work first. `games` must be sorted newest
    /// first.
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

/// Each game's age in milliseconds, counted back from the newest save. A gap between two saves
/// counts as an hour at most, because the clock of a machine with no clock battery leaps forward by
/// months when it is first set.
fn ages(games: &[Unfinished]) -> impl Iterator<Item = u64> {
    let (mut age, mut later) = (0, games.first().map_or(0, |game| game.saved));
    games.iter().map(move |game| {
        age += std::mem::replace(&mut later, game.saved).saturating_sub(game.saved).min(HOUR);
        age
    })
}
