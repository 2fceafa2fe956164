//! A puzzle in words. A piece is told by its straight sides, as fingers would tell it.

use super::pick::Target;
use super::session::Session;
use crate::puzzle::Puzzle;
use crate::screens::context::Context;
use crate::screens::words::sentences;

pub fn name_of(target: Target, puzzle: &Puzzle, context: &Context) -> String {
    let (Target::Piece(piece) | Target::Place(piece)) = target;
    let grid = puzzle.recipe().grid;
    let (column, row) = grid.column_and_row(piece);
    if let Target::Place(_) = target {
        let numbers = [("row", (row + 1).into()), ("column", (column + 1).into())];
        return context.words.fill("say-place", numbers);
    }
    let side = |place: usize, count: usize, [first, last]: [&'static str; 2]| match place {
        0 => first,
        _ if place + 1 == count => last,
        _ => "",
    };
    let sides = side(row, grid.down, ["top", "bottom"]).to_owned()
        + side(column, grid.across, ["left", "right"]);
    context.words.fill("say-piece", [("sides", sides.into())])
}

pub fn progress(session: &Session, context: &Context) -> String {
    let counts = [
        ("count", session.progress().placed().into()),
        ("total", session.puzzle().cut().count().into()),
    ];
    context.words.fill("say-placed", counts)
}

pub fn read_out(session: &Session, context: &Context) -> String {
    let title = context.gallery.title(session.picture().source(), &context.words);
    sentences(std::iter::once(title).chain(session.is_broken().then(|| progress(session, context))))
}
