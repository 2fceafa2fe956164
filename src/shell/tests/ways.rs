//! Ways to play a puzzle: strict play, mystery pictures, and hints that only point.

use serde_json::json;

use super::*;

fn playing(change: fn(&mut crate::settings::Settings)) -> Player {
    let mut launch = puzzle_launch(Style::Jigsaw, 3, 2, true);
    change(&mut launch.settings);
    start(launch)
}

#[test]
fn in_strict_play_the_board_takes_nothing_but_neighbours_join_and_finish() {
    let mut player = playing(|settings| settings.puzzle_mut().strict = true);
    for id in 0..6 {
        assert_eq!(player.placed(), 0);
        let piece = player.by_id(id);
        player.drag(piece.rect.centre(), piece.own_place.centre());
        assert_eq!(player.by_id(id).group, player.by_id(0).group);
    }
    assert!(player.is_finished());
}

#[test]
fn a_mystery_shows_neither_its_picture_nor_its_name_until_it_is_finished() {
    let mut launch = Launch::default();
    (launch.settings.puzzle_mut().box_picture, launch.settings.puzzle_mut().pieces) = (true, 6);
    let mut player = start(launch);
    player.tap("mystery");
    assert!(player.state()["box"].is_null() && player.last_puzzle_save().view.mystery);
    let name = player.state()["picture"].clone();
    player.choose(&["more", "picture"]);
    assert!(player.has("picture-1") && !player.has("crop"), "a crop would show it");
    player.keys(&[Key::Escape]);
    while !player.is_finished() {
        player.tap("hint");
    }
    assert!(!player.last_puzzle_save().view.mystery);
    player.wait_for_results();
    player.choose(&["more", "picture", "crop"]);
    assert!(player.has("crop-square") && player.state()["picture"] == name);
}

#[test]
fn a_hint_points_to_a_piece_then_to_its_place_and_only_then_puts_it_in() {
    let mut player = playing(|settings| settings.puzzle_mut().pointing_hints = true);
    for place in [false, true] {
        player.tap("hint");
        assert_eq!(player.state()["hint"], json!({"piece": 0, "place": place}));
        assert_eq!(player.placed(), 0);
    }
    player.tap("hint");
    assert!(player.by_id(0).placed && player.state()["hint"].is_null());

    let held = player.by_id(4);
    player.pointer(MOUSE, Phase::Press, held.rect.centre());
    player.keys(&[Key::Char('h')]);
    assert_eq!(player.state()["hint"], json!({"piece": 4, "place": true}));
    player.pointer(MOUSE, Phase::Release, held.own_place.centre());
    assert!(player.by_id(4).placed, "it was still in the hand");

    player.pointer(MOUSE, Phase::Press, player.by_id(5).rect.centre());
    player.keys(&[Key::Char('h'); 2]);
    assert!(player.by_id(5).placed && player.last_puzzle_save().view.hints == 2);
}

#[test]
fn a_hint_opens_the_tray_that_holds_its_piece() {
    let mut player = playing(|settings| settings.puzzle_mut().pointing_hints = true);
    player.tap_in("sort", "trays");
    player.drag(player.by_id(0).rect.centre(), player.control("tray-3").centre());
    player.tap_in("close-trays", "hint");
    assert_eq!(player.last_puzzle_save().view.tray, Some(2));
}
