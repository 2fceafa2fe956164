//! Tells the player where the pieces are that cannot be seen on the table: in the trays, or hidden
//! by "edges only".

use super::action::TableAction;
use super::session::Session;
use super::stage::Table;
use crate::games::puzzle::rules::Group;
use crate::ui::Context;

/// The Find command's notice, which counts the pieces in each place.
pub fn tell_all(session: &Session, context: &mut Context) {
    let progress = session.progress();
    let counts = [("count", progress.loose().into()), ("trays", progress.groups_in_trays().into())];
    context.notify(with_hidden(context.words.fill("found", counts), session, context));
}

/// Points to the trays once the table has no loose pieces, because the rest would seem lost. If the
/// right tray is already open, it says so only when the table `has_run_out` with this move.
pub fn tell_if_table_is_bare(
    table: &Table,
    has_run_out: bool,
    session: &Session,
    context: &mut Context,
) {
    let (puzzle, progress) = (session.puzzle(), session.progress());
    if progress.loose() > 0 {
        return;
    }
    let trays = || 0..progress.trays_used() as u8;
    let is_edge = |&&group: &&Group| {
        puzzle.arrangement().members(group).iter().any(|&piece| puzzle.cut().is_edge(piece))
    };
    let edges_in = |tray: u8| progress.tray(tray).iter().filter(is_edge).count();
    // While only the edges show, the player is looking for edge pieces.
    let wants_edges = puzzle.edges_only() && trays().any(|tray| edges_in(tray) > 0);
    let wanted_in = |tray: u8| if wants_edges { edges_in(tray) } else { progress.tray(tray).len() };
    let Some(first) = trays().find(|&tray| wanted_in(tray) > 0) else { return };

    let id = if wants_edges { "edges-in-trays" } else { "in-trays" };
    let text = with_hidden(context.words.count(id, trays().map(wanted_in).sum()), session, context);
    if table.dock().open_tray().is_none_or(|open| wanted_in(open) == 0) {
        let open = context.button("open-trays", "tray", TableAction::OpenTray(first));
        context.notices.offer(text, open);
    } else if has_run_out && progress.hidden() > 0 {
        context.notify(text);
    }
}

fn with_hidden(text: String, session: &Session, context: &Context) -> String {
    match session.progress().hidden() {
        0 => text,
        hidden => format!("{text} {}", context.words.count("hidden-by-edges", hidden)),
    }
}
