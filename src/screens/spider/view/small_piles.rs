//! Draws the stock and the finished runs, and the kings that rise from those after a win.

use super::cards::{deck, draw_card};
use super::scene::Scene;
use crate::geometry::{Rect, xy};
use crate::scene::{Colour, Millis};
use crate::screens::confetti;
use crate::screens::context::Context;
use crate::screens::spider::flights::Pose;
use crate::screens::spider::places::Pile;
use crate::screens::widgets::{Align, Painter};
use crate::spider::Card;

/// The kings rise once the last run has left the table.
pub const WIN_DELAY: Millis = 750;

pub fn draw_stock(painter: &mut Painter, scene: Scene, context: &Context) {
    let (rows, layout, theme) =
        (scene.session.game().table().stock().len(), scene.tableau.layout(), context.theme);
    let (small, radius) = (deck(layout.small_card(), context), theme.px(3.0));
    if rows == 0 {
        painter.outline(layout.stock_row(0), radius, 1.0, theme.muted.faded(0.5));
    }
    for row in 0..rows.min(5) {
        let back = small.back(painter.atlas);
        painter.art(layout.stock_row(row), back, Colour::WHITE);
        painter.outline(layout.stock_row(row), radius, theme.px(1.0), theme.text);
    }
    let label = Rect {
        min: xy(layout.stock_row(4).max.x + 2.0, layout.stock().min.y),
        max: layout.stock().max - xy(2.0, 0.0),
    };
    let line = |down: f32| label.moved(xy(0.0, theme.px(down)));
    let ink = if rows == 0 { theme.muted.faded(0.6) } else { theme.text };
    painter.text(theme.strong(), &context.words.say("stock"), line(-9.0), Align::Centre, ink);
    let left = context.words.count("rows-left", rows);
    painter.text(theme.small(), &left, line(10.0), Align::Centre, theme.muted);
}

/// Where the finished runs will lie.
pub fn draw_slots(painter: &mut Painter, scene: Scene, context: &Context) {
    let (layout, theme, radius) = (scene.tableau.layout(), context.theme, context.theme.px(3.0));
    let (ground, rim) = match theme.high_contrast {
        // The short game has no bar, and they lie on the felt.
        _ if layout.bar().is_empty() => (Colour::BLACK.faded(0.13), Colour::WHITE.faded(0.3)),
        true => (theme.backdrop, theme.muted.faded(0.5)),
        false => (theme.backdrop, theme.button),
    };
    for run in layout.runs().rev() {
        painter.rounded(layout.finished_run(run), radius, ground);
        painter.outline(layout.finished_run(run), radius, 1.0, rim);
    }
}

/// Each shows once the first of its cards has landed.
pub fn draw_finished_runs(painter: &mut Painter, flying: &[Pose], scene: Scene, context: &Context) {
    let layout = scene.tableau.layout();
    for (run, &suit) in
        scene.session.game().table().removed().iter().enumerate().skip(layout.runs().start)
    {
        if flying.iter().filter(|pose| pose.place.pile == Pile::Run(run)).count()
            < Card::KING.into()
        {
            let king = deck(layout.small_card(), context)
                .face(painter.atlas, Card { suit, rank: Card::KING });
            painter.art(layout.finished_run(run), king, Colour::WHITE);
        }
    }
}

pub fn draw_win(painter: &mut Painter, won_at: Millis, scene: Scene, context: &Context) {
    let (layout, runs, start) =
        (scene.tableau.layout(), scene.session.game().table().removed(), won_at + WIN_DELAY);
    let first = layout.runs().start;
    for (run, &suit) in runs.iter().enumerate().skip(first) {
        let from_middle = run as f32 - (first + runs.len() - 1) as f32 / 2.0;
        let arch = xy(from_middle * 0.82, from_middle * from_middle * 0.03 - 1.2) * layout.card().x;
        let (from, to) =
            (layout.finished_run(run), Rect::around(layout.room().centre() + arch, layout.card()));
        let share = context.glide(start + 70 * run as Millis, 420);
        if share > 0.0 {
            let rect = Rect::at(
                from.min.towards(to.min, share).rounded(),
                from.size().towards(to.size(), share),
            );
            painter.shadow(rect, layout.corner_radius(), context.theme.px(3.0), 0.45);
            draw_card(painter, Some(Card { suit, rank: Card::KING }), rect, layout, context);
        }
    }
    if context.now >= start {
        confetti::draw(painter, start, context);
    }
}
