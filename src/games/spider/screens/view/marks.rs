//! Draws the highlights on Spider's table: selected cards, the columns that cards can move to, and
//! the empty columns that block a deal.

use super::scene::Scene;
use crate::games::spider::rules::COLUMNS;
use crate::games::spider::screens::layout::Layout;
use crate::games::spider::screens::tableau::RefusalMark;
use crate::geometry::Rect;
use crate::scene::Colour;
use crate::ui::Context;
use crate::ui::widgets::Painter;

pub const WARNING: Colour = Colour::hex(0xff7a66);

pub fn draw(painter: &mut Painter, scene: Scene, context: &Context) {
    let (game, tableau, accent) = (scene.session.game(), scene.tableau, context.theme.accent);
    let layout = tableau.layout();
    if let Some(hand) = scene.hand {
        let chosen = hand.drop_target(game, tableau, context);
        for column in hand.legal_targets(game, tableau) {
            let rect = tableau.end_of(column, 1);
            ring(painter, rect, accent, layout, context);
            if chosen == Some(column) {
                painter.rounded(rect, layout.corner_radius(), accent.faded(0.3));
            }
        }
    }
    if let Some(pick) = scene.pick.filter(|_| scene.hand.is_none_or(|hand| !hand.is_dragging())) {
        light_up(painter, tableau.end_of(pick.column, pick.cards), 1.0, layout, context);
        for column in pick.targets(game, layout) {
            ring(painter, tableau.end_of(column, 1), accent, layout, context);
        }
    }
    if tableau.refusal_mark() == Some(RefusalMark::EmptyColumns) {
        for column in (0..COLUMNS).filter(|&column| game.table().columns()[column].cards.is_empty())
        {
            ring(painter, layout.base(column), WARNING, layout, context);
            painter.icon(
                "down",
                layout.base(column).centre(),
                (layout.card().x * 0.5).round(),
                WARNING,
            );
        }
    }
}

pub fn light_up(
    painter: &mut Painter,
    rect: Rect,
    strength: f32,
    layout: &Layout,
    context: &Context,
) {
    let accent = context.theme.accent.faded(strength);
    painter.rounded(
        rect,
        layout.corner_radius(),
        accent.faded(if context.settings().gentle { 0.35 } else { 0.22 }),
    );
    ring(painter, rect, accent, layout, context);
}

pub fn ring(painter: &mut Painter, rect: Rect, colour: Colour, layout: &Layout, context: &Context) {
    let line = context.theme.px(if context.settings().gentle { 8.0 } else { 4.0 });
    painter.outline(rect.grown(line - 2.0), layout.corner_radius() + line - 2.0, line, colour);
}
