//! Entry of text or a numeric code, from the on-screen keyboard or a physical one.

mod field;
mod key;
mod keyboard;
mod line;

use std::cell::Cell;

use super::action::Action;
use super::context::Context;
use super::widgets::{Align, Label, Page, Painter, Theme};
use crate::geometry::{Point, Rect, xy};
use crate::picture::one_line;
use crate::scene::{Key, Phase, Pointer};
use crate::settings::{LEAST_DIGITS, MOST_DIGITS};
use field::Field;
pub use key::TextKey;
use keyboard::Keyboard;
use line::Line;

pub struct Typing {
    line: Line,
    keyboard: Keyboard,
    /// The first visible row of the text. It is a `Cell` because drawing updates it.
    top: Cell<usize>,
    /// True if the user has scrolled the text by dragging, so the cursor may be out of view.
    is_scrolled: bool,
    /// Where a pointer came down on the text, and which row was at the top then.
    press: Option<(Point, usize)>,
}

/// The greatest height of the keys, before scaling.
const TALLEST_KEYS: f32 = 320.0;

/// The space available for a text field and its keyboard.
#[derive(Clone, Copy)]
pub struct Room {
    pub body: Rect,
    /// How many pixels the field may grow above `body` when the text is long.
    pub spare_above: f32,
}

impl Room {
    /// The room for a field and its keys in the middle of `body`. Up to `wanted_above` pixels are
    /// left above the field, if the keys can do without them.
    pub fn within(body: Rect, wanted_above: f32, theme: Theme) -> Room {
        let tallest = field::least_height(theme) + theme.px(10.0 + TALLEST_KEYS);
        let spare = (body.height() - theme.px(300.0)).min(wanted_above).round();
        let spare_above = if spare >= theme.row() { spare } else { 0.0 };
        let height = (body.height() - spare_above).min(tallest);
        let top = (body.centre().y - (height - spare_above) / 2.0).round();
        Room { body: Rect::new(body.min.x, top, body.width(), height), spare_above }
    }
}

impl Typing {
    pub fn line(text: &str, most: usize, action: fn(TextKey) -> Action) -> Typing {
        let keyboard = Keyboard {
            is_code: false,
            has_paragraphs: false,
            is_exact: false,
            is_name: false,
            is_capital: text.is_empty(),
            layer: 0,
            action,
        };
        let (top, is_scrolled, press) = Default::default();
        Typing { line: Line::new(text, most), keyboard, top, is_scrolled, press }
    }

    /// Like `line`, but the on-screen keyboard starts each word with a capital.
    pub fn name(text: &str, most: usize, action: fn(TextKey) -> Action) -> Typing {
        let mut typing = Typing::line(text, most, action);
        typing.keyboard.is_name = true;
        typing
    }

    /// Like `line`, but the Enter key starts a new paragraph.
    pub fn paragraphs(text: &str, most: usize, action: fn(TextKey) -> Action) -> Typing {
        let mut typing = Typing::line(text, most, action);
        typing.keyboard.has_paragraphs = true;
        typing
    }

    /// An empty line whose text is taken exactly as it is typed, for a password.
    pub fn exact(most: usize, action: fn(TextKey) -> Action) -> Typing {
        let mut typing = Typing::line("", most, action);
        (typing.keyboard.is_exact, typing.keyboard.is_capital) = (true, false);
        typing
    }

    /// What has been typed so far.
    pub fn text(&self) -> String {
        if self.keyboard.is_exact {
            return self.line.text().to_owned();
        }
        let lines = self.line.text().lines().map(one_line);
        Vec::from_iter(lines).join(if self.keyboard.has_paragraphs { "\n" } else { " " })
    }

    pub fn code(action: fn(TextKey) -> Action) -> Typing {
        let mut typing = Typing::line("", MOST_DIGITS, action);
        typing.keyboard.is_code = true;
        typing
    }

    /// True for free text, and false for a code. When a code is typed, the keys of the number row
    /// give digits even on a keyboard layout that puts other characters there.
    pub fn is_text(&self) -> bool {
        !self.keyboard.is_code
    }

    /// Applies a key. Returns the finished text if the key is `Done`, unless a code is still too
    /// short.
    pub fn press(&mut self, key: TextKey) -> Option<String> {
        let (line, keyboard) = (&mut self.line, &mut self.keyboard);
        match key {
            TextKey::Letter(letter) | TextKey::Typed(letter)
                if keyboard.is_code && !letter.is_ascii_digit() => {}
            TextKey::Letter(letter) => line.insert(keyboard.cased(letter)),
            TextKey::Typed(letter) => line.insert(letter),
            TextKey::Paragraph => "\n\n".chars().for_each(|it| line.insert(it)),
            TextKey::Backspace => line.delete_to(line.previous()),
            TextKey::Delete => line.delete_to(line.next()),
            TextKey::Clear => *line = Line::new("", line.letters().1),
            TextKey::Back => line.move_to(line.previous()),
            TextKey::Forward => line.move_to(line.next()),
            TextKey::Start => line.move_to(0),
            TextKey::End => line.move_to(line.text().len()),
            TextKey::Capital => keyboard.is_capital ^= true,
            TextKey::Layer(layer) => keyboard.layer = layer,
            TextKey::Done => return self.is_complete().then(|| self.text()),
        }
        if !matches!(key, TextKey::Capital | TextKey::Layer(_)) {
            let starts_word = line.text()[..line.cursor()].ends_with([' ', '-', '\'']);
            let starts_line = line.cursor() == 0 || key == TextKey::Paragraph;
            keyboard.is_capital =
                !keyboard.is_exact && (starts_line || (keyboard.is_name && starts_word));
            self.is_scrolled = false;
        }
        None
    }

