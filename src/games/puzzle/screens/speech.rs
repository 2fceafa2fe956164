//! Describes a puzzle for speech output. A piece is named by which of its sides are straight edges,
//! just as a player would identify it by touch.

use super::pick::Target;
use super::session::Session;
use crate::games::puzzle::rules::Puzzle;
use crate::ui::Context;
use crate::words::sentences;

pub fn name_of(target: Target, puzzle: &Puzzle, context: &Context) -> String {
    let (Target::Piece(piece) | Target::Place(piece)) = target;
    let cut = puzzle.cut();
    if let Target::Place(_) = target {
        // Work out the row and column from the position, so that a cut with no grid gets those that
        // the classic cut would have.
        let middle = cut.cell_of(piece).centre();
        let [row, column] = [middle.y / cut.cell().y, middle.x / cut.cell().x].map(|it| it + 1);
        return context.words.fill("say-place", [("row", row.into()), ("column", column.into())]);
    }
    let [left, top, right, bottom] = cut.sides(piece);
    let side = |reaches: [bool; 2], [first, last]: [&'static str; 2]| match reaches {
        [true, _] => first,
        [_, true] => last,
        _ => "",
    };
    let sides =
        side([top, bottom], ["top", "bottom"]).to_owned() + side([left, right], ["left", "right"]);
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
    let title = session.title(context);
    sentences(std::iter::once(title).chain(session.is_broken().then(|| progress(session, context))))
}
