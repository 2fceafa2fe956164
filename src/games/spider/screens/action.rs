//! Spider's own actions and menus, and the keys for them.

use crate::scene::Key;
use crate::ui::{Action, Payload, Sheet};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SpiderAction {
    Deal,
    Undo,
    Redo,
    Restart,
    /// Takes back a restart, by redoing moves until the game has this many.
    Return(usize),
    NewGame,
    /// Plays the deal of the day for the given day number, or for today if `None`.
    Daily(Option<i64>),
    /// A column's number key was pressed. Plays that column's cards, or moves the selected cards to
    /// it.
    Column(usize),
    /// Starts the deal that has this number.
    Numbered(u32),
    /// Goes back to the game that was being played before this one.
    Previous,
    Hint,
    PlayHint,
    Ask(Question),
    /// Cancels the `Question` that is waiting for an answer.
    Stop,
    /// Plays out the rest of a winnable game in which no card is hidden.
    Finish,
    ReviewNext,
    ResetStatistics,
}

/// What the player can ask of the solver.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    /// Can the game still be won from here?
    Winnable,
    /// Undoes moves back to the last position from which a win is found.
    Rewind,
    /// Plays a winning sequence of moves while the player watches.
    ShowMe,
    /// Gives the game up, and starts a review of its mistakes.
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
    /// Wins with no hints and no undos.
    CleanWins,
    Recent,
}

impl From<SpiderAction> for Action {
    fn from(action: SpiderAction) -> Action {
        Action::of_game(action)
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
        Sheet::Game { name, menu: Payload::new(menu) }.into()
    }
}

/// The action for a key. `hint_action` is what H does at the moment: ask for a hint, play the hint
/// that is showing, or advance a review.
pub fn shortcut(key: Key, hint_action: SpiderAction) -> Option<Action> {
    Some(match key {
        Key::Undo => SpiderAction::Undo.into(),
        Key::Redo => SpiderAction::Redo.into(),
        Key::Char('h') => hint_action.into(),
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