    /// The action for a key of a physical keyboard, or `None` if typing does not use that key.
    pub fn meaning(&self, key: Key) -> Option<Action> {
        Some((self.keyboard.action)(match key {
            Key::Backspace => TextKey::Backspace,
            Key::Enter if self.keyboard.has_paragraphs => TextKey::Paragraph,
            Key::Enter => TextKey::Done,
            Key::Typed(letter) | Key::Char(letter) if !letter.is_control() => {
                TextKey::Typed(letter)
            }
            Key::SignOrDigit { digit, .. } if !self.is_text() => TextKey::Typed(digit),
            _ if !self.is_text() => return None,
            Key::Space => TextKey::Typed(' '),
            Key::Delete => TextKey::Delete,
            Key::Left => TextKey::Back,
            Key::Right => TextKey::Forward,
            Key::Home => TextKey::Start,
            Key::End => TextKey::End,
            _ => return None,
        }))
    }

    /// A tap on the text puts the cursor there, and a drag scrolls it.
    pub fn pointer(&mut self, Pointer { phase, at, .. }: Pointer, room: Room, context: &Context) {
        let field = self.lay_out(room, context);
        let (top, is_on_text) = (self.top_row(&field), self.is_text() && field.rect.contains(at));
        let (row_height, place) = (field.row_height(), field.place_at(at, top));
        match (phase, self.press) {
            (Phase::Press, _) => self.press = is_on_text.then_some((at, top)),
            (Phase::Move, Some((from, top))) => {
                let rows = ((from.y - at.y) / row_height).round() as isize;
                self.top.set(top.saturating_add_signed(rows));
                self.is_scrolled = true;
            }
            (Phase::Release, Some((from, _))) if (at.y - from.y).abs() < row_height / 2.0 => {
                self.line.move_to(place);
                (self.keyboard.is_capital, self.press) =
                    (place == 0 && !self.keyboard.is_exact, None);
            }
            _ => self.press = None,
        }
    }

    pub fn add_keys(&self, page: &mut Page, room: Room, context: &Context) {
        let keys = self.places(room, context).1;
        page.controls.extend(self.keyboard.keys(keys, self.is_complete(), context));
        page.labels.extend(self.letter_count(room, context));
    }

    /// The box around the text.
    pub fn field(&self, room: Room, context: &Context) -> Rect {
        self.lay_out(room, context).rect
    }

    pub fn draw(&self, painter: &mut Painter, room: Room, context: &Context) {
        let (theme, field) = (context.theme.paper(), self.lay_out(room, context));
        if let Some(count) = self.letter_count(room, context) {
            field.draw(painter, self.top_row(&field), self.line.cursor());
            return painter.rounded(count.rect, count.rect.height() / 2.0, theme.button);
        }
        let (font, text, colour) = match self.line.text().len() {
            0 => (theme.body(), context.words.count("code-length", LEAST_DIGITS), theme.muted),
            digits => (theme.banner(), "•".repeat(digits), theme.emphasis),
        };
        field::draw_box(painter, field.rect, theme);
        painter.text(font, &text, field.rect.grown(-theme.px(10.0)), Align::Centre, colour);
    }

    /// The label on the field's lower edge that shows how near the text is to its limit. `None` for
    /// a code.
    fn letter_count(&self, room: Room, context: &Context) -> Option<Label> {
        let (theme, field, (count, most)) =
            (context.theme.paper(), self.places(room, context).0, self.line.letters());
        let text =
            context.words.fill("letters-used", [("count", count.into()), ("most", most.into())]);
        let size = xy(theme.small().width(&text) + theme.px(16.0), theme.px(16.0));
        let rect = Rect::at(field.max - xy(size.x + theme.px(16.0), 0.45 * size.y), size).rounded();
        let colour = if self.line.is_full() { theme.emphasis } else { theme.text };
        self.is_text().then(|| Label::new(text, theme.small(), colour, rect).aligned(Align::Centre))
    }

    fn lay_out(&self, room: Room, context: &Context) -> Field<'_> {
        Field::new(
            self.line.text(),
            self.places(room, context).0,
            room.spare_above,
            context.theme.paper(),
        )
    }

    fn top_row(&self, field: &Field) -> usize {
        let cursor = Some(self.line.cursor()).filter(|_| !self.is_scrolled);
        self.top.set(field.top_row(self.top.get(), cursor));
        self.top.get()
    }

    /// The rectangles of the text field, before it grows for a long text, and of the keyboard.
    fn places(&self, Room { mut body, .. }: Room, context: &Context) -> (Rect, Rect) {
        let theme = context.theme.paper();
        if !self.is_text() {
            let size = xy(body.width().min(theme.px(360.0)), body.height());
            body = Rect::around(body.centre(), size).rounded();
        }
        let field = Rect::at(body.min, xy(body.width(), field::least_height(theme))).rounded();
        let top = field.max.y + theme.px(10.0);
        // On a narrow screen, a row of ten keys needs the side margins too.
        let is_narrow = context.window.width() < theme.px(520.0) && self.is_text();
        let spare = if is_narrow { body.min.x - 3.0 } else { 0.0 };
        let height = (body.max.y - top).min(theme.px(TALLEST_KEYS));
        (field, Rect::new(body.min.x - spare, top, body.width() + 2.0 * spare, height))
    }

    fn is_complete(&self) -> bool {
        self.is_text() || self.line.text().len() >= LEAST_DIGITS
    }
}
