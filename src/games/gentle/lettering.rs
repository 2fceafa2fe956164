//! Fits large text into a box, whatever its length and language.

use crate::art::text::Font;
use crate::geometry::{Rect, xy};
use crate::scene::Colour;
use crate::ui::widgets::{Align, Label, Theme};

/// Lays `text` out in the middle of `room`, in the largest size up to that of `font` at which all of
/// it fits with no word broken. Text that does not fit even in the theme's small size is cut short.
pub fn fitted_lines(
    text: &str,
    mut font: Font,
    colour: Colour,
    room: Rect,
    theme: Theme,
) -> Vec<Label> {
    let most_lines = |font: Font| ((room.height() / font.line_height()) as usize).max(1);
    let fits = |font: Font| {
        text.split_whitespace().all(|word| font.width(word) <= room.width())
            && font.wrap(text, room.width()).len() <= most_lines(font)
    };
    let least = theme.small().size;
    while font.size > least && !fits(font) {
        font.size = (font.size * 9 / 10).max(least);
    }
    let lines = font.wrap_within(text, room.width(), most_lines(font));
    let (height, count) = (font.line_height(), lines.len() as f32);
    let label = |(row, line): (usize, String)| {
        let centre = room.centre() + xy(0.0, (row as f32 - (count - 1.0) / 2.0) * height);
        let place = Rect::around(centre, xy(room.width(), height));
        Label::new(line, font, colour, place).aligned(Align::Centre)
    };
    lines.into_iter().enumerate().map(label).collect()
}
