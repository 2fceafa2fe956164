//! The file formats of Patience's games and statistics. Users have these files, so the types here
//! must never change. `docs/formats.md` says how to add a version.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::rules::{Draw, Game, Record, Table};
use crate::games::cards::saves::{CardSave, Counted, Statistics, Stored, format};
use crate::store::formats::{from_json, json_version};
use crate::store::{Cause, SaveId, Stamped};

#[derive(Serialize, Deserialize)]
struct GameV1 {
    version: u64,
    saved: u64,
    clock: u64,
    gentle: bool,
    started: bool,
    ended: bool,
    shown: bool,
    help: format::Help,
    /// The starting position and every move, undone ones included.
    record: Record,
    played: usize,
    walking: bool,
}

#[derive(Serialize, Deserialize)]
struct StatisticsV1 {
    version: u64,
    draw_one: format::Tally,
    draw_three: format::Tally,
    recent: Vec<PlayedV1>,
}

#[derive(Serialize, Deserialize)]
struct PlayedV1 {
    draw: Draw,
    #[serde(flatten)]
    game: format::Played,
}

impl Stored for Table {
    const FOLDER: &str = "patience";

    fn encode(save: &CardSave<Table>, saved: u64) -> String {
        let &CardSave { ref game, gentle, clock, started, ended, shown, help, .. } = save;
        let file = GameV1 {
            version: 1,
            saved,
            clock,
            gentle,
            started,
            ended,
            shown,
            help: help.into(),
            record: Record::of(game.start(), game.name(), Some(game.all_moves())),
            played: game.moves().len(),
            walking: game.walking,
        };
        format!("{}\n", json!(file))
    }

    fn decode(bytes: &[u8]) -> Result<Stamped<CardSave<Table>>, Cause> {
        if json_version(bytes)? > 1 {
            return Err(Cause::Newer);
        }
        let GameV1 {
            saved,
            clock,
            gentle,
            started,
            ended,
            shown,
            help,
            record,
            played,
            walking,
            ..
        } = from_json(bytes)?;
        let game = record.game().ok().filter(|game| played <= game.moves().len());
        let mut game: Game = game.ok_or(Cause::damaged("it breaks the rules"))?;
        game.go_to(played);
        game.walking = walking;
        let (id, help) = (SaveId::new(), help.into());
        Ok(Stamped {
            saved,
            save: CardSave { id, game, gentle, clock, started, ended, shown, help },
        })
    }

    fn is_gentle(save: &CardSave<Table>) -> bool {
        save.gentle
    }
}

impl Counted for Draw {
    const FILE: &str = "patience-statistics.json";

    fn encode(statistics: &Statistics<Draw>) -> String {
        let [draw_one, draw_three] = [Draw::One, Draw::Three].map(|it| statistics.of(it).into());
        let recent = statistics.recent().iter();
        let recent =
            recent.map(|&it| PlayedV1 { draw: it.deal.variant, game: it.into() }).collect();
        format!("{:#}\n", json!(StatisticsV1 { version: 1, draw_one, draw_three, recent }))
    }

    fn decode(bytes: &[u8]) -> Result<Statistics<Draw>, Cause> {
        if json_version(bytes)? > 1 {
            return Err(Cause::Newer);
        }
        let StatisticsV1 { draw_one, draw_three, recent, .. } = from_json(bytes)?;
        let recent = recent.into_iter().map(|it| it.game.of_variant(it.draw));
        Ok(Statistics::new(vec![draw_one.into(), draw_three.into()], recent.collect()))
    }
}
