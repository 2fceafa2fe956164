//! Selecting cards without dragging them, and the ids of the things that can take the focus.

use super::layout::Layout;
use crate::games::spider::rules::{Game, Move, Prefer};

/// Focus ids below this are cards, so it must be greater than the number of cards.
const FIRST_COLUMN_ID: usize = 200;
const STOCK_ID: usize = 300;

/// The last `cards` cards of a column, usually selected and waiting for a destination.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pick {
    pub column: usize,
    pub cards: usize,
}

/// What a focusable's id stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// A card, identified by its `Place::id`.
    Card(usize),
    Column(usize),
    Stock,
}

impl Pick {
    /// The card at `index` of a column, and all that lie on it.
    pub fn from_card(column: usize, index: usize, game: &Game) -> Pick {
        Pick { column, cards: game.table().columns()[column].cards.len().saturating_sub(index) }
    }

    /// The longest part of a column's last run that has a legal move, or the whole run if no part
    /// has. `None` for an empty column.
    pub fn playable(column: usize, game: &Game) -> Option<Pick> {
        let table = game.table();
        let mut counts = (1..=table.columns()[column].run_length()).rev();
        let can_move = |&cards: &usize| table.targets(column, cards, Prefer::Leftmost).is_ok();
        counts.clone().find(can_move).or(counts.next()).map(|cards| Pick { column, cards })
    }

    /// The columns on screen that these cards can legally move to, in order of preference.
    pub fn targets(self, game: &Game, layout: &Layout) -> Vec<usize> {
        let mut targets =
            game.table().targets(self.column, self.cards, Prefer::Leftmost).unwrap_or_default();
        targets.retain(|column| layout.columns().contains(column));
        targets
    }

    pub fn move_to(self, to: usize) -> Move {
        Move::Shift { from: self.column, to, cards: self.cards }
    }
}

impl Target {
    pub fn of(id: usize) -> Target {
        match id {
            STOCK_ID => Target::Stock,
            FIRST_COLUMN_ID.. => Target::Column(id - FIRST_COLUMN_ID),
            _ => Target::Card(id),
        }
    }

    pub fn id(self) -> usize {
        match self {
            Target::Card(id) => id,
            Target::Column(column) => FIRST_COLUMN_ID + column,
            Target::Stock => STOCK_ID,
        }
    }
}
