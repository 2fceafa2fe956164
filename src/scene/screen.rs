//! Converts between scene coordinates (upright, as the player sees them) and window coordinates,
//! which differ when the display is mounted sideways or upside down.

use crate::geometry::{Point, Rect, xy};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    /// The size of the scene, as the player sees it.
    pub size: Point,
    /// Clockwise quarter turns of the scene in the window.
    pub turns: u8,
}

impl Screen {
    pub fn upright(size: Point) -> Screen {
        Screen { size, turns: 0 }
    }

    /// The screen whose scene, once rotated by `turns`, exactly fills a window of this size.
    pub fn filling(window: Point, turns: u8) -> Screen {
        Screen { size: Screen { size: window, turns }.window_size(), turns }
    }

    pub fn window_size(self) -> Point {
        if self.turns.is_multiple_of(2) { self.size } else { xy(self.size.y, self.size.x) }
    }

    pub fn in_window(self, point: Point) -> Point {
        (point - self.size / 2.0).turned(self.turns) + self.window_size() / 2.0
    }

    pub fn rect_in_window(self, rect: Rect) -> Rect {
        Rect::spanning(self.in_window(rect.min), self.in_window(rect.max))
    }

    pub fn in_scene(self, point: Point) -> Point {
        (point - self.window_size() / 2.0).turned(4 - self.turns) + self.size / 2.0
    }
}
