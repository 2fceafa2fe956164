//! What the controls of the staff screen ask for.

use super::collection::{Edit, Supply};
use super::effect::Power;
use super::text_key::TextKey;
use crate::picture::Source;
use crate::store::Settings;

#[derive(Clone, Debug)]
pub enum StaffAction {
    Open(StaffView),
    Back,
    /// For every visitor, and for good.
    Change(Box<Settings>),
    Select(Source),
    /// Or none, if all are selected already.
    SelectAll,
    /// Shows only the photos of one album or folder, or with `None` all.
    Filter(Option<String>),
    /// These two are for the photos that are selected.
    Edit(Edit),
    PutIn(String),
    Type(TextKey),
    Confirm(Question),
}

#[derive(Clone, Debug, PartialEq)]
pub enum StaffView {
    /// The offer to set a code, until the packaged service has one.
    Welcome,
    Menu,
    Photos,
    Supply(Supply),
    Phone,
    Filters,
    Albums,
    Copying,
    Settings,
    Hours,
    /// `end` is 0 for the time of opening, and 1 for that of closing.
    Time {
        day: usize,
        end: usize,
    },
    Clock,
    Touch,
    Status,
    Typing(Field),
    Question(Question),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Field {
    Title,
    Caption,
    Album,
    Code,
    /// With what was typed the first time.
    CodeAgain(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    Remove,
    DeleteGames,
    Power(Power),
    Leave,
}

impl Field {
    /// The name of the text that asks for it.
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
    /// As `--describe` gives it.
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
