//! The games, and what they share.
//!
//! Each game is one folder, with its rules, screens, saved formats, settings, jobs and subcommands.
//! It fills in a [`GameDefinition`], which has one line in `list.rs`. No game imports another.

mod card_commands;
pub mod cards;
mod command;
mod definition;
pub mod gentle;
mod host;
mod left_behind;
mod list;
mod offered;
pub mod pairs;
pub mod patience;
pub mod puzzle;
mod saved_host;
mod screen;
pub mod spider;
#[cfg(test)]
mod tests;

pub use card_commands::CARD_COMMANDS;
pub use command::{Request, Run, Subcommand};
pub use host::{Host, Play};
pub use left_behind::left_behind_menu;
pub use list::{GAMES, PUZZLE, ids};
pub use offered::{schema, setting_keys};
#[cfg(test)]
pub use saved_host::SavedHost;
pub use screen::{Clicked, DOUBLE_CLICK, GameScreen};
