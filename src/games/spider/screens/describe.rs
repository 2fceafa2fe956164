//! Describes a game of Spider in JSON, for the `--describe` option.

use serde_json::{Value, json};

use super::hint::{Hint, HintSource};
use super::view::Scene;
use crate::games::spider::rules::{COLUMNS, Record};
use crate::ui::Context;

pub fn describe(scene: Scene, context: &Context) -> Value {
    let game = scene.session.game();
    let column = |column: usize| {
        scene.tableau.in_column(column).map(|place| context.describe(place.rect)).collect()
    };
    let hint = |hint: &Hint| {
        let wins = hint.source() == HintSource::Solver;
        let from = if wins { "solver" } else { "coach" };
        json!({"move": hint.step(), "wins": wins, "from": from, "plan": hint.plan()})
    };
    json!({
        "finished": scene.session.is_won(),
        "game": Record::of(game.table(), game.name()),
        "cards": (0..COLUMNS).map(column).collect::<Vec<Value>>(),
        "hint": scene.hint.map(hint),
        "mistake": scene.mistake,
        "hints": scene.session.help().hints,
        "undos": scene.session.help().undos,
        "chosen": scene.pick.map(|pick| json!({"column": pick.column, "cards": pick.cards})),
    })
}
