//! Spider's tile on the home screen, and the tiles from which a card back is chosen.

use super::deck::{Deck, SHAPE};
use super::rules::{Card, CardBack, Suit};
use crate::geometry::{Rect, xy};
use crate::scene::Colour;
use crate::settings::TableColour;
use crate::ui::widgets::{Cover, felt};

/// Four cards fanned out on felt.
pub fn game() -> Cover {
    Cover::painted(|painter, rect, theme| {
        painter.fill(rect, felt(TableColour::Green));
        let width = (rect.height() * 0.78 / SHAPE).min(rect.width() / 2.7).floor().max(1.0);
        let size = xy(width, (width * SHAPE).round());
        let deck = Deck { card: [size.x as u32, size.y as u32], four_colours: false };
        for (step, suit, rank) in [
            (-1.5, Suit::Spades, 13),
            (-0.5, Suit::Hearts, 12),
            (0.5, Suit::Clubs, 11),
            (1.5, Suit::Spades, 1),
        ] {
            let corner = rect.centre() - size / 2.0 + xy(0.52, 0.05) * (step * width);
            let (card, face) =
                (Rect::at(corner.rounded(), size), deck.face(painter.atlas, Card { suit, rank }));
            painter.shadow(card, theme.px(4.0), theme.px(3.0), 0.4);
            painter.art(card, face, Colour::WHITE);
        }
    })
}

pub fn card_back(back: CardBack) -> Cover {
    Cover::painted(move |painter, rect, _| {
        let card = rect.fit(xy(1.0, SHAPE)).rounded();
        let deck = Deck { card: [card.width() as u32, card.height() as u32], four_colours: false };
        let art = deck.back(painter.atlas, back);
        painter.art(card, art, Colour::WHITE);
    })
}
