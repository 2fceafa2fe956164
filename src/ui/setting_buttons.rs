//! The controls that change settings, for the player's menus and the staff's alike.

use super::action::Action;
use super::context::Context;
use super::widgets::Control;
use crate::settings::{SettingKey, Settings, Switch};
use crate::words::{LANGUAGES, Language};

pub struct SettingButtons<'a> {
    /// The settings that the controls show, and start from.
    pub settings: &'a Settings,
    /// Makes the action that puts changed settings into force.
    pub apply: fn(Box<Settings>) -> Action,
    pub context: &'a Context,
}

impl<'a> SettingButtons<'a> {
    pub fn for_player(context: &'a Context) -> SettingButtons<'a> {
        SettingButtons { settings: context.settings(), apply: Action::ChangeSettings, context }
    }

    pub fn action(&self, change: impl FnOnce(&mut Settings)) -> Action {
        let mut settings = Box::new(self.settings.clone());
        change(&mut settings);
        (self.apply)(settings)
    }

    /// A switch whose label is the text with the id `name`.
    pub fn switch(&self, name: &str, flag: Switch) -> Control {
        let is_on = *flag(&mut self.settings.clone());
        self.context
            .button(name, "", self.action(|settings| *flag(settings) = !is_on))
            .switch(is_on)
    }

    /// A switch for each of these settings that was declared with one.
    pub fn switches(&self, keys: &[SettingKey]) -> Vec<Control> {
        let switch = |key: &SettingKey| Some(self.switch(&key.name.replace('_', "-"), key.switch?));
        keys.iter().filter_map(switch).collect()
    }

    /// A button for each language.
    pub fn languages(&self) -> Vec<Control> {
        let button = |&Language { code, name, .. }| {
            let action = self.action(|settings| settings.language = Some(code.to_owned()));
            Control::new(format!("language-{code}"), name.to_owned(), action)
                .on(code == self.context.words.language)
        };
        LANGUAGES.iter().map(button).collect()
    }
}
