//! The minimap, which shows which part of the table is in view while the view is zoomed in.

use super::viewport::Viewport;
use crate::games::puzzle::pieces::Camera;
use crate::geometry::{Rect, TableRect, xy};
use crate::ui::widgets::{LEAST_CONTROL, Theme};

/// The map appears once the view is zoomed in by this factor beyond the zoom that fits everything.
const LEAST_ZOOM: f64 = 1.25;
/// The map's preferred width, in pixels before UI scaling.
const WIDTH: f32 = 168.0;

#[derive(Clone, Copy)]
pub struct Map {
    pub rect: Rect,
    /// The area in which the miniature table is drawn.
    pub pane: Rect,
    pub camera: Camera,
    /// The row that holds the map's buttons.
    pub buttons: Rect,
}

impl Map {
    /// Returns `None` if the view is not zoomed in enough to need a map. `extent` is the bounding
    /// box of everything on the `table`.
    pub fn of(
        viewport: &Viewport,
        table: TableRect,
        extent: TableRect,
        theme: Theme,
    ) -> Option<Map> {
        let (room, gap) = (viewport.room(), theme.gap());
        if viewport.camera().scale.x < LEAST_ZOOM * Camera::fitting(extent, room).scale.x {
            return None;
        }
        let row = theme.px(LEAST_CONTROL).max(LEAST_CONTROL);
        let width = theme.px(WIDTH).min(room.width() / 5.0).max(2.0 * row + gap).round();
        let tall = (table.height() as f32 / table.width().max(1) as f32).clamp(0.3, 0.8);
        let size = xy(width, (width * tall).round() + row);
        let rect = Rect::at(xy(room.min.x + gap, room.max.y - gap - size.y), size).rounded();
        let buttons = Rect { min: xy(rect.min.x, rect.max.y - row), ..rect };
        let pane = Rect { max: xy(rect.max.x, buttons.min.y), ..rect }.grown(-theme.px(4.0));
        Some(Map { rect, pane, camera: Camera::fitting(table, pane), buttons })
    }
}
