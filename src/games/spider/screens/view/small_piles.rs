//! Draws the stock and the finished runs.

use super::cards::deck;
use super::scene::Scene;
use crate::games::spider::rules::Card;
use crate::games::spider::screens::flights::Pose;
use crate::games::spider::screens::places::Pile;
use crate::geometry::{Rect, xy};
use crate::scene::Colour;
use crate::ui::Context;
use crate::ui::widgets::{Align, Painter};

pub fn draw_stock(painter: &mut Painter, scene: Scene, context: &Context) {
    let (rows, layout, theme) =
        (scene.session.game().table().stock().len(), scene.tableau.layout(), context.theme);
    let (small, radius) = (deck(layout.small_card(), context), theme.px(3.0));
    if rows == 0 {
        painter.outline(layout.stock_row(0), radius, 1.0, theme.muted.faded(0.5));
    }
    for row in 0..rows.min(5) {
        let back = small.back(painter.atlas, context.settings().spider().card_back);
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

/// Draws the empty slots for the finished runs.
pub fn draw_slots(painter: &mut Painter, scene: Scene, context: &Context) {
    let (layout, theme, radius) = (scene.tableau.layout(), context.theme, context.theme.px(3.0));
    let (ground, rim) = match theme.high_contrast {
        // In some layouts the slots lie on the felt instead of the toolbar, and need other colours.
        _ if !layout.bar().overlaps(layout.finished_run(0)) => {
            (Colour::BLACK.faded(0.13), Colour::WHITE.faded(0.3))
        }
        true => (theme.backdrop, theme.muted.faded(0.5)),
        false => (theme.backdrop, theme.button),
    };
    for run in layout.runs().rev() {
        painter.rounded(layout.finished_run(run), radius, ground);
        painter.outline(layout.finished_run(run), radius, 1.0, rim);
    }
}

/// Draws a king for each finished run, as soon as the first of the run's cards has landed.
pub fn draw_finished_runs(painter: &mut Painter, flying: &[Pose], scene: Scene, context: &Context) {
    let layout = scene.tableau.layout();
    for (run, &suit) in
        scene.session.game().table().removed().iter().enumerate().skip(layout.runs().start)
    {
        if flying.iter().filter(|pose| pose.place.pile == Pile::Run(run)).count()
            < Card::KING.into()
        {
            let king = deck(layout.finished_run(run).size(), context)
                .face(painter.atlas, Card { suit, rank: Card::KING });
            painter.art(layout.finished_run(run), king, Colour::WHITE);
        }
    }
}
