//! Draws the controls that show a picture: a tile, which is like a photographic print with its title
//! on the border, and an album, which is a pile of them. Both are paper on any surface.

use super::control::{Control, Touch};
use super::cover::Cover;
use super::painter::{Align, Painter};
use super::theme::Theme;
use crate::art::text::Font;
use crate::geometry::{Rect, xy};
use crate::ui::gallery::Gallery;

impl Control {
    /// `progress`, from 0 to 1, adds a bar for a game that is under way.
    pub(super) fn draw_tile(
        &self,
        painter: &mut Painter,
        (cover, progress): (&Cover, Option<f32>),
        touch: Touch,
        surface: Theme,
        gallery: &Gallery,
    ) {
        let (theme, rect) = (surface.paper(), self.rect);
        self.draw_print(painter, rect, touch, surface);
        let mut picture = rect.grown(-theme.gap());
        if !(self.label.is_empty() && self.note.is_empty()) {
            picture.max.y = rect.max.y - theme.px(36.0);
        }
        cover.draw(painter, picture, theme, gallery);
        self.draw_badges(painter, picture, theme);
        // An amber bar would be lost against the main tile's amber border.
        if let Some(share) = progress.filter(|_| !self.primary) {
            let track = Rect { min: xy(picture.min.x, picture.max.y - theme.px(6.0)), ..picture };
            painter.fill(track, theme.on_accent);
            let done = Rect::at(track.min, xy(track.width() * share, track.height()));
            painter.fill(done.rounded(), theme.accent);
        }
        let line =
            Rect { min: xy(picture.min.x, picture.max.y), max: xy(picture.max.x, rect.max.y) };
        let line = Rect::around(line.centre(), line.size() - xy(theme.px(6.0), 0.0));
        // The note gives way to the title if there is no room for both.
        let note_width = theme.small().width(&self.note).ceil() + theme.gap();
        let title_width = theme.strong().width(&self.label).min(0.6 * line.width());
        let mut title = line;
        let [ink, muted] =
            if self.primary { [theme.on_accent; 2] } else { [theme.text, theme.muted] };
        if !self.note.is_empty() && title_width + note_width <= line.width() {
            painter.text(theme.small(), &self.note, line, Align::Right, muted);
            title.max.x -= note_width;
        }
        painter.text(theme.strong(), &self.label, title, Align::Left, ink);
    }

    pub(super) fn draw_album(
        &self,
        painter: &mut Painter,
        cover: &Cover,
        touch: Touch,
        surface: Theme,
        gallery: &Gallery,
    ) {
        let (theme, rect, step) =
            (surface.paper(), self.rect, (self.rect.height() * 0.035).round());
        let sheet = |depth: f32| Rect {
            min: rect.min + xy(2.0 * depth, 2.0 - depth) * step,
            max: rect.max - xy(2.0 * depth, depth) * step,
        };
        for depth in [2.0, 1.0] {
            let shade = theme.panel.mixed(theme.muted, 0.22 * depth);
            painter.rounded(sheet(depth), theme.radius(), shade);
        }
        self.draw_print(painter, sheet(0.0), touch, surface);
        let band = (rect.height() * 0.18).round().max(theme.px(28.0));
        let inside = sheet(0.0).grown(-theme.gap());
        let picture = Rect { max: inside.max - xy(0.0, band), ..inside };
        cover.draw(painter, picture, theme, gallery);
        self.draw_badges(painter, picture, theme);
        let line = Rect { min: xy(inside.min.x, picture.max.y), max: xy(inside.max.x, rect.max.y) };
        painter.text(Font::bold(0.58 * band), &self.label, line, Align::Centre, theme.text);
    }

    /// Draws the paper of a print that lies on `surface`.
    pub(super) fn draw_print(
        &self,
        painter: &mut Painter,
        rect: Rect,
        touch: Touch,
        surface: Theme,
    ) {
        let theme = surface.paper();
        let paper = match () {
            () if self.primary => theme.accent,
            () if surface.is_paper => theme.button,
            () => theme.panel,
        };
        if !surface.is_paper {
            painter.shadow(rect, theme.radius(), theme.px(3.0), 0.4);
        }
        painter.rounded(rect, theme.radius(), touch.shade(paper));
        if self.on || theme.high_contrast {
            let edge = if self.on { theme.emphasis } else { theme.text };
            painter.outline(rect, theme.radius(), theme.px(2.0), edge);
        }
    }

    /// Draws the icon, badge and tag over a tile's picture. A selected tile has a tick as its
    /// badge.
    fn draw_badges(&self, painter: &mut Painter, picture: Rect, theme: Theme) {
        if !self.icon.is_empty() {
            painter.fill(picture, theme.panel.faded(0.7));
            painter.icon(self.icon, picture.centre(), theme.px(36.0), theme.text);
        }
        let badge = if self.on { "check" } else { self.badge };
        if !badge.is_empty() {
            let disc = Rect::at(
                picture.min + xy(1.0, 1.0) * theme.gap(),
                xy(1.0, 1.0) * 2.0 * theme.px(15.0),
            );
            painter.rounded(disc, theme.px(15.0), theme.accent);
            painter.icon(badge, disc.centre(), theme.px(20.0), theme.on_accent);
        }
        if !self.tag.is_empty() {
            let (font, gap) = (theme.small(), theme.gap());
            let width = (font.width(&self.tag).ceil() + 2.0 * gap).min(picture.width() - 2.0 * gap);
            let size = xy(width, theme.px(24.0));
            let pill = Rect::at(xy(picture.min.x + gap, picture.max.y - 2.0 * gap - size.y), size);
            painter.rounded(pill, theme.radius(), theme.panel);
            painter.text(font, &self.tag, pill, Align::Centre, theme.text);
        }
    }
}
