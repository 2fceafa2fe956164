//! A change to what is stored, as it travels from the screens to the store's thread.

use super::game_files::Change;
use super::logbook::Entry;
use super::window_size::WindowSize;
use crate::settings::Settings;

#[derive(Debug)]
pub enum Write {
    /// A change to one of the files of a game.
    Game(Box<dyn Change>),
    /// Deletes every game saved so far, and none that is saved later.
    DeleteGames,
    Settings(Box<SettingsChange>),
    /// A change made on a kiosk's staff screen, which applies to every visitor.
    StaffSettings(Box<SettingsChange>),
    Log(Entry),
    Window(WindowSize),
}

/// A change to the settings. Only the keys that differ between `before` and `after` are written, so
/// other edits to the file are kept.
#[derive(Debug)]
pub struct SettingsChange {
    pub before: Settings,
    pub after: Settings,
}

impl Write {
    pub fn game(change: impl Change) -> Write {
        Write::Game(Box::new(change))
    }

    /// Whether both writes save the same game, so that the earlier one can be dropped.
    pub(super) fn replaces(&self, earlier: &Write) -> bool {
        match (self, earlier) {
            (Write::Game(change), Write::Game(earlier)) => {
                change.saved_game().is_some() && change.saved_game() == earlier.saved_game()
            }
            _ => false,
        }
    }
}
