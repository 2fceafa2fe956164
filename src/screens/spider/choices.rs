//! What the focus and a scan can rest on in an ordinary game.

use super::pick::{Pick, Target};
use super::view::Scene;
use crate::screens::game::Focusable;

/// Chosen cards leave only their columns. A player who listens can also visit the empty ones.
pub fn focusables(scene: Scene, is_listening: bool) -> Vec<Focusable> {
    let (game, tableau) = (scene.session.game(), scene.tableau);
    if let Some(pick) = scene.pick {
        return tableau.column_ends(pick.targets(game, tableau.layout()));
    }
    let is_empty = |&column: &usize| game.table().columns()[column].cards.is_empty();
    let empty = tableau.layout().columns().filter(|_| is_listening && !scene.session.is_won());
    [tableau.focusables(), tableau.column_ends(empty.filter(is_empty).collect())].concat()
}

/// Only cards that can go somewhere: whole runs, then the stock, then parts of runs.
pub fn choices(scene: Scene) -> Vec<Focusable> {
    let (game, tableau) = (scene.session.game(), scene.tableau);
    if let Some(pick) = scene.pick {
        let mut columns = tableau.column_ends(distinct_targets(pick, scene));
        // Their own column puts them back.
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

/// One empty column stands for them all, and is no use to cards that would leave theirs empty.
pub fn distinct_targets(pick: Pick, scene: Scene) -> Vec<usize> {
    let columns = scene.session.game().table().columns();
    let mut wants_gap = pick.cards < columns[pick.column].cards.len();
    let mut targets = pick.targets(scene.session.game(), scene.tableau.layout());
    targets.retain(|&to| !columns[to].cards.is_empty() || std::mem::take(&mut wants_gap));
    targets
}
