//! Spider's own actions and menus, and the keys for them.

use crate::scene::Key;
use crate::screens::action::{Action, GameValue, Sheet};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SpiderAction {
    Deal,
    Undo,
    Redo,
    Restart,
    /// Redoes moves until this many stand.
    Return(usize),
    NewGame,
    Daily,
    Numbered(u32),
    Previous,
    Hint,
    PlayHint,
    Ask(Question),
    /// Gives up waiting for the answer.
    Stop,
    Finish,
}

/// What the player can ask of the solver.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    Winnable,
    Rewind,
    ShowMe,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SpiderMenu {
    NewGame,
    Statistics,
    HowToPlay,
}

impl From<SpiderAction> for Action {
    fn from(action: SpiderAction) -> Action {
        Action::Game { action: GameValue::new(action), closes_sheet: true }
    }
}

impl From<Question> for Action {
    fn from(question: Question) -> Action {
        SpiderAction::Ask(question).into()
    }
}

impl From<SpiderMenu> for Action {
    fn from(menu: SpiderMenu) -> Action {
        let name = match menu {
            SpiderMenu::NewGame => "new",
            SpiderMenu::Statistics => "statistics",
            SpiderMenu::HowToPlay => "how-to-play",
        };
        Sheet::Game { name, menu: GameValue::new(menu) }.into()
    }
}

pub fn shortcut(key: Key, shows_hint: bool) -> Option<Action> {
    Some(match key {
        Key::Undo => SpiderAction::Undo.into(),
        Key::Redo => SpiderAction::Redo.into(),
        Key::Char('h') if shows_hint => SpiderAction::PlayHint.into(),
        Key::Char('h') => SpiderAction::Hint.into(),
        Key::Char('d') | Key::PageDown => SpiderAction::Deal.into(),
        Key::Char('n') => SpiderMenu::NewGame.into(),
        Key::Char('p') => Sheet::Paused.into(),
        _ => return None,
    })
}
