//! The input events that a screen receives. Mouse buttons and fingers are both reported as
//! pointers.

use std::path::PathBuf;

use crate::geometry::{Point, xy};

/// Milliseconds since the program started.
pub type Millis = u64;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Pointer(Pointer),
    /// The mouse moved to this point with no button down. `None` means that it left the window.
    Hover(Option<Point>),
    /// The mouse wheel turned. `steps` is positive when it is rolled away from the player.
    Wheel {
        at: Point,
        steps: f32,
    },
    /// A touchpad or a tilting wheel scrolled sideways. `steps` is positive towards the right.
    SidewaysWheel {
        at: Point,
        steps: f32,
    },
    Key(Key),
    /// Enter or Space was pressed. Accessibility switches (large buttons for players who cannot use
    /// a keyboard) send these keys. How long a switch is held matters, so the press and release are
    /// reported separately.
    SwitchDown(Key),
    /// A key that a switch may send was released: Enter, Space, 1 or 2.
    SwitchUp,
    /// Whether Shift or Ctrl is now held down.
    Modifier(bool),
    Resized(Point),
    /// Whether the window can be seen at all.
    Shown(bool),
    /// Files were dropped on the window. The list is empty if what was dropped was not a local
    /// file.
    Dropped(Vec<PathBuf>),
}

/// Every `Press` is followed by exactly one `Release` or `Cancel` with the same id.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub id: PointerId,
    pub phase: Phase,
    /// The pointer's position, which may be outside the window during a drag.
    pub at: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PointerId {
    Mouse(Button),
    Finger {
        device: i64,
        finger: i64,
    },
    /// A virtual pointer that carries a piece with the keyboard or a game pad.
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
    /// A shortcut key: a lower-case letter, a digit or a symbol.
    Char(char),
    /// A character of typed text. It is sent instead of `Char` while a screen is asking for text.
    Typed(char),
    /// A number-row key that types a symbol when unshifted, as on French and Czech keyboards.
    SignOrDigit {
        sign: char,
        digit: char,
    },
    Undo,
    Redo,
    Escape,
    Enter,
    /// Acts as Enter, except for a player who uses two accessibility switches. Space then moves the
    /// highlight on, and Enter selects.
    Space,
    Backspace,
    Delete,
    Home,
    End,
    Left,
    Right,
    Up,
    Down,
    /// An arrow key pressed with Shift, for a small step.
    Nudge(&'static Key),
    PageUp,
    PageDown,
    /// Tab, or a game pad's right shoulder button.
    Next,
    /// Shift+Tab, or a game pad's left shoulder button.
    Previous,
    Help,
    /// Opens the menu of accessibility aids.
    Aids,
    Fullscreen,
    Quit,
    /// The key combination with which staff leave kiosk mode.
    StaffExit,
}

impl Key {
    /// The unit vector in which an arrow key points, or `None` for any other key.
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

    /// Whether this is a shortcut on a key that also types a character. Such shortcuts are ignored
    /// while the player is entering text.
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
