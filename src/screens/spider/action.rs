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
    /// The deal of this day, or of today.
    Daily(Option<i64>),
    /// Plays a column, or sends chosen cards to it.
    Column(usize),
    Numbered(u32),
    Previous,
    Hint,
    PlayHint,
    Ask(Question),
    /// Gives up waiting for the answer.
    Stop,
    Finish,
    ReviewNext,
    ResetStatistics,
}

/// What the player can ask of the solver.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    Winnable,
    Rewind,
    ShowMe,
    /// Gives the game up, and goes over it with the coach.
    Review,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SpiderMenu {
    NewGame,
    Statistics(Records),
    AskReset,
    Calendar { months_back: i32 },
    Looks,
    HowToPlay,
}

/// The pages of the statistics.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Records {
    AllWins,
    CleanWins,
    Recent,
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
            SpiderMenu::Statistics(_) => "statistics",
            SpiderMenu::AskReset => "ask-reset",
            SpiderMenu::Calendar { .. } => "calendar",
            SpiderMenu::Looks => "looks",
            SpiderMenu::HowToPlay => "how-to-play",
        };
        Sheet::Game { name, menu: GameValue::new(menu) }.into()
    }
}

/// `again` is what H does: it may play the hint that is showing, or go on with a review.
pub fn shortcut(key: Key, again: SpiderAction) -> Option<Action> {
    Some(match key {
        Key::Undo => SpiderAction::Undo.into(),
        Key::Redo => SpiderAction::Redo.into(),
        Key::Char('h') => again.into(),
        Key::Char('g') => SpiderAction::PlayHint.into(),
        Key::Char(digit @ '0'..='9') => {
            SpiderAction::Column((digit as usize - '0' as usize + 9) % 10).into()
        }
        Key::Char('d') | Key::PageDown => SpiderAction::Deal.into(),
        Key::Char('n') => SpiderMenu::NewGame.into(),
        Key::Char('p') => Sheet::Paused.into(),
        _ => return None,
    })
}
