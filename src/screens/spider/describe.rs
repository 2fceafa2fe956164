//! A game of Spider as `--describe` gives it.

use serde_json::{Value, json};

use super::view::Scene;
use crate::screens::context::Context;
use crate::spider::{COLUMNS, Record};

pub fn describe(scene: Scene, context: &Context) -> Value {
    let game = scene.session.game();
    let column = |column: usize| {
        scene.tableau.in_column(column).map(|place| context.describe(place.rect)).collect()
    };
    json!({
        "finished": scene.session.is_won(),
        "game": Record::of(game.table(), game.name()),
        "cards": (0..COLUMNS).map(column).collect::<Vec<Value>>(),
        "hint": scene.hint.map(|hint| json!({"move": hint.step, "wins": hint.wins})),
        "chosen": scene.pick.map(|pick| json!({"column": pick.column, "cards": pick.cards})),
    })
}
