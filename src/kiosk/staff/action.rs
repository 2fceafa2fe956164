//! What the controls of the staff screen ask for.

use crate::library::{Edit, Supply};
use crate::picture::Source;
use crate::protocol::Power;
use crate::settings::Settings;
use crate::ui::typing::TextKey;
use crate::ui::{Action, Payload};

#[derive(Clone, Debug)]
pub enum StaffAction {
    Open(StaffView),
    Back,
    /// Replaces the saved settings that every visitor starts with.
    Change(Box<Settings>),
    Select(Source),
    /// Selects all the photos shown, or deselects them if all are selected already.
    SelectAll,
    /// Shows only the photos of one album or folder. `None` shows all photos.
    Filter(Option<String>),
    /// Applies an edit to the selected photos.
    Edit(Edit),
    /// Puts the selected photos in the named album. An empty name means no album.
    PutIn(String),
    Type(TextKey),
    Confirm(Question),
}

#[derive(Clone, Debug, PartialEq)]
pub enum StaffView {
    /// Invites staff to choose a code, when the packaged kiosk service starts without one.
    Welcome,
    Menu,
    Photos,
    /// The photos that can be copied in, from a USB stick or from the samples.
    Supply(Supply),
    Phone,
    Filters,
    Albums,
    Copying,
    Settings,
    Hours,
    /// Sets one of a day's times. `end` is 0 for the opening time, and 1 for the closing time.
    Time {
        day: usize,
        end: usize,
    },
    Clock,
    /// Calibration of the touch panel.
    Touch,
    Status,
    Typing(Field),
    Question(Question),
}

/// The texts that staff can be asked to type.
#[derive(Clone, Debug, PartialEq)]
pub enum Field {
    Title,
    Caption,
    Album,
    Code,
    /// The confirmation of a new code. Holds what was typed the first time.
    CodeAgain(String),
}

/// The actions that staff must confirm.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    Remove,
    DeleteGames,
    Power(Power),
    Leave,
}

impl Field {
    /// The message id of the title that is shown above this field.
    pub fn title_id(&self) -> &'static str {
        match self {
            Field::Title => "title-setting",
            Field::Caption => "caption",
            Field::Album => "album-name",
            Field::Code => "choose-code",
            Field::CodeAgain(_) => "code-again",
        }
    }
}

impl StaffView {
    /// The view's name in the output of `--describe`.
    pub fn name(&self) -> &'static str {
        match self {
            StaffView::Welcome => "welcome",
            StaffView::Menu => "menu",
            StaffView::Photos => "photos",
            StaffView::Supply(Supply::Sticks) => "stick",
            StaffView::Supply(Supply::Samples) => "samples",
            StaffView::Phone => "phone",
            StaffView::Filters => "filters",
            StaffView::Albums => "albums",
            StaffView::Copying => "copying",
            StaffView::Settings => "settings",
            StaffView::Hours => "hours",
            StaffView::Time { .. } => "time",
            StaffView::Clock => "clock",
            StaffView::Touch => "touch",
            StaffView::Status => "status",
            StaffView::Typing(Field::Code | Field::CodeAgain(_)) => "code",
            StaffView::Typing(_) => "typing",
            StaffView::Question(_) => "question",
        }
    }
}

impl From<StaffAction> for Action {
    fn from(action: StaffAction) -> Action {
        Action::Staff(Payload::new(action))
    }
}

impl From<StaffView> for Action {
    fn from(view: StaffView) -> Action {
        StaffAction::Open(view).into()
    }
}
