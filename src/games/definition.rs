//! All that the rest of the program knows about a game.

use super::command::Subcommand;
use super::host::Host;
use crate::settings::{SettingKey, Switch};
use crate::store::{DataFolder, GameFiles, Store};
use crate::ui::widgets::Cover;
use crate::ui::{Section, SettingButtons};

pub struct GameDefinition {
    /// The game's name in `--describe` and in the `games` setting. It is also the name of the
    /// game's buttons, and the id of their text.
    pub name: &'static str,
    pub icon: &'static str,
    /// Makes the game's tile for the home screen. The puzzle has none, as each picture is its tile.
    pub cover: Option<fn() -> Cover>,
    /// Whether the game is made from the player's pictures, so that they must be searched for.
    pub uses_pictures: bool,
    /// The game's rows in the list of keys. A row `x` shows the texts `key-x` and `key-x-does`.
    pub key_help: &'static [&'static str],
    pub settings: &'static [SettingKey],
    /// The aids that are shown among the game's own switches in the settings menu.
    pub aids: &'static [(&'static str, Switch)],
    /// Makes the game's part of the staff's settings on a kiosk.
    pub staff_settings: fn(&SettingButtons) -> Vec<Section>,
    /// Makes the keepers of the game's files.
    pub files: fn(&DataFolder) -> Vec<Box<dyn GameFiles>>,
    /// Makes the game's host, which reads what it needs from the store, if there is one.
    pub host: fn(Option<&Store>) -> Box<dyn Host>,
    pub subcommands: &'static [Subcommand],
}
