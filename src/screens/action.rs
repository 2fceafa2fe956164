//! What a control or a key asks for.

use std::any::Any;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::rc::Rc;

use super::game_kind::GameKind;
use super::staff_action::{StaffAction, StaffView};
use crate::art::photo::Photo;
use crate::picture::Source;
use crate::scene::Millis;
use crate::store::{PuzzleSummary, SaveId, Settings, SpiderSave};

#[derive(Clone, Debug)]
pub enum Action {
    Home,
    Quit,
    Fullscreen,
    Open(Sheet),
    Close,
    ChangeSettings(Box<Settings>),
    Digit(char),
    Backspace,
    /// Enters what has been typed on the keypad.
    Confirm,
    /// Several in a row on a kiosk's title ask for the exit code.
    TitleTap,
    /// Steps of zoom into the magnifier.
    Magnify(f32),
    /// `None` is the player's own pictures folder.
    Browse(Option<PathBuf>),
    Picture(Source),
    PictureAfter(Source),
    /// The puzzle of the day.
    Daily,
    /// Any picture, unseen until it is finished.
    Mystery,
    Resume(SaveId),
    Delete(SaveId),
    /// Goes to a game, as it was left if it has been played.
    Play(GameKind),
    /// Chooses one of gentle play's sizes, counting from the first.
    Size(usize),
    /// Offers only new puzzles among those sizes.
    NewSizes,
    /// Shows the next screenful, or after the last one the first.
    TurnPage,
    /// Shows one album on the home screen, or with `None` all of them.
    Album(Option<String>),
    /// Shows every finished puzzle on the home screen.
    Shelf,
    /// Shows the code with which a phone sends photos, outside a kiosk.
    Phone,
    /// Only the right code on the keypad gives this.
    OpenStaff,
    Staff(StaffAction),
    /// One of the game's own actions.
    Game {
        action: GameValue,
        closes_sheet: bool,
    },
}

impl Action {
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

/// A menu or dialog, in front of the screen.
#[derive(Clone, Debug)]
pub enum Sheet {
    /// The game's further actions.
    More,
    /// Another of the game's own menus. The name is as `--describe` gives it.
    Game {
        name: &'static str,
        menu: GameValue,
    },
    Magnifier(Photo),
    Paused,
    Number(NumberRequest),
    /// The right code leaves the kiosk, or else opens the staff screen.
    ExitCode {
        leaves: bool,
    },
    /// Says why the kiosk cannot be unlocked.
    Sealed,
    /// Offers the puzzles that others have begun with the picture that has just been opened.
    Begun(Rc<[PuzzleSummary]>),
    /// Offers the games of Spider that a kiosk's earlier visitors left.
    LeftBehind(Rc<[SpiderSave]>),
    Settings,
    /// A guided one scans and speaks by itself, for someone who has no other way in.
    Aids {
        is_guided: bool,
    },
    /// The first of gentle play's two steps out of a game.
    Leave,
    Keys,
    Browse,
    Delete(SaveId),
    /// Counts down to the end of an idle visitor's visit.
    StillThere {
        until: Millis,
    },
}

impl Sheet {
    pub const AIDS: Sheet = Sheet::Aids { is_guided: false };

    /// As `--describe` gives it.
    pub fn name(&self) -> &'static str {
        match self {
            Sheet::More => "more",
            Sheet::Game { name, .. } => name,
            Sheet::Magnifier(_) => "enlarge",
            Sheet::Paused => "pause",
            Sheet::Number(_) | Sheet::ExitCode { .. } => "keypad",
            Sheet::Sealed => "sealed",
            Sheet::Begun(_) | Sheet::LeftBehind(_) => "carry-on",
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

impl From<StaffAction> for Action {
    fn from(action: StaffAction) -> Action {
        Action::Staff(action)
    }
}

impl From<StaffView> for Action {
    fn from(view: StaffView) -> Action {
        StaffAction::Open(view).into()
    }
}

/// A number for the keypad to ask for, and what to do with it.
#[derive(Clone, Debug)]
pub struct NumberRequest {
    /// The name of the keypad's heading.
    pub title: &'static str,
    pub range: RangeInclusive<u64>,
    pub action: fn(u64) -> Action,
}

/// A game's own action or menu. The shell carries it back to the game without knowing its type.
#[derive(Clone, Debug)]
pub struct GameValue(Rc<dyn Any>);

impl GameValue {
    pub fn new(value: impl Any) -> GameValue {
        GameValue(Rc::new(value))
    }

    /// `None` if it is another game's.
    pub fn get<T: Any + Copy>(&self) -> Option<T> {
        self.0.downcast_ref().copied()
    }
}
