//! Describes a game of cards in JSON, for the `--describe` option.

use serde_json::{Value, json};

use super::hint::{Hint, HintSource};
use super::session::Session;
use crate::games::cards::CardGame;
use crate::games::cards::rules::{FOUNDATIONS, Move, Pick, Pile, STOCK, WASTE};
use crate::games::cards::table::Tableau;
use crate::ui::Context;

pub fn describe<T: CardGame>(
    session: &Session<T>,
    tableau: &Tableau,
    chosen: Option<Pick>,
    context: &Context,
) -> Value {
    let (game, board) = (session.game(), tableau.board());
    let rects =
        |pile: Pile| tableau.in_pile(pile).map(|place| context.describe(place.rect)).collect();
    let pile_name = |pile: Pile| match pile {
        WASTE => json!("waste"),
        FOUNDATIONS.. => json!("foundation"),
        column => json!(column),
    };
    let mut description = json!({
        "finished": session.is_won(),
        "game": game.table().record(game.name(), None),
        "cards": (0..game.table().board().columns.len()).map(rects).collect::<Vec<Value>>(),
        "foundations": Vec::from_iter(board.foundation_piles().map(|it| context.describe(tableau.end_of(it)))),
        "hint": null,
        "mistake": null,
        "hints": session.help().hints,
        "undos": session.help().undos,
        "chosen": chosen.map(|pick| json!({"column": pile_name(pick.pile), "cards": pick.cards})),
    });
    if board.has_waste() {
        description["waste"] = rects(WASTE);
        description["stock"] = context.describe(tableau.layout().lane(STOCK));
    }
    description
}

/// Moves from the position `table`, in the game's own notation.
pub fn moves<T: CardGame>(table: &T, moves: &[Move]) -> Value {
    json!(table.record(None, Some(moves)))["moves"].take()
}

pub fn hint<T: CardGame>(table: &T, hint: &Hint) -> Value {
    let (wins, plan) = (hint.source() == HintSource::Solver, moves(table, hint.plan()));
    json!({"move": plan[0], "wins": wins, "from": if wins { "solver" } else { "coach" }, "plan": plan})
}
