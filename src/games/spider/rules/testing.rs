//! Short ways to write positions in tests.

use super::{Game, Table};
use crate::games::cards::rules::Card;
pub use crate::games::cards::rules::shorthand::cards;

/// See `Table::written`.
pub fn table(columns: &[&str], stock: &str) -> Table {
    Table::written(columns, stock)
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
