//! The list of all the games.

use super::definition::GameDefinition;
use super::{pairs, patience, puzzle, spider};
use crate::ui::GameId;

/// Every game, in the order in which they are offered to the player.
pub static GAMES: &[&GameDefinition] = &[
    &puzzle::DEFINITION, // It must stay first: see `PUZZLE`.
    &patience::DEFINITION,
    &spider::DEFINITION,
    &pairs::DEFINITION,
];

/// The jigsaw, which is the game that starts when the player chooses a picture.
pub const PUZZLE: GameId = GameId(0);

pub fn ids() -> impl Iterator<Item = GameId> {
    (0..GAMES.len()).map(GameId)
}

impl GameId {
    pub fn definition(self) -> &'static GameDefinition {
        GAMES[self.0]
    }
}
