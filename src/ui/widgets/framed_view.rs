//! Draws gentle play's tile: a large print, perhaps with a badge, and with its `tag` as a caption.

use super::control::{Control, Touch};
use super::cover::Cover;
use super::painter::{Align, Painter};
use super::theme::Theme;
use crate::art::text::Font;
use crate::geometry::{Rect, xy};
use crate::ui::gallery::Gallery;

const MOST_CAPTION_LINES: usize = 2;

impl Control {
    pub(super) fn draw_framed(
        &self,
        painter: &mut Painter,
        cover: &Cover,
        touch: Touch,
        surface: Theme,
        gallery: &Gallery,
    ) {
        let theme = surface.paper();
        self.draw_print(painter, self.rect, touch, surface);
        let mut picture = self.rect.grown(-theme.gap());
        if !self.tag.is_empty() {
            let font = Font::bold((0.1 * self.rect.height()).clamp(theme.px(14.0), theme.px(24.0)));
            let lines = font.wrap_within(&self.tag, picture.width(), MOST_CAPTION_LINES);
            let height = font.line_height();
            picture.max.y = (picture.max.y - lines.len() as f32 * height).round();
            for (row, text) in lines.iter().enumerate() {
                let top = picture.max.y + theme.gap() / 2.0 + row as f32 * height;
                let line = Rect::new(picture.min.x, top, picture.width(), height);
                painter.text(font, text, line, Align::Centre, theme.text);
            }
        }
        cover.draw(painter, picture, theme, gallery);
        if !self.badge.is_empty() {
            let radius = (0.14 * picture.size().shorter_side()).round().max(1.0);
            let disc = Rect::around(picture.max - xy(1.3, 1.3) * radius, xy(2.0, 2.0) * radius);
            let disc = disc.rounded();
            painter.rounded(disc.grown(theme.px(2.0)), disc.width(), theme.on_accent);
            painter.rounded(disc, radius, theme.accent);
            painter.icon(self.badge, disc.centre(), (1.4 * radius).round(), theme.on_accent);
        }
    }
}
