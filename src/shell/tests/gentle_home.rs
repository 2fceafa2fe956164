//! Gentle play's home screen and size chooser, and the way from them to ordinary play.

use super::room::Room;
use super::*;

fn kiosk() -> Launch {
    let mut launch = Launch { kiosk: true, ..Launch::default() };
    launch.settings.gentle = true;
    launch
}

#[test]
fn two_deliberate_taps_lead_to_ordinary_play_and_anything_else_stays_gentle() {
    for size in [SIZE, xy(480.0, 800.0)] {
        let mut player = Player::new(kiosk(), size, gradient);
        let button = player.control("full-game").centre();
        for _ in 0..6 {
            player.touch(button);
            player.wait(1500);
        }
        assert!(player.state()["gentle"] == true && player.state()["menu"].is_null());
        player.touch(button);
        player.tap("stay-gentle");
        player.touch(button);
        assert_eq!(player.state()["menu"], "full-game");
        player.wait(16_000);
        assert!(player.state()["gentle"] == true && player.state()["menu"].is_null());
        player.choose(&["full-game", "leave-gentle"]);
        assert!(player.state()["gentle"] == false && player.state()["menu"].is_null());
    }
}

#[test]
fn staff_can_lock_that_way() {
    let mut launch = kiosk();
    launch.settings.kiosk.lock_gentle = true;
    assert!(!start(launch).has("full-game"));
}

#[test]
fn half_done_and_finished_pictures_are_marked_for_the_next_visitor_and_after_a_restart() {
    let mut room = Room::new(|settings| settings.gentle = true);
    for (picture, pieces) in [("picture-1", 2), ("picture-2", 6)] {
        room.player.choose(&[picture, "size-1"]);
        room.hints(pieces);
        room.next_visitor();
    }
    for _ in 0..2 {
        let [page, _] = room.player.app.pages();
        let badges = [1, 2, 3].map(|it| page.named(&format!("picture-{it}")).unwrap().badge);
        assert_eq!(badges, ["play", "check", ""]);
        room.restart();
    }
}

#[test]
fn a_long_title_is_shown_whole_on_any_screen() {
    let title = "The Sunflower Lounge at Oakfield House";
    for size in [xy(800.0, 480.0), xy(480.0, 800.0), xy(1080.0, 1920.0), xy(1920.0, 1080.0)] {
        let mut launch = kiosk();
        launch.settings.title = Some(title.to_owned());
        let player = Player::new(launch, size, gradient);
        assert_eq!(player.labels().join(" "), title, "{size:?}");
        let [page, _] = player.app.pages();
        assert!(page.labels.iter().all(|it| it.font.width(&it.text) <= it.rect.width()));
    }
}

#[test]
fn ninety_six_pieces_are_large_enough_at_800x480_and_their_prompts_wait_longer() {
    let mut player = Player::new(kiosk(), xy(800.0, 480.0), gradient);
    player.choose(&["picture-5", "size-5"]);
    player.wait(6000);
    assert!(player.state()["prompt"].is_null());
    for _ in 0..96 {
        let piece = player.loose().unwrap();
        assert!(piece.own_place.size().shorter_side() >= 44.0, "{piece:?}");
        assert!(piece.rect.size().shorter_side() >= 55.0, "{piece:?}");
        player.touch(piece.rect.centre());
        player.touch(piece.own_place.centre() + xy(0.0, 40.0));
    }
    assert!(player.is_finished());
}

#[test]
fn a_size_whose_pieces_would_be_too_small_is_not_offered() {
    let mut player = Player::new(kiosk(), xy(480.0, 320.0), gradient);
    player.choose(&["picture-5"]);
    assert!(player.has("size-3") && !player.has("size-5"));
}
