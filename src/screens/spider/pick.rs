//! Cards that have been chosen without a drag, and wait to be told their column.

use super::layout::Layout;
use crate::spider::{Game, Move, Prefer};

/// More than there are cards.
const FIRST_COLUMN_ID: usize = 200;
const STOCK_ID: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pick {
    pub column: usize,
    pub cards: usize,
}

/// What a focusable's id stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// By the id of its place.
    Card(usize),
    Column(usize),
    Stock,
}

impl Pick {
    /// The card at `index` of a column, and all that lie on it.
    pub fn from_card(column: usize, index: usize, game: &Game) -> Pick {
        Pick { column, cards: game.table().columns()[column].cards.len().saturating_sub(index) }
    }

    /// The most of a column's last run that can go somewhere, or failing that all of it.
    pub fn playable(column: usize, game: &Game) -> Option<Pick> {
        let table = game.table();
        let mut counts = (1..=table.columns()[column].run_length()).rev();
        let can_move = |&cards: &usize| table.targets(column, cards, Prefer::Leftmost).is_ok();
        counts.clone().find(can_move).or(counts.next()).map(|cards| Pick { column, cards })
    }

    /// The columns on screen that take the cards, best first.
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
