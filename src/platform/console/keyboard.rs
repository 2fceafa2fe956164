//! Translates the kernel's key codes on the console, applying the system's layout, the modifiers
//! held and auto-repeat.

use std::fs;

use sdl2::keyboard::{Keycode, Mod};
use xkbcommon::xkb::{self, Keysym, compose};

use crate::platform::keys::{self, Keystroke};
use crate::scene::{Key, Millis};

const REPEAT_DELAY: Millis = 400;
const REPEAT_INTERVAL: Millis = 40;
/// Where Debian and systemd keep the system's layout.
const LAYOUT_FILES: [&str; 2] = ["/etc/default/keyboard", "/etc/vconsole.conf"];
/// An XKB key code is the kernel's key code plus this offset.
const XKB_OFFSET: u32 = 8;
/// The rows of a US keyboard and its number pad, each with the kernel's code for its first key.
const US_ROWS: [(u32, &str); 7] = [
    (2, "1234567890"),
    (16, "qwertyuiop"),
    (30, "asdfghjkl"),
    (44, "zxcvbnm"),
    (71, "789"),
    (75, "456"),
    (79, "1230"),
];

pub struct Keyboard {
    keymap: xkb::Keymap,
    state: xkb::State,
    held: Option<Held>,
    takes_text: bool,
    /// Combines a dead key and the next key into an accented letter. The compose table is slow to
    /// load, so this is `None` until text input is first turned on.
    composer: Option<compose::State>,
}

/// The key that is being held down and auto-repeats. `number` is the kernel's code for it.
struct Held {
    number: u32,
    key: Key,
    repeats_at: Millis,
}

impl Keyboard {
    /// Uses the system's layout, or else the US one. Returns `None` if XKB's data is not installed.
    pub fn new() -> Option<Keyboard> {
        let settings = LAYOUT_FILES.iter().find_map(|file| fs::read_to_string(file).ok());
        Keyboard::with_settings(&settings.unwrap_or_default())
            .or_else(|| Keyboard::with_settings(""))
    }

    fn with_settings(settings: &str) -> Option<Keyboard> {
        let [model, layout, variant] = ["XKBMODEL=", "XKBLAYOUT=", "XKBVARIANT="].map(|name| {
            let mut values = settings.lines().filter_map(|line| line.trim().strip_prefix(name));
            values.next_back().unwrap_or_default().trim_matches(['"', '\'']).replace('\0', "")
        });
        let context = xkb::Context::new(xkb::CONTEXT_NO_FLAGS);
        let flags = xkb::KEYMAP_COMPILE_NO_FLAGS;
        let keymap =
            xkb::Keymap::new_from_names(&context, "", &*model, &*layout, &*variant, None, flags)?;
        Some(Keyboard {
            state: xkb::State::new(&keymap),
            keymap,
            held: None,
            takes_text: false,
            composer: None,
        })
    }

    pub fn set_text_input(&mut self, takes_text: bool) {
        if takes_text && !self.takes_text {
            self.composer = self.composer.take().or_else(composer);
            self.composer.iter_mut().for_each(compose::State::reset);
        }
        self.takes_text = takes_text;
    }

    /// Handles a key press, given the kernel's code for the key. Returns the command that it stands
    /// for, or the characters that it types while text input is on.
    pub fn press(&mut self, number: u32, now: Millis) -> Vec<Key> {
        let meaning = self.keystroke(number).and_then(Keystroke::meaning);
        let pressed: Vec<Key> = match meaning.filter(|key| !key.is_character()) {
            _ if !self.takes_text => meaning.into_iter().collect(),
            Some(command) if command != Key::Space => vec![command],
            _ => match self.text_of(number).as_str() {
                " " => vec![Key::Space],
                text => keys::typed(text).collect(),
            },
        };
        self.state.update_key((number + XKB_OFFSET).into(), xkb::KeyDirection::Down);
        let (last, repeats_at) = (pressed.last().copied(), now + REPEAT_DELAY);
        self.held =
            last.filter(|&key| keys::repeats(key)).map(|key| Held { number, key, repeats_at });
        pressed
    }

    /// The text that the key types, combined with any dead key (accent) pressed before it.
    fn text_of(&mut self, number: u32) -> String {
        let key = (number + XKB_OFFSET).into();
        let Some(composer) = &mut self.composer else { return self.state.key_get_utf8(key) };
        let is_fed =
            composer.feed(self.state.key_get_one_sym(key)) == compose::FeedResult::Accepted;
        match composer.status() {
            compose::Status::Composed if is_fed => composer.utf8().unwrap_or_default(),
            compose::Status::Composing => String::new(),
            _ => self.state.key_get_utf8(key),
        }
    }

    pub fn release(&mut self, number: u32) {
        self.state.update_key((number + XKB_OFFSET).into(), xkb::KeyDirection::Up);
        self.held.take_if(|held| held.number == number);
    }

    pub fn is_switch(&self, number: u32) -> bool {
        self.keystroke(number).is_some_and(|key| keys::is_switch(key.code, key.place))
    }

    pub fn repeat(&mut self, now: Millis) -> Option<Key> {
        let held = self.held.as_mut().filter(|held| held.repeats_at <= now)?;
        held.repeats_at = now + REPEAT_INTERVAL;
        Some(held.key)
    }

    pub fn next_repeat(&self) -> Option<Millis> {
        self.held.as_ref().map(|held| held.repeats_at)
    }

