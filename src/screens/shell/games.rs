//! The games that have been started, each as it was left. Only here does the shell make one.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use crate::picture::Source;
use crate::screens::context::Context;
use crate::screens::game::GameScreen;
use crate::screens::game_kind::GameKind;
use crate::screens::outcome::Opened;
use crate::screens::puzzle::{GentlePuzzle, PuzzleScreen, Sizes};
use crate::screens::puzzle_options::PuzzleOptions;
use crate::screens::spider::{SavedGames, ShortSpider, SpiderScreen, new_game, offer_left_behind};
use crate::store::{SaveId, SpiderSave};

#[derive(Default)]
pub struct StartedGames {
    started: BTreeMap<GameKind, Box<dyn GameScreen>>,
    saved_spider: SavedGames,
    /// The game of Spider from before gentle play was turned on or off.
    other_spider: Option<Box<dyn GameScreen>>,
    /// The games of Spider that earlier visitors left, once they have been offered.
    left_behind: Vec<SpiderSave>,
    /// The picture of the puzzle that has been started, by its absolute path.
    picture: Option<Source>,
}

impl StartedGames {
    pub fn new(spider_games: Vec<SpiderSave>) -> StartedGames {
        StartedGames { saved_spider: SavedGames::new(spider_games), ..StartedGames::default() }
    }

    /// Starts a game unless it is running. Returns `false` for one that needs a picture first.
    pub fn start(&mut self, kind: GameKind, context: &mut Context) -> bool {
        match kind {
            // A short game that is won has no button for the next.
            _ if self
                .get(kind)
                .is_some_and(|game| game.is_under_way() || !context.settings.gentle) => {}
            GameKind::Puzzle => return false,
            GameKind::Spider => self.start_next_spider(context),
        }
        true
    }

    /// Carries on with the unfinished game. A kiosk's next visitor gets a new one, and the offer.
    fn start_next_spider(&mut self, context: &mut Context) {
        let mut unfinished = Vec::from_iter(self.saved_spider.unfinished(context).cloned());
        self.left_behind.clear();
        if context.clears_screen() {
            self.left_behind.append(&mut unfinished);
        }
        let save = unfinished.into_iter().next().unwrap_or_else(|| new_game(context));
        self.start_spider(save, context);
        offer_left_behind(&self.left_behind, context);
    }

    /// The game with this id, if it is one that was offered.
    pub fn take_left_behind(&mut self, id: SaveId) -> Option<SpiderSave> {
        self.left_behind.extract_if(.., |save| save.id == id).next()
    }

    /// Takes them newest first. A list that comes once a game has started is out of date.
    pub fn set_spider_games(&mut self, saves: Vec<SpiderSave>) {
        if self.get(GameKind::Spider).is_none() && self.other_spider.is_none() {
            self.saved_spider = SavedGames::new(saves);
        }
    }

    pub fn start_spider(&mut self, save: SpiderSave, context: &mut Context) -> GameKind {
        if context.settings.gentle {
            // Whichever it would have offered is this one, or older.
            self.saved_spider.forget_short();
            return self.add(GameKind::Spider, ShortSpider::new(save, context));
        }
        let earlier = self.saved_spider.begun_except(save.id);
        self.add(GameKind::Spider, SpiderScreen::new(save, earlier, context))
    }

    pub fn start_picture(
        &mut self,
        picture: Source,
        opened: Opened,
        options: PuzzleOptions,
        context: &mut Context,
    ) {
        self.picture = Some(picture.absolute());
        if context.settings.gentle {
            self.add(GameKind::Puzzle, GentlePuzzle::open(picture, opened, options, context));
        } else {
            self.add(GameKind::Puzzle, PuzzleScreen::new(picture, opened, options, context));
        }
    }

    pub fn start_size(&mut self, sizes: &Sizes, size: usize, context: &mut Context) {
        self.picture = Some(sizes.picture().absolute());
        self.add(GameKind::Puzzle, sizes.start(size, context));
    }

    /// For when gentle play has been turned on or off. A puzzle is carried on from its save.
    pub fn switch_over(&mut self) {
        let spider = std::mem::take(&mut self.started).remove(&GameKind::Spider);
        let other = std::mem::replace(&mut self.other_spider, spider);
        self.started.extend(other.map(|game| (GameKind::Spider, game)));
    }

    fn add(&mut self, kind: GameKind, game: impl GameScreen + 'static) -> GameKind {
        self.started.insert(kind, Box::new(game));
        kind
    }

    /// Whether starting it would carry on with a game that has been begun.
    pub fn is_under_way(&self, kind: GameKind, context: &Context) -> bool {
        match (self.get(kind), kind) {
            (Some(game), _) => game.is_under_way(),
            (None, GameKind::Puzzle) => false,
            (None, GameKind::Spider) => {
                let unfinished = self.saved_spider.unfinished(context).next();
                !context.clears_screen() && unfinished.is_some_and(|save| save.game.can_undo())
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.started.is_empty() && self.other_spider.is_none()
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

    /// Drops the puzzle if it is of one of these.
    pub fn forget_pictures(&mut self, pictures: &FxHashSet<Source>) {
        if self.picture.take_if(|picture| pictures.contains(picture)).is_some() {
            self.started.remove(&GameKind::Puzzle);
        }
    }

    pub fn forget(&mut self, id: SaveId) {
        self.started.retain(|_, game| game.save_id() != id);
    }
}
