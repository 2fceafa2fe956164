//! What Spider starts from: a game left unfinished, or a new deal.

use rand::RngExt;

use crate::screens::context::Context;
use crate::screens::random::Random;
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

    /// The unfinished games for the way of playing that is on. A kiosk deals afresh for each
    /// visitor, so there a game that nobody has begun does not count.
    pub fn unfinished(&self, context: &Context) -> impl Iterator<Item = &SpiderSave> {
        let saves = if context.settings.gentle { &self.short } else { &self.ordinary };
        let counts = |save: &&SpiderSave| save.game.can_undo() || !context.clears_screen();
        saves.iter().filter(counts).filter(|save| !save.game.table().is_won())
    }

    pub fn forget_short(&mut self) {
        self.short.clear();
    }

    /// The games that the player can go back to.
    pub fn begun_except(&self, id: SaveId) -> Vec<SpiderSave> {
        self.ordinary.iter().filter(|save| save.id != id && save.started).cloned().collect()
    }
}

/// For the way of playing that is on.
pub fn new_game(context: &mut Context) -> SpiderSave {
    let Context { settings, statistics, random, .. } = context;
    SpiderSave::new(match settings.gentle {
        true => Game::short(random.random()),
        false => Game::deal(choose_deal(settings, random, |deal| statistics.is_recent(deal))),
    })
}

/// A deal for a new game: one known to be winnable, unless any will do and no grade is asked for.
/// A win in a deal that `is_known` would not be clean, so it is picked only if the grade has few others.
pub fn choose_deal(
    settings: &Settings,
    random: &mut Random,
    is_known: impl Fn(Deal) -> bool,
) -> Deal {
    let unknown = (0..TRIES).map(|_| random_deal(settings, random)).find(|&deal| !is_known(deal));
    unknown.unwrap_or_else(|| random_deal(settings, random))
}

fn random_deal(&Settings { suits, grade, any_deal, .. }: &Settings, random: &mut Random) -> Deal {
    match grade {
        Some(grade) => Deal::graded(suits, grade, random.random()),
        None if any_deal => Deal { suits, number: random.random_range(1..=LAST_DEAL) },
        None => Deal::winnable(suits, random.random()),
    }
}
