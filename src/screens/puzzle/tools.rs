//! The puzzle's tools, and the bar that they make under a jigsaw's table.

use super::action::{PuzzleAction, TableAction};
use super::session::Session;
use crate::screens::action::{Action, Sheet};
use crate::screens::context::Context;
use crate::screens::widgets::{Bar, Control, Look};

/// Up to this many pieces, the tools for sorting and zooming wait in the menu.
const FEW_PIECES: usize = 30;
/// Of the clock and the progress, before scaling.
pub const STATUS_WIDTH: f32 = 92.0;

/// Which tools are lit. It changes no tool's size.
#[derive(Clone, Copy, Default)]
pub struct Lit {
    pub solve: bool,
    pub select: bool,
    pub trays: bool,
}

#[derive(Default)]
pub struct TableTools {
    pub in_bar: Vec<Control>,
    pub in_menu: Vec<Control>,
}

pub fn bar(session: &Session, lit: Lit, context: &Context) -> Bar {
    let tools = row(table_tools(session, lit, context).in_bar, session, lit, context);
    Bar::new(context.window, tools, [0.0, context.theme.px(STATUS_WIDTH)], context.theme)
}

/// The tools that every puzzle has, with `extra` ones before More.
pub fn row(extra: Vec<Control>, session: &Session, lit: Lit, context: &Context) -> Vec<Control> {
    let (is_broken, puzzle, has_grid) =
        (session.is_broken(), session.puzzle(), session.guides().grid);
    let grid = context.words.say(if has_grid { "grid-on" } else { "grid-off" });
    let first = [
        context.button("home", "home", Action::Home),
        context
            .button("break", "break", PuzzleAction::Break)
            .primary(!is_broken || session.wants_new_cut()),
        Control::new("grid", grid, PuzzleAction::Grid.into()).icon("grid").on(has_grid),
        context.button("hint", "hint", PuzzleAction::Hint).enabled(is_broken),
        context.button("solve", "solve", PuzzleAction::Solve).enabled(is_broken).on(lit.solve),
        context.button("undo", "undo", PuzzleAction::Undo).enabled(puzzle.can_undo()),
        context.button("redo", "redo", PuzzleAction::Redo).enabled(puzzle.can_redo()),
    ];
    let more = context.button("more", "more", Sheet::More);
    first.into_iter().chain(extra).chain([more]).map(|tool| tool.look(Look::Tool)).collect()
}

pub fn table_tools(session: &Session, lit: Lit, context: &Context) -> TableTools {
    let (puzzle, mut tools) = (session.puzzle(), TableTools::default());
    let mut add = |name: &str, icon: &'static str, action: TableAction, is_on: bool| {
        let is_basic = matches!(
            action,
            TableAction::Edges | TableAction::Tidy | TableAction::BoxPicture | TableAction::Fit
        );
        let list = if is_basic || puzzle.cut().count() > FEW_PIECES {
            &mut tools.in_bar
        } else {
            &mut tools.in_menu
        };
        list.push(context.button(name, icon, action).on(is_on));
    };
    add("edges", "edges", TableAction::Edges, puzzle.edges_only());
    add("tidy", "tidy", TableAction::Tidy, false);
    add("colours", "colours", TableAction::Colours, false);
    add("select", "select", TableAction::Select, lit.select);
    add("trays", "tray", TableAction::Trays, lit.trays);
    add("find", "find", TableAction::Find, false);
    add("box", "picture", TableAction::BoxPicture, context.settings.box_picture);
    add("zoom-out", "zoom-out", TableAction::ZoomOut, false);
    add("zoom-in", "zoom-in", TableAction::ZoomIn, false);
    add("fit", "fit", TableAction::Fit, false);
    tools
}
