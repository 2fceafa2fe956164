//! The game in words, for speech and for the text on screen.

use super::layout::Layout;
use crate::games::pairs::rules::{Choice, Game, Style};
use crate::words::{Words, sentences};

pub fn player(player: usize, words: &Words) -> String {
    words.fill("pairs-player", [("number", (player + 1).into())])
}

pub fn found(game: &Game, words: &Words) -> String {
    words.fill("pairs-found", [("count", game.found().into()), ("total", game.pairs().into())])
}

pub fn place(card: usize, layout: &Layout, words: &Words) -> String {
    let (row, column) = layout.row_and_column(card);
    words.fill("say-place", [("row", (row + 1).into()), ("column", (column + 1).into())])
}

/// The spoken name of a card's picture: its caption or, if it has none, its pair's number, so that
/// a listener can still tell the pictures apart.
fn picture(card: usize, caption: Option<String>, game: &Game, words: &Words) -> String {
    let number = game.pair_of(card) + 1;
    caption.unwrap_or_else(|| words.fill("pairs-photo", [("number", number.into())]))
}

/// Where a card lies and, only if it is face up, what it shows.
pub fn card(
    card: usize,
    caption: Option<String>,
    game: &Game,
    layout: &Layout,
    words: &Words,
) -> String {
    let shows = game.is_face_up(card).then(|| picture(card, caption, game, words));
    sentences([place(card, layout, words)].into_iter().chain(shows))
}

/// Says whose turn it is. Returns `None` if there is only one player, or the game is over.
fn whose_turn(game: &Game, words: &Words) -> Option<String> {
    let (position, is_open) = (game.position(), !game.is_finished());
    let number = [("number", (position.player + 1).into())];
    (position.players > 1 && is_open).then(|| words.fill("pairs-turn", number))
}

/// The announcement after `card` is chosen: its picture, and whether it made a match.
pub fn result(
    choice: Choice,
    card: usize,
    caption: Option<String>,
    game: &Game,
    words: &Words,
) -> String {
    let mut said = vec![picture(card, caption, game, words)];
    match choice {
        Choice::Match => said.extend([words.say("pairs-match"), found(game, words)]),
        Choice::Miss if game.style() != Style::GentleFaceUp => {
            said.push(words.say(if game.is_gentle() { "say-another" } else { "pairs-miss" }));
            said.extend(whose_turn(game, words));
        }
        Choice::First | Choice::Miss => {}
    }
    sentences(said)
}

pub fn summary(game: &Game, words: &Words) -> String {
    let scores = game.scores().into_iter().enumerate().filter(|_| game.position().players > 1);
    let scores = scores.map(|(number, score)| format!("{}: {score}", player(number, words)));
    sentences([found(game, words)].into_iter().chain(scores).chain(whose_turn(game, words)))
}

/// The spoken hint: the position of the chosen card's partner or, if no card is waiting for a
/// partner, the positions of two matching cards.
pub fn hint(game: &Game, layout: &Layout, words: &Words) -> Option<String> {
    let cards = game.hint()?.into_iter().filter(|&card| game.waiting() != Some(card));
    let places = sentences(cards.map(|card| place(card, layout, words)));
    Some(words.fill("say-try", [("move", places.into())]))
}

/// The text that announces a finished game's result: all pairs found, the winner, or a draw.
pub fn verdict(game: &Game, words: &Words) -> String {
    match game.leaders()[..] {
        _ if game.position().players == 1 => words.say("pairs-all-found"),
        [winner] => words.fill("pairs-winner", [("number", (winner + 1).into())]),
        _ => words.say("pairs-draw"),
    }
}
