//! Spider's keys, looks and layout.

use super::spider::{CROWDED, table};
use super::*;
use crate::games::spider::rules::testing::game;
use crate::games::spider::rules::{Deal, Game, Suits};
use crate::scene::{Item, LayerSlot};

fn sized(game: Game, size: Point, large_text: bool) -> Player {
    let mut launch = card_launch(game);
    launch.settings.large_text = large_text;
    Player::new(launch, size, gradient)
}

#[test]
fn the_digits_play_the_columns_and_send_chosen_cards() {
    let columns = ["2D | 9H 5-3S", "6H", "KC", "KC", "KD", "KD", "KH", "KH", "9C", "2C | T-8D"];
    let mut player = table(&columns, "");
    player.keys(&[Key::Char('1')]);
    assert_eq!(player.lengths()[..2], [2, 4]);
    player.keys(&[Key::Char('0')]);
    assert_eq!((player.lengths()[0], player.lengths()[9]), (3, 3), "the part that can move");
    // On a French keyboard, the 3 key types a quotation mark unless Shift is held.
    player.keys(&[Key::SignOrDigit { sign: '"', digit: '3' }]);
    assert!(player.message().contains("king"));

    let mut launch = card_launch(game(&["2D | 5S", "6H", "6C"], ""));
    launch.settings.aids.choose_column = true;
    let mut player = start(launch);
    player.keys(&[Key::Char('1'), Key::Char('3')]);
    assert_eq!(player.lengths()[..3], [1, 1, 2]);
}

#[test]
fn a_setting_makes_a_tap_prefer_the_column_that_finishes_a_run() {
    for (best_column, lengths) in [(false, [2, 12, 0]), (true, [1, 0, 0])] {
        let mut launch = card_launch(game(&["2S", "K-2S", "AS", "K-3S", "AS"], ""));
        launch.settings.spider_mut().best_column = best_column;
        let mut player = start(launch);
        player.click(player.card(2, 0));
        assert_eq!(player.lengths()[..3], lengths);
    }
}

#[test]
fn f1_lists_the_keys_of_this_game_only() {
    let keys = |mut player: Player| {
        player.keys(&[Key::Help]);
        ["Play that column", "Zoom in", "full screen"]
            .map(|key| player.labels().join(" ").contains(key))
    };
    assert_eq!(keys(table(&["KS"], "")), [true, false, true]);
    assert_eq!(keys(broken(Style::Jigsaw, 3, 2)), [false, true, true]);
}

#[test]
fn the_back_and_the_felt_change_at_once_and_a_hidden_clock_lets_the_game_sleep() {
    let mut player = start(card_launch(Game::deal(Deal { variant: Suits::One, number: 1 })));
    let mut atlas = Atlas::new(2048);
    let mut look = |player: &mut Player| {
        let is_table =
            |item: &Item| matches!(item, Item::Layer(layer) if layer.slot == LayerSlot::Table);
        let frame = player.app.frame(&mut atlas);
        let Some((Item::Layer(layer), _)) = frame.items.iter().find(|(item, _)| is_table(item))
        else {
            panic!()
        };
        (layer.background, layer.sprites.clone())
    };
    player.tap("stock");
    player.wait(2000);
    let before = look(&mut player);
    assert!(player.labels().join(" ").contains("Score 499") && player.app.take_wake().is_some());
    for control in ["more", "looks", "back-night", "plum", "hide-score", "close"] {
        player.tap(control);
        player.wait(1000);
    }
    let after = look(&mut player);
    assert_ne!(before.0, after.0);
    assert!(before.1 != after.1);
    assert!(!player.labels().join(" ").contains("Score") && player.app.take_wake().is_none());
}

#[test]
fn larger_text_never_makes_the_cards_smaller() {
    for size in [xy(800.0, 480.0), xy(1024.0, 600.0), xy(1920.0, 1080.0), xy(480.0, 800.0)] {
        let [usual, large] =
            [false, true].map(|large| sized(game(&["KS"], ""), size, large).cards(0)[0].width());
        assert!(large >= usual, "{size:?}: {usual} and {large}");
    }
}

#[test]
fn a_notice_hides_no_card_in_play_and_a_tap_on_it_plays_nothing() {
    for long in 0..10 {
        let mut columns = ["KC", "KC", "KD", "KD", "KH", "KH", "KS", "2S | 3H", "4H", "8D"];
        columns.rotate_right(long);
        columns[long] = CROWDED;
        let mut player = sized(game(&columns, ""), xy(800.0, 480.0), false);
        player.tap("hint");
        let (notice, before) = (player.notice(), player.state()["game"].clone());
        for column in 0..10 {
            assert!(!player.cards(column).last().unwrap().overlaps(notice), "{long} {column}");
        }
        let beneath =
            (0..10).flat_map(|column| player.cards(column)).find(|card| card.overlaps(notice));
        if let Some(card) = beneath.filter(|card| !card.overlaps(player.control("play-hint"))) {
            let message = player.message();
            player.click(card.clipped(notice).centre());
            assert_eq!((player.message(), &player.state()["game"]), (message, &before));
        }
    }
}

#[test]
fn an_upright_screen_has_two_rows_of_larger_cards_and_a_drag_goes_between_them() {
    let columns = ["2D | 4S", "KC", "5S", "KC", "KD", "KD", "KH", "5H", "KH", "KS"];
    let mut player = sized(game(&columns, ""), xy(1080.0, 1920.0), false);
    let (upper, lower) = (player.cards(2)[0], player.cards(7)[0]);
    assert!(upper.width() > 130.0 && upper.min.x == lower.min.x && lower.min.y > 700.0);
    for (target, column) in [(lower, 7), (upper, 2)] {
        player.drag(player.cards(0)[1].centre(), target.centre() + xy(0.0, 300.0));
        assert_eq!(player.lengths()[column], 2);
        player.keys(&[Key::Undo]);
        player.wait(1000);
    }
}
