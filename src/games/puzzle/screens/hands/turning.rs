//! Maps a key, a mouse button or a second finger's tap to a piece's rotation, in clockwise quarter
//! turns.

use super::stroke::Stroke;
use crate::scene::{Button, Key, PointerId};
use crate::ui::widgets::Theme;

const CLOCKWISE: u8 = 1;
const ANTICLOCKWISE: u8 = 3;
/// A tap more than this many pixels from the finger holding a piece is taken to be another
/// player's, and does not turn the piece.
const SAME_HAND: f32 = 160.0;

pub fn by_key(key: Key) -> Option<u8> {
    match key {
        Key::Char('r') => Some(CLOCKWISE),
        Key::Char('q') => Some(ANTICLOCKWISE),
        _ => None,
    }
}

pub fn by_click(id: PointerId) -> u8 {
    if id == PointerId::Mouse(Button::Right) { ANTICLOCKWISE } else { CLOCKWISE }
}

/// A second finger's tap turns the held piece: clockwise if it is to the right of the holding
/// finger, and anticlockwise if it is to the left.
pub fn by_tap_beside(tap: Stroke, holder: Stroke, theme: Theme) -> Option<u8> {
    let apart = tap.at() - holder.at();
    let is_same_hand =
        tap.is_finger() && holder.is_finger() && apart.length() <= theme.px(SAME_HAND);
    is_same_hand.then_some(if apart.x < 0.0 { ANTICLOCKWISE } else { CLOCKWISE })
}
