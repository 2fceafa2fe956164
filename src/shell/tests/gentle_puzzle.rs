//! A jigsaw in gentle play.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::games::puzzle::options::PieceCount;

#[test]
fn the_board_fills_45_percent_and_shares_no_pixel_with_a_control_or_a_waiting_piece() {
    let wide = [(800, 480), (1024, 600), (1024, 768), (1280, 1024), (1920, 1080), (3840, 2160)];
    for (width, height) in wide.into_iter().chain(wide.map(|(long, short)| (short, long))) {
        for (across, down) in [(2, 2), (3, 2), (4, 3), (6, 4)] {
            let window = Rect::of_size(xy(width as f32, height as f32));
            let player = Player::new(gentle_launch(across, down), window.size(), gradient);
            let (board, place) = (player.board(), format!("{width}x{height}, {across}x{down}"));
            let is_full_width = board.width() >= 0.92 * window.width();
            assert!(board.area() >= 0.45 * window.area() || is_full_width, "{place}: {board:?}");
            assert!((board.width() / board.height() - 1.5).abs() < 0.01, "{place}");
            let (controls, pieces) = (player.controls(), player.pieces());
            assert!(controls.len() <= 3 && (3..=6).contains(&pieces.len()), "{place}");
            let controls = controls.into_iter().map(|(_, rect)| rect);
            let all: Vec<Rect> =
                controls.chain(pieces.iter().map(|it| it.rect)).chain([board]).collect();
            for (index, rect) in all.iter().enumerate() {
                assert!(
                    window.encloses(*rect) && rect.size().shorter_side() >= 60.0,
                    "{place}: {rect:?}"
                );
                assert!(
                    all[..index].iter().all(|other| !other.overlaps(*rect)),
                    "{place}: {rect:?}"
                );
            }
        }
    }
}

#[test]
fn six_pieces_leave_more_of_the_window_to_the_tray_than_twelve_do() {
    let board = |across, down| {
        Player::new(gentle_launch(across, down), xy(1920.0, 1080.0), gradient).board().width()
    };
    assert!(board(3, 2) + 50.0 < board(4, 3));
}

#[test]
fn taps_alone_finish_it_with_a_reward_for_each_piece_and_then_one_way_on() {
    let mut player = start(gentle_launch(4, 3));
    for count in 1..=12 {
        let piece = player.loose().unwrap();
        assert!(piece.rect.width() < 0.8 * piece.own_place.width());
        player.touch(piece.rect.centre());
        assert!((player.top().rect.size() - piece.own_place.size()).length() < 2.0, "in the hand");
        assert_eq!(player.placed(), count - 1);
        player.touch(piece.own_place.centre());
        assert_eq!(player.placed(), count);
        assert_eq!(player.heard(if count < 12 { Sound::Chime(count - 1) } else { Sound::Win }), 1);
        assert_eq!(player.last_puzzle_save().puzzle.placed_count(), count);
    }
    let board = player.board();
    assert!(player.is_finished() && player.controls().is_empty());
    player.wait(4000);
    assert!(player.board().area() > 1.1 * board.area());
    assert!(player.controls().len() == 1 && player.control("next").width() > 150.0);
    assert!(!player.control("next").overlaps(player.board()));
    player.tap("next");
    assert_eq!(player.state()["screen"], "home");
}

#[test]
fn a_drop_well_off_its_place_goes_in_and_a_wrong_one_goes_back_without_a_word() {
    let mut player = start(gentle_launch(4, 3));
    let piece = player.loose().unwrap();
    let towards_middle = (player.board().centre() - piece.own_place.centre()).x.signum();
    let off_by = |cells: f32| {
        piece.own_place.centre() + xy(cells * towards_middle * piece.own_place.width(), 0.0)
    };
    player.drag(piece.rect.centre(), off_by(1.0));
    assert_eq!((player.placed(), player.message()), (0, String::new()));
    assert!(
        !player.effects.iter().any(|effect| matches!(effect, Effect::Platform(Platform::Play(_))))
    );
    assert!(!player.board().contains(player.top().rect.centre()));
    assert_eq!(rect(&player.state()["prompt"]["to"]), piece.own_place);
    player.drag(player.top().rect.centre(), off_by(0.75));
    assert_eq!(player.placed(), 1);
    player.drag(piece.own_place.centre(), off_by(2.0));
    assert_eq!(player.find(piece.column, piece.row).rect, piece.own_place, "a placed piece stays");
}

