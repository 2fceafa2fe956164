//! A short way to write cards in the source, for lessons, pictures and tests. A mistake panics.

use super::board::Board;
use super::card::Card;
use super::column::{Column, Sequence};

/// Parses card names separated by spaces. `K-2S` is the run from the king to the two of spades.
pub fn cards(names: &str) -> Vec<Card> {
    let expand = |name: &str| match name.split_once('-') {
        None => vec![name.parse().unwrap()],
        Some((high, low)) => {
            let low: Card = low.parse().unwrap();
            let high: Card = format!("{high}S").parse().unwrap();
            (low.rank..=high.rank).rev().map(|rank| Card { rank, ..low }).collect()
        }
    };
    names.split_whitespace().flat_map(expand).collect()
}

/// Parses a column. The cards before a `|` are face down.
pub fn column(text: &str) -> Column {
    let (hidden, shown) = text.split_once('|').unwrap_or(("", text));
    Column { cards: [cards(hidden), cards(shown)].concat(), face_down: cards(hidden).len() }
}

/// A board with only these columns, for a picture.
pub fn board(columns: &[&str], sequence: Sequence) -> Board {
    Board {
        columns: columns.iter().map(|text| column(text)).collect(),
        sequence,
        ..Board::default()
    }
}
