//! Several people round one jigsaw, on a screen that lies flat.

use super::*;

fn together(size: Point, across: usize, down: usize) -> Player {
    let mut launch = puzzle_launch(Style::Jigsaw, across, down, false);
    launch.settings.puzzle_mut().together = true;
    let mut player = Player::new(launch, size, gradient);
    player.wait(1000);
    player
}

/// A waiting piece from each side of the board: above, below, left and right.
fn one_from_each_side(player: &Player) -> [Shown; 4] {
    let (board, mut waiting) = (player.board(), player.pieces());
    waiting.retain(|piece| !piece.placed);
    let controls = player.controls();
    let inner = Rect::spanning(player.control("leave").max, player.control("leave-2").min);
    assert!(
        waiting.iter().all(|it| !it.rect.overlaps(board)
            && controls.iter().all(|(_, rect)| !rect.overlaps(it.rect)))
    );
    let sides: [&dyn Fn(Point) -> bool; 4] =
        [&|at| at.y < inner.min.y, &|at| at.y > inner.max.y, &|at| at.x < inner.min.x, &|at| {
            at.x > inner.max.x
        }];
    sides.map(|is_there| {
        *waiting.iter().find(|it| is_there(it.rect.centre())).expect("a piece on this side")
    })
}

#[test]
fn pieces_wait_along_every_side_and_four_hands_drag_at_once() {
    for size in [xy(800.0, 480.0), xy(1920.0, 1080.0), xy(1080.0, 1920.0)] {
        for [across, down] in [[3, 2], [12, 8]] {
            let mut player = together(size, across, down);
            let pieces = one_from_each_side(&player);
            for phase in [Phase::Press, Phase::Move, Phase::Release] {
                for (finger, piece) in (0..).zip(pieces) {
                    let at =
                        if phase == Phase::Press { piece.rect } else { piece.own_place }.centre();
                    player.pointer(PointerId::Finger { device: 1, finger }, phase, at);
                    player.wait(50);
                }
            }
            assert_eq!(player.placed(), 4, "{size:?} {across}");
        }
    }
}

#[test]
fn each_side_has_its_own_tapped_piece() {
    let mut player = together(SIZE, 6, 4);
    let pieces = one_from_each_side(&player);
    pieces.iter().for_each(|piece| player.touch(piece.rect.centre()));
    pieces.iter().for_each(|piece| player.touch(piece.own_place.centre()));
    assert!(pieces.iter().all(|piece| player.by_id(piece.id).placed));
}

#[test]
fn every_side_has_each_button_and_leaving_takes_two_presses_apart() {
    let mut player = together(SIZE, 3, 2);
    let names = |player: &Player| Vec::from_iter(player.controls().into_iter().map(|it| it.0));
    assert_eq!(names(&player), ["hint", "hint-2", "leave", "leave-2"]);
    for name in ["hint", "leave"] {
        let opposite =
            player.control(name).centre() + player.control(&format!("{name}-2")).centre();
        assert!((opposite - SIZE).length() < 3.0);
    }
    player.tap("leave");
    player.quick_click(player.control("leave").centre());
    player.wait(6000);
    player.tap("leave-2");
    assert_eq!(player.state()["screen"], "puzzle");
    player.wait(500);
    player.tap("leave");
    assert_eq!(player.state()["screen"], "home");

    let mut player = together(SIZE, 3, 2);
    (0..12).for_each(|_| player.tap("hint-2"));
    player.wait(5000);
    assert_eq!(names(&player), ["next", "next-2", "next-3", "next-4"]);
    assert!(player.controls().iter().all(|(_, rect)| !rect.overlaps(player.board())));
}
