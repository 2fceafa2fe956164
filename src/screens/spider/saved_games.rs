//! What Spider starts from: a game left unfinished, or a new deal.

use crate::screens::context::Context;
use crate::spider::{Deal, Game, LAST_DEAL};
use crate::store::{SaveId, Settings, SpiderSave};

const TRIES: usize = 50;

/// Newest first.
#[derive(Default)]
pub struct SavedGames {
    ordinary: Vec<SpiderSave>,
    short: Vec<SpiderSave>,
}

impl SavedGames {
    pub fn new(saves: Vec<SpiderSave>) -> SavedGames {
        let (short, ordinary) = saves.into_iter().partition(|save| save.game.is_short());
        SavedGames { ordinary, short }
    }

    /// The short game that was left unfinished, or a new one.
    pub fn take_short(&mut self) -> SpiderSave {
        let unfinished = self.short.drain(..).find(|save| !save.game.table().is_won());
        unfinished.unwrap_or_else(|| SpiderSave::new(Game::short(rand::random())))
    }

    fn unfinished(&self) -> Option<&SpiderSave> {
        self.ordinary.iter().find(|save| !save.game.table().is_won())
    }

    pub fn is_under_way(&self) -> bool {
        self.unfinished().is_some_and(|save| save.game.can_undo())
    }

    pub fn unfinished_or_new(&self, context: &Context) -> SpiderSave {
        let deal = || choose_deal(&context.settings, |deal| context.statistics.is_recent(deal));
        self.unfinished().cloned().unwrap_or_else(|| SpiderSave::new(Game::deal(deal())))
    }

    /// The games that the player can go back to.
    pub fn take_all_but(&mut self, id: SaveId) -> Vec<SpiderSave> {
        self.ordinary.drain(..).filter(|save| save.id != id && save.started).collect()
    }
}

/// A deal for a new game: one known to be winnable, unless any will do and no grade is asked for.
/// A win in a deal that `is_known` would not be clean, so it is picked only if the grade has few others.
pub fn choose_deal(settings: &Settings, is_known: impl Fn(Deal) -> bool) -> Deal {
    let mut deals = (0..TRIES).map(|_| random_deal(settings));
    deals.find(|&deal| !is_known(deal)).unwrap_or_else(|| random_deal(settings))
}

fn random_deal(&Settings { suits, grade, any_deal, .. }: &Settings) -> Deal {
    match grade {
        Some(grade) => Deal::graded(suits, grade, rand::random()),
        None if any_deal => Deal { suits, number: rand::random_range(1..=LAST_DEAL) },
        None => Deal::winnable(suits, rand::random()),
    }
}
