//! What is kept of a game of cards.

use super::statistics::Help;
use crate::games::cards::rules::{Game, Position};
use crate::store::SaveId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardSave<T: Position> {
    pub id: SaveId,
    pub game: Game<T>,
    /// Whether the game was begun in gentle play. Spider does not store this, since its gentle game
    /// can be told from its cards, so ask `Stored::is_gentle`.
    pub gentle: bool,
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

impl<T: Position> CardSave<T> {
    pub fn new(game: Game<T>) -> Self {
        let (id, help) = (SaveId::new(), Help::default());
        CardSave {
            id,
            game,
            gentle: false,
            clock: 0,
            started: false,
            ended: false,
            shown: false,
            help,
        }
    }
}
