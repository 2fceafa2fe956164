//! Holds each game's `Host`, the object that owns the game's screen and starts or resumes it.

use std::any::Any;
use std::ops::{Index, IndexMut};

use crate::games::puzzle::PuzzleHost;
use crate::games::{GAMES, GameScreen, Host, PUZZLE};
use crate::store::Store;
use crate::ui::GameId;

/// One host for each game, in the order of the list of games.
pub struct Hosts(Vec<Box<dyn Host>>);

impl Hosts {
    pub fn load(store: Option<&Store>) -> Hosts {
        Hosts(GAMES.iter().map(|game| (game.host)(store)).collect())
    }

    pub fn puzzles(&mut self) -> &mut PuzzleHost {
        let host: &mut dyn Any = self[PUZZLE].as_mut();
        host.downcast_mut().expect("the puzzle's definition makes a PuzzleHost")
    }

    pub fn find(&self, is_wanted: impl Fn(&dyn Host) -> bool) -> Option<GameId> {
        self.0.iter().position(|host| is_wanted(host.as_ref())).map(GameId)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Box<dyn Host>> {
        self.0.iter_mut()
    }

    /// The screens of the games that have been started.
    pub fn screens(&mut self) -> impl Iterator<Item = (GameId, &mut dyn GameScreen)> {
        let hosts = self.0.iter_mut().enumerate();
        hosts.filter_map(|(index, host)| Some((GameId(index), host.screen_mut()?)))
    }
}

/// Creates the hosts without a store, so they have no saved games.
impl Default for Hosts {
    fn default() -> Hosts {
        Hosts::load(None)
    }
}

impl Index<GameId> for Hosts {
    type Output = Box<dyn Host>;

    fn index(&self, game: GameId) -> &Box<dyn Host> {
        &self.0[game.0]
    }
}

impl IndexMut<GameId> for Hosts {
    fn index_mut(&mut self, game: GameId) -> &mut Box<dyn Host> {
        &mut self.0[game.0]
    }
}
