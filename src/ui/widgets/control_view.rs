//! How each kind of control is drawn.

use super::control::{Control, Look, Touch};
use super::painter::{Align, Painter};
use super::theme::{CREAM, Theme};
use crate::geometry::{Point, Rect, xy};
use crate::scene::Colour;
use crate::ui::gallery::Gallery;

impl Control {
    pub fn draw(&self, painter: &mut Painter, touch: Touch, theme: Theme, gallery: &Gallery) {
        if self.look == Look::Bare || self.visible().is_empty() {
            return;
        }
        let (ground, ink) = self.colours(touch, theme);
        let lit =
            self.on && !matches!(self.look, Look::Switch | Look::Flat { is_toggle: true, .. });
        painter.within(self.clip.unwrap_or(painter.clip), |painter| {
            let radius = self.radius(theme);
            match &self.look {
                Look::Album(cover) => {
                    return self.draw_album(painter, cover, touch, theme, gallery);
                }
                Look::Framed(cover) => {
                    return self.draw_framed(painter, cover, touch, theme, gallery);
                }
                Look::Tile { cover, progress } => {
                    return self.draw_tile(painter, (cover, *progress), touch, theme, gallery);
                }
                _ => {}
            }
            self.draw_ground(painter, ground, touch, theme);
            if lit || theme.high_contrast {
                painter.outline(
                    self.rect,
                    radius,
                    theme.px(2.0),
                    if lit { theme.emphasis } else { ink },
                );
            }
            if matches!(self.look, Look::Quiet { .. }) && !theme.high_contrast {
                painter.outline(self.rect, radius, 1.0, theme.panel.mixed(ink, 0.4));
            }
            if let Look::Flat { is_toggle, is_divided } = self.look {
                self.draw_flat_marks(painter, is_toggle, is_divided, theme);
            }
            let sunk = if touch == Touch::Press { xy(0.0, 1.0) } else { Point::default() };
            self.draw_face(painter, self.rect.moved(sunk), ink, theme);
        });
    }

    /// Draws the background. A button has a darker lower edge, which a press flattens.
    fn draw_ground(&self, painter: &mut Painter, ground: Colour, touch: Touch, theme: Theme) {
        let is_button =
            matches!(self.look, Look::Button | Look::Entry | Look::Key | Look::DropDown)
                || self.look == Look::Tool && theme.is_paper;
        let mut face = self.rect;
        if (is_button || self.primary && self.look != Look::Round)
            && self.enabled
            && touch != Touch::Press
            && !theme.high_contrast
        {
            let edge =
                ground.mixed(Colour::hex(0x3a1e08), if theme.is_paper { 0.26 } else { 0.45 });
            painter.rounded(self.rect, self.radius(theme), edge);
            face.max.y -= theme.px(3.0);
        }
        painter.rounded(face, self.radius(theme), ground);
    }

    pub fn radius(&self, theme: Theme) -> f32 {
        if self.look == Look::Round { self.rect.height() / 2.0 } else { theme.radius() }
    }

    /// The background colour, and the colour of the text and icon.
    fn colours(&self, touch: Touch, theme: Theme) -> (Colour, Colour) {
        let is_flat = matches!(self.look, Look::Flat { .. } | Look::Icon | Look::Quiet { .. });
        let (ground, ink) = match self.look {
            _ if !self.enabled && is_flat => {
                return (theme.panel, theme.panel.mixed(theme.text, 0.38));
            }
            _ if !self.enabled => {
                return (
                    theme.panel.mixed(theme.button, 0.45),
                    theme.panel.mixed(theme.text, 0.38),
                );
            }
            Look::Quiet { is_destructive } => {
                (theme.panel, if is_destructive { theme.emphasis } else { theme.muted })
            }
            Look::Swatch(colour) => {
                (colour, if colour.0[1] > 150 { Colour::BLACK } else { Colour::WHITE })
            }
            Look::Tray(colour) => {
                (theme.panel.mixed(colour, if self.on { 0.8 } else { 0.5 }), Colour::WHITE)
            }
            _ if self.primary => (theme.accent, theme.on_accent),
            Look::Round if theme.is_paper => (theme.backdrop, theme.text),
            Look::Round if !theme.high_contrast => (CREAM, theme.paper().text),
            Look::Switch => (theme.button, theme.text),
            Look::Flat { is_toggle: true, .. } => (theme.panel, theme.text),
            _ if is_flat && !self.on => (theme.panel, theme.text),
            _ if self.on && theme.is_paper => {
                (theme.panel.mixed(theme.accent, 0.32), theme.emphasis)
            }
            _ if self.on => (theme.panel.mixed(theme.accent, 0.2), theme.emphasis),
            _ => (theme.button, theme.text),
        };
        (touch.shade(ground), ink)
    }

