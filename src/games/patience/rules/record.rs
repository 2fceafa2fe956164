//! A game as JSON: a position, with an optional deal number and optional moves made from it.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::{Value, json};

use super::draw::Draw;
use super::table::{COLUMNS, Game, Refusal, Table, foundation_of};
use crate::games::cards::rules::json::{deal_number, field, is_word, make_numbers_whole, moves};
use crate::games::cards::rules::{
    Card, Column, Deal, LAST_DEAL, Move, Position, Suit, WASTE, is_column,
};

const CARDS: &str = "cards, such as [\"KS\", \"TH\"]";

/// Saved games hold this too, so its names must never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "game", rename = "patience")]
pub struct Record {
    draw: Draw,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    deal: Option<u32>,
    columns: Vec<Vec<Card>>,
    face_down: Vec<usize>,
    /// In the order in which the cards will be drawn.
    stock: Vec<Card>,
    waste: Vec<Card>,
    /// The top card of each foundation that has been started.
    foundations: Vec<Card>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<WrittenMove>>,
}

/// A move as JSON has it: `"draw"`, `[card, column]` or `[card, "foundation"]`.
#[derive(Clone, Copy, Debug, PartialEq)]
enum WrittenMove {
    Draw,
    ToColumn(Card, usize),
    ToFoundation(Card),
}

impl Record {
    /// `moves` must be legal from `table`.
    pub fn of(table: &Table, name: Option<Deal<Draw>>, moves: Option<&[Move]>) -> Record {
        let top = |suit: Suit| suit.up_to(table.foundations[suit as usize]).next_back();
        let mut position = table.clone();
        let write = |&step: &Move| {
            let written = WrittenMove::of(step, &position);
            position.replay(step);
            written
        };
        Record {
            draw: table.draw,
            deal: name.map(|deal| deal.number),
            columns: table.columns.iter().map(|column| column.cards.clone()).collect(),
            face_down: table.columns.iter().map(|column| column.face_down).collect(),
            stock: table.stock.iter().rev().copied().collect(),
            waste: table.waste.clone(),
            foundations: Suit::ALL.into_iter().filter_map(top).collect(),
            moves: moves.map(|moves| moves.iter().map(write).collect()),
        }
    }

    /// Parses JSON that may have been written by hand. An error says which key is wrong, and how.
    pub fn from_json(mut json: Value) -> Result<Record, String> {
        make_numbers_whole(&mut json);
        let mut optional = |key: &str| {
            let cards = field::<Option<Vec<Card>>>(&mut json, key, &format!("a list of {CARDS}"));
            cards.map(Option::unwrap_or_default)
        };
        Ok(Record {
            waste: optional("waste")?,
            foundations: optional("foundations")?,
            draw: field(&mut json, "draw", "1 or 3")?,
            deal: deal_number(&mut json)?,
            columns: field(&mut json, "columns", &format!("seven lists of {CARDS}"))?,
            face_down: field(&mut json, "face_down", "seven whole numbers, one for each column")?,
            stock: field(&mut json, "stock", &format!("a list of {CARDS}, or [] for none"))?,
            moves: moves(&mut json, "a list of \"draw\" and [card, to]")?,
        })
    }

    /// Builds the game by playing the record's moves from its position. Fails if the position or a
    /// move is against the rules.
    pub fn game(&self) -> Result<Game, String> {
        if self.deal.is_some_and(|number| !(1..=LAST_DEAL).contains(&number)) {
            return Err(format!("`deal` must be from 1 to {LAST_DEAL}"));
        }
        let name = self.deal.map(|number| Deal { variant: self.draw, number });
        let mut game = Game::from_position(self.table()?, name);
        for (number, &written) in (1..).zip(self.moves.iter().flatten()) {
            let played = written.read(game.table()).and_then(|step| game.play(step));
            played.map_err(|refusal| format!("move {number}, {}: {refusal}", json!(written)))?;
        }
        Ok(game)
    }

