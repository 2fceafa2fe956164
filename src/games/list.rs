//! The one list of games.

use super::definition::GameDefinition;
use super::{pairs, puzzle, spider};
use crate::ui::GameId;

/// In the order in which they are offered.
pub static GAMES: &[&GameDefinition] = &[
    &puzzle::DEFINITION, // It must stay first: see `PUZZLE`.
    &spider::DEFINITION,
    &pairs::DEFINITION,
];

/// The game that choosing a picture starts.
pub const PUZZLE: GameId = GameId(0);

pub fn ids() -> impl Iterator<Item = GameId> {
    (0..GAMES.len()).map(GameId)
}

impl GameId {
    pub fn definition(self) -> &'static GameDefinition {
        GAMES[self.0]
    }
}