    pub fn modifiers(&self) -> Mod {
        let modifiers = [
            (xkb::MOD_NAME_CTRL, Mod::LCTRLMOD),
            (xkb::MOD_NAME_SHIFT, Mod::LSHIFTMOD),
            (xkb::MOD_NAME_ALT, Mod::LALTMOD),
        ];
        let is_held = |name| self.state.mod_name_is_active(name, xkb::STATE_MODS_DEPRESSED);
        modifiers.into_iter().filter(|it| is_held(it.0)).map(|it| it.1).collect()
    }

    fn keystroke(&self, number: u32) -> Option<Keystroke> {
        let place = US_ROWS
            .iter()
            .find_map(|&(first, row)| row.chars().nth(number.checked_sub(first)? as usize));
        let is_on_layout = |letter| (0..64).any(|key| self.symbol(key).key_char() == Some(letter));
        Some(Keystroke {
            code: keycode(self.symbol(number)).or_else(|| Keycode::from_i32(place? as i32))?,
            place: place.filter(|&place| place.is_ascii_digit() || !is_on_layout(place)),
            typed: self.state.key_get_one_sym((number + XKB_OFFSET).into()).key_char(),
            held: self.modifiers(),
        })
    }

    /// The symbol that a key gives with no modifier held.
    fn symbol(&self, number: u32) -> Keysym {
        let symbols = self.keymap.key_get_syms_by_level((number + XKB_OFFSET).into(), 0, 0);
        symbols.first().copied().unwrap_or_default()
    }
}

/// Loads the compose table of `en_US.UTF-8`. The locale is fixed because the packaged service runs
/// without one, and every UTF-8 locale shares most of this table.
fn composer() -> Option<compose::State> {
    let (context, locale) = (xkb::Context::new(xkb::CONTEXT_NO_FLAGS), "en_US.UTF-8".as_ref());
    let table =
        compose::Table::new_from_locale(&context, locale, compose::COMPILE_NO_FLAGS).ok()?;
    Some(compose::State::new(&table, compose::STATE_NO_FLAGS))
}

fn keycode(symbol: Keysym) -> Option<Keycode> {
    Some(match symbol {
        Keysym::Left => Keycode::LEFT,
        Keysym::Right => Keycode::RIGHT,
        Keysym::Up => Keycode::UP,
        Keysym::Down => Keycode::DOWN,
        Keysym::Page_Up => Keycode::PAGEUP,
        Keysym::Page_Down => Keycode::PAGEDOWN,
        Keysym::Home => Keycode::HOME,
        Keysym::End => Keycode::END,
        Keysym::F1 => Keycode::F1,
        Keysym::F2 => Keycode::F2,
        // For any other key, SDL's key code is the key's character. That includes Enter, Tab, Esc
        // and Backspace, which have control characters.
        _ => Keycode::from_i32(symbol.key_char()? as i32)?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const CTRL: u32 = 29;
    const SHIFT: u32 = 42;

    /// Presses the keys in order without releasing any, and returns the meaning of the last.
    fn chord(layout: &str, numbers: &[u32]) -> Option<Key> {
        let settings =
            format!("# XKBLAYOUT=de\r\nXKBMODEL=\"pc105\"\r\nXKBLAYOUT=\"{layout}\"\r\n");
        let mut keyboard = Keyboard::with_settings(&settings).unwrap();
        numbers.iter().map(|&number| keyboard.press(number, 0)).last().unwrap().pop()
    }

    #[test]
    fn keys_follow_the_systems_layout() {
        for (layout, numbers, key) in [
            ("us", &[CTRL, 44][..], Key::Undo),
            ("us", &[SHIFT, 15], Key::Previous),
            ("us", &[1], Key::Escape),
            ("us", &[14], Key::Backspace),
            ("us", &[96], Key::Enter),
            ("us", &[78], Key::Char('+')),
            ("us", &[82], Key::Char('0')),
            ("us", &[104], Key::PageUp),
            ("fr", &[CTRL, 17], Key::Undo),
            ("fr", &[7], Key::SignOrDigit { sign: '-', digit: '6' }),
            ("ru", &[CTRL, 44], Key::Undo),
            ("gr", &[CTRL, 56, SHIFT, 16], Key::StaffExit),
        ] {
            assert_eq!(chord(layout, numbers), Some(key), "{layout} {numbers:?}");
        }
    }

    #[test]
    fn text_is_whatever_the_layout_types_with_shift_altgr_and_dead_keys() {
        for (layout, chords, text) in [
            ("us", &[&[SHIFT, 2][..], &[30], &[SHIFT, 30], &[12]][..], "!aA-"),
            ("fr", &[&[3], &[26], &[18], &[100, 18], &[SHIFT, 26], &[SHIFT, 23]], "éê€Ï"),
            ("ru", &[&[SHIFT, 30], &[44]], "Фя"),
        ] {
            let mut keyboard = Keyboard::with_settings(&format!("XKBLAYOUT={layout}")).unwrap();
            keyboard.set_text_input(true);
            let mut typed = Vec::new();
            for chord in chords {
                typed.extend(chord.iter().flat_map(|&number| keyboard.press(number, 0)));
                chord.iter().for_each(|&number| keyboard.release(number));
            }
            assert_eq!(typed, Vec::from_iter(text.chars().map(Key::Typed)), "{layout}");
        }
    }

    #[test]
    fn an_arrow_repeats_until_it_is_let_go_and_a_letter_does_not() {
        let mut keyboard = Keyboard::with_settings("").unwrap();
        keyboard.press(106, 0);
        let repeats = [399, 400, 410, 440].map(|now| keyboard.repeat(now));
        assert_eq!(repeats, [None, Some(Key::Right), None, Some(Key::Right)]);
        keyboard.release(106);
        assert_eq!(keyboard.next_repeat(), None);
        assert_eq!((keyboard.press(32, 0), keyboard.next_repeat()), (vec![Key::Char('d')], None));
    }
}
