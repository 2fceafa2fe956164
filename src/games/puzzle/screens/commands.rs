//! Carries out each `PuzzleAction` that a button, menu or key requests.

use super::action::{PuzzleAction, TableAction};
use super::playfield::Playfield;
use super::session::{Guides, Move, SortTarget, Sorting};
use super::stage::Mode;
use super::whereabouts;
use crate::games::puzzle::rules::{Grid, Group, MOST_PIECES, Part, Recipe, Style};
use crate::geometry::TableRect;
use crate::ui::Context;

pub const ZOOM_STEP: f64 = 1.4;
/// The height of a one-line notice at the bottom of the table, before UI scaling.
const NOTICE_ROOM: f32 = 56.0;

pub fn run(action: PuzzleAction, field: &mut Playfield, context: &mut Context) {
    let (choice, guides) = (field.session().choice(), field.session().guides());
    match action {
        PuzzleAction::Break => field.scatter(context),
        PuzzleAction::Grid => field.set_guides(Guides { grid: !guides.grid, ..guides }),
        PuzzleAction::Ghost => field.set_guides(Guides { ghost: !guides.ghost, ..guides }),
        PuzzleAction::Mystery => field.set_guides(Guides { mystery: !guides.mystery, ..guides }),
        PuzzleAction::Hint => hint(field, context),
        // `PuzzleScreen` starts the `AutoSolve` that places the pieces.
        PuzzleAction::Solve => field.fit_all(),
        PuzzleAction::Undo if field.puzzle().can_undo() => undo_or_redo(Move::Undo, field, context),
        PuzzleAction::Redo if field.puzzle().can_redo() => undo_or_redo(Move::Redo, field, context),
        PuzzleAction::Undo | PuzzleAction::Redo => {}
        PuzzleAction::EndCelebration => field.end_celebration(),
        PuzzleAction::Style(style) => choose(Recipe { style, ..choice }, field, context),
        PuzzleAction::Cut(cut) => {
            choose(Recipe { style: Style::Jigsaw, cut, ..choice }, field, context)
        }
        PuzzleAction::Rotation => {
            choose(Recipe { rotation: !choice.rotation, ..choice }, field, context)
        }
        PuzzleAction::Outline => {
            let part = match field.session().chosen_part().outline() {
                [] => Part::outlined(field.session().picture().whole().outline()),
                _ => Part::default(),
            };
            choose_part(part, field, context);
        }
        PuzzleAction::Pieces(count) => {
            context.change_settings(|settings| settings.puzzle_mut().pieces = count);
            let grid = field.session().grid_of_about(count);
            choose(Recipe { grid, exact: Some(count), ..choice }, field, context);
        }
        PuzzleAction::Across(across) => {
            choose(Recipe { grid: Grid { across, ..choice.grid }, ..choice }, field, context)
        }
        PuzzleAction::Down(down) => {
            choose(Recipe { grid: Grid { down, ..choice.grid }, ..choice }, field, context)
        }
        PuzzleAction::Table(TableAction::Sort(Sorting::Tidy))
            if field.table().is_none() && field.session().is_broken() =>
        {
            apply_and_fit(field.stage().spread(field.session(), context), field, context)
        }
        PuzzleAction::Table(action) => run_on_table(action, field, context),
        // `PuzzleScreen` handles subscreens itself.
        PuzzleAction::Open(_) | PuzzleAction::Subscreen(_) => {}
    }
    field.lay_out(context);
    // Do not save at once after a zoom, because a held key zooms many times a second.
    if !matches!(action, PuzzleAction::Table(TableAction::ZoomIn | TableAction::ZoomOut)) {
        field.save(context);
    }
}

fn run_on_table(action: TableAction, field: &mut Playfield, context: &mut Context) {
    let (middle, extent) = (field.layout().room.centre(), field.session().progress().extent());
    let Some(table) = field.table_mut() else { return };
    match action {
        TableAction::Select | TableAction::Gather => {
            table.toggle_mode(if action == TableAction::Select {
                Mode::Select
            } else {
                Mode::Gather
            });
            match table.mode() {
                Mode::Ordinary => context.notices.dismiss(),
                Mode::Select => context.tell("select-how"),
                Mode::Gather => context.tell("gather-how"),
            }
        }
        TableAction::AddTray => {
            if let Some(tray) = field.trays_mut().add() {
                run_on_table(TableAction::Tray(tray), field, context);
            }
        }
        TableAction::Bar => {
            context.change_settings(|settings| settings.puzzle_mut().hide_bar ^= true)
        }
        TableAction::Trays => {
            let dock = table.dock_mut();
            dock.open(if dock.open_tray().is_some() { None } else { Some(0) });
        }
        TableAction::WideTrays => {
            context.change_settings(|settings| settings.puzzle_mut().wide_trays ^= true)
        }
        TableAction::OpenTray(tray) => {
            table.dock_mut().open(Some(tray));
            context.notices.dismiss();
        }
        TableAction::Tray(tray) => {
            let chosen = [table.selection().groups(), table.dock().marked()].concat();
            table.dock_mut().open(Some(tray));
            let groups =
                chosen.iter().map(|&group| (group, field.puzzle().arrangement().spot(group)));
            apply_and_fit(Move::PutInTray { groups: groups.collect(), tray }, field, context);
        }
        TableAction::Find => {
            table.start_spotlight(context.now);
            let mut clear = table.clear_room();
            clear.max.y -= context.theme.px(NOTICE_ROOM).min(clear.height() / 4.0);
            table.viewport_mut().fit_within(extent, clear);
            whereabouts::tell_all(field.session(), context);
        }
        TableAction::Edges => toggle_edges(field, context),
        TableAction::Sort(sorting) => {
            let selected = table.selection().groups().to_vec();
            sort(sorting, selected, field, context);
        }
        TableAction::SortTray(sorting) => {
            if let Some(tray) = table.dock().open_tray() {
                apply_and_fit(Move::Sort(sorting, SortTarget::Tray(tray)), field, context);
            }
        }
        TableAction::TakeOut => take_out(field, context),
        TableAction::BoxZoomIn | TableAction::BoxZoomOut => {
            if let Some(picture) = table.box_picture_mut() {
                let steps = if action == TableAction::BoxZoomIn { 2 } else { -2 };
                picture.zoom_by(ZOOM_STEP.powi(steps), picture.pane().centre());
            }
        }
        TableAction::BoxPicture => {
            context.change_settings(|settings| settings.puzzle_mut().box_picture ^= true)
        }
        TableAction::ZoomIn => field.zoom_by(ZOOM_STEP, middle, context),
        TableAction::ZoomOut => field.zoom_by(1.0 / ZOOM_STEP, middle, context),
        TableAction::Fit => field.fit_all(),
    }
}

