//! The path of one pointer since it went down.

use crate::geometry::Point;
use crate::scene::{Button, Millis, PointerId};
use crate::ui::widgets::Theme;

/// A press that moves less than this many pixels, before UI scaling, is a tap.
const TAP_SLOP: f32 = 9.0;
/// A left-button press that moves this many pixels shifts a piece instead of turning it. This is
/// less than `TAP_SLOP` because a mouse is steadier than a finger.
const LEAST_NUDGE: f32 = 4.0;
/// Two fingers that touch down within this time count as simultaneous, and may start a pinch.
const TOGETHER: Millis = 150;

#[derive(Clone, Copy)]
pub struct Stroke {
    id: PointerId,
    from: Point,
    at: Point,
    since: Millis,
    is_drag: bool,
    /// The furthest that the pointer has been from where it was pressed.
    reach: f32,
}

impl Stroke {
    pub fn new(id: PointerId, at: Point, now: Millis) -> Stroke {
        Stroke { id, from: at, at, since: now, is_drag: false, reach: 0.0 }
    }

    pub fn id(self) -> PointerId {
        self.id
    }

    pub fn pressed_at(self) -> Point {
        self.from
    }

    pub fn at(self) -> Point {
        self.at
    }

    pub fn travel(self) -> Point {
        self.at - self.from
    }

    /// True once the stroke can no longer end as a tap.
    pub fn is_drag(self) -> bool {
        self.is_drag
    }

    pub fn is_tap_on_piece(self) -> bool {
        let is_nudge = self.id == PointerId::Mouse(Button::Left) && self.reach >= LEAST_NUDGE;
        !self.is_drag && !is_nudge
    }

    pub fn is_finger(self) -> bool {
        matches!(self.id, PointerId::Finger { .. })
    }

    pub fn landed_with(self, earlier: Stroke) -> bool {
        self.is_finger() && earlier.is_finger() && self.since < earlier.since + TOGETHER
    }

    /// Moves the pointer and returns its displacement from the previous position.
    pub fn move_to(&mut self, at: Point, theme: Theme) -> Point {
        let step = at - std::mem::replace(&mut self.at, at);
        self.reach = self.reach.max(self.travel().length());
        self.is_drag |= self.travel().length() > theme.px(TAP_SLOP);
        step
    }

    pub fn rule_out_tap(&mut self) {
        self.is_drag = true;
    }
}
