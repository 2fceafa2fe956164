//! Jigsaw play: joining, sorting and turning pieces, and zooming the table.

use super::*;
use crate::protocol::Platform;
use crate::scene::Button;

#[test]
fn a_thousand_pieces_are_completed_by_drops() {
    let mut player = broken(Style::Jigsaw, 40, 25);
    let board = player.board();
    for piece in player.pieces() {
        player.drag(piece.rect.centre(), piece.home(board, [40, 25]) + xy(3.0, -2.0));
        player.effects.retain(|effect| matches!(effect, Effect::Platform(Platform::Play(_))));
    }
    assert!(player.state()["finished"] == true && player.heard(Sound::Win) == 1);
}

#[test]
fn neighbours_join_off_the_board_and_then_move_as_one() {
    let mut player = broken(Style::Jigsaw, 6, 4);
    let (board, cell) = (player.board(), player.top().rect.size());
    player.drag(player.find(0, 0).rect.centre(), board.centre());
    player.drag(player.find(1, 0).rect.centre(), board.centre() + xy(cell.x + 6.0, 5.0));
    assert_eq!(player.find(0, 0).group, player.find(1, 0).group);
    let second = player.find(1, 0).rect;
    player.drag(player.find(0, 0).rect.centre(), player.find(0, 0).rect.centre() + xy(0.0, 30.0));
    assert!(
        (player.find(1, 0).rect.min - second.min - xy(0.0, 30.0)).length() <= 1.5
            && player.placed() == 0
    );
}

#[test]
fn the_wheel_zooms_at_the_pointer_the_table_pans_and_fit_shows_all() {
    let mut player = broken(Style::Jigsaw, 15, 10);
    let before = player.board();
    player.send(Input::Wheel { at: before.min, steps: 4.0 });
    let zoomed = player.board();
    assert!((zoomed.min - before.min).length() <= 2.0 && zoomed.width() > 2.0 * before.width());
    player.drag(zoomed.min + xy(60.0, 60.0), zoomed.min + xy(10.0, 30.0));
    assert_eq!(player.board(), zoomed.moved(xy(-50.0, -30.0)));
    player.tap_in("more", "fit");
    assert!(player.pieces().iter().all(|piece| Rect::of_size(SIZE).encloses(piece.rect)));
}

#[test]
fn two_fingers_on_the_table_pinch() {
    let mut player = broken(Style::Jigsaw, 15, 10);
    let (board, spread) = (player.board(), xy(40.0, 0.0));
    for (phase, times) in [(Phase::Press, 1.0), (Phase::Move, 2.0), (Phase::Release, 2.0)] {
        player.pointer(FINGERS[0], phase, board.centre() - spread * times);
        player.pointer(FINGERS[1], phase, board.centre() + spread * times);
    }
    assert!((player.board().width() / board.width() - 2.0).abs() < 0.02);
}

#[test]
fn several_people_each_drag_a_piece_at_once() {
    for mut player in [broken(Style::Jigsaw, 6, 4), broken(Style::Tiles, 6, 4)] {
        let pieces = [player.pieces()[23], player.pieces()[22]];
        let homes = pieces.map(|piece| player.home(piece, [6, 4]));
        for (phase, places) in [
            (Phase::Press, pieces.map(|piece| piece.rect.centre())),
            (Phase::Move, homes),
            (Phase::Release, homes),
        ] {
            FINGERS
                .into_iter()
                .zip(places)
                .for_each(|(finger, at)| player.pointer(finger, phase, at));
        }
        assert_eq!(player.placed(), 2);
    }
}

#[test]
fn a_piece_held_near_an_edge_scrolls_the_table_as_far_as_it_goes() {
    let mut player = broken(Style::Jigsaw, 15, 10);
    let board = player.board();
    player.pointer(MOUSE, Phase::Press, player.top().rect.centre());
    player.pointer(MOUSE, Phase::Move, xy(2.0, 200.0));
    player.wait(5000);
    let scrolled = player.board();
    assert!(scrolled.min.x > board.min.x + 100.0);
    player.wait(1000);
    assert_eq!(player.board(), scrolled);
}

