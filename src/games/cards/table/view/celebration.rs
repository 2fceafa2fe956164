//! Draws a win on bare felt: the kings rise into a fan, and the foundations throw their cards into
//! the air.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::cards::Loose;
use super::picture::in_fan;
use super::style::Style;
use crate::games::cards::deck::SHAPE;
use crate::games::cards::table::tableau::Tableau;
use crate::geometry::{Rect, xy};
use crate::scene::Millis;
use crate::ui::Context;
use crate::ui::widgets::Painter;

const THROWS: usize = 48;
const BETWEEN_THROWS: Millis = 65;
const FLIGHT: Millis = 1500;

/// Draws the top card of each foundation rising into a fan that stands in `stage`.
pub fn draw_kings(
    painter: &mut Painter,
    tableau: &Tableau,
    stage: Rect,
    start: Millis,
    context: &Context,
) {
    let (board, layout) = (tableau.board(), tableau.layout());
    let count = board.foundations.len();
    let most = (0.8 * stage.height() / SHAPE).min(stage.width() / (1.6 + 0.5 * count as f32));
    let size = layout.card() * (most / layout.card().x).clamp(0.1, 1.0);
    let centre = xy(stage.centre().x, stage.max.y - 0.6 * size.y);
    for (index, pile) in board.foundation_piles().enumerate() {
        let share = context.glide(start + 70 * index as Millis, 420);
        if let Some(king) = board.last(pile) {
            let (place, tilt) = in_fan(index, count, centre, size);
            let rect = layout.base(pile).towards(place, share);
            let card = Loose { face: Some(king), rect, tilt: tilt * share, size: layout.card() };
            card.draw(painter, 0.03 * size.x, Style::of(context));
        }
    }
}

/// Throws cards from the foundations in arcs. Each spins as it falls out of the window.
pub fn draw_fountain(painter: &mut Painter, tableau: &Tableau, start: Millis, context: &Context) {
    let (board, layout, window) = (tableau.board(), tableau.layout(), context.window);
    let thrown = (0..12).rev().flat_map(|index| {
        board
            .foundation_piles()
            .filter_map(move |pile| Some((pile, *board.cards(pile).get(index)?)))
    });
    let mut random = Xoshiro256PlusPlus::seed_from_u64(start);
    let round = board.foundations.len() as Millis * BETWEEN_THROWS;
    for (turn, (pile, card)) in (0..).zip(thrown.take(THROWS)) {
        let [across, lift, spin]: [f32; 3] = random.random();
        let thrown_at = start + turn * BETWEEN_THROWS;
        let time = context.progress(thrown_at, FLIGHT);
        // A card comes into view on its foundation when the one above it is thrown.
        if context.now + round >= thrown_at && time < 1.0 {
            let from = layout.base(pile);
            let end = xy((1.2 * across - 0.1) * window.width(), window.max.y + 0.3 * from.height());
            let rise = (0.15 + 0.5 * lift) * window.height() * time * (1.0 - time);
            let corner =
                xy(from.min.towards(end, time).x, from.min.towards(end, time * time).y - rise);
            let rect = Rect::at(corner, from.size().towards(layout.card(), (5.0 * time).min(1.0)));
            let card = Loose {
                face: Some(card),
                rect,
                tilt: 5.0 * (spin - 0.5) * time,
                size: layout.card(),
            };
            card.draw(painter, 0.0, Style::of(context));
        }
    }
}
