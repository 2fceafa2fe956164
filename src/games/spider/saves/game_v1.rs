//! Version 1 of the JSON format for a saved game of Spider. Cards, suits and moves use the same
//! notation as the command line, so that notation must never change.

use serde::Deserialize;

use crate::games::cards::rules::{Card, Move};
use crate::games::cards::saves::{CardSave, Help};
use crate::games::spider::rules::{self, Record, Snapshot, Suits, Table};
use crate::store::{Cause, Stamped};

#[derive(Deserialize)]
pub struct Game {
    saved: u64,
    clock: u64,
    started: bool,
    ended: bool,
    shown: bool,
    suits: Option<Suits>,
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

impl TryFrom<Game> for Stamped<CardSave<Table>> {
    type Error = Cause;

    fn try_from(file: Game) -> Result<Self, Cause> {
        let Game { suits, deal, columns, face_down, stock, moves, .. } = file;
        let record = Record { suits, deal, columns, face_down, stock, moves };
        let Game { gone, played, walking, relaxed, .. } = file;
        let game = rules::Game::restore(Snapshot { record, gone, played, walking, relaxed });
        let game = game.ok_or(Cause::damaged("it breaks the rules"))?;
        let Game { saved, clock, started, ended, shown, .. } = file;
        let help = Help { is_partly_unknown: started, ..Help::default() };
        Ok(Stamped {
            saved,
            save: CardSave { clock, started, ended, shown, help, ..CardSave::new(game) },
        })
    }
}
