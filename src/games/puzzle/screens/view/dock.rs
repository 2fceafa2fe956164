//! Draws the open tray.

use crate::games::puzzle::pieces::{Brush, Camera, Halo};
use crate::games::puzzle::screens::dock_controls::tray_colour;
use crate::games::puzzle::screens::hands::Hands;
use crate::games::puzzle::screens::session::Session;
use crate::games::puzzle::screens::stage::Dock;
use crate::geometry::{Rect, TableRect, xy};
use crate::scene::Colour;
use crate::ui::Context;
use crate::ui::widgets::{Align, Painter, felt, table_colour};

pub fn draw(
    painter: &mut Painter,
    dock: &Dock,
    session: &Session,
    hands: &Hands,
    context: &Context,
) {
    let (Some(rect), theme) = (dock.rect(), context.theme) else { return };
    painter.fill(rect, theme.panel);
    let Some(shelf) = dock.shelf() else { return };
    let colour = tray_colour(dock.open_tray().unwrap_or(0));
    let (table, is_empty) =
        (context.settings().table_colour, dock.contents(session.progress()).is_empty());
    // The instructions in an empty tray need a darker cloth behind them than pieces do.
    let cloth = if is_empty { felt(table) } else { table_colour(table).mixed(Colour::BLACK, 0.2) };
    painter.rounded(shelf, theme.radius(), cloth);
    painter.outline(shelf, theme.radius(), theme.px(2.0), colour);
    if is_empty {
        draw_instructions(painter, shelf, context);
    }
    painter.within(shelf, |painter| {
        let puzzle = session.puzzle();
        for slot in dock.slots(session.progress()) {
            if hands.held_groups().any(|held| held == slot.group) {
                continue;
            }
            let spot = puzzle.arrangement().spot(slot.group);
            let bounds = puzzle.group_bounds(slot.group, spot);
            let ground =
                bounds.union(TableRect::around(bounds.centre(), puzzle.cut().cell() * 8 / 5));
            let camera = Camera::fitting(ground, slot.rect.grown(-theme.px(3.0)));
            let brush = Brush::new(painter.atlas, puzzle, session.photo(), camera, shelf);
            if dock.marked().contains(&slot.group) {
                for &piece in puzzle.arrangement().members(slot.group) {
                    brush.border(painter, piece, spot, theme.accent, theme.px(3.0));
                }
            }
            brush.group(painter, puzzle.arrangement().members(slot.group), |_| spot, Halo::Shadow);
        }
    });
    if dock.scroll_limit() > 0.0 {
        let share = shelf.height() / (shelf.height() + dock.scroll_limit());
        let corner = xy(shelf.max.x - theme.px(5.0), shelf.min.y + dock.scroll() * share);
        painter.rounded(
            Rect::at(corner, xy(theme.px(4.0), shelf.height() * share)),
            theme.px(2.0),
            theme.muted,
        );
    }
}

fn draw_instructions(painter: &mut Painter, shelf: Rect, context: &Context) {
    let (theme, font) = (context.theme, context.theme.body());
    let lines = font.wrap(&context.words.say("tray-empty"), shelf.width() - theme.px(24.0));
    for (row, line) in lines.iter().enumerate() {
        let down = (row as f32 - (lines.len() as f32 - 1.0) / 2.0) * font.line_height();
        painter.text(font, line, shelf.moved(xy(0.0, down)), Align::Centre, theme.text);
    }
}
