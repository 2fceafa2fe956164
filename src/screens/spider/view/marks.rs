//! What lights up on Spider's table: drop targets, the columns that block a deal, and hints.

use super::scene::Scene;
use crate::geometry::{Point, Rect, xy};
use crate::scene::Colour;
use crate::screens::context::Context;
use crate::screens::spider::advisor::Hint;
use crate::screens::spider::layout::Layout;
use crate::screens::spider::tableau::Objection;
use crate::screens::widgets::Painter;
use crate::spider::{COLUMNS, Move};

const WARNING: Colour = Colour::hex(0xff7a66);
const TRAIL_STEPS: u16 = 1000;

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
    if tableau.objection() == Some(Objection::EmptyColumns) {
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
    if let Some(hint) = scene.hint.filter(|_| scene.hand.is_none_or(|hand| !hand.is_dragging())) {
        draw_hint(painter, hint, scene, context);
    }
}

fn draw_hint(painter: &mut Painter, hint: Hint, scene: Scene, context: &Context) {
    let (layout, accent) = (scene.tableau.layout(), context.theme.accent);
    let Move::Shift { from, to, cards } = hint.step else {
        return ring(painter, layout.stock(), accent, layout, context);
    };
    // A click may have sent the cards to another column on their way.
    let from = match scene.session.game().moves().get(hint.moves) {
        Some(&Move::Shift { to: landed, .. }) => landed,
        _ => from,
    };
    let (source, target) = (scene.tableau.end_of(from, cards), scene.tableau.end_of(to, 1));
    light_up(painter, source, 1.0, layout, context);
    ring(painter, target, accent, layout, context);
    draw_trail(painter, source, target, context);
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
        accent.faded(if context.settings.gentle { 0.35 } else { 0.22 }),
    );
    ring(painter, rect, accent, layout, context);
}

fn ring(painter: &mut Painter, rect: Rect, colour: Colour, layout: &Layout, context: &Context) {
    let line = context.theme.px(if context.settings.gentle { 8.0 } else { 4.0 });
    painter.outline(rect.grown(line - 2.0), layout.corner_radius() + line - 2.0, line, colour);
}

/// Dots that swing from under the source to an arrow under the target.
fn draw_trail(painter: &mut Painter, source: Rect, target: Rect, context: &Context) {
    let theme = context.theme;
    let foot = |rect: Rect| xy(rect.centre().x, rect.max.y);
    let (from, to) = (foot(source), foot(target) + xy(0.0, theme.px(8.0)));
    let low = from.y.max(to.y) + theme.px(50.0);
    let (first, second) = (xy(from.x, low), xy(to.x, low));

    let disc = |painter: &mut Painter, centre: Point, radius: f32| {
        for (radius, colour) in [(radius + 1.0, theme.on_accent), (radius, theme.accent)] {
            painter.rounded(
                Rect::around(centre.rounded(), xy(radius, radius) * 2.0),
                radius,
                colour,
            );
        }
    };
    let mut last_dot = None;
    for step in 0..TRAIL_STEPS {
        let t = f32::from(step) / f32::from(TRAIL_STEPS);
        let middle = first.towards(second, t);
        let at = from
            .towards(first, t)
            .towards(middle, t)
            .towards(middle.towards(second.towards(to, t), t), t);
        if last_dot.is_none_or(|last: Point| (at - last).length() >= theme.px(18.0)) {
            disc(painter, *last_dot.insert(at), theme.px(4.0));
        }
    }
    disc(painter, to, theme.px(15.0));
    painter.icon("up", to, theme.px(22.0), theme.on_accent);
}
