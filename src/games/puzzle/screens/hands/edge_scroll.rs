//! Scrolls the table while a piece or a selection rectangle is dragged near the edge of the view.

use super::stroke::Stroke;
use crate::games::puzzle::rules::Puzzle;
use crate::games::puzzle::screens::playfield::Playfield;
use crate::games::puzzle::screens::stage::Table;
use crate::geometry::{Point, Rect, xy};
use crate::scene::Millis;
use crate::ui::Context;

/// A drag within this many pixels of the view's edge, before UI scaling, scrolls the table.
const EDGE: f32 = 36.0;
/// The scrolling speed at the very edge, in pixels per millisecond.
const SPEED: f32 = 0.8;
/// When `push_at` returns at least this magnitude, the pointer is right against the edge, and the
/// table scrolls even if the push looks unintended.
const FULL_PUSH: f32 = 0.92;
/// The delay before scrolling starts, so that a drag crossing the edge on its way to a tray does
/// not scroll.
const DWELL: Millis = 350;

#[derive(Default)]
pub struct EdgeScroll {
    /// The time from which the next scroll step is measured. `None` while no drag is near enough to
    /// an edge to scroll.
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
        let push = drags.fold(xy(0.0, 0.0), |sum, drag| {
            sum + intended_push(drag, table, field.puzzle(), context)
        });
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

/// How strongly a drag at `at` scrolls the table, from -1 to 1 on each axis. The strength grows
/// towards the edge of the view, and is zero over the dock.
pub fn push_at(at: Point, table: &Table, context: &Context) -> Point {
    if table.dock().contains(at) {
        return xy(0.0, 0.0);
    }
    let edge = context.theme.px(EDGE);
    let depth = Rect::at(at, xy(0.0, 0.0)).shift_into(table.viewport().room().grown(-edge)) / edge;
    xy(depth.x.clamp(-1.0, 1.0), depth.y.clamp(-1.0, 1.0))
}

/// Like `push_at`, but ignores scrolling that the player probably does not want. It subtracts the
/// strength at the point where the drag began. It also returns zero while the pointer is over the
/// board, if the board's side in that direction is already in view.
/// A strength of `FULL_PUSH` or more is never reduced.
fn intended_push(drag: Stroke, table: &Table, puzzle: &Puzzle, context: &Context) -> Point {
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
        if push.abs() >= FULL_PUSH {
            push
        } else if is_on_board && side_shows {
            0.0
        } else {
            push - at_first.clamp(push.min(0.0), push.max(0.0))
        }
    };
    xy(along(|point| point.x), along(|point| point.y))
}
