//! A game as JSON: a position, with an optional deal number and optional moves made from it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use super::card::{Card, Suit, Suits};
use super::deal::{Deal, LAST_DEAL};
use super::game::{Game, MOST_MOVES};
use super::table::{COLUMNS, Column, Move, RUNS, Refusal, Table};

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
            suits: name.map(|deal| deal.suits),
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
            deal: field(&mut json, "deal", &format!("a whole number from 1 to {LAST_DEAL}"))?,
            columns: field(&mut json, "columns", "ten lists of cards, such as [\"KS\", \"TH\"]")?,
            face_down: field(&mut json, "face_down", "ten whole numbers, one for each column")?,
            stock: field(&mut json, "stock", "a list of rows, each of ten cards; [] for none")?,
            moves: field(&mut json, "moves", "a list of \"deal\" and [from, to, cards]")?,
        })
    }

    /// Builds the game by playing the record's moves from its position. Fails if the position or a
    /// move is against the rules.
    pub fn game(&self) -> Result<Game, RecordError> {
        if self.deal.is_some_and(|number| !(1..=LAST_DEAL).contains(&number)) {
            return Err(RecordError::DealNumber);
        }
        let name = self.suits.zip(self.deal).map(|(suits, number)| Deal { suits, number });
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

/// Converts numbers such as 1.0 to integers, because spreadsheets and some languages write whole
/// numbers that way.
fn make_numbers_whole(json: &mut Value) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(make_numbers_whole),
        Value::Object(fields) => fields.values_mut().for_each(make_numbers_whole),
        _ => {
            if let Some(whole) = json.as_f64().filter(|&number| f64::from(number as u32) == number)
            {
                *json = (whole as u32).into();
            }
        }
    }
}

/// Takes `key` out of `json` and parses it. `form` describes a valid value, for the error message.
fn field<T: DeserializeOwned>(json: &mut Value, key: &str, form: &str) -> Result<T, String> {
    let value = json.get_mut(key).map(Value::take);
    let is_missing = value.is_none();
    serde_json::from_value(value.unwrap_or_default()).map_err(|error| match error.to_string() {
        _ if is_missing => format!("`{key}` is missing; it must be {form}"),
        // Serde's own messages start with "invalid" and name Rust types, so they are replaced.
        text if text.starts_with("invalid ") => format!("`{key}` must be {form}"),
        text => text,
    })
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
        if played > moves.len()
            || moves.len() > MOST_MOVES
            || gone.len() != checked.table().removed().len()
        {
            return None;
        }
        let start = Table::new(checked.table().columns().clone(), checked.table().stock().to_vec());
        let start = start.with_earlier_runs(gone.iter().map(|king| king.suit).collect());
        let mut game = Game::from_position(start, checked.name());
        // Replay under the relaxed rule, which may have been in force for some of the moves.
        game.relaxed = true;
        moves.into_iter().try_for_each(|step| game.play(step)).ok()?;
        game.go_to(played);
        (game.walking, game.relaxed) = (walking, relaxed);
        Some(game)
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Move::Deal => serializer.serialize_str("deal"),
            Move::Shift { from, to, cards } => [from, to, cards].serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Move, D::Error> {
        let value = Value::deserialize(deserializer)?;
        if value.as_str().is_some_and(|word| word.trim().eq_ignore_ascii_case("deal")) {
            return Ok(Move::Deal);
        }
        let wrong = |_| de::Error::custom("a move is \"deal\" or [from, to, cards]");
        let [from, to, cards] = serde_json::from_value(value).map_err(wrong)?;
        Ok(Move::Shift { from, to, cards })
    }
}
