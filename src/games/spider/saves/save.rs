//! What is kept of a game of Spider.

use super::statistics::Help;
use crate::games::spider::rules::Game;
use crate::store::SaveId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpiderSave {
    pub id: SaveId,
    pub game: Game,
    /// Milliseconds of play.
    pub clock: u64,
    /// Whether the statistics have already counted this game as played.
    pub started: bool,
    /// Whether the statistics have already recorded this game's result.
    pub ended: bool,
    /// Whether "Show me" has played part of the game for the player.
    pub shown: bool,
    pub help: Help,
}

impl SpiderSave {
    pub fn new(game: Game) -> SpiderSave {
        let (id, help) = (SaveId::new(), Help::default());
        SpiderSave { id, game, clock: 0, started: false, ended: false, shown: false, help }
    }
}
