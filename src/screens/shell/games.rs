//! The games that have been started, each as it was left. Only here does the shell make one.

use std::collections::BTreeMap;

use crate::picture::Source;
use crate::screens::context::Context;
use crate::screens::game::GameScreen;
use crate::screens::game_kind::GameKind;
use crate::screens::outcome::Opened;
use crate::screens::puzzle::PuzzleScreen;
use crate::screens::puzzle_options::PuzzleOptions;
use crate::screens::spider::{SavedGames, SpiderScreen};
use crate::store::{SaveId, SpiderSave};

#[derive(Default)]
pub struct StartedGames {
    started: BTreeMap<GameKind, Box<dyn GameScreen>>,
    saved_spider: SavedGames,
}

impl StartedGames {
    pub fn new(spider_games: Vec<SpiderSave>) -> StartedGames {
        StartedGames { started: BTreeMap::new(), saved_spider: SavedGames::new(spider_games) }
    }

    /// Starts a game unless it is running. Returns `false` for one that needs a picture first.
    pub fn start(&mut self, kind: GameKind, context: &mut Context) -> bool {
        match kind {
            _ if self.started.contains_key(&kind) => {}
            GameKind::Puzzle => return false,
            GameKind::Spider => {
                _ = self.start_spider(self.saved_spider.unfinished_or_new(context), context)
            }
        }
        true
    }

    pub fn start_spider(&mut self, save: SpiderSave, context: &mut Context) -> GameKind {
        let previous = std::mem::take(&mut self.saved_spider).latest_other_than(save.id);
        self.add(GameKind::Spider, SpiderScreen::new(save, previous, context))
    }

    pub fn start_picture(
        &mut self,
        picture: Source,
        opened: Opened,
        options: PuzzleOptions,
        context: &mut Context,
    ) {
        self.add(GameKind::Puzzle, PuzzleScreen::new(picture, opened, options, context));
    }

    fn add(&mut self, kind: GameKind, game: impl GameScreen + 'static) -> GameKind {
        self.started.insert(kind, Box::new(game));
        kind
    }

    /// Whether starting it would carry on with a game that has been begun.
    pub fn is_under_way(&self, kind: GameKind) -> bool {
        match (self.get(kind), kind) {
            (Some(game), _) => game.is_under_way(),
            (None, GameKind::Puzzle) => false,
            (None, GameKind::Spider) => self.saved_spider.is_under_way(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.started.is_empty()
    }

    pub fn get(&self, kind: GameKind) -> Option<&dyn GameScreen> {
        Some(self.started.get(&kind)?.as_ref())
    }

    pub fn get_mut(&mut self, kind: GameKind) -> Option<&mut dyn GameScreen> {
        Some(self.started.get_mut(&kind)?.as_mut())
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (GameKind, &mut Box<dyn GameScreen>)> {
        self.started.iter_mut().map(|(&kind, game)| (kind, game))
    }

    /// The started game that is playing this save.
    pub fn playing(&self, id: SaveId) -> Option<GameKind> {
        self.started.iter().find(|(_, game)| game.save_id() == id).map(|(&kind, _)| kind)
    }

    pub fn forget(&mut self, id: SaveId) {
        self.started.retain(|_, game| game.save_id() != id);
    }
}
