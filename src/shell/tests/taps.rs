//! Play with no drag: by taps, and by a pointer that clicks where it rests.

use super::*;
use crate::games::cards::rules::Move;
use crate::games::spider::rules::testing::game;

fn tapping(launch: Launch) -> Player {
    start(with_aids(launch, |aids| aids.tap_to_place = true))
}

impl Player {
    /// Moves the pointer to `at` from elsewhere, then keeps it there with a slight tremor for
    /// `time`.
    pub(super) fn rest_on(&mut self, at: Point, time: u64) {
        self.send(Input::Hover(Some(at + xy(0.0, 90.0))));
        for step in 0..time / 100 {
            self.send(Input::Hover(Some(at + xy([-6.0, 6.0][step as usize % 2], 0.0))));
            self.wait(100);
        }
    }
}

#[test]
fn two_taps_place_each_piece_of_an_ordinary_puzzle_wherever_in_its_cell_the_second_is() {
    for style in [Style::Jigsaw, Style::Tiles] {
        let mut player = tapping(puzzle_launch(style, 4, 3, true));
        for count in 1..=12 {
            let piece = player.loose().unwrap();
            let points = [piece.rect.centre()].into_iter().chain(piece.rect.grown(-2.0).corners());
            for at in points {
                if player.state()["chosen"].is_null() || player.top().own_place != piece.own_place {
                    player.keys(&[Key::Escape]);
                    player.touch(at);
                }
            }
            assert_eq!(player.placed(), count - 1);
            player.touch(piece.own_place.centre().towards(piece.own_place.max, 0.9));
            assert_eq!(player.placed(), count, "{style:?}");
        }
    }
}

#[test]
fn without_the_setting_two_taps_move_nothing() {
    let mut player = broken(Style::Jigsaw, 4, 3);
    let piece = player.top();
    [piece.rect.centre(), piece.own_place.centre()].into_iter().for_each(|at| player.touch(at));
    assert_eq!(player.top(), piece);
}

#[test]
fn taps_also_turn_a_piece_join_it_off_the_board_and_put_it_in_a_tray() {
    let mut launch = puzzle_launch(Style::Jigsaw, 8, 6, true);
    launch.settings.puzzle_mut().rotation = true;
    let mut player = tapping(launch);
    let turns = |player: &Player| {
        player.state()["pieces"].as_array().unwrap().last().unwrap()["turns"].as_u64().unwrap()
    };
    let (piece, before) = (player.top(), turns(&player));
    player.touch(piece.rect.centre());
    assert_eq!(turns(&player), before);
    player.touch(piece.rect.centre());
    assert_eq!(turns(&player), (before + 1) % 4);

    let mut player = tapping(puzzle_launch(Style::Jigsaw, 8, 6, true));
    let (first, second) = (player.find(0, 0), player.find(1, 0));
    let (middle, cell) = (player.board().centre(), first.rect.width());
    for at in
        [first.rect.centre(), middle, second.rect.centre(), middle + xy(1.35 * cell, 0.3 * cell)]
    {
        player.touch(at);
    }
    assert!(player.find(0, 0).group == player.find(1, 0).group && player.placed() == 0);

    player.tap_in("sort", "trays");
    let shelf = player.control("tray-2").centre() + xy(0.0, 200.0);
    [player.top().rect.centre(), shelf].into_iter().for_each(|at| player.touch(at));
    assert_eq!(player.pieces().len(), 47);
    let slot = player.control("tray-1").centre() + xy(0.0, 60.0);
    [slot, player.board().min + xy(20.0, 20.0)].into_iter().for_each(|at| player.touch(at));
    assert_eq!(player.pieces().len(), 48);
}

#[test]
fn with_its_setting_a_card_waits_for_a_tap_on_its_column() {
    let launch = card_launch(game(&["5S", "6S", "6H", "9S", "", "KS"], ""));
    let mut player = start(with_aids(launch, |aids| aids.choose_column = true));
    let lengths = |player: &Player| player.column_lengths()[..5].to_vec();
    player.touch(player.end_of(0).centre());
    assert_eq!(lengths(&player), [1, 1, 1, 1, 0]);
    player.touch(player.end_of(2).centre() + xy(0.0, 200.0));
    assert_eq!(lengths(&player), [0, 1, 2, 1, 0]);
    player.touch(player.end_of(3).centre());
    player.touch(player.end_of(1).centre());
    assert!(lengths(&player) == [0, 1, 2, 1, 0] && player.state()["chosen"]["column"] == 1);
    player.touch(player.end_of(1).centre());
    assert!(player.state()["chosen"].is_null());
}

#[test]
fn dwell_alone_finishes_a_puzzle_of_either_kind_and_the_short_game() {
    let dwelling = |launch| start(with_aids(launch, |aids| aids.dwell = 800));
    for launch in [gentle_launch(4, 3), puzzle_launch(Style::Jigsaw, 4, 3, true)] {
        let mut player = dwelling(launch);
        for count in 1..=12 {
            let piece = player.loose().unwrap();
            player.rest_on(piece.rect.centre(), 1000);
            player.rest_on(piece.own_place.centre(), 700);
            assert_eq!(player.placed(), count - 1, "it clicked too soon");
            player.wait(200);
            assert_eq!(player.placed(), count);
        }
    }
    let mut player = dwelling(short_launch(6));
    for moves in 1..=36 {
        let Move::Shift { from, .. } = player.table().short_moves()[0] else { panic!("a deal") };
        player.rest_on(player.end_of(from).centre(), 3000);
        assert_eq!(player.is_finished(), moves == 36, "one rest is one click");
    }
    player.wait(4000);
    player.rest_on(player.control("next").centre(), 1000);
    assert_eq!(player.state()["screen"], "home");
}
