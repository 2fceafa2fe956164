//! Lays out the toolbar under a jigsaw's table. The tools that are used most are large and in the
//! middle. Break and Solve, which undo a player's work, are small and lie in the far corner, with
//! the clock between them and the rest.

use super::action::{PuzzleAction, PuzzleMenu, TableAction, break_or_ask, solve_or_ask};
use super::session::Session;
use super::tools::{self, LitTools, STATUS_WIDTH};
use crate::geometry::{Rect, xy};
use crate::ui::widgets::{Align, Control, LEAST_CONTROL, Label, Look, Theme, spread};
use crate::ui::{Action, Context, Sheet};

/// With at most this many pieces, zooming is left to the More menu.
const FEW_PIECES: usize = 30;
/// A puzzle of at least this many pieces is large: it needs zooming, selecting and trays.
pub const MANY_PIECES: usize = 100;
/// Tools are widened to fill their row, but only up to this width, before UI scaling.
const WIDEST_TOOL: f32 = 80.0;
/// The height of each row of a bar that has several, before UI scaling.
const STACKED_ROW: f32 = 44.0;
/// The tools that leave a bar which is too narrow, in that order. They are in the menus too.
const OPTIONAL: [&str; 3] = ["trays", "select", "zoom-in"];

pub struct Toolbar {
    pub rect: Rect,
    /// Break and Solve have `Look::Bare` while they are not lit, and their text is in `labels`.
    pub controls: Vec<Control>,
    pub labels: Vec<Label>,
    /// The place for the clock and the progress. It is empty while the bar is hidden.
    pub status: Rect,
}

pub fn lay_out(session: &Session, lit: LitTools, context: &Context) -> Toolbar {
    let (window, theme) = (context.window, context.theme);
    if tools::is_bar_hidden(context) {
        let rect = Rect { min: xy(window.min.x, window.max.y), ..window };
        return Toolbar { rect, controls: Vec::new(), labels: Vec::new(), status: rect };
    }
    let (gap, inner) = (spacing(theme), window.grown(-theme.gap()));
    let home = flat(context.button("home", "home", Action::Home), false);
    let more = flat(context.button("more", "more", Sheet::More), true);
    let (main, rare) = (main_tools(session, lit, context), rare_tools(session, lit, context));

    // The bottom row always has Home at its left, and the status and the rare tools at its right.
    let home_width = home.natural_width(theme).max(more.natural_width(theme)).max(theme.px(56.0));
    let after_home = inner.min.x + home_width + gap;
    let corner_left = inner.max.x - width(&rare, theme) - 2.0 * gap;
    let status_left = corner_left - theme.px(STATUS_WIDTH);
    let room = status_left - after_home;
    let in_one_row = fitted([&main[..], std::slice::from_ref(&more)].concat(), room, theme);
    let has_one_row = width(&in_one_row, theme) <= room;

    let height = if has_one_row { theme.row() } else { theme.px(STACKED_ROW) };
    let between =
        |left: f32, right: f32| Rect::new(left, inner.max.y - height, right - left, height);
    let (home, corner) =
        (home.at(between(inner.min.x, after_home - gap)), between(corner_left, inner.max.x));
    let (mut controls, status) = if has_one_row {
        let tools = centred(in_one_row, between(after_home, status_left), window.centre().x, theme);
        ([vec![home], tools].concat(), between(status_left, corner_left - gap))
    } else {
        let more = flat(more, false).at(between(after_home, after_home + home_width));
        let status = between(more.rect.max.x, corner_left - gap);
        ([above(main, between(inner.min.x, inner.max.x), theme), vec![home, more]].concat(), status)
    };

    let mut labels = Vec::new();
    for mut tool in spread(rare, corner, gap, theme) {
        if !tool.on && !tool.primary {
            let label = Label::new(tool.label.clone(), theme.small(), theme.muted, tool.rect);
            labels.push(label.aligned(Align::Centre));
            tool.look = Look::Bare;
        }
        controls.push(tool);
    }
    let rect = Rect { min: xy(window.min.x, controls[0].rect.min.y - theme.gap()), ..window };
    Toolbar { rect, controls, labels, status }
}

