//! Spider's tile on the home screen, and the tiles from which a card back is chosen.

use super::deck::{Deck, SHAPE};
use super::rules::{Card, CardBack, Suit, Table};
use crate::geometry::{Rect, xy};
use crate::scene::Colour;
use crate::settings::{Settings, TableColour};
use crate::ui::widgets::{Cover, felt};

/// Four cards fanned out on felt.
pub fn game() -> Cover {
    Cover::painted(|painter, rect, theme| {
        painter.fill(rect, felt(TableColour::Blue));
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

/// The ten columns of a game that is under way.
pub fn position(table: Table, settings: &Settings) -> Cover {
    let (colour, own) = (felt(settings.felt).mixed(Colour::BLACK, 0.25), settings.spider().clone());
    Cover::painted(move |painter, rect, _| {
        painter.fill(rect, colour);
        let (room, columns) = (rect.grown(-0.03 * rect.width()), table.columns());
        let step = room.width() / columns.len() as f32;
        let size = xy((0.92 * step).floor().max(1.0), (0.92 * step * SHAPE).round().max(1.0));
        let deck = Deck { card: [size.x as u32, size.y as u32], four_colours: own.four_colours };
        let longest = columns.iter().map(|column| column.cards.len()).fold(2, usize::max);
        let down = ((room.height() - size.y) / (longest - 1) as f32).min(0.36 * size.y);
        for (index, column) in columns.iter().enumerate() {
            for (depth, &card) in column.cards.iter().enumerate() {
                let art = match depth < column.face_down {
                    true => deck.back(painter.atlas, own.card_back),
                    false => deck.face(painter.atlas, card),
                };
                let corner = room.min + xy(index as f32 * step, depth as f32 * down);
                painter.art(Rect::at(corner.rounded(), size), art, Colour::WHITE);
            }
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
