//! The coach's hints, and the review of a lost game.

use serde_json::json;

use super::spider::{dealt, table};
use super::*;
use crate::games::cards::jobs::Search;
use crate::games::cards::saves::Ending;
use crate::games::spider::rules::Suits;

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
    assert!(player.message().starts_with("Coach") && player.message().contains("Move the "));
    assert!(player.state()["hint"]["wins"] == false && player.state()["hint"]["from"] == "coach");
    player.tap("more");
    assert!(["winnable", "rewind-to-winnable", "show-me"].iter().all(|name| !player.has(name)));

    player.tap("close");
    player.solves = false;
    player.effects.clear();
    player.tap("stock");
    assert!(!player.effects.iter().any(|effect| effect.job::<Search<Table>>().is_some()));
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
        assert_eq!(
            player.message(),
            "Coach: Move the 5 of hearts onto the 6 of hearts. That makes a run of 2 and frees the 9 of \
             spades to move. The aim is to reach the hidden card under the 9 of spades. (Move 1 of 2)"
        );
        assert_eq!(player.state()["hint"]["plan"], json!([[0, 1, 1], [0, 2, 1]]));
        player
    };
    let mut player = start();
    player.tap("play-hint");
    player.wait(3000);
    assert_eq!((&player.lengths()[..3], &player.state()["hint"]), (&[1, 2, 2][..], &json!(null)));

    let mut player = start();
    player.click(player.card(0, 2));
    assert!(player.message().ends_with("last hidden card. (Move 2 of 2)"), "{}", player.message());
    assert_eq!(player.state()["hint"]["plan"], json!([[0, 2, 1]]));
    player.keys(&[Key::Undo]);
    assert_eq!(player.state()["hint"], json!(null));
}

#[test]
fn next_and_back_step_through_a_plan_at_no_cost() {
    let mut player = coached(beside_kings(&["2D | 9S 5H", "6H", "TD"]));
    player.tap("hint");
    let (start, next) = (player.state(), player.control("hint-on"));
    player.tap("hint-on");
    assert_eq!((&player.lengths()[..3], player.control("hint-on")), (&[2, 2, 1][..], next));
    player.wait(1500);
    player.tap("hint-back");
    let state = player.state();
    assert!(
        ["game", "hint", "hints", "undos", "message"].iter().all(|key| state[key] == start[key]),
        "{state}"
    );
    player.tap_in("hint-on", "hint-on");
    assert_eq!((&player.lengths()[..3], &player.state()["hint"]), (&[1, 2, 2][..], &json!(null)));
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
            assert!(player.state()["hints"] == 0 && player.has("play-again"));
            assert!(!player.has("try-again"), "no move has been made, so a retry is the same");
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
    let (mut sources, mut lessons) = (Vec::new(), Vec::new());
    while player.has("review-next") {
        let (state, message) = (player.state(), player.labels().join(" "));
        let number = positions.iter().position(|position| *position == state["game"]).unwrap() + 1;
        assert!(
            message.contains(&format!("Move {number} (")) && state["mistake"] == "deal",
            "{message}"
        );
        assert_ne!(state["hint"]["move"], "deal");
        let lesson = message.split_once("). ").unwrap().1.split_once('.').unwrap().0.to_owned();
        assert!(!lessons.contains(&lesson), "{lesson}");
        assert_eq!(
            message.matches("% chance of winning").count() == 2,
            state["hint"]["from"] == "coach"
        );
        lessons.push(lesson);
        sources.push(state["hint"]["from"].clone());
        player.tap("review-next");
    }
    assert_eq!(sources.iter().filter(|&from| from == "solver").count(), 1);
    assert!(sources.contains(&json!("coach")));
    assert_eq!((&player.state()["game"], &player.state()["undos"]), (&end, &json!(0)));
    assert_eq!((player.endings(), player.recorded()[0].help.hints), (vec![Ending::Left], 0));
}

#[test]
fn a_review_goes_back_and_can_be_played_on_from() {
    let mut player = coached(dealt(Suits::Four));
    (0..5).for_each(|_| player.tap("stock"));
    player.tap_in("more", "give-up");
    player.wait(1500);
    let first = player.state();
    player.tap("review-next");
    assert_ne!(player.state()["review"], first["review"]);
    player.tap("review-back");
    assert_eq!(player.state()["review"], first["review"]);
    player.tap("play-from-here");
    let state = player.state();
    assert!(
        state["review"].is_null()
            && state["game"] == first["game"]
            && state["hint"] == first["hint"]
    );
}
