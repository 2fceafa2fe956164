//! The spoken descriptions of the table, which are enough to play without seeing the screen.
//! Columns are numbered from 1.

use super::focus::Target;
use crate::games::cards::rules::{
    Board, Card, FOUNDATIONS, Game, Move, Pick, Pile, Position, STOCK, WASTE, is_column,
};
use crate::words::{Words, sentences};

/// A card's name with its article, such as "the queen of spades".
pub fn the_card(named: Card, words: &Words) -> String {
    words.fill("the-card", [("rank", named.rank.into()), ("card", card(named, words).into())])
}

fn card(card: Card, words: &Words) -> String {
    let rank = words.fill("say-rank", [("rank", card.rank.into())]);
    words.fill("say-card", [("rank", rank.into()), ("suit", (card.suit as u8).into())])
}

/// Describes cards that move together by the first and the last of them.
fn run(cards: &[Card], words: &Words) -> String {
    match *cards {
        [] => words.say("say-empty"),
        [only] => card(only, words),
        [first, .., last] => {
            let last = match last.suit == first.suit && cards[1].suit == first.suit {
                true => words.fill("say-rank", [("rank", last.rank.into())]),
                false => card(last, words),
            };
            words.fill("say-run", [("first", card(first, words).into()), ("last", last.into())])
        }
    }
}

fn last_card(board: &Board, pile: Pile, words: &Words) -> String {
    run(board.picked(Pick { pile, cards: 1 }), words)
}

/// Selects the wording for a pile in a message: a column's number, `waste` or `foundation`.
fn pile_name(pile: Pile) -> String {
    match pile {
        WASTE => "waste".to_owned(),
        FOUNDATIONS.. => "foundation".to_owned(),
        column => (column + 1).to_string(),
    }
}

fn in_pile(pile: Pile, cards: String, words: &Words) -> String {
    words.fill("say-pile", [("pile", pile_name(pile).into()), ("cards", cards.into())])
}

pub fn stock(board: &Board, words: &Words) -> String {
    match board.has_waste() {
        false => words.count("say-stock", board.stock.len() / board.dealt_at_once.max(1)),
        true if board.stock.is_empty() && board.has_cards_to_deal() => words.say("say-stock-spent"),
        true => words.count("say-stock-cards", board.stock.len()),
    }
}

/// Describes the thing that has the focus. For a card, this includes the cards that would move with
/// it and the card that the move would uncover.
pub fn name_of(target: Option<Target>, board: &Board, words: &Words) -> String {
    match target {
        None => String::new(),
        Some(Target::Pile(STOCK)) => stock(board, words),
        Some(Target::Pile(pile)) => in_pile(pile, last_card(board, pile, words), words),
        Some(Target::Cards(pick)) => {
            let under = match board.under(pick).filter(|_| is_column(pick.pile)) {
                Some(under) => words.fill("say-on", [("card", card(under, words).into())]),
                None if board.turns_card(pick) => {
                    words.count("say-on-hidden", board.face_down(pick.pile))
                }
                None => String::new(),
            };
            sentences([in_pile(pick.pile, run(board.picked(pick), words), words), under])
        }
    }
}

/// Reads out the whole column that `around` is in, deepest card first. If there is no such column,
/// reads what can be picked up from each pile, the stock and how much is left to do.
pub fn read_out(around: Option<Target>, board: &Board, words: &Words) -> String {
    if let Some((number, column)) =
        around.and_then(|it| Some((it.pile(), board.columns.get(it.pile())?)))
    {
        let hidden = (column.face_down > 0).then(|| words.count("say-hidden", column.face_down));
        let runs = column.face_up().chunk_by(|&under, &card| board.sequence.joins(card, under));
        let all = match column.cards.is_empty() {
            true => run(&[], words),
            false => sentences(hidden.into_iter().chain(runs.map(|cards| run(cards, words)))),
        };
        return in_pile(number, all, words);
    }
    let end = |pile: Pile| {
        in_pile(pile, run(board.picked(Pick { pile, cards: board.movable(pile) }), words), words)
    };
    let piles = board.sources().filter(|&pile| is_column(pile) || board.last(pile).is_some());
    let stock = board.has_cards_to_deal().then(|| stock(board, words));
    sentences(piles.map(end).chain(stock).chain([work_left(board, words)]))
}

fn work_left(board: &Board, words: &Words) -> String {
    let in_columns: usize = board.columns.iter().map(|column| column.cards.len()).sum();
    let cards = in_columns + board.stock.len() + board.cards(WASTE).len();
    match board.has_waste() {
        true => words.count("say-cards-left", cards),
        false => words.count("say-runs-left", cards / usize::from(Card::KING)),
    }
}

/// Describes a move. `board` is the position before the move.
pub fn proposal(step: Move, board: &Board, words: &Words) -> String {
    let Move::Shift { from, to, cards } = step else {
        return words.say(match board.has_waste() {
            false => "hint-deal",
            true if board.stock.is_empty() => "hint-turn-over",
            true => "hint-draw",
        });
    };
    let values = [
        ("cards", run(board.picked(Pick { pile: from, cards }), words).into()),
        ("from", pile_name(from).into()),
        ("to", pile_name(to).into()),
        ("onto", last_card(board, to, words).into()),
    ];
    words.fill("say-move", values)
}

/// Describes the last move and its effects: a finished run, and the cards dealt or uncovered.
pub fn last_move<T: Position>(game: &Game<T>, words: &Words) -> String {
    let Some(&step) = game.moves().last() else { return String::new() };
    let (before, after) = (&game.position(game.moves().len() - 1).board(), &game.table().board());
    let mut said = match step {
        Move::Deal if after.has_waste() && after.cards(WASTE).is_empty() => {
            vec![stock(after, words)]
        }
        Move::Deal if after.has_waste() => {
            let spent = after.stock.is_empty().then(|| stock(after, words));
            [in_pile(WASTE, last_card(after, WASTE, words), words)]
                .into_iter()
                .chain(spent)
                .collect()
        }
        Move::Deal => vec![stock(after, words)],
        Move::Shift { .. } => vec![proposal(step, before, words)],
    };
    if !after.has_waste() && after.finished() > before.finished() {
        said.extend([words.say("say-run-done"), work_left(after, words)]);
    }
    let is_dealt_on = step == Move::Deal && !after.has_waste();
    for pile in after.sources().filter(|&pile| pile < FOUNDATIONS && !after.is_cleared()) {
        let has_shrunk = step != Move::Deal && after.cards(pile).len() < before.cards(pile).len();
        if is_dealt_on || has_shrunk {
            let end = last_card(after, pile, words);
            let is_turned = after.face_down(pile) < before.face_down(pile);
            let end =
                if is_turned { words.fill("say-turned", [("card", end.into())]) } else { end };
            said.push(in_pile(pile, end, words));
        }
    }
    sentences(said)
}
