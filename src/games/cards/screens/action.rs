//! The card games' own actions and menus, and the keys for them.

use crate::scene::Key;
use crate::ui::{Action, Payload, Sheet};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CardAction {
    Deal,
    Undo,
    Redo,
    Restart,
    /// Takes back a restart, by redoing moves until the game has this many.
    Return(usize),
    NewGame,
    /// Plays the deal of the day for the given day number, or for today if `None`.
    Daily(Option<i64>),
    /// A number key was pressed. They count from 0 for the key 1, to 9 for the key 0.
    NumberKey(usize),
    /// Starts the player's first game, in the variant with this index in `Variant::ALL`.
    Begin(usize),
    /// Starts the deal that has this number.
    Numbered(u32),
    /// Goes back to the game that was being played before this one.
    Previous,
    Hint,
    /// Plays all the moves of the hint that is showing.
    PlayHint,
    /// Plays the next move of a hint of several, or takes back the last.
    HintOn,
    HintBack,
    Ask(Question),
    /// Cancels the `Question` that is waiting for an answer.
    Stop,
    /// Plays out the rest of a winnable game in which no card is hidden.
    Finish,
    ReviewNext,
    ReviewBack,
    /// Leaves the review for the position that it is showing.
    PlayFromHere,
    /// Leaves a review or a lesson, for the game as it was.
    BackToGame,
    /// Starts the lesson with this index.
    Lesson(usize),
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
pub enum CardMenu {
    NewGame,
    Statistics(Records),
    AskReset,
    Calendar {
        months_back: i32,
    },
    Looks,
    HowToPlay,
    Lessons,
    /// Asks a newcomer which variant to begin with.
    FirstGame,
}

/// The pages of the statistics.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Records {
    AllWins,
    /// Wins with no hints and no undos.
    CleanWins,
    Recent,
}

impl From<CardAction> for Action {
    fn from(action: CardAction) -> Action {
        Action::of_game(action)
    }
}

impl From<Question> for Action {
    fn from(question: Question) -> Action {
        CardAction::Ask(question).into()
    }
}

impl From<CardMenu> for Action {
    fn from(menu: CardMenu) -> Action {
        Sheet::from(menu).into()
    }
}

impl From<CardMenu> for Sheet {
    fn from(menu: CardMenu) -> Sheet {
        let name = match menu {
            CardMenu::NewGame => "new",
            CardMenu::Statistics(_) => "statistics",
            CardMenu::AskReset => "ask-reset",
            CardMenu::Calendar { .. } => "calendar",
            CardMenu::Looks => "looks",
            CardMenu::HowToPlay => "how-to-play",
            CardMenu::Lessons => "lessons",
            CardMenu::FirstGame => "first-game",
        };
        Sheet::Game { name, menu: Payload::new(menu) }
    }
}

/// The action for a key. `hint_action` is what H does at the moment: ask for a hint, play the hint
/// that is showing, or advance a review.
pub fn shortcut(key: Key, hint_action: CardAction) -> Option<Action> {
    Some(match key {
        Key::Undo => CardAction::Undo.into(),
        Key::Redo => CardAction::Redo.into(),
        Key::Char('h') => hint_action.into(),
        Key::Char('g') => CardAction::PlayHint.into(),
        Key::Char(digit @ '0'..='9') => {
            CardAction::NumberKey((digit as usize - '0' as usize + 9) % 10).into()
        }
        Key::Char('d') | Key::PageDown => CardAction::Deal.into(),
        Key::Char('n') => CardMenu::NewGame.into(),
        Key::Char('p') => Sheet::Paused.into(),
        _ => return None,
    })
}
