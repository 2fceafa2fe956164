//! Moves a piece with the keyboard in few presses: an arrow moves it a whole cell, and Tab jumps to
//! the next candidate place.

use super::edge_scroll;
use super::stroke::Stroke;
use crate::games::puzzle::rules::Puzzle;
use crate::games::puzzle::screens::hold::Hold;
use crate::games::puzzle::screens::pick::{Pick, Target, empty_places};
use crate::games::puzzle::screens::playfield::Playfield;
use crate::games::puzzle::screens::speech;
use crate::geometry::{Point, Rect, TablePoint, TableRect, xy};
use crate::scene::Key;
use crate::ui::Context;

/// Moves the piece that the keyboard is carrying. Returns false if `key` is not a movement key.
pub fn step(
    key: Key,
    stroke: &mut Stroke,
    hold: &Hold,
    pick: &Pick,
    field: &mut Playfield,
    context: &mut Context,
) -> bool {
    let (puzzle, offset) = (field.puzzle(), hold.offset_of(pick.piece(), field.puzzle()));
    let here = field.layout().camera.on_table(stroke.at()) + offset;
    let next = match (key, key.direction()) {
        (Key::Nudge(_), Some(direction)) => {
            nudge(stroke, direction, field, context);
            return true;
        }
        (_, Some(direction)) => next_cell(here, direction, puzzle),
        (Key::Next | Key::Previous, _) if field.session().is_strict(context) => return true,
        (Key::Next | Key::Previous, _) => next_place(here, key == Key::Next, pick, puzzle),
        _ => return false,
    };
    if let Some(place) = puzzle.cut().pieces().find(|&it| puzzle.cut().cell_of(it).contains(next)) {
        context.narrate(speech::name_of(Target::Place(place), puzzle, context));
    }
    field.bring_into_view(TableRect::around(next, puzzle.cut().cell()));
    let camera = field.layout().camera;
    move_to(stroke, camera.origin + camera.pixels(next - offset), context);
    true
}

/// The centre of the next cell in `direction`. From outside the board, a step towards it jumps
/// straight to the nearest empty place.
fn next_cell(here: TablePoint, direction: Point, puzzle: &Puzzle) -> TablePoint {
    let (cut, way) = (puzzle.cut(), xy(direction.x as i32, direction.y as i32));
    let (cell, to_board) = (cut.cell(), cut.board().centre() - here);
    let is_heading_in = !cut.board().contains(here) && way.x * to_board.x + way.y * to_board.y > 0;
    let empty = empty_places(puzzle).map(|place| cut.cell_of(place).centre());
    let nearest = empty.filter(|_| is_heading_in).min_by_key(|place| place.distance_squared(here));
    let along = |at: i32, side: i32, steps: i32| (at.div_euclid(side) + steps) * side + side / 2;
    nearest.unwrap_or(xy(along(here.x, cell.x, way.x), along(here.y, cell.y, way.y)))
}

fn next_place(here: TablePoint, is_forward: bool, pick: &Pick, puzzle: &Puzzle) -> TablePoint {
    let mut cells: Vec<TableRect> =
        pick.places().iter().map(|&place| puzzle.cut().cell_of(place)).collect();
    if !is_forward {
        cells.reverse();
    }
    let after = cells.iter().position(|cell| cell.contains(here)).map_or(0, |index| index + 1);
    cells[after % cells.len()].centre()
}

/// Moves the piece a short way. At the edge of the view, scrolls the table under it instead.
fn nudge(stroke: &mut Stroke, direction: Point, field: &mut Playfield, context: &Context) {
    // The step is short enough that the piece cannot jump over the range in which it snaps.
    let step = (direction * (0.25 * field.layout().cell_size(field.puzzle())).max(8.0)).rounded();
    let next = stroke.at() + step;
    match field.table_mut() {
        Some(table)
            if edge_scroll::push_at(next, table, context).dot(step) < 0.0
                && table.viewport().can_slide(-step) =>
        {
            table.viewport_mut().slide(-step);
            stroke.rule_out_tap();
        }
        _ => move_to(stroke, next, context),
    }
}

fn move_to(stroke: &mut Stroke, at: Point, context: &Context) {
    stroke.rule_out_tap();
    stroke.move_to(at + Rect::at(at, xy(0.0, 0.0)).shift_into(context.window), context.theme);
}
