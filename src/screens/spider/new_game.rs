//! What a new game of Spider starts from.

use crate::spider::{Deal, Game, LAST_DEAL, Suits};
use crate::store::{SaveId, SpiderSave};

/// A deal for a new game: one known to be winnable, unless `any` will do.
pub fn choose_deal(suits: Suits, any: bool) -> Deal {
    if any {
        Deal { suits, number: rand::random_range(1..=LAST_DEAL) }
    } else {
        Deal::winnable(suits, rand::random())
    }
}

pub fn new_save(game: Game) -> SpiderSave {
    SpiderSave { id: SaveId::new(), game, clock: 0, started: false, ended: false, shown: false }
}
