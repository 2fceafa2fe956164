//! Maps keyboard keys to the game's `Key` commands.

use sdl2::keyboard::{Keycode, Mod, Scancode};

use crate::scene::Key;

/// A key press, as SDL or the console's keyboard reports it.
pub struct Keystroke {
    /// The key's code in the current layout, with no modifier held.
    pub code: Keycode,
    /// The character at this key's position on a US keyboard, where that should override `code`:
    /// always for a digit, and for a letter if the current layout has no key for that letter. This
    /// keeps shortcuts working on layouts such as French and Russian.
    pub place: Option<char>,
    /// The character that the key typed with the modifiers held, if that is known.
    pub typed: Option<char>,
    pub held: Mod,
}

impl Keystroke {
    pub fn meaning(self) -> Option<Key> {
        let control = self.held.intersects(Mod::LCTRLMOD | Mod::RCTRLMOD);
        let shift = self.held.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD);
        let alt = self.held.intersects(Mod::LALTMOD | Mod::RALTMOD);
        let code =
            self.place.and_then(|place| Keycode::from_i32(place as i32)).unwrap_or(self.code);
        Some(match code {
            Keycode::Q if control && alt && shift => Key::StaffExit,
            Keycode::Q if control => Key::Quit,
            Keycode::Z if control && !shift => Key::Undo,
            Keycode::Z | Keycode::Y if control => Key::Redo,
            _ if control || alt => return None,
            Keycode::ESCAPE => Key::Escape,
            Keycode::RETURN | Keycode::KP_ENTER => Key::Enter,
            Keycode::SPACE => Key::Space,
            Keycode::BACKSPACE => Key::Backspace,
            Keycode::DELETE => Key::Delete,
            Keycode::HOME => Key::Home,
            Keycode::END => Key::End,
            Keycode::TAB if shift => Key::Previous,
            Keycode::TAB => Key::Next,
            Keycode::LEFT if shift => Key::Nudge(&Key::Left),
            Keycode::RIGHT if shift => Key::Nudge(&Key::Right),
            Keycode::UP if shift => Key::Nudge(&Key::Up),
            Keycode::DOWN if shift => Key::Nudge(&Key::Down),
            Keycode::LEFT => Key::Left,
            Keycode::RIGHT => Key::Right,
            Keycode::UP => Key::Up,
            Keycode::DOWN => Key::Down,
            Keycode::PAGEUP => Key::PageUp,
            Keycode::PAGEDOWN => Key::PageDown,
            Keycode::F1 => Key::Help,
            Keycode::F2 => Key::Aids,
            Keycode::F11 => Key::Fullscreen,
            Keycode::KP_PLUS => Key::Char('+'),
            Keycode::KP_MINUS => Key::Char('-'),
            _ => {
                let plain = char::from_u32(code.into_i32() as u32)?;
                // sdl2-compat sends no text events until a screen asks for text, so fall back on
                // the key's unshifted character.
                let own = char::from_u32(self.code.into_i32() as u32).filter(|_| !shift);
                match self.typed.or(own) {
                    Some(sign @ ('+' | '-' | '=')) if plain.is_ascii_digit() => {
                        Key::SignOrDigit { sign, digit: plain }
                    }
                    Some(sign @ ('+' | '-' | '=')) => Key::Char(sign),
                    _ => Key::Char(plain),
                }
            }
        })
    }
}

/// Turns typed text into `Key::Typed` keys. Spaces and control characters are left out, because
/// Space and Enter have already been reported as key presses (accessibility switches send those
/// keys).
pub fn typed(text: &str) -> impl Iterator<Item = Key> {
    text.chars().filter(|&letter| letter != ' ' && !letter.is_control()).map(Key::Typed)
}

/// The character that this physical key has on a US keyboard, if that is a digit, or a letter that
/// the current layout lacks. See [`Keystroke::place`].
pub fn place(key: Scancode) -> Option<char> {
    let letter = ('a'..='z').nth((key as i32 - Scancode::A as i32).try_into().ok()?);
    let is_on_layout = |letter| Keycode::from_i32(letter as i32).and_then(Scancode::from_keycode);
    letter.filter(|&letter| is_on_layout(letter).is_none()).or_else(|| digit(key))
}

/// The digit at this position on a US keyboard's top row or number pad.
fn digit(place: Scancode) -> Option<char> {
    let from_one = [Scancode::Num1, Scancode::Kp1].map(|one| place as i32 - one as i32);
    from_one
        .into_iter()
        .find(|index| (0..10).contains(index))
        .and_then(|index| char::from_digit((index as u32 + 1) % 10, 10))
}

pub fn has_shift_or_ctrl(held: Mod) -> bool {
    held.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD | Mod::LCTRLMOD | Mod::RCTRLMOD)
}

/// Whether this is a key that accessibility switches send. `place` is as in [`Keystroke::place`].
pub fn is_switch(code: Keycode, place: Option<char>) -> bool {
    matches!(code, Keycode::RETURN | Keycode::KP_ENTER | Keycode::SPACE)
        || matches!(place, Some('1' | '2'))
}

/// Whether the key auto-repeats while it is held down.
pub fn repeats(key: Key) -> bool {
    key.direction().is_some()
        || matches!(
            key,
            Key::Undo
                | Key::Redo
                | Key::Backspace
                | Key::Delete
                | Key::Typed(_)
                | Key::Next
                | Key::Previous
                | Key::PageUp
                | Key::PageDown
                | Key::SignOrDigit { .. }
                | Key::Char('+' | '=' | '-')
        )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sign_on_the_row_of_digits_is_known_even_if_no_text_follows_its_key() {
        let meaning = |held| {
            Keystroke { code: Keycode::MINUS, place: Some('6'), typed: None, held }.meaning()
        };
        assert_eq!(meaning(Mod::NOMOD), Some(Key::SignOrDigit { sign: '-', digit: '6' }));
        assert_eq!(meaning(Mod::LSHIFTMOD), Some(Key::Char('6')));
    }
}
