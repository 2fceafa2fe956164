//! Whom each setting belongs to, which decides whether it goes with a person, or to another machine.

use std::path::Path;

use toml_edit::Value;

use super::general::{SettingKey, SettingKeys, Settings};

/// Staff can change these for the shared screen, but not on a person's page. A new person's file
/// leaves them out, so that those changes reach everybody.
const LEFT_TO_SHARED_SCREEN: [&str; 4] =
    ["volume", "built_in_pictures", "piece_counts", "together"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    /// Each person has their own value.
    Person,
    /// The value is the same for everybody, and can be copied to another machine.
    Venue,
    /// The value names this machine's files or network. A file from elsewhere must never set it,
    /// because it could show private photos to visitors.
    Paths,
    /// The value suits this machine's screen, speakers, network or clock, or is its staff code.
    Machine,
}

impl Scope {
    /// The settings that a set-up carries to another branch.
    pub const PORTABLE: &[Scope] = &[Scope::Person, Scope::Venue];

    pub fn of(key: &SettingKey) -> Scope {
        match key.name {
            "folders" | "phone_address" | "kiosk.sticks" => Scope::Paths,
            "kiosk.exit_code" | "kiosk.rotate" | "kiosk.touch" | "draw_pointer" => Scope::Machine,
            "kiosk.clock_shift" | "kiosk.clock_shift_lasts" => Scope::Machine,
            "sound_output" | "kiosk.display_off" | "kiosk.hotspot" => Scope::Machine,
            "kiosk.lock_gentle" => Scope::Person,
            "title" | "bar_colour" | "accent_colour" | "log_visits" | "phone" => Scope::Venue,
            name if name.starts_with("kiosk.") => Scope::Venue,
            _ => Scope::Person,
        }
    }
}

impl Settings {
    /// Every setting in `scopes`, as TOML.
    pub fn text_of(&self, scopes: &[Scope], keys: SettingKeys) -> String {
        toml(self.values(scopes, keys))
    }

    /// The settings file of a new person, who starts with these settings.
    pub fn text_for_new_person(&self, keys: SettingKeys) -> String {
        let values = self.values(&[Scope::Person], keys);
        toml(values.filter(|(key, _)| !LEFT_TO_SHARED_SCREEN.contains(&key.name)))
    }

    /// These settings, with those in `scopes` taken from `other`.
    pub fn taking(&self, other: &Settings, scopes: &[Scope], keys: SettingKeys) -> Settings {
        let mut settings = self.clone();
        for (key, value) in other.values(scopes, keys) {
            // A key can read whatever it has written.
            let _ = (key.read)(&mut settings, &value, Path::new("/"));
        }
        settings
    }

    /// A setting that is unset gets an empty text, which unsets it when it is read.
    fn values(
        &self,
        scopes: &[Scope],
        keys: SettingKeys,
    ) -> impl Iterator<Item = (&'static SettingKey, Value)> {
        let wanted = keys.iter().filter(|key| scopes.contains(&Scope::of(key)));
        wanted.map(|&key| (key, (key.write)(self).unwrap_or_else(|| "".into())))
    }
}

fn toml(values: impl Iterator<Item = (&'static SettingKey, Value)>) -> String {
    let lines = values.map(|(key, value)| format!("{} = {value}\n", key.name));
    ["version = 1\n".to_owned()].into_iter().chain(lines).collect()
}
