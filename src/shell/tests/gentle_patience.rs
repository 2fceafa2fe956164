//! Patience in gentle play. `every_game.rs` finishes it in each way.

use super::patience::dealt;
use super::*;
use crate::games::cards::rules::{Deal, Grade};
use crate::games::cards::saves::Event;
use crate::games::patience::rules::Draw;
use crate::games::patience::rules::testing::stuck_game;

fn gently(mut launch: Launch) -> Launch {
    launch.settings.gentle = true;
    launch
}

#[test]
fn it_is_the_real_game_with_an_easy_deal_and_larger_cards_and_keeps_no_statistics() {
    for seed in 0..5 {
        let start_game = Start::Game { game: game_named("patience"), request: None };
        let mut player = start(gently(Launch { start: start_game, seed, ..Launch::default() }));
        let number = player.state()["game"]["deal"].as_u64().unwrap() as u32;
        assert_eq!(Deal { variant: Draw::One, number }.grade(), Some(Grade::Easy));
        assert_eq!(player.column_lengths(), [1, 2, 3, 4, 5, 6, 7]);
        assert!(player.end_of(0).width() > 1.15 * start(dealt(Draw::One, 1)).end_of(0).width());
        player.touch(rect(&player.state()["stock"]).centre());
        assert_eq!(player.state()["waste"].as_array().unwrap().len(), 1);
        player.tap("undo");
        assert_eq!(player.state()["waste"].as_array().unwrap().len(), 0);
        assert!(player.effects.iter().all(|it| it.change::<Event<Draw>>().is_none()));
    }
}

#[test]
fn a_double_tap_draws_one_card_and_undoes_one_move() {
    let mut player = start(gently(dealt(Draw::One, 1)));
    let double_tap = |player: &mut Player, at: Rect| {
        for pause in [300, 1000] {
            player.quick_click(at.centre());
            player.wait(pause);
        }
        player.state()["game"]["waste"].as_array().unwrap().len()
    };
    let stock = rect(&player.state()["stock"]);
    assert_eq!([0; 3].map(|_| double_tap(&mut player, stock)), [1, 2, 3]);
    let undo = player.control("undo");
    assert_eq!(double_tap(&mut player, undo), 2);
}

#[test]
fn the_house_offers_a_new_game() {
    let mut player = start(gently(dealt(Draw::One, 1)));
    player.touch(rect(&player.state()["stock"]).centre());
    player.tap("leave");
    player.wait(1500);
    player.tap("new-game");
    let game = &player.state()["game"];
    assert!(game["deal"] != 1 && game["waste"].as_array().unwrap().is_empty(), "{game}");
    assert!(player.state()["menu"].is_null());
}

#[test]
fn after_a_move_that_loses_the_help_leads_back_and_then_on_to_a_win() {
    let mut player = start(gently(card_launch(stuck_game())));
    player.wait(20_000);
    assert_eq!(rect(&player.state()["prompt"]["tap"]), player.control("undo"));
    player.tap("undo");
    player.wait(20_000);
    assert!(
        !player.has("undo") || rect(&player.state()["prompt"]["tap"]) != player.control("undo")
    );
    for _ in 0..400 {
        player.keys(&[Key::Char('h'); 2]);
        player.wait(300);
    }
    assert_eq!(player.heard(Sound::Win), 1);
}

#[test]
fn a_game_that_never_could_be_won_gives_way_to_an_easy_one() {
    let hopeless =
        crate::games::cards::rules::Game::from_position(stuck_game().table().clone(), None);
    let mut player = start(gently(card_launch(hopeless)));
    player.wait(20_000);
    player.touch(rect(&player.state()["prompt"]["tap"]).centre());
    assert_eq!(player.column_lengths(), [1, 2, 3, 4, 5, 6, 7]);
}
