//! Short ways to write positions in tests.

use super::draw::Draw;
use super::table::{Game, Table};
use super::{coach, review, solve};
use crate::games::cards::rules::shorthand::{cards, column};
use crate::games::cards::rules::{Card, Deal, Suit, Verdict};

/// Builds a position from its leftmost columns, its waste (deepest card first) and its foundations'
/// top cards. Every other card of the pack is in the stock, from which the kings come last.
pub fn table(draw: Draw, columns: &[&str], waste: &str, foundations: &str) -> Table {
    let mut table = Table {
        draw,
        columns: std::array::from_fn(|index| column(columns.get(index).unwrap_or(&""))),
        stock: Vec::new(),
        waste: cards(waste),
        foundations: [0; 4],
    };
    cards(foundations).iter().for_each(|top| table.foundations[top.suit as usize] = top.rank);
    let pack = (1..=Card::KING).rev().flat_map(|rank| Suit::ALL.map(|suit| Card { suit, rank }));
    let is_placed = |card: &Card| {
        card.rank <= table.foundations[card.suit as usize]
            || table.waste.contains(card)
            || table.columns.iter().any(|column| column.cards.contains(card))
    };
    table.stock = pack.filter(|card| !is_placed(card)).collect();
    table
}

/// A game of that position, drawing one card at a time.
pub fn game(columns: &[&str], waste: &str, foundations: &str) -> Game {
    Game::from_position(table(Draw::One, columns, waste, foundations), None)
}

pub fn with_hidden_cards_reversed(table: &Table) -> Table {
    table.rearranged(true, <[Card]>::reverse)
}

/// The first winnable deal that the coach plays into a dead end, with the coach's moves.
pub fn stuck_game() -> Game {
    let played = |pick: u64| {
        let mut game = Game::deal(Deal::winnable(Draw::Three, pick));
        while let Some(plan) = coach::plans(game.table()).into_iter().next() {
            plan.into_iter().for_each(|step| game.play(step).unwrap());
        }
        game
    };
    (0..).map(played).find(|game| solve(game.table(), &mut || false) == Verdict::Lost).unwrap()
}

/// A game of thirty of the coach's worst plans, on which the review has something to say.
pub fn careless_game() -> Game {
    let played = |pick: u64| {
        let mut game = Game::deal(Deal::winnable(Draw::Three, pick));
        for _ in 0..30 {
            let worst = coach::plans(game.table()).pop().unwrap_or_default();
            worst.into_iter().for_each(|step| game.play(step).unwrap());
        }
        game
    };
    (0..20).map(played).find(|game| !review(game, &|| false).is_empty()).unwrap()
}
