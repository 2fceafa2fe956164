//! The coach's hints, and the review of a lost game.

use serde_json::json;

use super::spider::{dealt, table};
use super::*;
use crate::games::spider::jobs::Search;
use crate::games::spider::rules::Suits;
use crate::games::spider::saves::Ending;

fn coached(mut player: Player) -> Player {
    player.solves = true;
    ["more", "use-coach", "close"].into_iter().for_each(|control| player.tap(control));
    player
}

fn beside_kings(columns: &[&str]) -> Player {
    let kings = ["KS", "KS", "KH", "KH", "KC", "KC", "KD", "KD"];
    table(&[columns, &kings[..10 - columns.len()]].concat(), "")
}

#[test]
fn the_game_says_who_gives_a_hint_and_the_coach_gives_nothing_away() {
    let mut player = dealt(Suits::Two);
    player.tap("hint");
    assert!(player.message().starts_with("Solver") && player.state()["hint"]["wins"] == true);

    // The solver has found a win by now, but the screen must not reveal it.
    let mut player = coached(player);
    assert_eq!((player.message().as_str(), &player.state()["hint"]), ("", &json!(null)));
    player.tap("hint");
    assert!(player.message().starts_with("Coach") && player.message().contains("turns a card"));
    assert!(player.state()["hint"]["wins"] == false && player.state()["hint"]["from"] == "coach");
    player.tap("more");
    assert!(["winnable", "rewind-to-winnable", "show-me"].iter().all(|name| !player.has(name)));

    player.tap("close");
    player.solves = false;
    player.effects.clear();
    player.tap("stock");
    assert!(!player.effects.iter().any(|effect| effect.job::<Search>().is_some()));
}

#[test]
fn asking_again_shows_the_next_best_and_then_the_best_again() {
    let mut player = coached(dealt(Suits::One));
    let (before, mut plans) = (player.state()["game"].clone(), Vec::new());
    while !plans.contains(&player.state()["hint"]["plan"]) {
        plans.push(player.state()["hint"]["plan"].clone());
        player.keys(&[Key::Char('h')]);
        assert!(plans.len() != 2 || player.message().contains("choice 2"), "{}", player.message());
    }
    assert!(plans.len() > 2 && player.state()["hint"]["plan"] == plans[1], "{plans:?}");
    assert_eq!((&player.state()["game"], &player.state()["hints"]), (&before, &json!(1)));
}

#[test]
fn a_plan_is_one_hint_that_is_played_at_once_or_followed_by_tapping() {
    let start = || {
        let mut player = coached(beside_kings(&["2D | 9S 5H", "6H", "TD"]));
        player.tap("hint");
        assert_eq!(player.message(), "Coach: this plan of 2 moves joins a run and turns a card.");
        assert_eq!(player.state()["hint"]["plan"], json!([[0, 1, 1], [0, 2, 1]]));
        player
    };
    let mut player = start();
    player.tap("play-hint");
    player.wait(3000);
    assert_eq!((&player.lengths()[..3], &player.state()["hint"]), (&[1, 2, 2][..], &json!(null)));

    let mut player = start();
    player.click(player.card(0, 2));
    assert_eq!(player.message(), "Coach: this move turns a card.");
    assert_eq!(player.state()["hint"]["plan"], json!([[0, 2, 1]]));
    player.keys(&[Key::Undo]);
    assert_eq!(player.state()["hint"], json!(null));
}

#[test]
fn a_tap_on_a_hinted_card_follows_the_arrow() {
    let mut player = coached(beside_kings(&["2D | 5H", "6C", "6D"]));
    let mut targets = Vec::new();
    for asks in [1, 2] {
        (0..asks).for_each(|_| player.tap("hint"));
        let to = player.state()["hint"]["move"][1].as_u64().unwrap() as usize;
        player.click(player.card(0, 1));
        assert_eq!(player.lengths()[to], 2);
        targets.push(to);
        player.keys(&[Key::Undo]);
    }
    assert!(targets.contains(&2), "a plain tap would go to the left, not {targets:?}");
}

#[test]
fn the_notice_of_a_dead_end_and_the_hint_agree() {
    // Two dead ends. In the first, cards can still be moved onto their own suit. The second has too
    // many useless moves for a quick search to exhaust.
    let tidy = ["2D | 9S 6S 5H", "6H"];
    let idle = [
        "2D | 9S 6S 5H 4C 3D",
        "2D | 9H 6C 5D 4S 3H",
        "AS 6D",
        "AS 6H",
        "AH 5S",
        "AH 5C",
        "AC 4H",
        "AC 4D",
    ];
    for columns in [&tidy[..], &idle] {
        for mut player in [beside_kings(columns), coached(beside_kings(columns))] {
            player.wait(100);
            assert!(player.message().contains("No useful moves"), "{columns:?}");
            player.keys(&[Key::Escape]);
            assert_eq!(player.message(), "");
            player.tap("hint");
            assert!(
                player.message().contains("No useful moves") && player.state()["hint"].is_null()
            );
        }
    }
    let mut player = beside_kings(&["2D | 9S 5H", "6C", "TD"]);
    player.wait(100);
    assert_eq!(player.message(), "");
}

#[test]
fn a_review_shows_the_coachs_choices_and_the_fatal_move_and_then_returns() {
    let mut player = coached(dealt(Suits::Four));
    let mut positions = Vec::new();
    for _ in 0..5 {
        positions.push(player.state()["game"].clone());
        player.tap("stock");
    }
    let end = player.state()["game"].clone();
    player.tap_in("more", "give-up");
    let mut sources = Vec::new();
    while player.has("review-next") {
        let (state, message) = (player.state(), player.message());
        let number = positions.iter().position(|position| *position == state["game"]).unwrap() + 1;
        assert!(
            message.contains(&format!("move {number}")) && state["mistake"] == "deal",
            "{message}"
        );
        assert_ne!(state["hint"]["move"], "deal");
        sources.push(state["hint"]["from"].clone());
        player.tap("review-next");
    }
    assert_eq!(sources.iter().filter(|&from| from == "solver").count(), 1);
    assert!(sources.contains(&json!("coach")));
    assert_eq!((&player.state()["game"], &player.state()["undos"]), (&end, &json!(0)));
    assert_eq!((player.endings(), player.recorded()[0].help.hints), (vec![Ending::Left], 0));
}
