//! A game of Spider, as JSON. Cards, suits and moves are spelt as on the command line, which is
//! just as fixed.

use serde::{Deserialize, Serialize};

use crate::spider::{self, Card, Move, Record, Snapshot, Suits};
use crate::store::problem::Cause;
use crate::store::spider_save::{SpiderFile, SpiderSave};

#[derive(Serialize, Deserialize)]
pub struct Game {
    version: u32,
    saved: u64,
    clock: u64,
    started: bool,
    ended: bool,
    shown: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    suits: Option<Suits>,
    #[serde(skip_serializing_if = "Option::is_none")]
    deal: Option<u32>,
    columns: Vec<Vec<Card>>,
    face_down: Vec<usize>,
    stock: Vec<Vec<Card>>,
    moves: Option<Vec<Move>>,
    gone: Vec<Card>,
    played: usize,
    walking: bool,
    relaxed: bool,
}

impl Game {
    pub fn new(save: &SpiderSave, saved: u64) -> Game {
        let &SpiderSave { clock, started, ended, shown, .. } = save;
        let Snapshot { record, gone, played, walking, relaxed } = save.game.snapshot();
        let Record { suits, deal, columns, face_down, stock, moves } = record;
        Game {
            version: 1,
            saved,
            clock,
            started,
            ended,
            shown,
            suits,
            deal,
            columns,
            face_down,
            stock,
            moves,
            gone,
            played,
            walking,
            relaxed,
        }
    }
}

impl TryFrom<Game> for SpiderFile {
    type Error = Cause;

    fn try_from(file: Game) -> Result<SpiderFile, Cause> {
        let Game { suits, deal, columns, face_down, stock, moves, .. } = file;
        let record = Record { suits, deal, columns, face_down, stock, moves };
        let Game { gone, played, walking, relaxed, .. } = file;
        let game = spider::Game::restore(Snapshot { record, gone, played, walking, relaxed });
        let game = game.ok_or(Cause::damaged("it breaks the rules"))?;
        let Game { saved, clock, started, ended, shown, .. } = file;
        Ok(SpiderFile {
            saved,
            save: SpiderSave { clock, started, ended, shown, ..SpiderSave::new(game) },
        })
    }
}
