//! The actions that controls and keys trigger, and the menus and dialogs that they can open.

use std::any::Any;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::rc::Rc;

use crate::art::photo::Photo;
use crate::picture::{Collection, Source};
use crate::scene::Millis;
use crate::settings::Settings;
use crate::store::{PersonId, SaveId};

#[derive(Clone, Debug)]
pub enum Action {
    Home,
    Quit,
    Fullscreen,
    Open(Sheet),
    /// Closes the open menu or dialog.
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
    /// Starts the puzzle of this day, which is given as the days since 1970.
    Daily(i64),
    /// Starts a puzzle of a random picture, which stays unseen until it is finished.
    Mystery,
    Resume(SaveId),
    Delete(SaveId),
    /// Switches to a game. If it has been played already, it resumes where the player left it.
    Play(GameId),
    /// Goes to a game, and then carries out one of its own actions.
    PlayWith(GameId, Payload),
    /// Chooses one of the sizes on offer for a gentle puzzle, counting from 0.
    Size(usize),
    /// On the screen that offers a gentle puzzle's sizes, offers new puzzles in place of the
    /// half-done ones.
    NewSizes,
    /// Scrolls down by a screenful or, from the end, back to the top.
    TurnPage,
    /// Changes what the home screen shows.
    Show(HomeView),
    /// Shows the QR code with which a phone sends photos, outside a kiosk.
    Phone,
    /// Ends the sitting in which phones can send photos, and shows a new QR code.
    NewPhoneCode,
    /// Shows the QR code that joins the hotspot, or with `false` the one that opens the page.
    ShowHotspotCode(bool),
    /// Opens the screen on which a desktop's owner adds and arranges photos.
    ArrangePhotos,
    /// Offers to add the photos in these files, folders and zip files for good.
    Import(Vec<PathBuf>),
    /// Shows the pictures of the home screen's present page, one at a time.
    LookThrough,
    /// While looking through pictures, goes forward or back by this many.
    Slide(isize),
    /// Plays as this person or, with `None`, as the default player.
    Become(Option<PersonId>),
    /// In gentle play, shows the next move. If that is showing already, makes the move.
    AskForHelp,
    /// An action of the staff screen. The payload must be a `kiosk::staff::StaffAction`, which
    /// games cannot create.
    Staff(Payload),
    /// One of the game's own actions.
    Game {
        action: Payload,
        closes_sheet: bool,
    },
}

impl Action {
    /// Wraps a game-specific action. Carrying it out also closes any open menu.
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

/// The pages of the home screen.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum HomeView {
    #[default]
    Front,
    /// All of the player's own albums and photos.
    Photos,
    Album(String),
    Collection(Collection),
    Unfinished,
    Finished,
}

/// A game's index in `games::GAMES`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(pub usize);

/// A menu or dialog, in front of the screen.
#[derive(Clone, Debug)]
pub enum Sheet {
    /// The game's menu of further actions.
    More,
    /// A game-specific menu other than More. `name` identifies it in the output of `--describe`.
    Game {
        name: &'static str,
        menu: Payload,
    },
    Magnifier(Photo),
    Paused,
    Number(NumberRequest),
    /// Asks for the staff code.
    ExitCode(Unlocks),
    /// Asks who is playing. Only the staff code opens it with `is_unlocked`, which also shows the
    /// people who need that code.
    People {
        is_unlocked: bool,
    },
    /// Explains that the kiosk cannot be unlocked because a settings file has an error.
    Sealed,
    /// Offers to resume the unfinished puzzles that other people began with the picture just
    /// opened.
    Begun,
    /// Offers the games that a kiosk's earlier visitors left, each with a line that describes it.
    LeftBehind(Rc<[(SaveId, String)]>),
    Settings,
    /// The menu of accessibility aids. If `is_guided` is true, switch scanning and speech are on in
    /// this menu regardless of the settings, for somebody who could not otherwise use it.
    Aids {
        is_guided: bool,
    },
    /// Asks whether to leave a gentle game.
    Leave,
    /// Asks whether to change from gentle to ordinary play.
    FullGame,
    /// Lists the keyboard's shortcuts.
    Keys,
    Browse,
    /// The whole label of a picture.
    Story(Source),
    /// The calendar of the puzzles of the day.
    Calendar {
        months_back: i32,
    },
    /// The statistics of finished puzzles.
    Statistics,
    /// Asks whether to delete a saved puzzle.
    Delete(SaveId),
    /// Asks whether an idle kiosk visitor is still there, and counts down to the reset at `until`.
    StillThere {
        until: Millis,
    },
}

/// What the right staff code does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unlocks {
    StaffScreen,
    Leaving,
    People,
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
            Sheet::Number(_) | Sheet::ExitCode(_) => "keypad",
            Sheet::People { .. } => "people",
            Sheet::Sealed => "sealed",
            Sheet::Begun | Sheet::LeftBehind(_) => "carry-on",
            Sheet::Settings => "settings",
            Sheet::Aids { .. } => "aids",
            Sheet::Leave => "leave",
            Sheet::FullGame => "full-game",
            Sheet::Keys => "keys",
            Sheet::Browse => "browse",
            Sheet::Story(_) => "story",
            Sheet::Calendar { .. } => "calendar",
            Sheet::Statistics => "statistics",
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

/// A request for the on-screen keypad to ask for a number. `action` turns the answer into an
/// action.
#[derive(Clone, Debug)]
pub struct NumberRequest {
    /// The message id of the keypad's title.
    pub title: &'static str,
    pub range: RangeInclusive<u64>,
    pub action: fn(u64) -> Action,
}

/// A type-erased action or menu that belongs to one screen. The shell passes it back to that screen
/// without knowing its type.
#[derive(Clone, Debug)]
pub struct Payload(Rc<dyn Any>);

impl Payload {
    pub fn new(value: impl Any) -> Payload {
        Payload(Rc::new(value))
    }

    /// Returns a copy of the value, or `None` if it is not a `T`, as when another screen made it.
    pub fn get<T: Any + Clone>(&self) -> Option<T> {
        self.0.downcast_ref().cloned()
    }
}
