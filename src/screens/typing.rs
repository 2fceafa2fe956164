//! A line of text or a code, and the keyboard on screen with which it is typed.

use unicode_segmentation::UnicodeSegmentation;

use super::action::Action;
use super::context::Context;
use super::text_key::TextKey;
use super::widgets::{Align, Control, Look, Page, Painter};
use crate::geometry::{Rect, xy};
use crate::scene::Key;
use crate::store::MOST_DIGITS;

const LEAST_DIGITS: usize = 4;
/// The layers after that of the language's own letters. Each has rows of ten, ten and eight.
const LAYERS: [(&str, &str); 2] =
    [("123", "1234567890 -/:;()&@\"# !?+=*%€£"), ("äé", "äöüßéèêëàâ áíóúñçîïôù ûœæøå¿¡ì")];

pub struct Typing {
    text: String,
    is_code: bool,
    most: usize,
    is_capital: bool,
    layer: usize,
    /// Brings a key back to whoever owns the text.
    action: fn(TextKey) -> Action,
}

impl Typing {
    pub fn line(text: &str, most: usize, action: fn(TextKey) -> Action) -> Typing {
        Typing {
            is_capital: text.is_empty(),
            text: text.to_owned(),
            is_code: false,
            most,
            layer: 0,
            action,
        }
    }

    pub fn code(action: fn(TextKey) -> Action) -> Typing {
        Typing { is_code: true, ..Typing::line("", MOST_DIGITS, action) }
    }

    /// Returns the text once it is done.
    pub fn press(&mut self, key: TextKey) -> Option<String> {
        match key {
            TextKey::Letter(letter) if self.is_code && !letter.is_ascii_digit() => {}
            TextKey::Letter(letter) if self.text.chars().count() < self.most => {
                self.text.push(self.cased(letter));
                self.is_capital = false;
            }
            TextKey::Letter(_) => {}
            TextKey::Backspace | TextKey::Clear => {
                let last = self
                    .text
                    .grapheme_indices(true)
                    .next_back()
                    .filter(|_| key == TextKey::Backspace);
                self.text.truncate(last.map_or(0, |(start, _)| start));
                self.is_capital = self.text.is_empty();
            }
            TextKey::Capital => self.is_capital ^= true,
            TextKey::Layer(layer) => self.layer = layer,
            TextKey::Done => return self.is_complete().then(|| self.text.trim().to_owned()),
        }
        None
    }

    /// What a real keyboard's key does here.
    pub fn meaning(&self, key: Key) -> Option<Action> {
        Some((self.action)(match key {
            Key::Char(letter) if !letter.is_control() => TextKey::Letter(letter),
            Key::SignOrDigit { sign, digit } => {
                TextKey::Letter(if self.is_code { digit } else { sign })
            }
            Key::Space if !self.is_code => TextKey::Letter(' '),
            Key::Backspace => TextKey::Backspace,
            Key::Enter => TextKey::Done,
            _ => return None,
        }))
    }

    pub fn add_keys(&self, page: &mut Page, body: Rect, context: &Context) {
        let rows = if self.is_code { self.digit_keys(context) } else { self.letter_keys(context) };
        let (area, gap) = (self.places(body, context).1, 3.0);
        let down = (area.height() + gap) / rows.len() as f32;
        for (row, keys) in rows.into_iter().enumerate() {
            let across = (area.width() + gap) / keys.iter().map(|(_, width)| width).sum::<f32>();
            let mut x = area.min.x;
            for (key, width) in keys {
                page.controls.push(key.at(Rect::new(
                    x,
                    area.min.y + row as f32 * down,
                    width * across - gap,
                    down - gap,
                )));
                x += width * across;
            }
        }
    }

