//! Converts between table coordinates, in which pieces are positioned, and window pixels.
//! Throughout the puzzle code, `ground` is a rectangle of the table and `room` is the rectangle of
//! the window that is available to show it.

use crate::geometry::{Point, Rect, TablePoint, TableRect, Vector, xy};

/// Table coordinates are clamped to this, so that their sums fit in 32 bits however far a pointer
/// strays.
const FARTHEST: f64 = 5e8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Pixels per table unit. In a tile puzzle the two axes differ slightly, so that each tile is a
    /// whole number of pixels.
    pub scale: Vector<f64>,
    /// The window position of the board's top left corner. It is rounded to whole pixels, so that a
    /// pan can move cached sprites without redrawing them.
    pub origin: Point,
}

impl Camera {
    /// A camera that stretches the table area `ground` over the window rectangle `rect`.
    pub fn showing(ground: TableRect, rect: Rect) -> Camera {
        let ratio = |pixels: f32, units: i32| f64::from(pixels.max(1.0)) / f64::from(units.max(1));
        let scale = xy(ratio(rect.width(), ground.width()), ratio(rect.height(), ground.height()));
        Camera { scale, origin: Point::default() }.pinning(ground.min, rect.min)
    }

    /// A camera that fits the table area `ground` in the middle of the window rectangle `room`.
    pub fn fitting(ground: TableRect, room: Rect) -> Camera {
        let stretched = Camera::showing(ground, room);
        stretched
            .zoomed(stretched.scale.x.min(stretched.scale.y))
            .pinning(ground.centre(), room.centre())
    }

    pub fn zoomed(self, scale: f64) -> Camera {
        Camera { scale: xy(scale, scale), ..self }
    }

    /// Returns this camera panned so that the table's `point` appears at the pixel `at`.
    pub fn pinning(self, point: TablePoint, at: Point) -> Camera {
        Camera { origin: (at - self.pixels(point)).rounded(), ..self }
    }

    pub fn slid(self, by: Point) -> Camera {
        Camera { origin: self.origin + by.rounded(), ..self }
    }

    /// Returns this camera with its origin at zero, for painting a cached layer in coordinates that
    /// do not depend on the pan.
    pub fn unpanned(self) -> Camera {
        Camera { origin: Point::default(), ..self }
    }

    /// Converts a displacement on the table to pixels.
    pub fn pixels(self, units: TablePoint) -> Point {
        xy((f64::from(units.x) * self.scale.x) as f32, (f64::from(units.y) * self.scale.y) as f32)
    }

    pub fn rect(self, rect: TableRect) -> Rect {
        Rect { min: self.pixels(rect.min), max: self.pixels(rect.max) }.moved(self.origin)
    }

    pub fn on_table(self, point: Point) -> TablePoint {
        let units = |pixels: f32, scale: f64| {
            (f64::from(pixels) / scale).clamp(-FARTHEST, FARTHEST).round() as i32
        };
        xy(
            units(point.x - self.origin.x, self.scale.x),
            units(point.y - self.origin.y, self.scale.y),
        )
    }

    /// Returns the part of the table that appears in a rectangle of the window.
    pub fn ground(self, rect: Rect) -> TableRect {
        TableRect { min: self.on_table(rect.min), max: self.on_table(rect.max) }
    }
}
