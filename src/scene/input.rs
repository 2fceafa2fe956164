//! What a screen is told of the player. Mouse and fingers are one kind of pointer.

use std::path::PathBuf;

use crate::geometry::{Point, xy};

/// Milliseconds since the program started.
pub type Millis = u64;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Pointer(Pointer),
    /// The mouse is here with no button down, or has left the window.
    Hover(Option<Point>),
    /// Steps are positive away from the player.
    Wheel {
        at: Point,
        steps: f32,
    },
    Key(Key),
    /// Enter or Space has gone down. Switches type these, so how long they are held matters.
    SwitchDown(Key),
    SwitchUp,
    /// Whether Shift or Ctrl is down.
    Modifier(bool),
    Resized(Point),
    /// Whether the window can be seen at all.
    Shown(bool),
    /// Empty if what was dropped is no file of this computer's.
    Dropped(Vec<PathBuf>),
}

/// Every `Press` is followed by exactly one `Release` or `Cancel` with the same id.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub id: PointerId,
    pub phase: Phase,
    /// May be outside the window during a drag.
    pub at: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PointerId {
    Mouse(Button),
    Finger {
        device: i64,
        finger: i64,
    },
    /// A piece carried with the keyboard or a game pad.
    Keys,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Button {
    Left,
    Middle,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Press,
    Move,
    Release,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A letter in lower case, a digit or a sign.
    Char(char),
    /// What the keyboard has typed. It comes in place of `Char` while a screen asks for text.
    Typed(char),
    /// A key on the row of digits that types a sign, as on French and Czech keyboards.
    SignOrDigit {
        sign: char,
        digit: char,
    },
    Undo,
    Redo,
    Escape,
    Enter,
    /// The same as Enter, except with two switches.
    Space,
    Backspace,
    Delete,
    Home,
    End,
    Left,
    Right,
    Up,
    Down,
    /// An arrow with Shift, for a small step.
    Nudge(&'static Key),
    PageUp,
    PageDown,
    Next,
    Previous,
    Help,
    Aids,
    Fullscreen,
    Quit,
    /// The chord with which staff leave a kiosk.
    StaffExit,
}

impl Key {
    /// The way an arrow key points.
    pub fn direction(self) -> Option<Point> {
        match self {
            Key::Left => Some(xy(-1.0, 0.0)),
            Key::Right => Some(xy(1.0, 0.0)),
            Key::Up => Some(xy(0.0, -1.0)),
            Key::Down => Some(xy(0.0, 1.0)),
            Key::Nudge(arrow) => arrow.direction(),
            _ => None,
        }
    }

    /// Whether it is a shortcut that a key which types text stands for.
    pub fn is_character(self) -> bool {
        matches!(self, Key::Char(_) | Key::SignOrDigit { .. })
    }

    pub fn zooms_in(self) -> bool {
        matches!(self, Key::Char('+' | '=') | Key::PageUp)
    }

    pub fn zooms_out(self) -> bool {
        matches!(self, Key::Char('-') | Key::PageDown)
    }
}