    pub fn draw(&self, painter: &mut Painter, body: Rect, context: &Context) {
        let (theme, field) = (context.theme, self.places(body, context).0);
        painter.rounded(field, theme.radius(), theme.panel);
        painter.outline(field, theme.radius(), theme.px(2.0), theme.accent);
        let inside = field.grown(-theme.px(10.0));
        if self.is_code && self.text.is_empty() {
            return painter.text(
                theme.body(),
                &context.words.count("code-length", LEAST_DIGITS),
                inside,
                Align::Centre,
                theme.muted,
            );
        } else if self.is_code {
            return painter.text(
                theme.banner(),
                &"•".repeat(self.text.len()),
                inside,
                Align::Centre,
                theme.accent,
            );
        }
        let font = theme.heading();
        let lines = font.wrap(&format!("{}_", self.text), inside.width());
        let shown = &lines[lines.len().saturating_sub(2)..];
        let top = field.centre().y - shown.len() as f32 * font.line_height() / 2.0;
        for (index, line) in shown.iter().enumerate() {
            let rect = Rect::new(
                inside.min.x,
                top + index as f32 * font.line_height(),
                inside.width(),
                font.line_height(),
            );
            painter.text(font, line, rect, Align::Left, theme.text);
        }
    }

    /// Of the text, and of the keys.
    fn places(&self, mut body: Rect, context: &Context) -> (Rect, Rect) {
        let theme = context.theme;
        if self.is_code {
            body =
                Rect::around(body.centre(), xy(body.width().min(theme.px(360.0)), body.height()))
                    .rounded();
        }
        let field = Rect::at(
            body.min,
            xy(body.width(), 2.0 * theme.heading().line_height() + theme.px(12.0)),
        )
        .rounded();
        let top = field.max.y + theme.px(10.0);
        // Ten keys need all the width of a narrow screen.
        let spare = if context.window.width() < theme.px(520.0) && !self.is_code {
            body.min.x - 3.0
        } else {
            0.0
        };
        (
            field,
            Rect::new(
                body.min.x - spare,
                top,
                body.width() + 2.0 * spare,
                (body.max.y - top).min(theme.px(320.0)),
            ),
        )
    }

    fn is_complete(&self) -> bool {
        !self.is_code || self.text.len() >= LEAST_DIGITS
    }

    fn cased(&self, letter: char) -> char {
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

    fn digit_keys(&self, context: &Context) -> Vec<Vec<(Control, f32)>> {
        let mut rows: Vec<Vec<_>> = ["123", "456", "789", "0"]
            .map(|row| row.chars().map(|it| self.letter(it)).collect())
            .into();
        rows[3].insert(0, (self.backspace(), 1.0));
        rows[3].push((self.done(context), 1.0));
        rows
    }

    fn letter_keys(&self, context: &Context) -> Vec<Vec<(Control, f32)>> {
        let own = context.words.say("keyboard");
        let letters = self.layer.checked_sub(1).map_or(&*own, |layer| LAYERS[layer].1);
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
                if self.layer == layer { ("abc", 0) } else { (LAYERS[layer - 1].0, layer) };
            (self.key(&format!("layer-{layer}"), label.to_owned(), TextKey::Layer(next)), 1.0)
        };
        let (space, clear) = (
            self.key("space", String::new(), TextKey::Letter(' ')),
            self.key("clear", String::new(), TextKey::Clear).icon("bin"),
        );
        rows.push(vec![
            layer(1),
            layer(2),
            (clear, 1.0),
            (space, 4.0),
            self.letter('.'),
            (self.done(context), 2.0),
        ]);
        rows
    }

    fn done(&self, context: &Context) -> Control {
        context
            .button("ok", "check", (self.action)(TextKey::Done))
            .primary(true)
            .enabled(self.is_complete())
    }

    fn key(&self, name: &str, label: String, key: TextKey) -> Control {
        Control::new(name, label, (self.action)(key))
    }

    fn backspace(&self) -> Control {
        self.key("backspace", String::new(), TextKey::Backspace).icon("backspace")
    }
}
