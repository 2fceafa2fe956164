//! Lists what the keyboard focus and switch scanning can land on in an ordinary game.

use super::pick::{Pick, Target};
use super::view::Scene;
use crate::games::screen::Focusable;

/// What the keyboard can focus: the playable cards or, while cards are selected, only the columns
/// they can move to. With speech on, empty columns are included so that they can be announced.
pub fn focusables(scene: Scene, is_speech_on: bool) -> Vec<Focusable> {
    let (game, tableau) = (scene.session.game(), scene.tableau);
    if let Some(pick) = scene.pick {
        return tableau.column_ends(pick.targets(game, tableau.layout()));
    }
    let is_empty = |&column: &usize| game.table().columns()[column].cards.is_empty();
    let empty = tableau.layout().columns().filter(|_| is_speech_on && !scene.session.is_won());
    [tableau.focusables(), tableau.column_ends(empty.filter(is_empty).collect())].concat()
}

/// What switch scanning offers, in order: each column's last run if it can move, the stock, then
/// parts of runs that can move. While cards are selected, it offers their destinations instead.
pub fn choices(scene: Scene) -> Vec<Focusable> {
    let (game, tableau) = (scene.session.game(), scene.tableau);
    if let Some(pick) = scene.pick {
        let mut columns = tableau.column_ends(distinct_targets(pick, scene));
        // Choosing the cards' own column cancels the selection.
        columns.extend(tableau.column_ends(vec![pick.column]));
        return columns;
    }
    let (mut whole, mut parts) = (Vec::new(), Vec::new());
    for (column, cards) in game.table().columns().iter().enumerate() {
        for pick in (1..=cards.run_length()).rev().map(|cards| Pick { column, cards }) {
            if let Some(head) =
                tableau.head_of(pick).filter(|_| !distinct_targets(pick, scene).is_empty())
            {
                let list = if pick.cards == cards.run_length() { &mut whole } else { &mut parts };
                list.push(Focusable::new(head.id, tableau.end_of(column, pick.cards)));
            }
        }
    }
    if !game.table().stock().is_empty() {
        whole.push(Focusable::new(Target::Stock.id(), tableau.layout().stock()));
    }
    [whole, parts].concat()
}

/// The destinations of `pick` that give different results. Empty columns are all alike, so only the
/// first is kept, and none is kept if the move would just empty the cards' own column.
pub fn distinct_targets(pick: Pick, scene: Scene) -> Vec<usize> {
    let columns = scene.session.game().table().columns();
    let mut wants_gap = pick.cards < columns[pick.column].cards.len();
    let mut targets = pick.targets(scene.session.game(), scene.tableau.layout());
    targets.retain(|&to| !columns[to].cards.is_empty() || std::mem::take(&mut wants_gap));
    targets
}
