//! Draws cards, alone and in piles.

use crate::games::spider::deck::Deck;
use crate::games::spider::rules::Card;
use crate::games::spider::screens::flights::Pose;
use crate::games::spider::screens::layout::Layout;
use crate::geometry::{Point, Rect, xy};
use crate::scene::Colour;
use crate::ui::Context;
use crate::ui::widgets::Painter;

pub fn deck(size: Point, context: &Context) -> Deck {
    Deck {
        card: [size.x as u32, size.y as u32],
        four_colours: context.settings().spider().four_colours,
    }
}

/// Draws overlapping cards, deepest first. Only the visible strip of each covered card is drawn.
pub fn draw_pile(painter: &mut Painter, cards: &[Pose], layout: &Layout, context: &Context) {
    for (index, pose) in cards.iter().enumerate() {
        let rect = pose.rect;
        let cover = cards
            .get(index + 1)
            .filter(|next| (next.rect.min.x, next.rect.max.x) == (rect.min.x, rect.max.x));
        let shown = cover.map_or(f32::MAX, |next| {
            (next.rect.min.y - rect.min.y + layout.corner_radius() + 2.0).ceil()
        });
        let is_blocked = pose.face_up && !pose.place.free;
        let tint =
            if is_blocked { Colour::WHITE.mixed(Colour::BLACK, 0.17) } else { Colour::WHITE };
        draw_strip(painter, pose.face(), rect, shown, tint, layout, context);
    }
}

/// Draws a whole card. If `face` is `None`, draws the card's back.
pub fn draw_card(
    painter: &mut Painter,
    face: Option<Card>,
    rect: Rect,
    layout: &Layout,
    context: &Context,
) {
    draw_strip(painter, face, rect, f32::MAX, Colour::WHITE, layout, context);
}

fn draw_strip(
    painter: &mut Painter,
    face: Option<Card>,
    rect: Rect,
    height: f32,
    tint: Colour,
    layout: &Layout,
    context: &Context,
) {
    let (small, full) = (layout.small_card(), layout.card());
    let deck = deck(
        if rect.height() <= small.y * 1.2 && small.y < full.y { small } else { full },
        context,
    );
    let art = match face {
        Some(card) => deck.face(painter.atlas, card),
        None => deck.back(painter.atlas, context.settings().spider().card_back),
    };
    let share = (height / rect.height()).min(1.0);
    let part =
        art.map(|art| art.part(Rect::of_size(xy(art.rect.width(), art.rect.height() * share))));
    painter.art(Rect::at(rect.min.rounded(), xy(rect.width(), rect.height() * share)), part, tint);
}
