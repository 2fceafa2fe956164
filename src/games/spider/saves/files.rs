//! Tells the store how to keep Spider's games and statistics.

use std::collections::HashSet;

use super::formats;
use super::save::SpiderSave;
use super::statistics::{Event, Statistics};
use crate::store::{AllGameFiles, Cause, Change, Journal, Ledger, Save, SaveId, Stamped};

/// How many of the most recently played games are kept. An older game is kept only if it is the
/// latest unfinished one of its kind. A kind is a combination of the number of suits, whether the
/// game is short, and whether it has been begun.
pub const KEPT_GAMES: usize = 8;

impl Save for SpiderSave {
    const FOLDER: &str = "spider";

    fn id(&self) -> SaveId {
        self.id
    }

    fn with_id(self, id: SaveId) -> SpiderSave {
        SpiderSave { id, ..self }
    }

    fn encode(&self, saved: u64) -> String {
        formats::write_game(self, saved)
    }

    fn decode(bytes: &[u8]) -> Result<Stamped<SpiderSave>, Cause> {
        formats::read_game(bytes)
    }

    fn is_under_way(&self) -> bool {
        (self.started || self.game.can_undo()) && !self.game.table().is_won()
    }

    fn moves_made(&self) -> usize {
        self.game.moves().len()
    }

    /// Returns a filter that picks the saves to keep. Games with no moves are counted separately,
    /// so that one of them never displaces a game that somebody has begun.
    fn worth_keeping() -> impl FnMut(&Self) -> bool {
        let (mut count, mut kinds) = (0, HashSet::new());
        move |SpiderSave { game, started, .. }| {
            let (is_begun, is_short) = (*started || game.can_undo(), game.is_short());
            let is_counted = is_begun && !is_short;
            count += usize::from(is_counted);
            let kind = (is_begun, is_short, game.name().map(|deal| deal.suits));
            (!game.table().is_won() && kinds.insert(kind)) || (is_counted && count <= KEPT_GAMES)
        }
    }
}

impl Ledger for Statistics {
    type Event = Event;

    const FILE: &str = "statistics.json";

    fn add(&mut self, &event: &Event) {
        self.record(event);
    }

    fn encode(&self) -> String {
        formats::write_statistics(self)
    }

    fn decode(bytes: &[u8]) -> Result<Statistics, Cause> {
        formats::read_statistics(bytes)
    }
}

impl Change for Event {
    fn queue(self: Box<Self>, files: &mut AllGameFiles) {
        files.get::<Journal<Statistics>>().record(*self);
    }
}
