//! Lays out and draws the box in which text is typed. Long text wraps, and then scrolls.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use crate::art::text::Font;
use crate::geometry::{Point, Rect, xy};
use crate::scene::Colour;
use crate::ui::widgets::{Align, Painter, Theme};

/// Text of up to this many rows is shown large.
const LARGE_ROWS: usize = 2;

pub struct Field<'a> {
    pub rect: Rect,
    text: &'a str,
    font: Font,
    theme: Theme,
    /// The byte range in `text` of each wrapped row.
    rows: Vec<Range<usize>>,
    /// How many rows are visible at once.
    in_view: usize,
}

/// The height of a field whose text is short.
pub fn least_height(theme: Theme) -> f32 {
    (LARGE_ROWS as f32 * theme.heading().line_height() + theme.px(12.0)).round()
}

pub fn draw_box(painter: &mut Painter, rect: Rect, theme: Theme) {
    painter.rounded(rect, theme.radius(), if theme.is_paper { Colour::WHITE } else { theme.panel });
    painter.outline(rect, theme.radius(), theme.px(2.0), theme.emphasis);
}

impl<'a> Field<'a> {
    /// Lays out `text` in the rectangle `least`. If the text needs more room, the field grows
    /// upwards by at most `spare_above` pixels.
    pub fn new(text: &'a str, least: Rect, spare_above: f32, theme: Theme) -> Field<'a> {
        let (width, padding) = (least.width() - theme.px(28.0), theme.px(12.0));
        let (font, rows) = match wrap(text, theme.heading(), width) {
            rows if rows.len() <= LARGE_ROWS => (theme.heading(), rows),
            _ => (theme.body(), wrap(text, theme.body(), width)),
        };
        let fitting =
            ((least.height() + spare_above - padding + 1.0) / font.line_height()) as usize;
        let in_view = rows.len().min(fitting.max(1));
        let height = (in_view as f32 * font.line_height() + padding).round().max(least.height());
        let rect = Rect { min: xy(least.min.x, least.max.y - height), ..least };
        Field { rect, text, font, theme, rows, in_view }
    }

    pub fn row_height(&self) -> f32 {
        self.font.line_height()
    }

    /// The first row to show. It is as near to `wanted` as possible without scrolling past the end
    /// of the text or, if `cursor` is given, scrolling the cursor out of view.
    pub fn top_row(&self, wanted: usize, cursor: Option<usize>) -> usize {
        let in_view = |row: usize| wanted.clamp((row + 1).saturating_sub(self.in_view), row);
        let top = cursor.map_or(wanted, |cursor| in_view(self.row_of(cursor)));
        top.min(self.rows.len() - self.in_view)
    }

    /// The byte offset in the text that is nearest to `point`. `top` is the first visible row.
    pub fn place_at(&self, point: Point, top: usize) -> usize {
        let first = self.row_rect(0);
        let down = ((point.y - first.min.y) / self.row_height()) as usize;
        let row = top + down.min(self.in_view - 1);
        let (start, text) = (self.rows[row].start, &self.text[self.rows[row].clone()]);
        // The cursor cannot sit at the end of a wrapped row, because that is the same offset as the
        // start of the next.
        let is_wrapped =
            self.rows.get(row + 1).is_some_and(|next| next.start == self.rows[row].end);
        let end = (!is_wrapped).then_some(text.len());
        let distance = |at: &usize| (first.min.x + self.font.cursor_x(text, *at) - point.x).abs();
        let places = text.grapheme_indices(true).map(|(at, _)| at).chain(end);
        start + places.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
    }

    pub fn draw(&self, painter: &mut Painter, top: usize, cursor: usize) {
        let theme = self.theme;
        draw_box(painter, self.rect, theme);
        for (down, row) in (top..top + self.in_view).enumerate() {
            let (rect, bytes) = (self.row_rect(down), self.rows[row].clone());
            let text = &self.text[bytes.clone()];
            painter.text(self.font, text, rect, Align::Left, theme.text);
            if row == self.row_of(cursor) {
                let x = rect.min.x + self.font.cursor_x(text, cursor - bytes.start);
                let bar = Rect::new(x - 1.0, rect.min.y, theme.px(2.0), rect.height());
                painter.fill(bar.rounded(), theme.emphasis);
            }
        }
        if self.in_view < self.rows.len() {
            let (track, width) = (self.rect.grown(-theme.px(6.0)), theme.px(4.0));
            let step = track.height() / self.rows.len() as f32;
            let (y, height) = (track.min.y + top as f32 * step, self.in_view as f32 * step);
            let thumb = Rect::new(track.max.x - width, y, width, height);
            painter.rounded(thumb.rounded(), width / 2.0, theme.muted);
        }
    }

    fn row_of(&self, place: usize) -> usize {
        self.rows.iter().rposition(|row| row.start <= place).unwrap_or(0)
    }

    /// The rectangle of a visible row, where 0 is the top one. It reaches well past the field's
    /// right edge, so that a trailing space cannot make the row too long for it.
    fn row_rect(&self, down: usize) -> Rect {
        let height = self.row_height();
        let top = self.rect.centre().y + (down as f32 - self.in_view as f32 / 2.0) * height;
        Rect::new(
            self.rect.min.x + self.theme.px(10.0),
            top.round(),
            2.0 * self.rect.width(),
            height,
        )
    }
}

/// Wraps text to `width`, and returns the byte range of each row. Unlike `Font::wrap`, it keeps
/// every space, and it measures word by word so that wrapping after each keystroke is cheap.
fn wrap(text: &str, font: Font, width: f32) -> Vec<Range<usize>> {
    let width_of = |part: &str| font.width(part.trim_end_matches('\n'));
    let parts = text.split_inclusive([' ', '\n']).flat_map(|word| match width_of(word) <= width {
        true => vec![word],
        false => word.graphemes(true).collect(),
    });
    let (mut rows, mut row, mut taken) = (Vec::new(), 0..0, 0.0);
    for part in parts {
        if !row.is_empty() && taken + width_of(part) > width {
            rows.push(row.clone());
            (row.start, taken) = (row.end, 0.0);
        }
        row.end += part.len();
        taken += width_of(part);
        // A line break belongs to no row, so that it is neither drawn nor measured.
        if part.ends_with('\n') {
            rows.push(row.start..row.end - 1);
            (row.start, taken) = (row.end, 0.0);
        }
    }
    rows.push(row);
    rows
}
