//! A drag near the edge of the view scrolls the table, unless it has other business there.

use super::stroke::Stroke;
use crate::geometry::{Point, Rect, xy};
use crate::puzzle::Puzzle;
use crate::scene::Millis;
use crate::screens::context::Context;
use crate::screens::puzzle::playfield::Playfield;
use crate::screens::puzzle::stage::Table;

/// A drag this near an edge scrolls the table.
const EDGE: f32 = 36.0;
/// At the very edge, in pixels a millisecond.
const SPEED: f32 = 0.8;
/// A push this hard is right against the edge, and always scrolls.
const INSISTENT: f32 = 0.92;
/// A drag that crosses the edge sooner than this is on its way to a tray.
const DWELL: Millis = 350;

#[derive(Default)]
pub struct EdgeScroll {
    /// The time from which the next step is measured.
    from: Option<Millis>,
}

impl EdgeScroll {
    pub fn tick(
        &mut self,
        drags: impl Iterator<Item = Stroke>,
        field: &mut Playfield,
        context: &Context,
    ) {
        let from = self.from.take().unwrap_or(context.now + DWELL);
        let Some(table) = field.table() else { return };
        let push = drags
            .fold(xy(0.0, 0.0), |sum, drag| sum + meant_push(drag, table, field.puzzle(), context));
        if let Some(viewport) = field.table_mut().map(Table::viewport_mut)
            && push != xy(0.0, 0.0)
            && viewport.can_slide(push * 4.0)
        {
            let elapsed = context.now.saturating_sub(from).min(50) as f32;
            viewport.slide(push * (SPEED * elapsed));
            context.wake_at(*self.from.insert(from.max(context.now)));
        }
    }
}

/// How hard a piece held `at` a point pushes at the view's edges, up to 1 on each axis.
pub fn push_at(at: Point, table: &Table, context: &Context) -> Point {
    if table.dock().contains(at) {
        return xy(0.0, 0.0);
    }
    let edge = context.theme.px(EDGE);
    let depth = Rect::at(at, xy(0.0, 0.0)).shift_into(table.viewport().room().grown(-edge)) / edge;
    xy(depth.x.clamp(-1.0, 1.0), depth.y.clamp(-1.0, 1.0))
}

/// The table stays still for a drag that only began near an edge, and for one that is
/// fitting a piece to a side of the board there.
fn meant_push(drag: Stroke, table: &Table, puzzle: &Puzzle, context: &Context) -> Point {
    let layout = table.layout();
    let (board, room) = (layout.board(puzzle), layout.room);
    let is_on_board = board.grown(layout.cell_size(puzzle) / 2.0).contains(drag.at());
    let pushes = [drag.at(), drag.pressed_at()].map(|at| push_at(at, table, context));
    let along = |axis: fn(Point) -> f32| {
        let [push, at_first] = pushes.map(axis);
        let side_shows = if push > 0.0 {
            axis(board.min) >= axis(room.min)
        } else {
            axis(board.max) <= axis(room.max)
        };
        if push.abs() >= INSISTENT {
            push
        } else if is_on_board && side_shows {
            0.0
        } else {
            push - at_first.clamp(push.min(0.0), push.max(0.0))
        }
    };
    xy(along(|point| point.x), along(|point| point.y))
}
