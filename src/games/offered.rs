//! The `games` setting, which says which games are offered. This module also collects every game's
//! setting keys and kinds of file for the store.

use std::path::Path;
use std::sync::LazyLock;

use toml_edit::Value;

use super::cards::settings::CardSettings;
use super::list::{GAMES, ids};
use crate::settings::spelling::{Spelling, bare_word, items};
use crate::settings::{SettingKey, SettingKeys, game_settings, general_keys, settings};
use crate::store::{DataFolder, Schema};
use crate::ui::GameId;

/// The games that the value `"both"` selects in the `games` setting.
const BOTH: [&str; 2] = ["puzzle", "spider"];

settings! {
    pub struct Offered {
        /// The games that the player can choose from, in the order of `GAMES`. It is never empty.
        games: Vec<GameId> = ids().collect(), GameNames;
    }
}

game_settings!(Offered, offered, offered_mut);

/// Reads and writes the value of the `games` setting: a game's name, a list of names, `"both"` or
/// `"all"`.
struct GameNames;

impl Spelling<Vec<GameId>> for GameNames {
    fn read(&self, value: &Value, _: &Path) -> Result<Vec<GameId>, String> {
        let words = Vec::from_iter(items(value).into_iter().map(bare_word));
        let names = |word: &String, game: GameId| match word.as_str() {
            "all" => true,
            "both" => BOTH.contains(&game.definition().name),
            name => name == game.definition().name,
        };
        if words.is_empty() || words.iter().any(|word| !ids().any(|game| names(word, game))) {
            let known = Vec::from_iter(GAMES.iter().map(|game| game.name)).join("\", \"");
            return Err(format!("\"all\", or one or a list of \"{known}\""));
        }
        Ok(ids().filter(|&game| words.iter().any(|word| names(word, game))).collect())
    }

    fn write(&self, games: &Vec<GameId>) -> Option<Value> {
        Some(match games[..] {
            // Write "all" instead of a list, so that games added in later releases are included.
            _ if games.len() == GAMES.len() => "all".into(),
            [only] => only.definition().name.into(),
            _ => games.iter().map(|game| game.definition().name).collect(),
        })
    }
}

/// Every key that a settings file may have.
pub fn setting_keys() -> SettingKeys {
    static KEYS: LazyLock<Vec<&SettingKey>> = LazyLock::new(|| {
        let of_games = GAMES.iter().flat_map(|game| game.settings);
        of_games.chain(CardSettings::KEYS).chain(Offered::KEYS).chain(general_keys()).collect()
    });
    &KEYS
}

pub fn schema() -> Schema {
    let files = |data: &DataFolder| GAMES.iter().flat_map(|game| (game.files)(data)).collect();
    Schema { keys: setting_keys(), files }
}
