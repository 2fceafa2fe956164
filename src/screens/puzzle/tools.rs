//! The puzzle's tools, and the bar that they make under a jigsaw's table.

use super::action::{AsideKind, PuzzleAction, PuzzleMenu, TableAction, break_or_ask, solve_or_ask};
use super::session::{Session, Sorting};
use crate::geometry::{Rect, xy};
use crate::screens::action::{Action, Sheet};
use crate::screens::context::Context;
use crate::screens::widgets::{Bar, Control, Look};

/// Up to this many pieces, zooming in waits in the menu.
const FEW_PIECES: usize = 30;
/// From this many tiles, Tidy is on the panel.
const MANY_TILES: usize = 24;
/// A window as wide as this has room on the panel for one more tool.
const ROOMY: f32 = 600.0;
/// Of the clock and the progress, before scaling.
pub const STATUS_WIDTH: f32 = 92.0;

/// Which tools are lit. It changes no tool's size.
#[derive(Clone, Copy, Default)]
pub struct Lit {
    pub solve: bool,
    pub select: bool,
    pub gather: bool,
    pub trays: bool,
}

/// A kiosk's visitor might not find it again.
pub fn is_bar_hidden(context: &Context) -> bool {
    context.settings.hide_bar && !context.kiosk
}

pub fn bar(session: &Session, lit: Lit, context: &Context) -> Bar {
    if is_bar_hidden(context) {
        let rect = Rect { min: xy(context.window.min.x, context.window.max.y), ..context.window };
        return Bar { rect, controls: Vec::new(), ends: [rect; 2] };
    }
    let is_mystery = session.guides().mystery;
    let sorting = vec![
        context.button("sort", "tidy", PuzzleMenu::Sort).on(lit.select || lit.gather),
        context.button("edges", "edges", TableAction::Edges).switch(session.puzzle().edges_only()),
    ];
    let mut looking = vec![
        context
            .button("box", "picture", TableAction::BoxPicture)
            .switch(context.settings.box_picture && !is_mystery)
            .enabled(!is_mystery),
        grid(session, context),
    ];
    if session.puzzle().cut().count() > FEW_PIECES {
        looking.push(zoom_in(context));
    }
    let tools = row(vec![sorting, looking], session, lit, context);
    Bar::new(context.window, tools, [0.0, context.theme.px(STATUS_WIDTH)], context.theme)
}

/// The tools under a whole picture, or among tiles.
pub fn panel_row(session: &Session, lit: Lit, context: &Context) -> Vec<Control> {
    let (puzzle, mut looking) = (session.puzzle(), vec![grid(session, context)]);
    let is_roomy = context.window.width() >= context.theme.px(ROOMY);
    if is_roomy && puzzle.is_jigsaw() && puzzle.is_finished() {
        looking.push(closeup(context));
    } else if is_roomy && !puzzle.is_jigsaw() && puzzle.cut().count() >= MANY_TILES {
        looking.push(tidy_tiles(session, context));
    }
    row(vec![looking], session, lit, context)
}

pub fn closeup(context: &Context) -> Control {
    context.button("closeup", "zoom-in", AsideKind::Closeup)
}

pub fn tidy_tiles(session: &Session, context: &Context) -> Control {
    context.button("tidy", "tidy", TableAction::Sort(Sorting::Tidy)).enabled(session.is_broken())
}

/// The groups that every puzzle has, with `extra` ones before More.
fn row(extra: Vec<Vec<Control>>, session: &Session, lit: Lit, context: &Context) -> Vec<Control> {
    let (is_broken, puzzle) = (session.is_broken(), session.puzzle());
    let first = [
        vec![context.button("home", "home", Action::Home)],
        vec![
            context
                .button("break", "break", break_or_ask(session))
                .primary(!is_broken || session.wants_new_cut()),
            context
                .button("solve", "solve", solve_or_ask(session))
                .enabled(is_broken)
                .on(lit.solve),
            context.button("hint", "hint", PuzzleAction::Hint).enabled(is_broken),
        ],
        vec![
            context.button("undo", "undo", PuzzleAction::Undo).enabled(puzzle.can_undo()),
            context.button("redo", "redo", PuzzleAction::Redo).enabled(puzzle.can_redo()),
        ],
    ];
    let more = vec![context.button("more", "more", Sheet::More)];
    let groups = first.into_iter().chain(extra).chain([more]).enumerate();
    let flat = groups.flat_map(|(number, group)| {
        group.into_iter().enumerate().map(move |(place, tool)| {
            let is_toggle = tool.look == Look::Switch;
            tool.look(Look::Flat { is_toggle, is_divided: number > 0 && place == 0 })
        })
    });
    flat.collect()
}

fn grid(session: &Session, context: &Context) -> Control {
    context
        .button("grid", "grid", PuzzleAction::Grid)
        .switch(session.shown_guides(context).grid)
        .enabled(!session.is_strict(context))
}

pub fn zoom_in(context: &Context) -> Control {
    context.button("zoom-in", "zoom-in", TableAction::ZoomIn)
}

/// They are under the map while that shows, and always in the menu.
pub fn ways_out(context: &Context) -> [Control; 2] {
    [
        context.button("zoom-out", "zoom-out", TableAction::ZoomOut),
        context.button("fit", "fit", TableAction::Fit),
    ]
}
