//! What each key on a keyboard means.

use sdl2::keyboard::{Keycode, Mod, Scancode};

use crate::scene::Key;

pub fn meaning(code: Keycode, place: Option<Scancode>, held: Mod) -> Option<Key> {
    let control = held.intersects(Mod::LCTRLMOD | Mod::RCTRLMOD);
    let shift = held.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD);
    let alt = held.intersects(Mod::LALTMOD | Mod::RALTMOD);
    Some(match code {
        Keycode::Q if control && alt && shift => Key::StaffExit,
        Keycode::Q if control => Key::Quit,
        Keycode::Z if control && !shift => Key::Undo,
        Keycode::Z | Keycode::Y if control => Key::Redo,
        _ if control || alt => return None,
        Keycode::ESCAPE => Key::Escape,
        Keycode::RETURN | Keycode::KP_ENTER | Keycode::SPACE => Key::Enter,
        Keycode::BACKSPACE => Key::Backspace,
        Keycode::TAB if shift => Key::Previous,
        Keycode::TAB => Key::Next,
        Keycode::LEFT => Key::Left,
        Keycode::RIGHT => Key::Right,
        Keycode::UP => Key::Up,
        Keycode::DOWN => Key::Down,
        Keycode::PAGEUP => Key::PageUp,
        Keycode::PAGEDOWN => Key::PageDown,
        Keycode::F1 => Key::Help,
        Keycode::F11 => Key::Fullscreen,
        Keycode::KP_PLUS => Key::Char('+'),
        Keycode::KP_MINUS => Key::Char('-'),
        // Digits go by their place, since some layouts need Shift for them.
        _ => Key::Char(place.and_then(digit).or(char::from_u32(code.into_i32() as u32))?),
    })
}

fn digit(place: Scancode) -> Option<char> {
    let from_one = [Scancode::Num1, Scancode::Kp1].map(|one| place as i32 - one as i32);
    from_one
        .into_iter()
        .find(|index| (0..10).contains(index))
        .and_then(|index| char::from_digit((index as u32 + 1) % 10, 10))
}

/// Whether holding the key down keeps it acting.
pub fn repeats(key: Key) -> bool {
    key.direction().is_some()
        || matches!(
            key,
            Key::Undo
                | Key::Redo
                | Key::Backspace
                | Key::Next
                | Key::Previous
                | Key::PageUp
                | Key::Char('+' | '=' | '-')
        )
}
