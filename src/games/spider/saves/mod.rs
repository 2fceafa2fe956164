//! Encodes Spider's games and statistics as files, and decodes files of every released version.
//!
//! Users have these files, so the names in the modules below must never change. Only their
//! conversions may. `docs/formats.md` says how to add a version.

mod game_v1;
mod game_v2;
mod statistics_v1;
mod statistics_v2;

use super::rules::{Suits, Table};
use crate::games::cards::saves::{self, CardSave, Counted, Stored};
use crate::store::formats::{from_json, json_version};
use crate::store::{Cause, Stamped};

pub type SpiderSave = CardSave<Table>;
pub type Statistics = saves::Statistics<Suits>;
#[cfg(test)]
pub type Event = saves::Event<Suits>;
#[cfg(test)]
pub type Played = saves::Played<Suits>;

impl Stored for Table {
    const FOLDER: &str = "spider";

    fn encode(save: &SpiderSave, saved: u64) -> String {
        format!("{}\n", game_v2::to_json(save, saved))
    }

    fn decode(bytes: &[u8]) -> Result<Stamped<SpiderSave>, Cause> {
        match json_version(bytes)? {
            ..=1 => from_json::<game_v1::Game>(bytes)?.try_into(),
            2 => from_json::<game_v2::Game>(bytes)?.try_into(),
            _ => Err(Cause::Newer),
        }
    }

    fn is_gentle(save: &SpiderSave) -> bool {
        save.game.is_short()
    }
}

impl Counted for Suits {
    const FILE: &str = "statistics.json";

    fn encode(statistics: &Statistics) -> String {
        format!("{:#}\n", serde_json::json!(statistics_v2::Statistics::from(statistics)))
    }

    fn decode(bytes: &[u8]) -> Result<Statistics, Cause> {
        match json_version(bytes)? {
            ..=1 => Ok(from_json::<statistics_v1::Statistics>(bytes)?.into()),
            2 => Ok(from_json::<statistics_v2::Statistics>(bytes)?.into()),
            _ => Err(Cause::Newer),
        }
    }
}
