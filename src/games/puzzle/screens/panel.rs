//! Lays out the puzzle's controls. A jigsaw under way has a toolbar and a tray panel, and a tile
//! puzzle has one panel under its board. A whole picture has the start card or the results card.

use super::action::TableAction;
use super::choices::drop_downs;
use super::playfield::Playfield;
use super::session::Session;
use super::stage::{BUTTONS, BoxPicture};
use super::toolbar::{self, Toolbar};
use super::tools::{self, LitTools, STATUS_WIDTH};
use super::{dock_controls, results_card, start_card};
use crate::geometry::{Rect, xy};
use crate::ui::widgets::{Align, Control, Label, Look, Page, spread};
use crate::ui::{Context, Sheet};
use crate::words::percent;

/// Above this fraction done, the status shows the number of pieces left instead of a percentage.
const NEARLY_DONE: f64 = 0.97;

pub fn page(field: &Playfield, lit: LitTools, context: &Context) -> Page {
    let session = field.session();
    let Some(table) = field.table() else {
        return match session.is_broken() {
            true => tile_panel(field.layout().panel, session, lit, context),
            false if session.puzzle().is_finished() => results_card::page(field, context),
            false => start_card::page(field.layout().panel, session, context),
        };
    };
    let Toolbar { mut controls, mut labels, status: right, .. } =
        toolbar::lay_out(session, lit, context);
    controls.extend(dock_controls::controls(table.dock(), session, context));
    controls
        .extend(table.box_picture().into_iter().flat_map(|it| box_controls(it, session, context)));
    if tools::is_bar_hidden(context) {
        let (side, room) =
            (context.theme.row(), table.viewport().room().grown(-context.theme.gap()));
        let button = context.button("show-bar", "up", TableAction::Bar).look(Look::Icon);
        controls.push(button.at(Rect::at(room.max - xy(side, side), xy(side, side))));
    }
    if let Some(map) = table.map(session, context) {
        controls.extend(in_squares(tools::zoom_out_buttons(context), map.buttons));
    }
    if !right.is_empty() {
        labels.extend(status(right, session, context));
    }
    Page { controls, labels, ..Page::default() }
}

fn tile_panel(panel: Rect, session: &Session, lit: LitTools, context: &Context) -> Page {
    let (theme, gap) = (context.theme, context.theme.gap());
    let mut upper = Rect::at(panel.min + xy(gap, gap), xy(panel.width() - 2.0 * gap, theme.row()));
    let mut lower = upper.moved(xy(0.0, theme.row() + gap));
    let (mut tools, mut choices) =
        (tools::panel_row(session, lit, context), drop_downs(session, context));
    let needed: f32 = tools.iter().map(|tool| tool.natural_width(theme) + gap).sum();
    // In a narrow window Home, More and the status move up, in place of the choices that the start
    // of the next puzzle offers anyway.
    let is_narrow = 0.9 * needed + theme.px(STATUS_WIDTH) > lower.width();
    let status_row = if is_narrow { &mut upper } else { &mut lower };
    let end = Rect {
        min: xy(status_row.max.x - theme.px(STATUS_WIDTH), status_row.min.y),
        ..*status_row
    };
    status_row.max.x = end.min.x;
    let mut controls = if is_narrow {
        choices.retain(|choice| matches!(choice.name.as_str(), "across" | "down"));
        let moved = tools.extract_if(.., |tool| matches!(tool.name.as_str(), "home" | "more"));
        spread(moved.chain(choices).collect(), upper, gap, theme)
    } else {
        let divide = upper.min.x + (upper.width() * 0.29).round();
        let picture = choices.remove(0).at(Rect { max: xy(divide, upper.max.y), ..upper });
        let rest = Rect { min: xy(divide + gap, upper.min.y), ..upper };
        [vec![picture], spread(choices, rest, gap, theme)].concat()
    };
    controls.extend(spread(tools, lower, gap, theme));
    Page { card: Some(panel), controls, labels: status(end, session, context), ..Page::default() }
}

pub fn enlarge(icon: &'static str, session: &Session, context: &Context) -> Control {
    context
        .button("enlarge", icon, Sheet::Magnifier(session.photo().clone()))
        .enabled(!session.guides().mystery)
}

fn box_controls(picture: &BoxPicture, session: &Session, context: &Context) -> Vec<Control> {
    let zoom = |name: &'static str, action: TableAction| {
        Control::new(format!("box-{name}"), context.words.say(name), action.into()).icon(name)
    };
    let buttons: [Control; BUTTONS] = [
        zoom("zoom-out", TableAction::BoxZoomOut).enabled(picture.is_zoomed()),
        zoom("zoom-in", TableAction::BoxZoomIn),
        enlarge("fit", session, context),
    ];
    let strip = picture.strip();
    let left = strip.max.x - BUTTONS as f32 * strip.height();
    in_squares(buttons, Rect { min: xy(left, strip.min.y), ..strip })
}

/// Divides `row` equally among controls that show only their icons.
fn in_squares<const N: usize>(controls: [Control; N], row: Rect) -> Vec<Control> {
    let width = row.width() / N as f32;
    let place = |(index, control): (usize, Control)| {
        let rect = Rect::new(row.min.x + index as f32 * width, row.min.y, width, row.height());
        control.look(Look::Icon).at(rect)
    };
    controls.into_iter().enumerate().map(place).collect()
}

fn status(rect: Rect, session: &Session, context: &Context) -> Vec<Label> {
    let (theme, words, puzzle) = (context.theme, &context.words, session.puzzle());
    let progress = session.progress();
    let done = if puzzle.is_jigsaw() && progress.share_done() > NEARLY_DONE {
        words.count("pieces-left", progress.left())
    } else if puzzle.is_jigsaw() {
        words.count("share-done", percent(progress.share_done()))
    } else {
        words.fill(
            "placed",
            [("count", progress.placed().into()), ("total", puzzle.cut().count().into())],
        )
    };
    let line = |up: f32| rect.moved(xy(theme.px(2.0), -theme.px(up)));
    let time = session.clock().show(puzzle.started(), context);
    vec![
        Label::new(time, theme.strong(), theme.text, line(10.0)).aligned(Align::Centre),
        Label::new(done, theme.small(), theme.muted, line(-10.0)).aligned(Align::Centre),
    ]
}
