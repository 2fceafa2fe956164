//! The spoken descriptions of Spider, which are enough to play without seeing the screen. Columns
//! are numbered from 1.

use super::pick::Target;
use super::tableau::Tableau;
use crate::games::spider::rules::{Card, Column, Game, Move, Table};
use crate::words::{Words, sentences};

fn card(card: Card, words: &Words) -> String {
    let rank = words.fill("say-rank", [("rank", card.rank.into())]);
    words.fill("say-card", [("rank", rank.into()), ("suit", (card.suit as u8).into())])
}

/// Describes a run by its first and last cards.
fn run(cards: &[Card], words: &Words) -> String {
    match *cards {
        [] => words.say("say-empty"),
        [only] => card(only, words),
        [first, .., last] => {
            let last = words.fill("say-rank", [("rank", last.rank.into())]);
            words.fill("say-run", [("first", card(first, words).into()), ("last", last.into())])
        }
    }
}

fn last_cards(column: &Column, count: usize) -> &[Card] {
    &column.cards[column.cards.len().saturating_sub(count)..]
}

fn in_column(column: usize, cards: String, words: &Words) -> String {
    words.fill("say-column", [("column", (column + 1).into()), ("cards", cards.into())])
}

fn stock(table: &Table, words: &Words) -> String {
    words.count("say-stock", table.stock().len())
}

/// Describes the thing that has the focus. For a card, this includes the cards that would move with
/// it and the card that the move would uncover.
pub fn name_of(target: Target, game: &Game, tableau: &Tableau, words: &Words) -> String {
    let columns = game.table().columns();
    match (target, tableau.position_of(target)) {
        (Target::Column(column), _) => {
            in_column(column, run(last_cards(&columns[column], 1), words), words)
        }
        (_, Some((number, index))) => {
            let column = &columns[number];
            let under = match index.checked_sub(1) {
                None => String::new(),
                Some(under) if under < column.face_down => {
                    words.count("say-on-hidden", column.face_down)
                }
                Some(under) => {
                    words.fill("say-on", [("card", card(column.cards[under], words).into())])
                }
            };
            sentences([in_column(number, run(&column.cards[index..], words), words), under])
        }
        (_, None) => stock(game.table(), words),
    }
}

/// Reads out the whole column that `around` is in, deepest card first. If there is no such column,
/// reads the last run of every column, the stock and the number of runs still to finish.
pub fn read_out(around: Option<Target>, game: &Game, tableau: &Tableau, words: &Words) -> String {
    let (table, columns) = (game.table(), game.table().columns());
    if let Some((number, _)) = around.and_then(|target| tableau.position_of(target)) {
        let Column { cards, face_down } = &columns[number];
        let hidden = (*face_down > 0).then(|| words.count("say-hidden", *face_down));
        let runs = cards[*face_down..].chunk_by(|&under, card| card.continues(under));
        let all = if cards.is_empty() {
            run(&[], words)
        } else {
            sentences(hidden.into_iter().chain(runs.map(|cards| run(cards, words))))
        };
        return in_column(number, all, words);
    }
    let end = |number: usize| {
        let column = &columns[number];
        in_column(number, run(last_cards(column, column.run_length()), words), words)
    };
    let rows = (!table.stock().is_empty()).then(|| stock(table, words));
    sentences(tableau.layout().columns().map(end).chain(rows).chain([runs_left(table, words)]))
}

fn runs_left(table: &Table, words: &Words) -> String {
    let cards = table.cards_in_play() + table.stock().as_flattened().len();
    words.count("say-runs-left", cards / usize::from(Card::KING))
}

/// Describes a move. `table` is the position before the move.
pub fn proposal(step: Move, table: &Table, words: &Words) -> String {
    let Move::Shift { from, to, cards } = step else { return words.say("hint-deal") };
    let columns = table.columns();
    let values = [
        ("cards", run(last_cards(&columns[from], cards), words).into()),
        ("from", (from + 1).into()),
        ("to", (to + 1).into()),
        ("onto", run(last_cards(&columns[to], 1), words).into()),
    ];
    words.fill("say-move", values)
}

/// Describes the last move and its effects: a finished run, and the cards dealt or uncovered.
pub fn result(game: &Game, words: &Words) -> String {
    let Some(&step) = game.moves().last() else { return String::new() };
    let (before, after) = (game.position(game.moves().len() - 1), game.table());
    let mut said = vec![match step {
        Move::Deal => stock(after, words),
        Move::Shift { .. } => proposal(step, &before, words),
    }];
    if after.removed().len() > before.removed().len() {
        said.extend([words.say("say-run-done"), runs_left(after, words)]);
    }
    for (number, (was, is)) in before.columns().iter().zip(after.columns()).enumerate() {
        if (step == Move::Deal || is.cards.len() < was.cards.len()) && !after.is_won() {
            let end = run(last_cards(is, 1), words);
            let is_turned = is.face_down < was.face_down;
            let end =
                if is_turned { words.fill("say-turned", [("card", end.into())]) } else { end };
            said.push(in_column(number, end, words));
        }
    }
    sentences(said)
}
