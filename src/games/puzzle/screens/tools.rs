//! The puzzle's tool buttons, and their order on the panel under a picture.

use super::action::{PuzzleAction, SubscreenKind, TableAction, break_or_ask, solve_or_ask};
use super::session::{Session, Sorting};
use crate::ui::widgets::{Control, Look};
use crate::ui::{Action, Context, Sheet};

/// With at least this many tiles, the Tidy button appears on the panel as well as in the More menu.
const MANY_TILES: usize = 24;
/// In a window at least this wide, before UI scaling, the control panel has room for one more
/// button.
const ROOMY: f32 = 600.0;
/// The width of the clock and progress labels, in pixels before UI scaling.
pub const STATUS_WIDTH: f32 = 92.0;

/// Which tools are highlighted as active. Highlighting never changes a tool's size, so the default
/// value is enough to measure the toolbar.
#[derive(Clone, Copy, Default)]
pub struct LitTools {
    pub solve: bool,
    pub select: bool,
    pub gather: bool,
    pub trays: bool,
}

/// The toolbar is never hidden on a kiosk, because a visitor might not find it again.
pub fn is_bar_hidden(context: &Context) -> bool {
    context.settings().puzzle().hide_bar && !context.policy().expects_strangers()
}

/// The tools on the panel of a tile puzzle that is under way.
pub fn panel_row(session: &Session, lit: LitTools, context: &Context) -> Vec<Control> {
    let (puzzle, mut looking) = (session.puzzle(), vec![grid(session, context)]);
    let is_roomy = context.window.width() >= context.theme.px(ROOMY);
    if is_roomy && puzzle.cut().count() >= MANY_TILES {
        looking.push(tidy_tiles(session, context));
    }
    row(vec![looking], session, lit, context)
}

pub fn closeup(context: &Context) -> Control {
    context.button("closeup", "zoom-in", SubscreenKind::Closeup)
}

pub fn tidy_tiles(session: &Session, context: &Context) -> Control {
    context.button("tidy", "tidy", TableAction::Sort(Sorting::Tidy)).enabled(session.is_broken())
}

/// Returns the row of buttons that every puzzle has, with the `extra` groups of buttons inserted
/// before the More button.
fn row(
    extra: Vec<Vec<Control>>,
    session: &Session,
    lit: LitTools,
    context: &Context,
) -> Vec<Control> {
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

pub fn grid(session: &Session, context: &Context) -> Control {
    context
        .button("grid", "grid", PuzzleAction::Grid)
        .switch(session.shown_guides(context).grid)
        .enabled(!session.is_strict(context))
}

pub fn zoom_in(context: &Context) -> Control {
    context.button("zoom-in", "zoom-in", TableAction::ZoomIn)
}

/// The Zoom out and Fit buttons. They appear under the map while it shows, and always in the More
/// menu.
pub fn zoom_out_buttons(context: &Context) -> [Control; 2] {
    [
        context.button("zoom-out", "zoom-out", TableAction::ZoomOut),
        context.button("fit", "fit", TableAction::Fit),
    ]
}