#[test]
fn the_table_stays_still_while_each_side_of_a_fitted_board_is_built() {
    let mut player = broken(Style::Jigsaw, 40, 25);
    ["edges", "sort", "tidy", "more", "fit"].into_iter().for_each(|control| player.tap(control));
    // Pan the table so that the board's top left corner is near the window's.
    player.drag(
        player.board().centre(),
        player.board().centre() - (player.board().min - xy(8.0, 8.0)),
    );
    let board = player.board();
    assert!(board.min.x < 20.0 && board.min.y < 20.0, "{board:?}");
    let in_view = |piece: &Shown| Rect::of_size(SIZE).encloses(piece.rect);
    let pieces: Vec<Shown> = player.pieces().into_iter().filter(in_view).collect();
    for &piece in &pieces {
        let home = piece.home(board, [40, 25]);
        player.pointer(MOUSE, Phase::Press, piece.rect.centre());
        player.pointer(MOUSE, Phase::Move, home);
        player.wait(300);
        player.pointer(MOUSE, Phase::Release, home);
        assert_eq!(player.board(), board, "{piece:?}");
    }
    assert!(pieces.len() > 40 && player.placed() == pieces.len());
}

#[test]
fn a_piece_taken_from_near_an_edge_scrolls_only_when_pushed_further() {
    let mut player = broken(Style::Jigsaw, 40, 25);
    let board = player.board();
    let mut middles = player.pieces().into_iter().map(|piece| piece.rect.centre());
    let at =
        middles.find(|at| (8.0..22.0).contains(&at.x) && (99.0..400.0).contains(&at.y)).unwrap();
    player.pointer(MOUSE, Phase::Press, at);
    player.pointer(MOUSE, Phase::Move, at + xy(3.0, 30.0));
    player.wait(1000);
    assert_eq!(player.board(), board);
    player.pointer(MOUSE, Phase::Move, xy(0.0, at.y));
    player.wait(1000);
    assert!(player.board().min.x > board.min.x + 100.0);
}

#[test]
fn carrying_a_piece_to_a_tray_leaves_the_table_where_it_is() {
    let mut player = broken(Style::Jigsaw, 15, 10);
    player.tap_in("sort", "trays");
    let (board, tab) = (player.board(), player.control("tray-1"));
    player.pointer(MOUSE, Phase::Press, player.top().rect.centre());
    for step in -30..10 {
        player.pointer(MOUSE, Phase::Move, xy(tab.min.x + 4.0 * step as f32, 300.0));
        player.wait(25);
    }
    player.pointer(MOUSE, Phase::Release, xy(tab.max.x, 300.0));
    assert_eq!((player.board(), player.pieces().len()), (board, 149));
}

#[test]
fn a_right_drag_selects_even_from_a_piece() {
    let (mut player, right) = (broken(Style::Jigsaw, 15, 10), PointerId::Mouse(Button::Right));
    let piece = player.top();
    player.pointer(right, Phase::Press, piece.rect.centre() + xy(2.0, 2.0));
    player.pointer(right, Phase::Move, piece.rect.min);
    player.pointer(right, Phase::Release, piece.rect.min);
    assert!(player.top() == piece && player.message().contains("Selected: 1."));
}