/// Applies a move. If the move resizes the table, zooms to show every piece.
fn apply_and_fit(step: Move, field: &mut Playfield, context: &mut Context) {
    let table = field.puzzle().table();
    context.notices.dismiss();
    if matches!(step, Move::Undo) {
        context.narrate(context.words.say("say-undone"));
    }
    field.apply(step, context);
    if table != field.puzzle().table() {
        field.fit_all();
    }
}

/// Applies Undo or Redo. If every piece that it moves is out of sight, pans to one of them.
fn undo_or_redo(step: Move, field: &mut Playfield, context: &mut Context) {
    let before = field.puzzle().clone();
    apply_and_fit(step, field, context);
    let (after, layout) = (field.puzzle(), field.layout());
    let moved = after.cut().pieces().filter(|&piece| {
        before.bounds(piece) != after.bounds(piece)
            || before.is_on_table(piece) != after.is_on_table(piece)
    });
    let places: Vec<TableRect> = moved
        .flat_map(|piece| {
            [after, &before].map(|it| it.is_on_table(piece).then(|| it.bounds(piece)))
        })
        .flatten()
        .collect();
    let view = layout.camera.ground(layout.room);
    if let Some(&first) = places.first().filter(|_| !places.iter().any(|it| it.overlaps(view))) {
        field.bring_into_view(first);
    }
}

/// Sorts the selected loose pieces around the selection's centre, or all loose pieces if nothing is
/// selected. The view stays as it is, unless it showed everything and would no longer do so.
fn sort(sorting: Sorting, mut selected: Vec<Group>, field: &mut Playfield, context: &mut Context) {
    let puzzle = field.puzzle();
    let around = selected.iter().map(|&group| puzzle.bounds(group)).reduce(TableRect::union);
    selected.retain(|&group| puzzle.is_loose(group));
    let Some(table) = field.table() else { return };
    let all = SortTarget::AllLoose { covered: table.covered_ground() };
    let sorted = around.map_or(all, |around| SortTarget::Some(selected, around.centre()));
    let showed_all = table.has_all_in_view(field.session());
    context.notices.dismiss();
    field.apply(Move::Sort(sorting, sorted), context);
    if showed_all && field.table().is_some_and(|table| !table.shows_all(field.session())) {
        field.fit_all();
    }
}

/// Moves pieces from the open tray to the table and selects them, so that the player can tell them
/// from the rest and move them or put them back.
fn take_out(field: &mut Playfield, context: &mut Context) {
    let Some(table) = field.table() else { return };
    let (dock, layout) = (table.dock(), table.layout());
    let all = dock.contents(field.session().progress());
    let groups = if dock.marked().is_empty() { all } else { dock.marked() }.to_vec();
    let middle = layout.camera.on_table(table.clear_room().centre());
    apply_and_fit(
        Move::Sort(Sorting::Colours, SortTarget::Some(groups.clone(), middle)),
        field,
        context,
    );
    field.select_and_show(groups, context);
}

fn toggle_edges(field: &mut Playfield, context: &mut Context) {
    if field.puzzle().frame_is_done() {
        context.tell("frame-done");
    } else if field.puzzle().edges_only() {
        apply_and_fit(Move::EdgesOnly(false), field, context);
        field.fit_all();
    } else {
        apply_and_fit(Move::EdgesOnly(true), field, context);
    }
}

fn hint(field: &mut Playfield, context: &mut Context) {
    let puzzle = field.puzzle();
    let Some(piece) = puzzle.cut().pieces().find(|&piece| !puzzle.is_placed(piece)) else { return };
    field.bring_into_view(puzzle.cut().bounds_of(piece));
    apply_and_fit(Move::Hint, field, context);
}

pub fn choose_part(part: Part, field: &mut Playfield, context: &mut Context) {
    field.choose_part(part, context);
    choose(field.session().choice(), field, context);
}

fn choose(choice: Recipe, field: &mut Playfield, context: &mut Context) {
    if choice.grid.count() > MOST_PIECES {
        let limits = [("least", 2.into()), ("most", MOST_PIECES.into())];
        return context.notify(context.words.fill("number-range", limits));
    }
    field.choose(choice, context);
    if field.session().wants_new_cut() {
        let cut_now = context.button("cut-now", "break", PuzzleAction::Break);
        let count = field.session().choice().count();
        context.notices.offer(context.words.count("break-to-cut", count), cut_now);
    }
}
