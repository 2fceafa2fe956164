//! Whole games of Patience and Spider, won by taps, by keys with speech, and by one switch. Spider's
//! other two are in `speech.rs` and `switches.rs`.

use super::patience::dealt;
use super::speech::listening;
use super::*;
use crate::games::cards::rules::Deal;
use crate::games::patience::rules::Draw;
use crate::games::spider::rules::Suits;

/// More than any of these games needs.
const MOST_MOVES: usize = 400;

/// The rectangles of the cards that the hint moves, deepest first. `None` for a deal.
fn hinted_cards(player: &Player) -> Option<Vec<Rect>> {
    let state = player.state();
    let rects = |pile: &Value| Vec::from_iter(pile.as_array().unwrap().iter().map(rect));
    match &state["hint"]["move"].as_array()?[..] {
        [from, _, cards] => {
            let mut column = rects(&state["cards"][from.as_u64()? as usize]);
            Some(column.split_off(column.len() - cards.as_u64()? as usize))
        }
        [card, ..] => {
            let columns =
                state["game"]["columns"].as_array()?.iter().zip(state["cards"].as_array()?);
            let mut piles = columns.chain([(&state["game"]["waste"], &state["waste"])]);
            let in_pile = piles.find_map(|(cards, places)| {
                Some(rects(places).split_off(cards.as_array()?.iter().position(|it| it == card)?))
            });
            let suit = "CDHS".find(&card.as_str()?[1..])?;
            Some(in_pile.unwrap_or_else(|| vec![rect(&state["foundations"][suit])]))
        }
        [] => None,
    }
}

/// Asks for a hint with `ask`, and plays it with `play`, until the game is won.
fn follow_hints(player: &mut Player, ask: fn(&mut Player), play: fn(&mut Player)) {
    for _ in 0..MOST_MOVES {
        let before = player.state()["game"].clone();
        player.wait(1000);
        if player.is_finished() {
            return;
        }
        // The game may be finishing by itself.
        if player.state()["game"] == before {
            ask(player);
            play(player);
            assert_ne!(player.state()["game"], before);
        }
    }
    panic!("it was never won: {}", player.state());
}

#[test]
fn taps_win_both_games() {
    let spider = card_launch(Game::deal(Deal { variant: Suits::Two, number: 1 }));
    for launch in [spider, dealt(Draw::One, 2), dealt(Draw::Three, 2)] {
        let mut player = start(launch);
        player.solves = true;
        player.tap_in("more", "close");
        follow_hints(
            &mut player,
            |player| player.touch(player.control("hint").centre()),
            |player| match hinted_cards(player) {
                Some(cards) => player.touch(cards[0].min + xy(cards[0].width() - 8.0, 3.0)),
                None => player.touch(player.control("stock").centre()),
            },
        );
    }
}

#[test]
fn one_switch_wins_patience() {
    let mut player = start(with_aids(dealt(Draw::Three, 2), |aids| aids.scan = 1000));
    follow_hints(
        &mut player,
        // The hint only tells this test what to play. The move itself is made by the switch.
        |player| player.keys(&[Key::Char('h')]),
        |player| {
            let Some(cards) = hinted_cards(player) else { return player.scan_to_control("stock") };
            let (all, state) = (cards.into_iter().reduce(Rect::union).unwrap(), player.state());
            player.scan_to(false, |_, offered| offered == all);
            if !player.state()["chosen"].is_null() {
                let is_column = |at: Rect| at.min.y > rect(&state["stock"]).max.y;
                let to = state["hint"]["move"][1].as_u64().map(|it| it as usize);
                player.scan_to(false, |player, at| match to {
                    Some(column) if player.column_lengths()[column] > 0 => {
                        at == player.end_of(column)
                    }
                    Some(_) => is_column(at) && !at.overlaps(all),
                    None => !is_column(at) && !at.overlaps(all),
                });
            }
        },
    );
}

#[test]
fn a_player_who_only_listens_wins_patience_by_keyboard() {
    let mut player = listening(with_aids(dealt(Draw::Three, 2), |aids| aids.choose_column = true));
    let number_after =
        |text: &str, words: &str| Some(Key::Char(text.split_once(words)?.1.chars().next()?));
    for _ in 0..MOST_MOVES {
        let hint = player.answer_to(Key::Char('h'));
        match hint
            .split_once(", from ")
            .map(|(cards, rest)| (cards, rest.split_once('.').unwrap().0))
        {
            None => assert!(!player.answer_to(Key::Char('d')).is_empty()),
            Some((cards, way)) => {
                let (from, to) = way.split_once(" to ").unwrap();
                let pile = match from {
                    "the drawn cards" => "Drawn".to_owned(),
                    "its foundation" => "Foundation".to_owned(),
                    column => column.replace("column", "Column"),
                };
                player.listen_for(&format!("{pile}: {cards}."));
                assert!(player.answer_to(Key::Enter).starts_with("Now choose"));
                let result =
                    player.answer_to(number_after(to, "column ").unwrap_or(Key::Char('9')));
                assert!(result.starts_with(&format!("{cards}, from {way}")), "{result}");
            }
        }
        player.wait(10_000);
        if player.hear().contains("That is how to win it") {
            return assert!(player.is_finished());
        }
    }
    panic!("it was never won");
}
