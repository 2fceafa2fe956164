//! A matched pair's picture, shown large with its caption.

use crate::art::text::Font;
use crate::games::pairs::paint::{self, PAPER, Side};
use crate::geometry::{Point, Rect, xy};
use crate::scene::{Colour, Millis};
use crate::ui::Context;
use crate::ui::widgets::{Align, Painter};

/// The delay between a match and the start of the close-up, which lets the second card turn over.
const DELAY: Millis = 550;
const GROWING: Millis = 350;
/// How long the close-up is shown in ordinary play and in gentle play. Time to read its caption is
/// added to this.
const STAYS: Millis = 2200;
const STAYS_GENTLY: Millis = 5000;
const READING_TIME_PER_LETTER: Millis = 60;
const MOST_LINES: usize = 3;
const INK: Colour = Colour::hex(0x2b2620);

#[derive(Clone, Copy)]
pub struct CloseUp {
    /// The card that completed the pair.
    pub card: usize,
    pub matched_at: Millis,
    /// When the picture starts to grow.
    pub start: Millis,
    pub end: Millis,
}

impl CloseUp {
    pub fn new(card: usize, caption: Option<&str>, is_gentle: bool, now: Millis) -> CloseUp {
        let letters = caption.map_or(0, |caption| caption.chars().count().min(200)) as Millis;
        let stays = if is_gentle { STAYS_GENTLY } else { STAYS };
        let start = now + DELAY;
        CloseUp {
            card,
            matched_at: now,
            start,
            end: start + stays + letters * READING_TIME_PER_LETTER,
        }
    }
}

/// The close-up laid out like a photographic print, with the caption on its lower border.
pub struct Print {
    pub paper: Rect,
    pub picture: Rect,
    lines: Vec<String>,
    font: Font,
}

impl Print {
    pub fn new(side: Side, caption: Option<&str>, room: Rect, context: &Context) -> Print {
        let unit = room.size().shorter_side();
        let (border, room) = ((0.025 * unit).round(), room.grown(-(0.015 * unit).round()));
        let font = Font::bold((0.048 * unit).max(context.theme.px(18.0)));
        let shape: Point = if let Side::Photo(photo) = side { photo.shape() } else { xy(1.0, 1.0) };
        let inner = room.grown(-border).size();
        let picture_above = |lines: usize| {
            let left = xy(inner.x, (inner.y - lines as f32 * font.line_height()).max(1.0));
            (shape * shape.scale_to_fit(left)).rounded()
        };
        // The caption may be wider than a narrow picture, and the paper then widens to fit it.
        let width = picture_above(MOST_LINES).x.max(inner.x.min(16.0 * font.line_height()));
        let lines = caption.map_or_else(Vec::new, |text| font.wrap_within(text, width, MOST_LINES));
        let (picture, text_height) =
            (picture_above(lines.len()), lines.len() as f32 * font.line_height());
        let widest = lines.iter().map(|line| font.width(line).ceil()).fold(picture.x, f32::max);
        let size = xy(widest, picture.y + text_height) + xy(border, border) * 2.0;
        let paper = Rect::around(room.centre(), size).rounded();
        let corner = xy(paper.centre().x - picture.x / 2.0, paper.min.y + border).rounded();
        Print { paper, picture: Rect::at(corner, picture), lines, font }
    }

    /// Dims the table, and draws the enlarged picture, which grows out of the rectangle `card`.
    pub fn draw(
        &self,
        painter: &mut Painter,
        side: Side,
        card: Rect,
        start: Millis,
        context: &Context,
    ) {
        let (theme, grown) = (context.theme, context.glide(start, GROWING));
        // The dimming does not fade in, since each frame of a fade would repaint the whole window.
        painter.fill(context.window, Colour::BLACK.faded(0.55));
        let paper = card.fit(self.paper.size()).towards(self.paper, grown).rounded();
        let picture = self.paper.map_rect(self.picture, paper).rounded();
        painter.shadow(paper, theme.radius(), theme.px(10.0), 0.6);
        painter.rounded(paper, theme.radius(), PAPER);
        match side {
            Side::Photo(photo) => {
                let whole = photo.whole(painter.atlas, self.picture.size());
                painter.art(picture, whole, Colour::WHITE);
            }
            Side::Drawing(name) => paint::drawing(painter, name, picture, self.picture.width()),
            Side::Back | Side::Blank => {}
        }
        let text_height = self.lines.len() as f32 * self.font.line_height();
        let top = (self.picture.max.y + self.paper.max.y - text_height) / 2.0;
        for (index, line) in self.lines.iter().enumerate().filter(|_| grown >= 1.0) {
            let height = self.font.line_height();
            let rect = Rect::new(paper.min.x, top + index as f32 * height, paper.width(), height);
            painter.text(self.font, line, rect, Align::Centre, INK);
        }
    }
}
