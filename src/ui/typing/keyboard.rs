//! The keyboard on screen.

use super::key::TextKey;
use crate::geometry::Rect;
use crate::ui::action::Action;
use crate::ui::context::Context;
use crate::ui::widgets::{Control, Look};

/// The label and keys of the two extra layers, which follow the layer of the language's own
/// letters. Spaces separate the rows, which have ten, ten and eight keys.
const LAYERS: [(&str, &str); 2] =
    [("123", "1234567890 -/:;()&@\"# !?+=*%€£"), ("äé", "äöüßéèêëàâ áíóúñçîïôù ûœæøå¿¡ì")];

/// The second extra layer for a password, with every ASCII sign that the others lack.
const SIGNS: (&str, &str) = ("_$~", "_$'\\|^~`,; []{}<>§°¥· äöüßéèñç");

pub struct Keyboard {
    /// The keyboard is a numeric keypad for entering a code.
    pub is_code: bool,
    pub has_paragraphs: bool,
    /// The text is a password or the like, so nothing is capitalised or tidied for the typist.
    pub is_exact: bool,
    /// The text is a person's name, so each of its words starts with a capital.
    pub is_name: bool,
    pub is_capital: bool,
    pub layer: usize,
    /// Wraps a key press in the action that delivers it to the screen that owns the text.
    pub action: fn(TextKey) -> Action,
}

impl Keyboard {
    /// Lays out the keys to fill `area`. The OK key is enabled only if `is_complete` is true.
    pub fn keys(&self, area: Rect, is_complete: bool, context: &Context) -> Vec<Control> {
        let done = context.button("ok", "check", (self.action)(TextKey::Done));
        let done = done.primary(true).enabled(is_complete);
        let rows =
            if self.is_code { self.digit_keys(done) } else { self.letter_keys(done, context) };
        let (mut controls, gap) = (Vec::new(), 3.0);
        let down = (area.height() + gap) / rows.len() as f32;
        for (row, keys) in rows.into_iter().enumerate() {
            let across = (area.width() + gap) / keys.iter().map(|(_, width)| width).sum::<f32>();
            let (mut x, y) = (area.min.x, area.min.y + row as f32 * down);
            for (key, width) in keys {
                controls.push(key.at(Rect::new(x, y, width * across - gap, down - gap)));
                x += width * across;
            }
        }
        controls
    }

    /// The letter in upper case if shift is on. A letter with no single capital, such as ß, is left
    /// unchanged.
    pub fn cased(&self, letter: char) -> char {
        let mut capital = letter.to_uppercase();
        if self.is_capital && capital.len() == 1 {
            capital.next().unwrap_or(letter)
        } else {
            letter
        }
    }

    fn letter(&self, letter: char) -> (Control, f32) {
        let name = format!("{}-{letter}", if self.is_code { "digit" } else { "key" });
        (
            self.key(&name, self.cased(letter).to_string(), TextKey::Letter(letter))
                .look(Look::Key),
            1.0,
        )
    }

    fn digit_keys(&self, done: Control) -> Vec<Vec<(Control, f32)>> {
        let mut rows: Vec<Vec<_>> = ["123", "456", "789", "0"]
            .map(|row| row.chars().map(|it| self.letter(it)).collect())
            .into();
        rows[3].insert(0, (self.backspace(), 1.0));
        rows[3].push((done, 1.0));
        rows
    }

    fn letter_keys(&self, done: Control, context: &Context) -> Vec<Vec<(Control, f32)>> {
        let own = context.words.say("keyboard");
        let layers = if self.is_exact { [LAYERS[0], SIGNS] } else { LAYERS };
        let letters = self.layer.checked_sub(1).map_or(&*own, |layer| layers[layer].1);
        let mut rows: Vec<Vec<_>> =
            letters.split(' ').map(|row| row.chars().map(|it| self.letter(it)).collect()).collect();
        rows[2].insert(
            0,
            (
                self.key("capital", String::new(), TextKey::Capital)
                    .icon("capital")
                    .on(self.is_capital),
                1.0,
            ),
        );
        rows[2].push((self.backspace(), 1.0));
        let layer = |layer: usize| {
            let (label, next) =
                if self.layer == layer { ("abc", 0) } else { (layers[layer - 1].0, layer) };
            (self.key(&format!("layer-{layer}"), label.to_owned(), TextKey::Layer(next)), 1.0)
        };
        let (space, clear) = (
            self.key("space", String::new(), TextKey::Letter(' ')),
            self.key("clear", String::new(), TextKey::Clear).icon("bin"),
        );
        // A story is too long to lose at one tap, so its paragraph key takes the place of Clear.
        let clear = match self.has_paragraphs {
            true => self.key("paragraph", String::new(), TextKey::Paragraph).icon("paragraph"),
            false => clear,
        };
        rows.push(vec![
            layer(1),
            layer(2),
            (clear, 1.0),
            (self.key("cursor-left", String::new(), TextKey::Back).icon("left"), 1.0),
            (space, 2.5),
            (self.key("cursor-right", String::new(), TextKey::Forward).icon("right"), 1.0),
            self.letter('.'),
            (done, 1.5),
        ]);
        rows
    }

    fn key(&self, name: &str, label: String, key: TextKey) -> Control {
        Control::new(name, label, (self.action)(key))
    }

    fn backspace(&self) -> Control {
        self.key("backspace", String::new(), TextKey::Backspace).icon("backspace")
    }
}
