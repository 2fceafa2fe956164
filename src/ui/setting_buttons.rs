//! The controls that change settings, for the player's menus and the staff's alike.

use std::collections::BTreeSet;
use std::fmt::Display;

use super::action::Action;
use super::context::Context;
use super::widgets::{Block, Control};
use crate::settings::{SettingKey, Settings, Switch};
use crate::words::{self, LANGUAGES, Language};

/// A setting: the message id of its name (empty for switches, which have their own), and its controls.
pub type Section = (&'static str, Block<'static>);

/// Whom a page of the staff's settings is for, which decides what each game puts on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Audience {
    SharedScreen,
    Person,
}

impl Audience {
    /// Whether the page has gentle play's settings. A person's page shows only the way that they play.
    pub fn plays_gently(self, settings: &Settings) -> bool {
        self == Audience::SharedScreen || settings.gentle
    }

    /// Whether the page has the settings of ordinary play.
    pub fn plays_ordinarily(self, settings: &Settings) -> bool {
        !settings.gentle || (self == Audience::SharedScreen && !settings.kiosk.lock_gentle)
    }
}

pub struct SettingButtons<'a> {
    /// The settings that the controls display. Each control's action holds a changed copy of them.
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

    /// A toggle for the setting `flag`. `name` is the control's name and the message id of its
    /// label, and the message `name-means` explains it.
    pub fn switch(&self, name: &str, flag: Switch) -> Control {
        let is_on = *flag(&mut self.settings.clone());
        self.context.entry(name, "", self.action(|settings| *flag(settings) = !is_on)).switch(is_on)
    }

    /// A toggle for each setting in `keys` that `settings!` declares with the `switch` option.
    pub fn switches(&self, keys: &[SettingKey]) -> Vec<Control> {
        let switch = |key: &SettingKey| Some(self.switch(&key.name.replace('_', "-"), key.switch?));
        keys.iter().filter_map(switch).collect()
    }

    /// A button for each of `values`, named `name-value`. The current value, `present`, also gets a
    /// button if it is not among them, as can happen when a settings file has set it.
    pub fn choices<T: Copy + Ord + Display>(
        &self,
        name: &str,
        values: &[T],
        present: T,
        label: impl Fn(T) -> String,
        set: impl Fn(&mut Settings, T),
    ) -> Vec<Control> {
        let button = |value: T| {
            let action = self.action(|settings| set(settings, value));
            Control::new(format!("{name}-{value}"), label(value), action).on(value == present)
        };
        BTreeSet::from_iter(values.iter().copied().chain([present]))
            .into_iter()
            .map(button)
            .collect()
    }

    /// Lays out a section under its name, and the line that explains it.
    pub fn explain<'b>(&self, (id, controls): (&str, Block<'b>)) -> Block<'b> {
        match id {
            "" => controls,
            _ => Block::setting(self.context.words.say(id), self.context.explanation(id), controls),
        }
    }

    /// A button for each language.
    pub fn languages(&self) -> Vec<Control> {
        let chosen = self.settings.language.as_deref().unwrap_or(self.context.locale());
        let chosen = words::code_for(chosen);
        let button = |&Language { code, name, .. }| {
            let action = self.action(|settings| settings.language = Some(code.to_owned()));
            Control::new(format!("language-{code}"), name.to_owned(), action).on(code == chosen)
        };
        LANGUAGES.iter().map(button).collect()
    }
}
