//! The parts of a page that are neither text nor controls.

use super::cover::Cover;
use super::painter::Painter;
use super::theme::Theme;
use crate::geometry::Rect;
use crate::scene::Colour;
use crate::ui::gallery::Gallery;

#[derive(Clone, Debug)]
pub enum Ornament {
    /// A line or a bar, with round ends.
    Bar(Colour),
    /// An icon on a disc.
    Emblem(&'static str),
    /// A picture in a white border.
    Print(Cover),
}

impl Ornament {
    pub fn draw(&self, painter: &mut Painter, rect: Rect, theme: Theme, gallery: &Gallery) {
        match self {
            Ornament::Bar(colour) if rect.height() < 4.0 => painter.fill(rect, *colour),
            Ornament::Bar(colour) => painter.rounded(rect, rect.height() / 2.0, *colour),
            Ornament::Emblem(icon) => {
                painter.rounded(rect, rect.height() / 2.0, theme.button);
                painter.icon(icon, rect.centre(), (0.56 * rect.height()).round(), theme.emphasis);
            }
            Ornament::Print(cover) => {
                painter.shadow(rect, theme.px(3.0), theme.px(2.0), 0.35);
                painter.rounded(rect, theme.px(3.0), Colour::WHITE);
                cover.draw(painter, rect.grown(-theme.px(4.0)), theme, gallery);
            }
        }
    }
}
