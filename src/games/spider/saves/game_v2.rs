//! Version 2 of the JSON format for a saved game of Spider. It adds counts of hints and undos.

use serde::Deserialize;
use serde_json::{Value, json};

use super::game_v1;
use crate::games::cards::saves::CardSave;
use crate::games::cards::saves::format::Help;
use crate::games::spider::rules::{Record, Snapshot, Table};
use crate::store::{Cause, Stamped};

#[derive(Deserialize)]
pub struct Game {
    #[serde(flatten)]
    game: game_v1::Game,
    help: Help,
}

pub fn to_json(save: &CardSave<Table>, saved: u64) -> Value {
    let Snapshot { record, gone, played, walking, relaxed } = save.game.snapshot();
    let Record { suits, deal, columns, face_down, stock, moves } = record;
    json!({
        "version": 2, "saved": saved, "clock": save.clock,
        "started": save.started, "ended": save.ended, "shown": save.shown,
        "help": Help::from(save.help),
        "suits": suits, "deal": deal,
        "columns": columns, "face_down": face_down, "stock": stock, "moves": moves,
        "gone": gone, "played": played, "walking": walking, "relaxed": relaxed,
    })
}

impl TryFrom<Game> for Stamped<CardSave<Table>> {
    type Error = Cause;

    fn try_from(Game { game, help }: Game) -> Result<Self, Cause> {
        let mut file = Self::try_from(game)?;
        file.save.help = help.into();
        Ok(file)
    }
}
