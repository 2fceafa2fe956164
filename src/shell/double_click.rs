//! Tells the second half of a double click from a new press. Many players double-click everything.

use crate::games::DOUBLE_CLICK;
use crate::geometry::Point;
use crate::scene::Millis;

/// A press this soon after a release always counts as the second half of a double click, however
/// long the first click was held.
const BOUNCE: Millis = 250;
/// How far the second click on a control may be from the first, in pixels.
const REACH: f32 = 16.0;
/// How far the second click may be from a click that made a move in a game, in pixels on each axis.
/// It exceeds `REACH` because a card is larger than a control.
const REACH_AFTER_MOVE: f32 = 32.0;

#[derive(Default)]
pub struct DoubleClick {
    /// The last click that changed the screen or flipped a switch. A second click there is ignored.
    on_control: Option<Click>,
    /// The last click that made a move. A second click there may start a drag, but may not make
    /// another move.
    in_game: Option<Click>,
}

struct Click {
    at: Point,
    /// A press before this time counts as the second half of the click.
    until: Millis,
}

impl DoubleClick {
    pub fn note_control(&mut self, at: Point, now: Millis) {
        self.on_control = Some(Click { at, until: now + DOUBLE_CLICK });
    }

    /// Records a click that toggled a tool. A player may turn a tool on for just a glance, so only
    /// a very quick second click is ignored.
    pub fn note_toggle(&mut self, at: Point, now: Millis) {
        self.on_control = Some(Click { at, until: now + BOUNCE });
    }

    pub fn note_move(&mut self, at: Point, pressed: Millis, now: Millis) {
        self.in_game = Some(Click { at, until: (pressed + DOUBLE_CLICK).max(now + BOUNCE) });
    }

    /// Whether this press is the second half of a double click on a control. Call it for every
    /// press: it forgets the first click, so that a third press counts as new.
    pub fn doubles_control(&mut self, at: Point, now: Millis) -> bool {
        offset_from(self.on_control.take(), at, now).is_some_and(|apart| apart.length() < REACH)
    }

    /// Like `doubles_control`, for a click that made a move. Call it for every press on the game.
    pub fn doubles_move(&mut self, at: Point, now: Millis) -> bool {
        offset_from(self.in_game.take(), at, now)
            .is_some_and(|apart| apart.x.abs().max(apart.y.abs()) <= REACH_AFTER_MOVE)
    }
}

/// The offset from `click` to `at`, or `None` if there was no click or it has expired.
fn offset_from(click: Option<Click>, at: Point, now: Millis) -> Option<Point> {
    click.filter(|click| now < click.until).map(|click| at - click.at)
}
