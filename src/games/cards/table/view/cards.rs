//! Draws cards, alone and in piles.

use super::style::Style;
use crate::games::cards::deck::{CORNER_RADIUS, LEGIBLE};
use crate::games::cards::rules::{Card, is_column};
use crate::games::cards::table::flights::Pose;
use crate::geometry::{Point, Rect, xy};
use crate::scene::{Colour, Region, Sprite};
use crate::ui::widgets::Painter;

/// A card that leans by less than this, in radians, is drawn upright, which is quicker.
const LEAST_TILT: f32 = 0.004;

/// Draws overlapping cards, deepest first. Only the visible strip of each covered card is drawn.
pub fn draw_pile(painter: &mut Painter, cards: &[Pose], style: Style) {
    for (index, pose) in cards.iter().enumerate() {
        let (rect, size) = (pose.rect, pose.place.rect.size());
        let is_in_line =
            |next: &&Pose| (next.rect.min.x, next.rect.max.x) == (rect.min.x, rect.max.x);
        let cover =
            cards.get(index + 1).filter(is_in_line).map(|next| next.rect.min.y - rect.min.y);
        let visible = match cover {
            Some(0.0) => continue,
            Some(visible) if visible > 0.0 => visible,
            _ => rect.height(),
        };
        let deck = style.deck(size);
        let art = match pose.face() {
            None => deck.back(painter.atlas, style.back),
            Some(card) if visible < (LEGIBLE * size.x).floor() => {
                deck.top(painter.atlas, card, visible)
            }
            Some(card) => deck.face(painter.atlas, card),
        };
        let Some(art) = art else { continue };
        // The strip reaches a little under the next card, to fill in behind its round corners.
        let shown = (visible + CORNER_RADIUS * size.x + 2.0).ceil().min(rect.height());
        let texels = (shown * art.rect.width() / size.x).min(art.rect.height());
        let is_blocked = pose.face_up && !pose.place.free && is_column(pose.place.pile);
        let tint =
            if is_blocked { Colour::WHITE.mixed(Colour::BLACK, 0.15) } else { Colour::WHITE };
        let part = art.part(Rect::of_size(xy(art.rect.width(), texels)));
        painter.art(Rect::at(rect.min.rounded(), xy(rect.width(), shown)), Some(part), tint);
    }
}

/// A card away from any pile.
#[derive(Clone, Copy)]
pub struct Loose {
    /// `None` shows the card's back.
    pub face: Option<Card>,
    pub rect: Rect,
    /// Clockwise, in radians.
    pub tilt: f32,
    /// The size at which the card's art is painted. It is stretched to `rect`.
    pub size: Point,
}

impl Loose {
    /// `lift` is how far below the card its shadow falls. With 0 it has none.
    pub fn draw(self, painter: &mut Painter, lift: f32, style: Style) {
        let deck = style.deck(self.size);
        let art = match self.face {
            Some(card) => deck.face(painter.atlas, card),
            None => deck.back(painter.atlas, style.back),
        };
        let Some(art) = art.filter(|_| !self.rect.is_empty()) else { return };
        let shadow = (lift > 0.0).then(|| (xy(0.4 * lift, lift), Colour::BLACK.faded(0.28)));
        for (offset, tint) in shadow.into_iter().chain([(Point::default(), Colour::WHITE)]) {
            let rect = self.rect.moved(offset);
            painter.sprite(if self.tilt.abs() < LEAST_TILT {
                Sprite::new(Rect::at(rect.min.rounded(), rect.size()), art, tint)
            } else {
                // Half a texel of the art's transparent border smooths the edges.
                let bordered = Region { rect: art.rect.grown(0.5), ..art };
                Sprite::new(rect.grown(0.5), bordered, tint).tilted(self.tilt)
            });
        }
    }
}