#[test]
fn the_enlarged_picture_zooms_at_the_pointer_and_can_be_dragged_to_its_edge() {
    let (mut player, mut atlas) = (broken(Style::Jigsaw, 15, 10), Atlas::new(2048));
    ["box", "enlarge"].into_iter().for_each(|control| player.tap(control));
    let mut picture = |player: &mut Player| {
        let large = |sprite: &Sprite| sprite.rect.height() > 500.0 && sprite.rect.width() > 800.0;
        player.sprites(&mut atlas).into_iter().rfind(large).unwrap().rect
    };
    let (whole, at) = (picture(&mut player), xy(400.0, 250.0));
    player.send(Input::Wheel { at, steps: 3.0 });
    let zoomed = picture(&mut player);
    assert!((zoomed.width() / whole.width() - 2.0).abs() < 0.01);
    assert!((whole.map(at, zoomed) - at).length() < 2.0);
    player.drag(at, at + xy(30.0, 20.0));
    assert_eq!(picture(&mut player), zoomed.moved(xy(30.0, 20.0)));
    player.keys(&[Key::Left, Key::Up].repeat(9));
    assert_eq!(picture(&mut player).min, xy(12.0, 12.0));
    ["zoom-out", "zoom-out"].into_iter().for_each(|control| player.tap(control));
    assert_eq!(picture(&mut player), whole);
    player.click(at);
    assert!(player.state()["menu"].is_null());
}

#[test]
fn the_first_join_of_a_thousand_shows_as_progress() {
    assert_eq!([0.0, 0.001, 0.29, 0.999, 1.0].map(crate::words::percent), [0, 1, 29, 99, 100]);
}

#[test]
fn the_box_picture_is_still_out_next_time() {
    let mut player = broken(Style::Jigsaw, 15, 10);
    assert!(!player.has("enlarge"));
    player.tap("box");
    let settings = player.last_settings();
    assert!(
        start(Launch { settings, ..puzzle_launch(Style::Jigsaw, 15, 10, true) }).has("enlarge")
    );
}

#[test]
fn one_finger_turns_a_piece_with_a_tap() {
    let mut launch = puzzle_launch(Style::Jigsaw, 3, 2, true);
    launch.settings.puzzle_mut().rotation = true;
    let mut player = start(launch);
    let turns = |player: &Player| player.state()["pieces"][5]["turns"].as_u64().unwrap();
    for _ in 0..4 {
        let (before, at) = (turns(&player), player.top().rect.centre());
        player.pointer(FINGERS[0], Phase::Press, at);
        player.pointer(FINGERS[0], Phase::Release, at + xy(2.0, 1.0));
        assert_eq!(turns(&player), (before + 1) % 4);
    }
}

#[test]
fn edges_only_hides_the_rest_until_the_frame_is_done() {
    let mut player = broken(Style::Jigsaw, 4, 3);
    player.tap("edges");
    for _ in 0..10 {
        assert_eq!(player.pieces().len(), 10);
        player.place_top([4, 3]);
    }
    assert_eq!(player.pieces().len(), 12);
}

#[test]
fn a_band_selects_pieces_which_then_move_together_or_go_to_a_tray() {
    let mut player = broken(Style::Jigsaw, 12, 8);
    player.tap_in("sort", "trays");
    let (before, band) = (player.pieces(), Rect::new(1.0, 1.0, 200.0, 260.0));
    let caught: Vec<Shown> = before
        .iter()
        .copied()
        .filter(|piece| band.grown(-8.0).contains(piece.rect.centre()))
        .collect();
    assert!(caught.len() > 3);
    player.tap_in("sort", "select");
    player.drag(band.min, band.max);
    player.drag(caught[0].rect.centre(), caught[0].rect.centre() + xy(30.0, 20.0));
    for piece in &caught {
        assert!(
            (player.find(piece.column, piece.row).rect.min - piece.rect.min - xy(30.0, 20.0))
                .length()
                <= 1.5
        );
    }
    player.tap("tray-2");
    assert!(player.pieces().len() <= 96 - caught.len());
    player.tap("undo");
    assert_eq!(player.pieces().len(), 96);
}

#[test]
fn a_tray_takes_a_piece_gives_it_back_and_never_covers_the_table() {
    let mut player = broken(Style::Jigsaw, 12, 8);
    player.tap_in("sort", "trays");
    let (tab, piece) = (player.control("tray-1"), player.top());
    assert!(player.pieces().iter().all(|piece| piece.rect.max.x < tab.min.x));
    let slot = tab.centre() + xy(20.0, 80.0);
    player.drag(piece.rect.centre(), slot);
    assert_eq!(player.pieces().len(), 95);
    player.drag(slot, player.home(piece, [12, 8]));
    assert!(player.find(piece.column, piece.row).placed);
}