    fn draw_flat_marks(
        &self,
        painter: &mut Painter,
        is_toggle: bool,
        is_divided: bool,
        theme: Theme,
    ) {
        let (rect, px) = (self.rect, |size: f32| theme.px(size));
        if is_divided && !theme.high_contrast {
            let line = Rect::new(
                rect.min.x - px(3.0),
                rect.min.y + px(8.0),
                1.0,
                rect.height() - px(16.0),
            );
            painter.fill(line, theme.panel.mixed(theme.text, 0.22));
        }
        if is_toggle {
            // The switch is vertical and sits beside the icon, where even a narrow tool has room
            // for it.
            let track =
                Rect::at(rect.centre() + xy(px(14.0), -px(19.0)), xy(px(9.0), px(18.0))).rounded();
            let top = if self.on { track.min.y } else { track.max.y - track.width() };
            let knob = Rect::new(track.min.x, top, track.width(), track.width()).grown(-px(1.0));
            let [ground, ink] = if self.on {
                [theme.accent, theme.on_accent]
            } else {
                [theme.panel.mixed(theme.text, 0.25), theme.text]
            };
            painter.rounded(track, track.width() / 2.0, ground);
            painter.rounded(knob, knob.width() / 2.0, ink);
        }
    }

    fn draw_face(&self, painter: &mut Painter, rect: Rect, ink: Colour, theme: Theme) {
        let px = |size: f32| theme.px(size);
        let (middle, side) = (rect.centre(), px(22.0));
        // The rectangle for a line of text centred on `y`, with these left and right margins.
        let line = |left: f32, y: f32, right: f32| Rect {
            min: xy(rect.min.x + left, y),
            max: xy(rect.max.x - right, y),
        };
        let font = if self.primary { theme.strong() } else { theme.body() };
        match &self.look {
            Look::Icon => painter.icon(self.icon, middle, side, ink),
            Look::Tool | Look::Flat { .. } | Look::Tray(_) => {
                if self.icon.is_empty() {
                    let above = line(2.0, middle.y - px(8.0), 2.0);
                    painter.text(theme.small(), &self.note, above, Align::Centre, ink);
                } else {
                    painter.icon(self.icon, middle - xy(0.0, px(8.0)), side, ink);
                }
                painter.text(
                    theme.small(),
                    &self.label,
                    line(2.0, middle.y + px(12.0), 2.0),
                    Align::Centre,
                    ink,
                );
            }
            Look::DropDown => {
                let caption = line(px(9.0), middle.y - px(10.0), px(4.0));
                painter.text(theme.small(), &self.note, caption, Align::Left, ink);
                painter.text(
                    theme.strong(),
                    &self.label,
                    line(px(9.0), middle.y + px(9.0), px(24.0)),
                    Align::Left,
                    ink,
                );
                painter.icon(
                    "down",
                    xy(rect.max.x - px(14.0), middle.y + px(9.0)),
                    px(16.0),
                    theme.muted,
                );
            }
            Look::Swatch(_) if self.on => {
                // An outline alone is hard to see on a dark swatch.
                painter.icon("check", middle - xy(0.0, px(10.0)), px(16.0), ink);
                let below = line(px(4.0), middle.y + px(8.0), px(4.0));
                painter.text(font, &self.label, below, Align::Centre, ink);
            }
            Look::Key => painter.text(theme.heading(), &self.label, rect, Align::Centre, ink),
            Look::Round => painter.icon(self.icon, middle, (rect.height() * 0.58).round(), ink),
            Look::Entry | Look::Switch if !self.label.is_empty() => {
                // A disabled control's explanation stays readable, since it may say why.
                let faint = if self.primary && self.enabled { ink } else { theme.muted };
                self.draw_row_text(painter, rect, [ink, faint], theme);
                if self.look == Look::Switch {
                    self.draw_toggle(painter, xy(rect.max.x - px(32.0), middle.y), theme);
                }
            }
            _ if self.label.is_empty() && !self.icon.is_empty() => {
                painter.icon(self.icon, middle, side, ink)
            }
            look => {
                let (font, side) = match look {
                    Look::Quiet { .. } => (theme.caption(), px(18.0)),
                    _ => (font, side),
                };
                // The icon gives way to a word that would not fit beside it.
                let longest = self.label.split(' ').map(|it| font.width(it)).fold(0.0, f32::max);
                if self.icon.is_empty() || 0.86 * longest > rect.width() - side - px(18.0) {
                    let room = line(px(4.0), middle.y, px(4.0));
                    return painter.text_in_two(font, &self.label, room, Align::Centre, ink);
                }
                let centred = (rect.width() - font.width(&self.label) - side - px(8.0)) / 2.0;
                let left = centred.max(px(6.0));
                painter.icon(self.icon, xy(rect.min.x + left + side / 2.0, middle.y), side, ink);
                let room = line(left + side + px(8.0), middle.y, px(4.0));
                painter.text_in_two(font, &self.label, room, Align::Left, ink);
            }
        }
    }

    fn draw_toggle(&self, painter: &mut Painter, centre: Point, theme: Theme) {
        let radius = theme.px(12.0);
        let track = Rect::around(centre, xy(theme.px(20.0), radius) * 2.0).rounded();
        let [ground, ink] = match self.on {
            true if theme.is_paper => [theme.emphasis, theme.panel],
            true => [theme.accent, theme.on_accent],
            false => [theme.button.mixed(theme.text, 0.2), theme.muted],
        };
        let opacity = if self.enabled { 1.0 } else { 0.4 };
        painter.rounded(track, radius, ground.faded(opacity));
        let left = if self.on { track.max.x - track.height() } else { track.min.x };
        let knob = Rect::new(left, track.min.y, track.height(), track.height());
        painter.rounded(knob.grown(-theme.px(4.0)), radius, ink.faded(opacity));
    }
}
