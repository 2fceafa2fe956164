//! The macros that declare settings, the settings that are not specific to any game, and the TOML
//! reader.
//!
//! A setting is one line inside a `settings!` block, which gives its type, its default and how it
//! is spelt in a file. Each game has a block of its own. `store` writes the files.

mod declare;
mod general;
mod hours;
mod parser;
mod scope;
mod sections;
pub mod spelling;

pub use declare::DeclaredKey;
pub(crate) use declare::{game_settings, settings};
#[cfg(test)]
pub use general::KioskSettings;
pub use general::{
    Aids, LEAST_DIGITS, MOST_DIGITS, OWN_STICKS, Purpose, STICKS, Section, SettingKey, SettingKeys,
    Settings, Switch, TableColour, general_keys,
};
pub use hours::Opening;
pub use parser::{NEWER, SettingsError, plain_name, read_config};
pub use scope::Scope;
pub use spelling::{MOST_SECONDS, parse_aid_time};
