//! Draws gentle play's tile: a large print with no words, and perhaps a badge.

use super::control::{Control, Touch};
use super::cover::Cover;
use super::painter::Painter;
use super::theme::Theme;
use crate::geometry::{Rect, xy};
use crate::ui::gallery::Gallery;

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
        let picture = self.rect.grown(-theme.gap());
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
