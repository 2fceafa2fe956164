//! Draws the bare table: its felt, the shade of its rim, and what is printed on it.

use super::style::Style;
use crate::art::text::Font;
use crate::games::cards::deck;
use crate::games::cards::rules::Suit;
use crate::geometry::{Rect, xy};
use crate::scene::Colour;
use crate::ui::widgets::{Align, Painter};

pub fn draw(painter: &mut Painter, table: Rect, style: Style) {
    painter.felt(table, style.felt);
    // The rim shades the felt beside it, in bands that get fainter towards the middle.
    let band = style.theme.px(4.0);
    for step in 0..8u8 {
        let (inside, strength) =
            (table.grown(-band * f32::from(step + 1)), f32::from(8 - step) / 8.0);
        painter.frame(inside, band, Colour::BLACK.faded(0.2 * strength * strength));
    }
}

/// Prints the game's name in the middle of `plaque`, over a rule with the four suits in it.
pub fn print_name(painter: &mut Painter, name: &str, plaque: Rect, style: Style) {
    let size = (0.2 * plaque.height()).min(plaque.width() / 14.0).min(style.theme.px(44.0)).round();
    if size < 12.0 || style.theme.high_contrast {
        return;
    }
    let (font, ink) = (Font::bold(size), style.print(0.2));
    let line = Rect::around(plaque.centre() - xy(0.0, 0.3 * size), xy(plaque.width(), size));
    painter.text(font, name, line, Align::Centre, ink);
    let (middle, side) = (plaque.centre() + xy(0.0, 0.95 * size), (0.55 * size).round());
    let suits = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];
    for (suit, place) in suits.into_iter().zip([-1.5, -0.5, 0.5, 1.5]) {
        let rect = Rect::around(middle + xy(1.5 * side * place, 0.0), xy(side, side));
        let pip = deck::pip(painter.atlas, suit, side);
        painter.art(rect.rounded(), pip, ink);
    }
    for way in [-1.0, 1.0] {
        let centre = middle + xy(way * (3.4 * side + 1.3 * size), 0.0);
        painter.fill(Rect::around(centre, xy(2.6 * size, style.theme.px(1.5))).rounded(), ink);
    }
}