#[test]
fn a_resting_palm_hinders_nobody() {
    let mut player = start(gentle_launch(3, 2));
    let piece = player.loose().unwrap();
    for (finger, at) in
        [(7, piece.rect.centre()), (8, player.board().min), (9, player.control("leave").centre())]
    {
        player.pointer(PointerId::Finger { device: 1, finger }, Phase::Press, at);
    }
    player.drag(piece.rect.centre(), piece.own_place.centre());
    assert_eq!(player.placed(), 1);
}

#[test]
fn help_grows_with_the_pause_and_starts_again_after_a_right_move() {
    let (mut player, mut atlas) = (start(gentle_launch(3, 2)), Atlas::new(2048));
    let mut frames = vec![player.sprites(&mut atlas)];
    player.wait(4500);
    assert!(player.state()["prompt"].is_null() && player.sprites(&mut atlas) == frames[0]);
    for (pause, stage, shows_place) in
        [(800, "stir", false), (5700, "glow", true), (4500, "hand", true)]
    {
        player.wait(pause);
        let (prompt, frame) = (player.state()["prompt"].clone(), player.sprites(&mut atlas));
        assert!(prompt["stage"] == stage && prompt["to"].is_array() == shows_place, "{prompt}");
        assert!(!frames.contains(&frame), "{stage} cannot be seen");
        frames.push(frame);
    }
    player.tap("hint");
    assert!(player.placed() == 1 && player.state()["prompt"].is_null());
    player.wait(4500);
    assert_eq!(player.state()["prompt"]["stage"], "hand", "it comes sooner for who needed it");
    player.wait(60_000);
    player.sprites(&mut atlas);
    assert!(!player.wait(0), "with nobody there, the hand rests");
}

#[test]
fn ten_thousand_stray_taps_swipes_and_resting_fingers_lose_no_piece_and_never_leave() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(13);
    let new_player = || start(Launch { kiosk: true, ..gentle_launch(6, 4) });
    let (mut player, mut resting, mut placed, mut finishes) =
        (new_player(), Vec::new(), Vec::new(), 0);
    for finger in 0..10_000 {
        let [from, to] =
            [(); 2].map(|()| xy(random.random::<f32>() * SIZE.x, random.random::<f32>() * SIZE.y));
        let id = PointerId::Finger { device: 1, finger };
        player.pointer(id, Phase::Press, from);
        player.wait(random.random_range(20..200));
        match random.random_range(0..3) {
            0 => player.pointer(id, Phase::Release, from),
            1 => {
                [Phase::Move, Phase::Release].into_iter().for_each(|it| player.pointer(id, it, to))
            }
            _ => resting.push((id, from)),
        }
        if resting.len() > random.random_range(0..4) {
            let (id, at) = resting.remove(0);
            player.pointer(id, Phase::Release, at);
        }
        player.wait(random.random_range(0..2500));
        assert_eq!(player.state()["screen"], "puzzle", "after {finger}");
        let now: Vec<_> =
            player.pieces().iter().filter(|it| it.placed).map(|it| (it.column, it.row)).collect();
        assert!(placed.iter().all(|piece| now.contains(piece)), "after {finger}");
        placed = now;
        player.effects.clear();
        // Even random touches finish the puzzle eventually, so start another.
        if player.is_finished() {
            (player, resting, placed, finishes) =
                (new_player(), Vec::new(), Vec::new(), finishes + 1);
        }
    }
    assert!(finishes > 0);
}

#[test]
fn it_takes_at_most_a_hundred_pieces_whatever_is_asked_and_however_long_the_picture() {
    for picture in [[3000, 2000], [2000, 3000], [9000, 1000], [5000, 3], [3, 5000], [1, 1]] {
        for wanted in [2, 6, 24, 60, 96, 100, 101, 20_000] {
            let grid = PieceCount::About(wanted).gentle_grid(picture);
            assert!(
                grid.is_playable() && grid.count() <= (2 * wanted).min(100),
                "{picture:?} {wanted}: {grid:?}"
            );
        }
    }
}
