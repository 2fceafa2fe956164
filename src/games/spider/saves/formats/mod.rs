//! Encodes Spider's games and statistics as files, and decodes files of every released version.
//!
//! Users have these files, so the names in the modules below must never change. Only their
//! conversions may. `docs/formats.md` says how to add a version.

mod game_v1;
mod game_v2;
mod statistics_v1;
mod statistics_v2;

use super::save::SpiderSave;
use super::statistics::Statistics;
use crate::store::formats::{from_json, json_version};
use crate::store::{Cause, Stamped};

pub fn write_game(save: &SpiderSave, saved: u64) -> String {
    format!("{}\n", game_v2::to_json(save, saved))
}

pub fn read_game(bytes: &[u8]) -> Result<Stamped<SpiderSave>, Cause> {
    match json_version(bytes)? {
        ..=1 => from_json::<game_v1::Game>(bytes)?.try_into(),
        2 => from_json::<game_v2::Game>(bytes)?.try_into(),
        _ => Err(Cause::Newer),
    }
}

pub fn write_statistics(statistics: &Statistics) -> String {
    format!("{:#}\n", serde_json::json!(statistics_v2::Statistics::from(statistics)))
}

pub fn read_statistics(bytes: &[u8]) -> Result<Statistics, Cause> {
    match json_version(bytes)? {
        ..=1 => Ok(from_json::<statistics_v1::Statistics>(bytes)?.into()),
        2 => Ok(from_json::<statistics_v2::Statistics>(bytes)?.into()),
        _ => Err(Cause::Newer),
    }
}
