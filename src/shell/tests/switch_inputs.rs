//! Mouse buttons, touches and the keys 1 and 2, used as accessibility switches.

use super::*;
use crate::scene::Button;

const RIGHT: PointerId = PointerId::Mouse(Button::Right);

fn scanning(change: impl FnOnce(&mut Aids)) -> Player {
    start(with_aids(puzzle_launch(Style::Jigsaw, 4, 3, true), change))
}

fn press(player: &mut Player, id: PointerId, at: Point) {
    player.pointer(id, Phase::Press, at);
    player.pointer(id, Phase::Release, at);
}

#[test]
fn each_can_be_the_one_switch_even_over_a_button() {
    let presses: [fn(&mut Player); 5] = [
        |player| press(player, MOUSE, player.control("home").centre()),
        |player| press(player, RIGHT, player.board().centre()),
        |player| press(player, FINGERS[0], player.control("home").centre()),
        |player| player.keys(&[Key::Char('1')]),
        |player| player.keys(&[Key::Char('2')]),
    ];
    for (number, press) in presses.into_iter().enumerate() {
        let mut player = scanning(|aids| aids.scan = 1000);
        press(&mut player);
        assert!(player.state()["chosen"].is_u64(), "{number}");
    }
}

#[test]
fn with_two_switches_the_left_one_moves_on_and_the_right_one_chooses() {
    for [left, right] in [[MOUSE, RIGHT], FINGERS] {
        let mut player = scanning(|aids| aids.two_switches = true);
        let first = player.state()["focus"].clone();
        press(&mut player, left, xy(100.0, 100.0));
        assert!(player.state()["focus"] != first && player.state()["chosen"].is_null());
        press(&mut player, right, xy(900.0, 100.0));
        assert!(player.state()["chosen"].is_u64());
    }
}

#[test]
fn a_helper_can_still_aim_the_mouse_and_turn_scanning_off_by_touch() {
    let mut player = scanning(|aids| aids.scan = 1000);
    player.send(Input::Hover(Some(SIZE / 2.0)));
    player.tap("hint");
    assert_eq!(player.placed(), 1);
    player.keys(&[Key::Aids]);
    player.touch(player.control("scan").centre());
    assert_eq!(player.last_settings().aids.scan, 0);
}

#[test]
fn with_press_anywhere_off_a_finger_presses_what_it_touches() {
    let mut player = scanning(|aids| (aids.scan, aids.press_anywhere) = (1000, false));
    player.touch(player.control("hint").centre());
    assert_eq!(player.placed(), 1);
}