#[test]
fn find_brings_the_loose_pieces_into_view_and_counts_them() {
    let mut player = broken(Style::Jigsaw, 8, 5);
    (0..38).for_each(|_| player.place_top([8, 5]));
    player.send(Input::Wheel { at: player.board().centre(), steps: 9.0 });
    player.tap_in("sort", "find");
    assert!(player.message().contains(": 2."), "{}", player.message());
    assert!(player.pieces().iter().all(|piece| Rect::of_size(SIZE).encloses(piece.rect)));
}

#[test]
fn the_middle_button_pans_even_over_a_piece() {
    let mut player = broken(Style::Jigsaw, 15, 10);
    let (board, at, middle) =
        (player.board(), player.top().rect.centre(), PointerId::Mouse(Button::Middle));
    player.pointer(middle, Phase::Press, at);
    player.pointer(middle, Phase::Release, at + xy(25.0, 0.0));
    assert_eq!(player.board(), board.moved(xy(25.0, 0.0)));
}

#[test]
fn the_clock_pauses_with_the_game() {
    let mut player = broken(Style::Jigsaw, 3, 2);
    player.wait(1000);
    player.keys(&[Key::Char('p')]);
    player.wait(50_000);
    player.keys(&[Key::Escape]);
    player.wait(500);
    player.send(Input::Shown(false));
    player.wait(50_000);
    assert_eq!(player.clock(), 1500);
}

#[test]
fn ten_thousand_pieces_all_draw_within_a_2048_texture_limit_near_and_far() {
    let (mut player, mut atlas) = (broken(Style::Jigsaw, 125, 80), Atlas::new(2048));
    for steps in [0.0, 5.0, 5.0, 8.0] {
        player.send(Input::Wheel { at: player.top().rect.centre(), steps });
        player.wait(200);
        let room = Rect::new(0.0, 0.0, SIZE.x, 400.0);
        let faces = player
            .sprites(&mut atlas)
            .iter()
            .filter(|sprite| {
                sprite.outline.is_some_and(|outline| outline.face) && sprite.rect.overlaps(room)
            })
            .count();
        let expected =
            player.pieces().iter().filter(|piece| room.contains(piece.rect.centre())).count();
        assert!(faces >= expected && faces > 0, "{faces} of {expected}");
    }
}

#[test]
fn no_input_makes_a_piece_unreachable() {
    for seed in 0..12 {
        let style = if seed % 3 == 0 { Style::Tiles } else { Style::Jigsaw };
        let (mut player, mut monkey, mut atlas) =
            (broken(style, 8, 5), Monkey::new(seed), Atlas::new(2048));
        monkey.avoids = &["home", "more", "style", "pieces", "picture", "spider", "solve"];
        for round in 0..150 {
            monkey.inputs(&player.app).into_iter().for_each(|input| player.send(input));
            player.wait(monkey.pause());
            if round % 10 == 0 {
                player.app.frame(&mut atlas);
            }
        }
        monkey.let_go().into_iter().for_each(|input| player.send(input));
        player.send(Input::Resized(SIZE));
        player.keys(&[Key::Escape, Key::Escape, Key::Char('0')]);
        if player.state()["screen"] == "puzzle" {
            let lost: Vec<Shown> = player
                .pieces()
                .into_iter()
                .filter(|piece| !Rect::of_size(SIZE).grown(1.0).encloses(piece.rect))
                .collect();
            assert_eq!(lost, [], "seed {seed}");
        }
    }
}

#[test]
fn a_sideways_scroll_pans_a_zoomed_table() {
    let mut player = broken(Style::Jigsaw, 15, 10);
    player.send(Input::Wheel { at: SIZE / 2.0, steps: 4.0 });
    let board = player.board();
    player.send(Input::SidewaysWheel { at: SIZE / 2.0, steps: 2.0 });
    assert_eq!(player.board(), board.moved(xy(-96.0, 0.0)));
}
