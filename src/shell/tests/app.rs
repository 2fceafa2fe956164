//! The home screen, switching games, the keyboard, and sleeping.

use super::*;
use crate::games::puzzle::jobs::{Decode, PuzzleNews};
use crate::games::spider::rules::testing::game;
use crate::picture::PictureError;
use crate::protocol::{Outcome, Platform};

fn photos(count: usize) -> Vec<Source> {
    (0..count).map(|number| Source::File(format!("/photos/{number}.jpg").into())).collect()
}

#[test]
fn a_player_switches_games_and_finds_each_as_it_was_left() {
    let mut player = broken(Style::Jigsaw, 3, 2);
    player.tap("hint");
    let pieces = player.pieces();
    ["more", "spider", "close", "stock"].into_iter().for_each(|control| player.tap(control));
    let cards = player.state()["game"].clone();
    ["more", "puzzle"].into_iter().for_each(|control| player.tap(control));
    assert_eq!(player.pieces(), pieces);
    ["home", "spider"].into_iter().for_each(|control| player.tap(control));
    assert_eq!(player.state()["game"], cards);
}

#[test]
fn a_double_click_flips_a_switch_once() {
    let mut player = start(Launch::default());
    player.tap("settings");
    let at = player.control("high-contrast").centre();
    player.quick_click(at);
    player.wait(200);
    player.click(at + xy(4.0, 3.0));
    assert!(player.last_settings().high_contrast);
    player.click(at);
    assert!(!player.last_settings().high_contrast);
}

#[test]
fn twenty_thousand_photos_ask_only_for_the_thumbnails_in_view() {
    let (mut player, mut atlas) =
        (start(Launch { pictures: photos(20_000), ..Launch::default() }), Atlas::new(2048));
    for steps in [0.0, -1e9] {
        player.send(Input::Wheel { at: SIZE / 2.0, steps });
        player.app.frame(&mut atlas);
        player.wait(0);
        assert!(
            matches!(player.effects.last(), Some(Effect::Thumbnails(wanted)) if (4..=32).contains(&wanted.len()))
        );
    }
    player.tap("picture-20000");
    assert_eq!(player.state()["picture"], "/photos/19999.jpg");
}

#[test]
fn a_bad_picture_is_named_on_screen_and_the_next_one_plays() {
    let launch = Launch { pictures: photos(2), ..puzzle_launch(Style::Tiles, 3, 2, false) };
    let mut app = crate::shell::App::new(launch, SIZE);
    for (number, error) in [(0, PictureError::CutOff), (1, PictureError::Damaged)] {
        assert!(!app.has_given_up());
        let Some(Decode::Open { ticket, picture, .. }) =
            app.take_effects().pop().and_then(Effect::into_job)
        else {
            panic!("no picture was asked for")
        };
        assert_eq!(picture, photos(2)[number]);
        app.receive(PuzzleNews::Opened { ticket, picture, result: Err(error) }.into(), 0);
        assert!(app.describe()["message"].as_str().unwrap().contains("0.jpg is incomplete"));
    }
    assert!(app.has_given_up());
}

#[test]
fn dropped_files_become_the_pictures_to_choose_from() {
    let mut player = start(Launch::default());
    let found = crate::picture::Found {
        files: vec!["/a.png".into(), "/b.png".into()],
        ..Default::default()
    };
    player.app.receive(
        Outcome::Dropped { paths: Vec::new(), found: found.into(), remarks: Vec::new() },
        0,
    );
    player.wait(0);
    assert_eq!(player.state()["picture"], "/a.png");
    ["picture", "picture-2"].into_iter().for_each(|control| player.tap(control));
    assert_eq!(player.state()["picture"], "/b.png");
}

#[test]
fn a_finished_puzzle_offers_the_next_picture() {
    let mut player =
        start(Launch { pictures: photos(3), ..puzzle_launch(Style::Jigsaw, 2, 2, true) });
    (0..4).for_each(|_| player.tap("hint"));
    player.wait_for_results();
    player.tap("next-picture");
    assert_eq!(player.state()["picture"], "/photos/1.jpg");
}

#[test]
fn a_still_game_sleeps_for_a_minute_at_a_time() {
    for mut player in
        [broken(Style::Jigsaw, 6, 4), start(card_launch(game(&["5S", "4S", "9S"], "")))]
    {
        player.keys(&[Key::Char('2')]);
        let mut atlas = Atlas::new(2048);
        player.tap("hint");
        player.wait(60_000);
        let before = player.sprites(&mut atlas);
        let wake = player.app.take_wake().unwrap();
        assert!(wake > player.now + 50_000);
        player.wait(wake - player.now - 1);
        assert!(player.sprites(&mut atlas) == before);
    }
    assert!(!start(Launch::default()).wait(1000));
}

fn steer_to(player: &mut Player, target: Rect) {
    for _ in 0..200 {
        let focus = &player.state()["focus"];
        if !focus.is_null() && rect(focus).contains(target.centre()) {
            return;
        }
        player.keys(&[Key::Next]);
    }
    panic!("the focus never reached {target:?}");
}

#[test]
fn a_puzzle_is_chosen_broken_and_completed_by_keys_alone() {
    for style in [Style::Jigsaw, Style::Tiles] {
        let mut launch = Launch::default();
        (launch.settings.puzzle_mut().pieces, launch.settings.puzzle_mut().style) = (6, style);
        let mut player = start(launch);
        for control in ["picture-1", "break"] {
            let target = player.control(control);
            steer_to(&mut player, target);
            player.keys(&[Key::Enter]);
        }
        while let Some(piece) = player.pieces().into_iter().rfind(|piece| !piece.placed) {
            while rect(&player.state()["focus"]) != piece.rect {
                player.keys(&[Key::Next]);
            }
            let step = (piece.rect.size().shorter_side() / 4.0).round();
            let (way, placed) =
                ((player.home(piece, [3, 2]) - piece.rect.centre()) / step, player.placed());
            player.keys(&[Key::Enter]);
            player.keys(&vec![
                Key::Nudge(if way.x < 0.0 { &Key::Left } else { &Key::Right });
                way.x.abs().round() as usize
            ]);
            player.keys(&vec![
                Key::Nudge(if way.y < 0.0 { &Key::Up } else { &Key::Down });
                way.y.abs().round() as usize
            ]);
            player.keys(&[Key::Enter]);
            assert_eq!(player.placed(), placed + 1, "{style:?}");
        }
        assert_eq!(player.state()["finished"], true);
    }
}

#[test]
fn spider_is_won_by_arrows_and_enter() {
    let mut player = start(card_launch(game(&["K-3S", "AS", "2S"], "")));
    player.keys(&[Key::Right, Key::Right, Key::Enter, Key::Up, Key::Enter]);
    assert_eq!(player.state()["finished"], true);
}

#[test]
fn f1_lists_the_keys_and_f11_asks_for_full_screen() {
    let mut player = start(Launch::default());
    player.keys(&[Key::Fullscreen, Key::Help]);
    assert!(
        player.state()["menu"] == "keys"
            && matches!(player.effects.last(), Some(Effect::Platform(Platform::ToggleFullscreen)))
    );
}

#[test]
fn muted_play_makes_no_sound() {
    let mut player = broken(Style::Tiles, 3, 2);
    ["hint", "more", "settings", "sound", "close", "hint"]
        .into_iter()
        .for_each(|control| player.tap(control));
    assert_eq!((player.placed(), player.heard(Sound::Snap)), (2, 1));
}
