//! What one view of the staff screen shows, before it is laid out.

use super::action::StaffAction;
use crate::kiosk::app_context::AppContext;
use crate::settings::Settings;
use crate::ui::widgets::{Block, Control};
use crate::ui::{Action, SettingButtons};

#[derive(Default)]
pub struct Content<'a> {
    pub title: String,
    pub blocks: Vec<Block<'a>>,
    /// The greatest width of the card that holds the blocks, before scaling. `None` spreads them
    /// over the whole screen, as for a grid of photos.
    pub card_width: Option<f32>,
    pub beside_title: Option<Control>,
    /// The buttons in the row along the bottom.
    pub tools: Vec<Control>,
    /// Disables the Back button, because going back would cancel work in progress. The view offers
    /// a Stop button instead.
    pub is_busy: bool,
}

impl<'a> Content<'a> {
    pub fn new(title: String, blocks: Vec<Block<'a>>) -> Content<'a> {
        Content { title, blocks, card_width: Some(900.0), ..Content::default() }
    }

    /// A narrow card, for a question or a message.
    pub fn message(title: String, blocks: Vec<Block<'a>>) -> Content<'a> {
        Content { card_width: Some(520.0), ..Content::new(title, blocks) }
    }
}

/// Makes controls that change the settings that every visitor starts with.
pub fn setting_buttons(context: &AppContext) -> SettingButtons<'_> {
    let apply = |settings| StaffAction::Change(settings).into();
    SettingButtons { settings: context.house_settings(), apply, context }
}

/// Returns an action that applies `change` to the settings that every visitor starts with.
pub fn change(context: &AppContext, change: impl FnOnce(&mut Settings)) -> Action {
    setting_buttons(context).action(change)
}
