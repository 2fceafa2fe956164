//! A game as JSON: a position, with an optional deal number and optional moves made from it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::deal::Deal;
use super::position::Game;
use super::suits::Suits;
use super::table::{COLUMNS, RUNS, Refusal, Table};
use crate::games::cards::rules::json::{deal_number, field, make_numbers_whole, moves};
use crate::games::cards::rules::{Card, Column, LAST_DEAL, Move, Suit};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub suits: Option<Suits>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deal: Option<u32>,
    pub columns: Vec<Vec<Card>>,
    pub face_down: Vec<usize>,
    pub stock: Vec<Vec<Card>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moves: Option<Vec<Move>>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error("`{key}` has {found} entries, and needs 10")]
    NotTen { key: &'static str, found: usize },
    #[error("`face_down` hides more cards than column {0} holds")]
    TooManyHidden(usize),
    #[error("stock row {row} has {found} cards, and needs 10")]
    StockRow { row: usize, found: usize },
    #[error("there are {0} cards, and a pack has 104")]
    TooManyCards(usize),
    #[error("the cards do not make whole runs: {} of {} but {} of {}", .most.1, .most.0, .fewest.1, .fewest.0)]
    Uneven { most: (Card, usize), fewest: (Card, usize) },
    #[error("`deal` must be from 1 to {LAST_DEAL}")]
    DealNumber,
    #[error("move {number}, {}: {refusal}", serde_json::json!(.step))]
    Illegal { number: usize, step: Move, refusal: Refusal },
}

impl Record {
    pub fn of(table: &Table, name: Option<Deal>) -> Record {
        let columns = table.columns();
        Record {
            suits: name.map(|deal| deal.variant),
            deal: name.map(|deal| deal.number),
            columns: columns.iter().map(|column| column.cards.clone()).collect(),
            face_down: columns.iter().map(|column| column.face_down).collect(),
            stock: table.stock().iter().map(|row| row.to_vec()).collect(),
            moves: None,
        }
    }

    /// Parses JSON that may have been written by hand. An error says which key is wrong, and how.
    pub fn from_json(mut json: Value) -> Result<Record, String> {
        make_numbers_whole(&mut json);
        Ok(Record {
            suits: field(&mut json, "suits", "1, 2 or 4")?,
            deal: deal_number(&mut json)?,
            columns: field(&mut json, "columns", "ten lists of cards, such as [\"KS\", \"TH\"]")?,
            face_down: field(&mut json, "face_down", "ten whole numbers, one for each column")?,
            stock: field(&mut json, "stock", "a list of rows, each of ten cards; [] for none")?,
            moves: moves(&mut json, "a list of \"deal\" and [from, to, cards]")?,
        })
    }

    /// Builds the game by playing the record's moves from its position. Fails if the position or a
    /// move is against the rules.
    pub fn game(&self) -> Result<Game, RecordError> {
        if self.deal.is_some_and(|number| !(1..=LAST_DEAL).contains(&number)) {
            return Err(RecordError::DealNumber);
        }
        let name = self.suits.zip(self.deal).map(|(suits, number)| Deal { variant: suits, number });
        let mut game = Game::from_position(self.table()?, name);
        for (number, &step) in (1..).zip(self.moves.iter().flatten()) {
            game.play(step).map_err(|refusal| RecordError::Illegal { number, step, refusal })?;
        }
        Ok(game)
    }

    fn table(&self) -> Result<Table, RecordError> {
        for (key, found) in [("columns", self.columns.len()), ("face_down", self.face_down.len())] {
            if found != COLUMNS {
                return Err(RecordError::NotTen { key, found });
            }
        }
        let columns: [Column; COLUMNS] = std::array::from_fn(|index| Column {
            cards: self.columns[index].clone(),
            face_down: self.face_down[index],
        });
        if let Some(index) = columns.iter().position(|column| column.face_down > column.cards.len())
        {
            return Err(RecordError::TooManyHidden(index));
        }
        let stock = self.stock.iter().enumerate().map(|(row, cards)| {
            cards[..].try_into().map_err(|_| RecordError::StockRow { row, found: cards.len() })
        });
        let stock = stock.collect::<Result<_, _>>()?;
        Ok(Table::new(columns, stock).with_earlier_runs(self.runs_gone()?))
    }

    /// Checks that the position's cards make whole runs, and returns the suits of the runs that are
    /// missing from the pack and so must have been removed already.
    fn runs_gone(&self) -> Result<Vec<Suit>, RecordError> {
        let cards = || self.columns.iter().chain(&self.stock).flatten();
        let total = cards().count();
        if total > RUNS * usize::from(Card::KING) {
            return Err(RecordError::TooManyCards(total));
        }
        let mut runs = Suit::ALL.map(|suit| (suit, 0));
        for (suit, present) in &mut runs {
            let tally = |rank| {
                let card = Card { suit: *suit, rank };
                (card, cards().filter(|&&other| other == card).count())
            };
            let mut tallies: Vec<_> = (1..=Card::KING).map(tally).collect();
            tallies.sort_by_key(|&(_, count)| count);
            let (fewest, most) = (tallies[0], tallies[tallies.len() - 1]);
            if fewest.1 != most.1 {
                return Err(RecordError::Uneven { most, fewest });
            }
            *present = most.1;
        }

        let has = |suit: Suit| runs[suit as usize].1 > 0;
        let suits = self.suits.unwrap_or(
            match (has(Suit::Clubs) || has(Suit::Diamonds), has(Suit::Hearts)) {
                (true, _) => Suits::Four,
                (false, true) => Suits::Two,
                (false, false) => Suits::One,
            },
        );
        let each = RUNS / suits as usize;
        let in_pack = runs.iter().rev().take(suits as usize);
        let gone = in_pack.flat_map(|&(suit, present)| vec![suit; each.saturating_sub(present)]);
        Ok(gone.take(RUNS - total / usize::from(Card::KING)).collect())
    }
}

/// A game exactly as it was left: the record of its start and of every move, undone ones included.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub record: Record,
    /// The king of each whole run that was removed before the starting position.
    pub gone: Vec<Card>,
    pub played: usize,
    pub walking: bool,
    pub relaxed: bool,
}

impl Game {
    pub fn snapshot(&self) -> Snapshot {
        let start = self.start();
        let moves = Some(self.all_moves().to_vec());
        Snapshot {
            record: Record { moves, ..Record::of(start, self.name()) },
            gone: start.removed().iter().map(|&suit| Card { suit, rank: Card::KING }).collect(),
            played: self.moves().len(),
            walking: self.walking,
            relaxed: self.relaxed,
        }
    }

    /// Rebuilds a game from a snapshot. Returns `None` if the position or one of the moves is
    /// against the rules.
    pub fn restore(snapshot: Snapshot) -> Option<Game> {
        let Snapshot { mut record, gone, played, walking, relaxed } = snapshot;
        let moves = record.moves.take()?;
        let checked = record.game().ok()?;
        if gone.len() != checked.table().removed().len() {
            return None;
        }
        let start = Table::new(checked.table().columns().clone(), checked.table().stock().to_vec());
        let start = start.with_earlier_runs(gone.iter().map(|king| king.suit).collect());
        let mut game = Game::from_position(start, checked.name()).with_history(&moves, played)?;
        (game.walking, game.relaxed) = (walking, relaxed);
        Some(game)
    }
}
