//! Where the cards lie.

use crate::games::gentle::Grid;
use crate::geometry::{Point, Rect, xy};

pub struct Layout {
    /// The part of the window that the controls leave for the cards.
    pub room: Rect,
    /// The place of each card.
    pub cards: Vec<Rect>,
    pub gap: f32,
    across: usize,
}

impl Layout {
    pub fn new(count: usize, room: Rect) -> Layout {
        let gap = (0.065 * (room.area() / count as f32).sqrt()).round().max(6.0);
        let grid = Grid { count, shape: xy(1.0, 1.0), room, gap };
        // Prefer a grid with full rows, even if its cards are slightly smaller, because positions
        // in it are easier to remember. On a tie take fewer columns, which makes the last row
        // fuller.
        let worth = |&across: &usize| {
            let bonus = if count.is_multiple_of(across) { 1.2 } else { 1.0 };
            (grid.size(across).x * bonus) as u32
        };
        let across = (1..=count).rev().max_by_key(worth).unwrap_or(1);
        Layout { room, cards: grid.places(across), gap, across }
    }

    /// The length of a card's side.
    pub fn side(&self) -> f32 {
        self.cards[0].height()
    }

    /// The card at `point`. A point in the gap between cards belongs to the nearer card.
    pub fn card_at(&self, point: Point) -> Option<usize> {
        self.cards.iter().position(|card| card.grown(self.gap / 2.0).contains(point))
    }

    /// The card's row and column, both counted from 0.
    pub fn row_and_column(&self, card: usize) -> (usize, usize) {
        (card / self.across, card % self.across)
    }
}
