//! The puzzle as `--describe` gives it.

use serde_json::{Value, json};

use super::playfield::Playfield;
use crate::picture::Source;
use crate::puzzle::Piece;
use crate::screens::context::Context;

pub fn describe(field: &Playfield, context: &Context) -> Value {
    let (puzzle, layout) = (field.puzzle(), field.layout());
    let (arrangement, grid) = (puzzle.arrangement(), puzzle.recipe().grid);
    let describe_piece = |&piece: &Piece| {
        let (column, row) = grid.column_and_row(piece);
        json!({
            "column": column,
            "row": row,
            "rect": context.describe(layout.cell_rect(puzzle, piece)),
            "placed": puzzle.is_placed(piece),
            "group": arrangement.group_of(piece),
            "turns": arrangement.spot(piece).turns,
        })
    };
    let pieces = puzzle.stack().into_iter().flat_map(|group| arrangement.members(group));
    let picture = match field.session().picture().source() {
        Source::File(path) => path.display().to_string(),
        built_in => built_in.name(),
    };
    json!({
        "finished": puzzle.is_finished(),
        "picture": picture,
        "board": context.describe(layout.board(puzzle)),
        "broken": field.session().is_broken(),
        "pieces": pieces.map(describe_piece).collect::<Vec<Value>>(),
    })
}
