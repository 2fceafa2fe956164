//! The actions and menus of Pairs.

use crate::ui::{Action, Payload, Sheet};

#[derive(Clone, Copy, Debug)]
pub enum PairsAction {
    NewGame,
    /// Goes back to the unfinished game that was being played before this one.
    Previous,
    Hint,
    /// Deals a game for two, unless one is under way already.
    TwoPlayers,
}

#[derive(Clone, Copy, Debug)]
pub enum PairsMenu {
    NewGame,
    HowToPlay,
}

impl From<PairsAction> for Action {
    fn from(action: PairsAction) -> Action {
        Action::of_game(action)
    }
}

impl From<PairsMenu> for Action {
    fn from(menu: PairsMenu) -> Action {
        let name = match menu {
            PairsMenu::NewGame => "new",
            PairsMenu::HowToPlay => "how-to-play",
        };
        Sheet::Game { name, menu: Payload::new(menu) }.into()
    }
}
