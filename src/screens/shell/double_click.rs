//! Tells the second half of a double click from a new press. Many players double-click everything.

use crate::geometry::Point;
use crate::scene::Millis;
use crate::screens::game::DOUBLE_CLICK;

/// A press this soon after a release is a bounce, however slow the first click was.
const BOUNCE: Millis = 250;
/// How far the second press may be from the first, in pixels.
const REACH: f32 = 16.0;
/// The same on each axis after a move, since a card is larger than a control.
const REACH_AFTER_MOVE: f32 = 32.0;

#[derive(Default)]
pub struct DoubleClick {
    /// It changed the screen or flipped a switch, so its double must do nothing at all.
    on_control: Option<Click>,
    /// It made a move, so its double may start a drag but not make another.
    in_game: Option<Click>,
}

struct Click {
    at: Point,
    until: Millis,
}

impl DoubleClick {
    pub fn note_control(&mut self, at: Point, now: Millis) {
        self.on_control = Some(Click { at, until: now + DOUBLE_CLICK });
    }

    /// A tool may be turned on for just a glance, so only a quick double is ignored.
    pub fn note_toggle(&mut self, at: Point, now: Millis) {
        self.on_control = Some(Click { at, until: now + BOUNCE });
    }

    pub fn note_move(&mut self, at: Point, pressed: Millis, now: Millis) {
        self.in_game = Some(Click { at, until: (pressed + DOUBLE_CLICK).max(now + BOUNCE) });
    }

    /// Ask it of every press, so that a third one counts as new.
    pub fn doubles_control(&mut self, at: Point, now: Millis) -> bool {
        offset_from(self.on_control.take(), at, now).is_some_and(|apart| apart.length() < REACH)
    }

    /// The same for each press on the game.
    pub fn doubles_move(&mut self, at: Point, now: Millis) -> bool {
        offset_from(self.in_game.take(), at, now)
            .is_some_and(|apart| apart.x.abs().max(apart.y.abs()) <= REACH_AFTER_MOVE)
    }
}

/// `None` unless there was a click, and recently enough.
fn offset_from(click: Option<Click>, at: Point, now: Millis) -> Option<Point> {
    click.filter(|click| now < click.until).map(|click| at - click.at)
}
