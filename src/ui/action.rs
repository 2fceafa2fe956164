//! What a control or a key asks for.

use std::any::Any;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::rc::Rc;

use crate::art::photo::Photo;
use crate::picture::Source;
use crate::scene::Millis;
use crate::settings::Settings;
use crate::store::SaveId;

#[derive(Clone, Debug)]
pub enum Action {
    Home,
    Quit,
    Fullscreen,
    Open(Sheet),
    /// Closes the sheet that is open.
    Close,
    ChangeSettings(Box<Settings>),
    Digit(char),
    Backspace,
    /// Enters what has been typed on the keypad.
    Confirm,
    /// A tap on a kiosk's title. Several in a row ask for the staff code.
    TitleTap,
    /// Zooms the magnifier by this many steps.
    Magnify(f32),
    /// Shows a folder's pictures. `None` is the player's own pictures folder.
    Browse(Option<PathBuf>),
    /// Starts a puzzle of this picture.
    Picture(Source),
    /// Starts a puzzle of the picture that follows this one.
    PictureAfter(Source),
    /// Starts the puzzle of the day.
    Daily,
    /// Starts a puzzle of a random picture, which stays unseen until it is finished.
    Mystery,
    Resume(SaveId),
    Delete(SaveId),
    /// Goes to a game. If it has been played already, it is as the player left it.
    Play(GameId),
    /// Chooses one of the sizes on offer for a gentle puzzle, counting from 0.
    Size(usize),
    /// Replaces the half-done puzzles among those sizes with new ones.
    NewSizes,
    /// Shows the next screenful, or after the last one the first.
    TurnPage,
    /// Shows one album on the home screen, or with `None` all of them.
    Album(Option<String>),
    /// Shows every finished puzzle on the home screen.
    Shelf,
    /// Shows the QR code with which a phone sends photos, outside a kiosk.
    Phone,
    /// In gentle play, shows the next move. If that is showing already, makes the move.
    AskForHelp,
    /// An action of the staff screen. Only `kiosk` can make one that does anything.
    Staff(Payload),
    /// One of the game's own actions.
    Game {
        action: Payload,
        closes_sheet: bool,
    },
}

impl Action {
    /// One of a game's own actions, which closes any menu that is open.
    pub fn of_game(action: impl Any) -> Action {
        Action::Game { action: Payload::new(action), closes_sheet: true }
    }

    pub fn closes_sheet(&self) -> bool {
        match self {
            Action::ChangeSettings(_)
            | Action::Digit(_)
            | Action::Backspace
            | Action::Confirm
            | Action::TurnPage
            | Action::Magnify(_) => false,
            Action::Game { closes_sheet, .. } => *closes_sheet,
            _ => true,
        }
    }
}

/// A game's place in the list of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(pub usize);

/// A menu or dialog, in front of the screen.
#[derive(Clone, Debug)]
pub enum Sheet {
    /// The game's menu of further actions.
    More,
    /// Another of the game's own menus. `--describe` calls it `name`.
    Game {
        name: &'static str,
        menu: Payload,
    },
    Magnifier(Photo),
    Paused,
    Number(NumberRequest),
    /// Asks for the staff code. With `leaves`, the right code quits the kiosk. Otherwise it opens
    /// the staff screen.
    ExitCode {
        leaves: bool,
    },
    /// Says that a mistake in the settings keeps the kiosk from being unlocked.
    Sealed,
    /// Offers the puzzles that others have begun with the picture that has just been opened.
    Begun,
    /// Offers the games that a kiosk's earlier visitors left, each with a line that describes it.
    LeftBehind(Rc<[(SaveId, String)]>),
    Settings,
    /// The menu of aids. If it `is_guided`, it scans and speaks whatever the settings are, for
    /// somebody who could not otherwise use it.
    Aids {
        is_guided: bool,
    },
    /// Asks whether to leave a gentle game.
    Leave,
    /// Lists the keyboard's shortcuts.
    Keys,
    Browse,
    /// Asks whether to delete a saved puzzle.
    Delete(SaveId),
    /// Counts down to the end of an idle visitor's visit.
    StillThere {
        until: Millis,
    },
}

impl Sheet {
    pub const AIDS: Sheet = Sheet::Aids { is_guided: false };

    /// The sheet's name in `--describe`.
    pub fn name(&self) -> &'static str {
        match self {
            Sheet::More => "more",
            Sheet::Game { name, .. } => name,
            Sheet::Magnifier(_) => "enlarge",
            Sheet::Paused => "pause",
            Sheet::Number(_) | Sheet::ExitCode { .. } => "keypad",
            Sheet::Sealed => "sealed",
            Sheet::Begun | Sheet::LeftBehind(_) => "carry-on",
            Sheet::Settings => "settings",
            Sheet::Aids { .. } => "aids",
            Sheet::Leave => "leave",
            Sheet::Keys => "keys",
            Sheet::Browse => "browse",
            Sheet::Delete(_) => "delete",
            Sheet::StillThere { .. } => "still-there",
        }
    }
}

impl From<Sheet> for Action {
    fn from(sheet: Sheet) -> Action {
        Action::Open(sheet)
    }
}

/// A number for the keypad to ask for, and what to do with it.
#[derive(Clone, Debug)]
pub struct NumberRequest {
    /// The id of the text that heads the keypad.
    pub title: &'static str,
    pub range: RangeInclusive<u64>,
    pub action: fn(u64) -> Action,
}

/// A screen's own action or menu. The shell carries it back to that screen without knowing its type.
#[derive(Clone, Debug)]
pub struct Payload(Rc<dyn Any>);

impl Payload {
    pub fn new(value: impl Any) -> Payload {
        Payload(Rc::new(value))
    }

    /// Returns `None` if the payload is of another type, as it is if another screen made it.
    pub fn get<T: Any + Clone>(&self) -> Option<T> {
        self.0.downcast_ref().cloned()
    }
}
