//! The short game of Spider.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::games::cards::rules::Move;
use crate::games::spider::rules::{Deal, Suits};

fn first_move(player: &Player) -> (usize, usize) {
    let Move::Shift { from, to, .. } = player.table().short_moves()[0] else { panic!("a deal") };
    (from, to)
}

#[test]
fn its_cards_are_much_larger_than_an_ordinary_games_and_stay_clear_of_the_controls() {
    for size in [xy(800.0, 480.0), xy(480.0, 800.0), SIZE, xy(1920.0, 1080.0), xy(3840.0, 2160.0)] {
        let ordinary = card_launch(Game::deal(Deal { variant: Suits::One, number: 1 }));
        let mut player = Player::new(short_launch(1), size, gradient);
        // The gain is smaller on an upright screen, where an ordinary game also has five columns to
        // a row.
        let times = if size.x > size.y { 1.4 } else { 1.1 };
        assert!(
            player.end_of(0).width()
                > times * Player::new(ordinary, size, gradient).end_of(0).width()
        );
        while !player.is_finished() {
            let (controls, cards) = (player.controls(), player.state()["cards"].clone());
            for card in
                cards.as_array().unwrap().iter().flat_map(|it| it.as_array().unwrap()).map(rect)
            {
                assert!(Rect::of_size(size).encloses(card), "{size:?}: {card:?}");
                assert!(controls.len() <= 3 && controls.iter().all(|(_, it)| !it.overlaps(card)));
            }
            player.keys(&[Key::Char('h'); 2]);
        }
    }
}

#[test]
fn taps_alone_win_it_with_a_reward_for_each_move_and_then_one_way_on() {
    for choose_column in [false, true] {
        let mut player =
            start(with_aids(short_launch(3), |aids| aids.choose_column = choose_column));
        for count in 0..36 {
            let ((from, to), before) = (first_move(&player), player.table());
            player.touch(player.end_of(from).centre());
            if choose_column {
                assert_eq!(player.table(), before);
                player.touch(player.end_of(to).centre());
            }
            assert_eq!(player.heard(if count < 35 { Sound::Chime(count) } else { Sound::Win }), 1);
        }
        player.wait(4000);
        assert!(player.is_finished() && player.controls().len() == 1);
        ["next", "spider"].into_iter().for_each(|control| player.tap(control));
        assert_eq!(player.column_lengths(), [1, 1, 1, 12, 12, 12, 0, 0, 0, 0]);
    }
}

#[test]
fn a_drag_chooses_the_column_and_a_card_that_cannot_move_only_brings_help() {
    let mut player = start(short_launch(3));
    player.touch(player.end_of(0).centre());
    assert!(player.message().is_empty() && player.state()["prompt"]["stage"] == "glow");
    let (from, _) = first_move(&player);
    player.drag(player.end_of(from).centre(), player.end_of(2).centre());
    assert_eq!(player.column_lengths()[..3], [1, 1, 2]);
}

#[test]
fn a_double_tap_is_one_move() {
    let can_go_twice = |&number: &u32| {
        let mut game = Game::short(number);
        let step @ Move::Shift { from, .. } = game.table().short_moves()[0] else { return false };
        game.play(step).is_ok() && !game.table().short_targets(from).is_empty()
    };
    let mut player = start(short_launch((1..).find(can_go_twice).unwrap()));
    let at = player.end_of(first_move(&player).0).centre();
    player.quick_click(at);
    player.wait(150);
    player.quick_click(at);
    assert_eq!(player.column_lengths()[3..6].iter().sum::<usize>(), 35);
}

#[test]
fn stray_touches_never_undo_a_move_or_leave_and_in_the_end_they_win() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(13);
    for number in 1..=10 {
        let (mut player, mut hidden) = (start(Launch { kiosk: true, ..short_launch(number) }), 33);
        for finger in (0..).take_while(|&count| count < 5000) {
            let [from, to] = [(); 2]
                .map(|()| xy(random.random::<f32>() * SIZE.x, random.random::<f32>() * SIZE.y));
            let id = PointerId::Finger { device: 1, finger };
            player.pointer(id, Phase::Press, from);
            player.wait(random.random_range(20..2000));
            player.pointer(id, Phase::Release, if random.random() { from } else { to });
            assert_eq!(player.state()["screen"], "spider");
            let now = player.table().columns().iter().map(|column| column.face_down).sum();
            assert!(now <= std::mem::replace(&mut hidden, now));
            if player.is_finished() {
                break;
            }
        }
        assert!(player.is_finished(), "game {number}");
    }
}
