//! The text of a row in a list: an entry or a switch, whose label may have an explanation below it.

use super::control::{Control, Look};
use super::painter::{Align, Painter};
use super::theme::Theme;
use crate::geometry::{Rect, xy};
use crate::scene::Colour;

impl Control {
    /// The height that the control needs to show all of its text, if it is `width` pixels wide.
    pub(super) fn row_height(&self, width: f32, theme: Theme) -> f32 {
        if self.explanation.is_empty() {
            return theme.row();
        }
        let [label, explanation] = self.row_lines(width, theme);
        text_height(&label, &explanation, theme) + theme.px(16.0)
    }

    /// Draws the icon, the label and the explanation. `inks` are the colours of the last two.
    pub(super) fn draw_row_text(
        &self,
        painter: &mut Painter,
        rect: Rect,
        [ink, faint_ink]: [Colour; 2],
        theme: Theme,
    ) {
        if !self.icon.is_empty() {
            let centre = xy(rect.min.x + theme.px(24.0), rect.centre().y);
            painter.icon(self.icon, centre, theme.px(22.0), ink);
        }
        let [left, right] = self.row_margins(theme);
        let room = Rect { min: rect.min + xy(left, 0.0), max: rect.max - xy(right, 0.0) };
        if self.explanation.is_empty() {
            let font = if self.primary { theme.strong() } else { theme.body() };
            return painter.text_in_two(font, &self.label, room, Align::Left, ink);
        }
        let [label, explanation] = self.row_lines(rect.width(), theme);
        let mut y = room.centre().y - text_height(&label, &explanation, theme) / 2.0 - 1.0;
        for (lines, font, ink) in
            [(label, theme.strong(), ink), (explanation, theme.small(), faint_ink)]
        {
            for text in lines {
                let line = Rect::new(room.min.x, y, room.width(), font.line_height());
                painter.text(font, &text, line, Align::Left, ink);
                y = line.max.y;
            }
        }
    }

    /// The space to the left and to the right of the text.
    fn row_margins(&self, theme: Theme) -> [f32; 2] {
        let left = if self.icon.is_empty() { 12.0 } else { 45.0 };
        [left, if self.look == Look::Switch { 58.0 } else { 6.0 }].map(|size| theme.px(size))
    }

    /// The lines of the label, and those of the explanation.
    fn row_lines(&self, width: f32, theme: Theme) -> [Vec<String>; 2] {
        let [left, right] = self.row_margins(theme);
        let room = (width - left - right).max(theme.row());
        [theme.strong().wrap(&self.label, room), theme.small().wrap(&self.explanation, room)]
    }
}

fn text_height(label: &[String], explanation: &[String], theme: Theme) -> f32 {
    label.len() as f32 * theme.strong().line_height()
        + explanation.len() as f32 * theme.small().line_height()
}