    fn table(&self) -> Result<Table, String> {
        for (key, found) in [("columns", self.columns.len()), ("face_down", self.face_down.len())] {
            if found != COLUMNS {
                return Err(format!("`{key}` has {found} entries, and needs {COLUMNS}"));
            }
        }
        let mut columns: [Column; COLUMNS] = Default::default();
        for (index, column) in columns.iter_mut().enumerate() {
            (column.cards, column.face_down) = (self.columns[index].clone(), self.face_down[index]);
            if column.face_down > column.cards.len() {
                return Err(format!("`face_down` hides more cards than column {index} holds"));
            }
            column.turn_up();
        }
        let mut foundations = [0; 4];
        for top in &self.foundations {
            if std::mem::replace(&mut foundations[top.suit as usize], top.rank) > 0 {
                return Err(format!("`foundations` needs only the top card of the suit of {top}"));
            }
        }
        self.check_pack()?;
        let (stock, waste) = (self.stock.iter().rev().copied().collect(), self.waste.clone());
        Ok(Table { draw: self.draw, columns, stock, waste, foundations })
    }

    /// Checks that each of the 52 cards is there exactly once.
    fn check_pack(&self) -> Result<(), String> {
        let finished = self.foundations.iter().flat_map(|top| top.suit.up_to(top.rank));
        let others = self.columns.iter().chain([&self.stock, &self.waste]).flatten().copied();
        let present: Vec<Card> = finished.chain(others).collect();
        let count = |card: Card| present.iter().filter(|&&other| other == card).count();
        let pack = || Suit::ALL.into_iter().flat_map(|suit| suit.up_to(Card::KING));
        if let Some(card) = pack().find(|&card| count(card) > 1) {
            return Err(format!("{card} is there {} times, and a pack has one", count(card)));
        }
        match pack().find(|&card| count(card) == 0) {
            Some(card) => Err(format!("{card} is missing; a game needs all 52 cards")),
            None => Ok(()),
        }
    }
}

impl WrittenMove {
    fn of(step: Move, table: &Table) -> WrittenMove {
        let Move::Shift { from, to, cards } = step else { return WrittenMove::Draw };
        let card = table.lift(from, cards).expect("the move is legal");
        if is_column(to) {
            WrittenMove::ToColumn(card, to)
        } else {
            WrittenMove::ToFoundation(card)
        }
    }

    /// Finds the card on the table, and returns the move that takes it from there.
    fn read(self, table: &Table) -> Result<Move, Refusal> {
        let (card, to) = match self {
            WrittenMove::Draw => return Ok(Move::Deal),
            WrittenMove::ToColumn(_, COLUMNS..) => return Err(Refusal::NoSuchPile),
            WrittenMove::ToColumn(card, column) => (card, column),
            WrittenMove::ToFoundation(card) => (card, foundation_of(card.suit)),
        };
        let foundation: Vec<Card> =
            card.suit.up_to(table.foundations[card.suit as usize]).collect();
        let columns = table.columns.iter().map(|column| &column.cards).enumerate();
        let mut piles =
            columns.chain([(WASTE, &table.waste), (foundation_of(card.suit), &foundation)]);
        let step = piles.find_map(|(from, cards)| {
            let cards = cards.len() - cards.iter().position(|&other| other == card)?;
            Some(Move::Shift { from, to, cards })
        });
        // A card that is nowhere else is in the stock.
        step.ok_or(Refusal::FaceDown)
    }
}

impl Serialize for WrittenMove {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            WrittenMove::Draw => serializer.serialize_str("draw"),
            WrittenMove::ToColumn(card, column) => (card, column).serialize(serializer),
            WrittenMove::ToFoundation(card) => (card, "foundation").serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for WrittenMove {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<WrittenMove, D::Error> {
        let value = Value::deserialize(deserializer)?;
        if is_word(&value, "draw") {
            return Ok(WrittenMove::Draw);
        }
        let wrong =
            || de::Error::custom("a move is \"draw\", [card, column] or [card, \"foundation\"]");
        let (name, to): (String, Value) = serde_json::from_value(value).map_err(|_| wrong())?;
        let card = name.parse().map_err(de::Error::custom)?;
        match to.as_u64().and_then(|column| column.try_into().ok()) {
            Some(column) => Ok(WrittenMove::ToColumn(card, column)),
            None if is_word(&to, "foundation") => Ok(WrittenMove::ToFoundation(card)),
            None => Err(wrong()),
        }
    }
}
