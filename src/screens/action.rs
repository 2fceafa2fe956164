//! What a control or a key asks for.

use std::path::PathBuf;

use crate::picture::Source;
use crate::puzzle::Style;
use crate::store::{SaveId, Settings};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Home,
    Quit,
    Fullscreen,
    Open(Sheet),
    Close,
    Change(Box<Settings>),
    /// A digit for the keypad; `None` rubs one out.
    Type(Option<char>),
    Confirm,
    /// A tap on a kiosk's title.
    Knock,
    /// Steps of zoom into the enlarged box picture.
    Magnify(f32),
    Browse(Option<PathBuf>),
    Picture(Source),
    NextPicture,
    Resume(SaveId),
    Delete(SaveId),
    ToPuzzle,
    ToSpider,
    Puzzle(PuzzleAction),
    Spider(SpiderAction),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleAction {
    Break,
    Grid,
    Hint,
    Solve,
    Undo,
    Redo,
    Style(Style),
    Pieces(usize),
    Across(usize),
    Down(usize),
    Rotation,
    Edges,
    Tidy,
    Colours,
    Select,
    Find,
    Trays,
    Tray(u8),
    BoxPicture,
    Ghost,
    ZoomIn,
    ZoomOut,
    Fit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SpiderAction {
    Deal,
    Undo,
    Redo,
    Hint,
    PlayHint,
    Winnable,
    Rewind,
    ShowMe,
    Finish,
    Stop,
    Restart,
    /// Redoes until this many moves stand.
    Return(usize),
    NewGame,
    Daily,
    Numbered(u32),
    Previous,
}

/// A menu or dialog, in front of the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sheet {
    /// The game's further actions.
    More,
    NewGame,
    Pictures,
    Styles,
    Pieces,
    Across,
    Down,
    BoxPicture,
    Paused,
    Keypad(Number),
    Settings,
    Statistics,
    HowToPlay,
    Keys,
    Browse,
    Delete(SaveId),
    StillThere,
}

impl Sheet {
    /// As `--describe` gives it.
    pub fn name(self) -> &'static str {
        match self {
            Sheet::More => "more",
            Sheet::NewGame => "new",
            Sheet::Pictures => "picture",
            Sheet::Styles => "style",
            Sheet::Pieces => "pieces",
            Sheet::Across => "across",
            Sheet::Down => "down",
            Sheet::BoxPicture => "enlarge",
            Sheet::Paused => "pause",
            Sheet::Keypad(_) => "keypad",
            Sheet::Settings => "settings",
            Sheet::Statistics => "statistics",
            Sheet::HowToPlay => "how-to-play",
            Sheet::Keys => "keys",
            Sheet::Browse => "browse",
            Sheet::Delete(_) => "delete",
            Sheet::StillThere => "still-there",
        }
    }
}

/// What the keypad asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    Pieces,
    Deal,
    ExitCode,
}

impl From<PuzzleAction> for Action {
    fn from(action: PuzzleAction) -> Action {
        Action::Puzzle(action)
    }
}

impl From<SpiderAction> for Action {
    fn from(action: SpiderAction) -> Action {
        Action::Spider(action)
    }
}

impl From<Sheet> for Action {
    fn from(sheet: Sheet) -> Action {
        Action::Open(sheet)
    }
}
