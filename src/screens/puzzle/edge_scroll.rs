//! A drag near the edge of the view scrolls the table, unless it has other business there.

use super::PuzzleScreen;
use super::hand::{Hand, Job};
use crate::geometry::{Point, Rect, xy};
use crate::scene::{Millis, PointerId};
use crate::screens::context::Context;

/// A drag this near an edge scrolls the table, at up to so many pixels a millisecond.
const EDGE: f32 = 36.0;
const SPEED: f32 = 0.8;
/// A push this hard is right against the edge, and always scrolls.
const INSISTENT: f32 = 0.92;
/// A drag that crosses the edge sooner than this is on its way to a tray.
const DWELL: Millis = 350;

impl PuzzleScreen {
    /// How hard a piece held `at` a point pushes at the view's edges, up to 1 on each axis.
    pub(super) fn push_at_edge(&self, at: Point, context: &Context) -> Point {
        let edge = context.theme.px(EDGE);
        let over_dock = self.layout.dock.is_some_and(|dock| dock.rect.contains(at));
        let depth = Rect::at(at, xy(0.0, 0.0)).shift_into(self.layout.room.grown(-edge)) / edge;
        if over_dock {
            xy(0.0, 0.0)
        } else {
            xy(depth.x.clamp(-1.0, 1.0), depth.y.clamp(-1.0, 1.0))
        }
    }

    /// The table stays still for a drag that only began near an edge, and for one that is
    /// fitting a piece to a side of the board there.
    fn meant_push(&self, hand: &Hand, context: &Context) -> Point {
        let (board, room) = (self.board(), self.layout.room);
        let on_board = board.grown(self.cell_size() / 2.0).contains(hand.at);
        let pushes = [hand.at, hand.pressed_at].map(|at| self.push_at_edge(at, context));
        let along = |axis: fn(Point) -> f32| {
            let [push, at_first] = pushes.map(axis);
            let side_shows = if push > 0.0 {
                axis(board.min) >= axis(room.min)
            } else {
                axis(board.max) <= axis(room.max)
            };
            if push.abs() >= INSISTENT {
                push
            } else if on_board && side_shows {
                0.0
            } else {
                push - at_first.clamp(push.min(0.0), push.max(0.0))
            }
        };
        xy(along(|point| point.x), along(|point| point.y))
    }

    pub(super) fn scroll_at_edges(&mut self, context: &Context) {
        let dragging = |hand: &&Hand| {
            hand.strayed
                && hand.id != PointerId::Keys
                && matches!(hand.job, Job::Hold(_) | Job::Band(_))
        };
        let push = self
            .hands
            .iter()
            .filter(dragging)
            .fold(xy(0.0, 0.0), |sum, hand| sum + self.meant_push(hand, context));
        let can_move = self.is_docked() && push != xy(0.0, 0.0) && self.can_slide(push * 4.0);
        let from = self.scrolls_from.unwrap_or(context.now + DWELL);
        self.scrolls_from = can_move.then_some(from.max(context.now));
        if let Some(next) = self.scrolls_from {
            let elapsed = context.now.saturating_sub(from).min(50) as f32;
            self.aim(self.camera.slid(push * (SPEED * elapsed)));
            context.wake_at(next);
        }
    }
}
