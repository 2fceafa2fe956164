//! What Spider starts from: a game left unfinished, or a new deal.

use crate::screens::context::Context;
use crate::spider::{Deal, Game, LAST_DEAL, Suits};
use crate::store::{SaveId, SpiderSave};

/// Newest first.
#[derive(Default)]
pub struct SavedGames(Vec<SpiderSave>);

impl SavedGames {
    pub fn new(saves: Vec<SpiderSave>) -> SavedGames {
        SavedGames(saves)
    }

    fn unfinished(&self) -> Option<&SpiderSave> {
        self.0.iter().find(|save| !save.game.table().is_won())
    }

    pub fn is_under_way(&self) -> bool {
        self.unfinished().is_some_and(|save| save.game.can_undo())
    }

    pub fn unfinished_or_new(&self, context: &Context) -> SpiderSave {
        let deal = || choose_deal(context.settings.suits, context.settings.any_deal);
        self.unfinished().cloned().unwrap_or_else(|| SpiderSave::new(Game::deal(deal())))
    }

    /// The game that Previous goes back to.
    pub fn latest_other_than(self, id: SaveId) -> Option<SpiderSave> {
        self.0.into_iter().find(|save| save.id != id && save.started)
    }
}

/// A deal for a new game: one known to be winnable, unless `any` will do.
pub fn choose_deal(suits: Suits, any: bool) -> Deal {
    if any {
        Deal { suits, number: rand::random_range(1..=LAST_DEAL) }
    } else {
        Deal::winnable(suits, rand::random())
    }
}
