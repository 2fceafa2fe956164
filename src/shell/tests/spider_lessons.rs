//! The question before a first game of Spider, and the lessons.

use serde_json::json;

use super::spider::dealt;
use super::*;
use crate::games::spider::rules::Suits;

fn from_home(launch: Launch) -> Player {
    let mut player = start(launch);
    player.tap("spider");
    player.wait(1500);
    player
}

#[test]
fn only_the_first_game_asks_how_many_suits() {
    let mut player = from_home(Launch::default());
    assert_eq!(player.state()["menu"], "first-game");
    player.tap("suits-2");
    assert_eq!(
        (&player.state()["menu"], &player.state()["game"]["suits"]),
        (&json!(null), &json!(2))
    );

    let mut answered = player.last_settings();
    answered.spider_mut().suits = Suits::One;
    let mut configured = Launch::default();
    configured.settings.spider_mut().suits = Suits::Four;
    for launch in [
        Launch { settings: answered, ..Launch::default() },
        configured,
        Launch { kiosk: true, ..Launch::default() },
    ] {
        let player = from_home(launch);
        assert!(player.state()["screen"] == "spider" && player.state()["menu"].is_null());
    }
}

#[test]
fn all_ten_lessons_are_done_by_taps_and_leave_the_players_game_as_it_was() {
    let mut player = dealt(Suits::Two);
    player.tap("stock");
    let game = player.state()["game"].clone();
    ["more", "lessons", "lesson-1"].into_iter().for_each(|control| player.tap(control));
    player.effects.clear();
    for number in 1..=10 {
        assert!(
            player.state()["lesson"] == number
                && player.message().starts_with(&format!("{number}. "))
        );
        while player.has("lesson-show") {
            player.tap("hint");
            match player.state()["hint"]["move"]
                .as_array()
                .map(|it| [0, 2].map(|at| it[at].as_u64().unwrap() as usize))
            {
                Some([from, cards]) => {
                    player.click(player.card(from, player.lengths()[from] - cards))
                }
                None => player.tap("stock"),
            }
        }
        assert_eq!(player.last_settings().cards().lessons_done, Some((1..=number).collect()));
        assert!(player.effects.iter().all(|it| it.change::<SpiderSave>().is_none()));
        player.wait(1500);
        player.tap(if number < 10 { "next-lesson" } else { "lessons-over" });
    }
    let state = player.state();
    assert_eq!(
        (&state["game"], &state["lesson"], &state["hints"]),
        (&game, &json!(null), &json!(0))
    );
}

#[test]
fn a_spoilt_lesson_says_so_and_can_be_tried_again() {
    let mut player = dealt(Suits::One);
    ["more", "lessons", "lesson-8"].into_iter().for_each(|control| player.tap(control));
    let start = player.state()["game"].clone();
    player.click(player.end_of(0).centre());
    assert!(player.message().starts_with("That way is blocked"), "{}", player.message());
    player.tap("try-again");
    assert_eq!(player.state()["game"], start);
}
