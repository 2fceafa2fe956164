//! Builds the JSON description of the puzzle for the `--describe` flag.

use serde_json::{Value, json};

use super::session::Session;
use crate::games::puzzle::pieces::Camera;
use crate::games::puzzle::rules::Piece;
use crate::geometry::Rect;
use crate::picture::Source;
use crate::ui::Context;

/// Describes the puzzle as JSON. `camera` is the one that the board is drawn with. `pieces` lists
/// the pieces from bottom to top, each with its cell's rectangle in the window.
pub fn describe(
    session: &Session,
    camera: Camera,
    pieces: impl Iterator<Item = (Piece, Rect)>,
    chosen: Option<Piece>,
    context: &Context,
) -> Value {
    let puzzle = session.puzzle();
    let (arrangement, grid) = (puzzle.arrangement(), puzzle.cut().grid());
    let describe_piece = |(piece, rect): (Piece, Rect)| {
        let (column, row) = grid.map(|grid| grid.column_and_row(piece)).unzip();
        json!({
            "id": piece,
            "column": column,
            "row": row,
            "rect": context.describe(rect),
            "home": context.describe(camera.rect(puzzle.cut().cell_of(piece))),
            "placed": puzzle.is_placed(piece),
            "group": arrangement.group_of(piece),
            "turns": arrangement.spot(piece).turns,
        })
    };
    let picture = match session.picture().source() {
        Source::File(path) => path.display().to_string(),
        built_in => built_in.name(),
    };
    json!({
        "finished": puzzle.is_finished(),
        "picture": picture,
        "board": context.describe(camera.rect(puzzle.cut().board())),
        "broken": session.is_broken(),
        "pieces": pieces.map(describe_piece).collect::<Vec<Value>>(),
        "chosen": chosen,
    })
}
