//! All that the rest of the program knows about a game.

use super::cards::notation::Tools;
use super::command::Subcommand;
use super::host::Host;
use crate::settings::SettingKey;
use crate::store::{DataFolder, GameFiles, Store};
use crate::ui::widgets::Cover;
use crate::ui::{Audience, Section, SettingButtons};

pub struct GameDefinition {
    /// The game's name in `--describe` and in the `games` setting. It is also the name of the
    /// buttons that select the game, and the message id of their label.
    pub name: &'static str,
    pub icon: &'static str,
    /// Makes the game's tile for the home screen. It is `None` for the jigsaw, because there each
    /// picture has its own tile.
    pub cover: Option<fn() -> Cover>,
    /// Whether the game uses the player's pictures, so that the picture folders must be searched.
    pub uses_pictures: bool,
    /// The game's rows in the list of keyboard shortcuts. A row `x` shows the messages `key-x` and
    /// `key-x-does`.
    pub key_help: &'static [&'static str],
    pub settings: &'static [SettingKey],
    /// Makes the game's sections of the settings page that a kiosk's staff use.
    pub staff_settings: fn(&SettingButtons, Audience) -> Vec<Section>,
    /// Makes a `GameFiles` for each kind of file that the game stores.
    pub files: fn(&DataFolder) -> Vec<Box<dyn GameFiles>>,
    /// Makes the game's host, which reads what it needs from the store, if there is one.
    pub host: fn(Option<&Store>) -> Box<dyn Host>,
    pub subcommands: &'static [Subcommand],
    /// Set for a game that is played on the shared card table, whose settings and commands it has too.
    pub cards: Option<Tools>,
}
