//! What is kept of a game of Spider.

use super::ids::SaveId;
use super::statistics::Help;
use crate::spider::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpiderSave {
    pub id: SaveId,
    pub game: Game,
    /// Milliseconds of play.
    pub clock: u64,
    /// The statistics count it as played.
    pub started: bool,
    /// The statistics have its result.
    pub ended: bool,
    /// "Show me" has played some of it.
    pub shown: bool,
    pub help: Help,
}

impl SpiderSave {
    pub fn new(game: Game) -> SpiderSave {
        let (id, help) = (SaveId::new(), Help::default());
        SpiderSave { id, game, clock: 0, started: false, ended: false, shown: false, help }
    }

    /// Whether somebody has begun it, and it is not won.
    pub fn is_under_way(&self) -> bool {
        (self.started || self.game.can_undo()) && !self.game.table().is_won()
    }
}

/// What a file holds. The save's id is the file's name, which the reader fills in.
pub struct SpiderFile {
    /// Milliseconds since 1970.
    pub saved: u64,
    pub save: SpiderSave,
}
