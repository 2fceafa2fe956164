//! Sizes in gentle play. They are fractions of the window, so that nothing is small on a large
//! screen.

use crate::geometry::{Point, Rect, xy};
use crate::ui::Context;

/// The window's shorter side. Sizes in gentle play are given as fractions of this length.
pub fn unit(context: &Context) -> f32 {
    context.window.size().shorter_side()
}

pub fn margin(context: &Context) -> f32 {
    (0.025 * unit(context)).round()
}

/// Arranges `count` rectangles with the proportions of `shape` in a grid centred in `room`. The
/// number of columns is chosen to make the rectangles as large as possible.
pub fn tile(count: usize, shape: Point, room: Rect, gap: f32) -> Vec<Rect> {
    let grid = Grid { count, shape, room, gap };
    grid.places((1..=count).max_by_key(|&across| grid.size(across).x as u32).unwrap_or(1))
}

/// `count` rectangles with the proportions of `shape`, to be laid in rows in the middle of `room`.
#[derive(Clone, Copy)]
pub struct Grid {
    pub count: usize,
    pub shape: Point,
    pub room: Rect,
    pub gap: f32,
}

impl Grid {
    /// The room for each rectangle if there are `across` in a row.
    pub fn cell(self, across: usize) -> Point {
        let Grid { count, room, gap, .. } = self;
        let share = |length: f32, parts: usize| ((length + gap) / parts as f32 - gap).max(1.0);
        xy(share(room.width(), across), share(room.height(), count.div_ceil(across)))
    }

    /// The size of each rectangle if there are `across` in a row.
    pub fn size(self, across: usize) -> Point {
        self.shape * self.shape.scale_to_fit(self.cell(across))
    }

    /// The rectangles in reading order. A last row that is not full is centred.
    pub fn places(self, across: usize) -> Vec<Rect> {
        let Grid { count, room, gap, .. } = self;
        let (size, down) = (self.size(across), count.div_ceil(across));
        let place = |index: usize| {
            let (column, row) = (index % across, index / across);
            let in_row = across.min(count - row * across);
            let from_middle = |place: usize, of: usize| place as f32 - (of as f32 - 1.0) / 2.0;
            let offset = xy(
                from_middle(column, in_row) * (size.x + gap),
                from_middle(row, down) * (size.y + gap),
            );
            Rect::around(room.centre() + offset, size).rounded()
        };
        (0..count).map(place).collect()
    }
}