/// Places `tools` in a row above `bottom`, or in two rows if one would make them too small.
fn above(tools: Vec<Control>, bottom: Rect, theme: Theme) -> Vec<Control> {
    let (tools, gap) = (fitted(tools, bottom.width(), theme), spacing(theme));
    let is_cramped = tools.len() as f32 * (LEAST_CONTROL + gap) - gap > bottom.width();
    let rows = if is_cramped { 2 } else { 1 };
    let place = |(index, row): (usize, &[Control])| {
        let up = (rows - index) as f32 * (bottom.height() + gap);
        centred(row.to_vec(), bottom.moved(xy(0.0, -up)), bottom.centre().x, theme)
    };
    tools.chunks(tools.len().div_ceil(rows)).enumerate().flat_map(place).collect()
}

/// The tools for sorting, for looking and for making moves, with a line before each group.
fn main_tools(session: &Session, lit: LitTools, context: &Context) -> Vec<Control> {
    let (puzzle, count) = (session.puzzle(), session.puzzle().cut().count());
    let is_large = count >= MANY_PIECES;
    let edges = context.button("edges", "edges", TableAction::Edges).switch(puzzle.edges_only());
    let picture = context.button("box", "picture", TableAction::BoxPicture);
    let groups = [
        vec![
            Some(edges),
            Some(context.button("sort", "tidy", PuzzleMenu::Sort).on(lit.select || lit.gather)),
            is_large
                .then(|| context.button("select", "select", TableAction::Select).on(lit.select)),
            is_large.then(|| context.button("trays", "tray", TableAction::Trays).on(lit.trays)),
        ],
        vec![
            (!session.guides().mystery)
                .then(|| picture.switch(context.settings().puzzle().box_picture)),
            (!session.is_strict(context)).then(|| tools::grid(session, context)),
            (count > FEW_PIECES).then(|| tools::zoom_in(context)),
        ],
        vec![
            Some(context.button("hint", "hint", PuzzleAction::Hint)),
            Some(context.button("undo", "undo", PuzzleAction::Undo).enabled(puzzle.can_undo())),
            Some(context.button("redo", "redo", PuzzleAction::Redo).enabled(puzzle.can_redo())),
        ],
    ];
    let divided = |group: Vec<Option<Control>>| {
        group.into_iter().flatten().enumerate().map(|(place, tool)| flat(tool, place == 0))
    };
    groups.into_iter().flat_map(divided).collect()
}

fn rare_tools(session: &Session, lit: LitTools, context: &Context) -> Vec<Control> {
    let scatter = context.button("break", "break", break_or_ask(session));
    let solve = context.button("solve", "solve", solve_or_ask(session));
    vec![flat(scatter.primary(session.wants_new_cut()), false), flat(solve.on(lit.solve), false)]
}

fn flat(tool: Control, is_divided: bool) -> Control {
    let is_toggle = matches!(tool.look, Look::Switch | Look::Flat { is_toggle: true, .. });
    tool.look(Look::Flat { is_toggle, is_divided })
}

fn spacing(theme: Theme) -> f32 {
    theme.px(4.0)
}

/// The width that a row of tools needs to show every label in full.
fn width(tools: &[Control], theme: Theme) -> f32 {
    tools.iter().map(|tool| tool.natural_width(theme) + spacing(theme)).sum::<f32>()
        - spacing(theme)
}

/// Leaves out optional tools until the rest fit in a width of `room`, or until none is left.
fn fitted(mut tools: Vec<Control>, room: f32, theme: Theme) -> Vec<Control> {
    for name in OPTIONAL {
        if width(&tools, theme) > room {
            tools.retain(|tool| tool.name != name);
        }
    }
    tools
}

/// Places `tools` within `row`, as near as possible to being centred on `middle`.
fn centred(mut tools: Vec<Control>, row: Rect, middle: f32, theme: Theme) -> Vec<Control> {
    let wanted = width(&tools, theme).max(tools.len() as f32 * theme.px(WIDEST_TOOL));
    let size = xy(wanted.min(row.width()), row.height());
    tools[0] = flat(tools[0].clone(), false);
    spread(
        tools,
        Rect::around(xy(middle, row.centre().y), size).kept_in(row),
        spacing(theme),
        theme,
    )
}
