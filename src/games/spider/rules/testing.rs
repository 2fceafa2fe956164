//! Short ways to write positions in tests.

use super::{COLUMNS, Card, Column, Game, Table};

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

/// Builds a position from its leftmost columns and its stock. The other columns are empty. In a
/// column, the cards before a `|` are face down.
pub fn table(columns: &[&str], stock: &str) -> Table {
    let columns: [Column; COLUMNS] = std::array::from_fn(|index| {
        let text = columns.get(index).unwrap_or(&"");
        let (hidden, shown) = text.split_once('|').unwrap_or(("", text));
        Column { cards: [cards(hidden), cards(shown)].concat(), face_down: cards(hidden).len() }
    });
    Table::new(columns, cards(stock).as_chunks().0.to_vec())
}

pub fn game(columns: &[&str], stock: &str) -> Game {
    Game::from_position(table(columns, stock), None)
}

/// The position's cards with those of its removed runs, sorted.
pub fn whole_pack(table: &Table) -> Vec<Card> {
    let gone = table
        .removed()
        .iter()
        .flat_map(|&suit| (1..=Card::KING).map(move |rank| Card { suit, rank }));
    let mut pack: Vec<Card> = gone.collect();
    pack.extend(table.columns().iter().flat_map(|column| &column.cards));
    pack.extend(table.stock().iter().flatten());
    pack.sort();
    pack
}
