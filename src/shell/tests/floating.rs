//! The two panels that float over a jigsaw: the reference ("box") picture and the minimap.

use super::*;

fn with_box() -> Player {
    let mut launch = puzzle_launch(Style::Jigsaw, 15, 10, true);
    launch.settings.puzzle_mut().box_picture = true;
    start(launch)
}

fn box_rect(player: &Player) -> Rect {
    rect(&player.state()["box"]["rect"])
}

#[test]
fn break_fills_the_table_around_the_box_picture() {
    let (player, without) = (with_box(), broken(Style::Jigsaw, 15, 10));
    let covered = box_rect(&player);
    assert!(player.pieces().iter().all(|piece| !covered.contains(piece.rect.centre())));
    assert!(player.board().width() > 0.9 * without.board().width());
}

#[test]
fn the_box_picture_is_moved_and_resized_and_comes_back_so() {
    let mut player = with_box();
    let (first, pieces) = (box_rect(&player), player.pieces());
    player.drag(first.centre(), first.centre() + xy(-600.0, 100.0));
    let moved = box_rect(&player);
    assert_eq!(moved, first.moved(xy(-600.0, 100.0)));
    player.drag(moved.max - xy(8.0, 8.0), moved.max + xy(92.0, 40.0));
    let grown = box_rect(&player);
    assert_eq!((grown.min, grown.width()), (moved.min, moved.width() + 100.0));
    assert_eq!(player.pieces(), pieces);

    let settings = player.last_settings();
    let again = box_rect(&start(Launch { settings, ..puzzle_launch(Style::Jigsaw, 4, 3, true) }));
    assert!(again.grown(9.0).encloses(grown) && grown.grown(9.0).encloses(again), "{again:?}");
}

#[test]
fn the_box_picture_zooms_and_pans_while_the_table_stays_still() {
    let mut player = with_box();
    let picture = |player: &Player| rect(&player.state()["box"]["picture"]);
    let (whole, frame, board) = (picture(&player), box_rect(&player), player.board());
    player.tap("box-zoom-in");
    player.send(Input::Wheel { at: frame.centre(), steps: 2.0 });
    let close = picture(&player);
    assert!(close.width() > 2.5 * whole.width());
    player.drag(frame.centre(), frame.centre() + xy(50.0, 30.0));
    assert!((picture(&player).min - close.min - xy(50.0, 30.0)).length() <= 2.0);
    assert_eq!((box_rect(&player), player.board()), (frame, board));
    player.send(Input::Wheel { at: frame.centre(), steps: -20.0 });
    assert_eq!(picture(&player), whole);
}

#[test]
fn the_map_shows_while_zoomed_in_and_a_press_on_it_moves_the_view() {
    let mut player = broken(Style::Jigsaw, 15, 10);
    assert!(!player.has("fit"));
    player.keys(&[Key::Char('+'); 3]);
    let (board, buttons) = (player.board(), player.control("zoom-out"));
    player.click(buttons.min + xy(30.0, -25.0));
    assert!(player.board().min.x > board.min.x + 300.0 && player.board().min.y < board.min.y);
    player.tap("fit");
    assert!(!player.has("fit"));
}

#[test]
fn a_piece_let_go_on_the_box_picture_slides_out_from_under_it() {
    let mut player = with_box();
    let (piece, covered) = (player.top(), box_rect(&player));
    player.drag(piece.rect.centre(), covered.centre());
    let landed = player.by_id(piece.id).rect;
    assert!(!covered.overlaps(landed) && covered.grown(60.0).encloses(landed), "{landed:?}");
}

#[test]
fn an_emptied_tray_keeps_clear_of_the_box_picture() {
    let mut player = with_box();
    player.tap_in("sort", "trays");
    let taken: Vec<u64> = player.pieces().iter().rev().take(40).map(|piece| piece.id).collect();
    for _ in &taken {
        let piece = player.pieces().into_iter().rfind(|it| taken.contains(&it.id)).unwrap();
        player.drag(piece.rect.centre(), player.control("tray-1").centre());
    }
    player.send(Input::Wheel { at: player.board().centre(), steps: 4.0 });
    player.tap("take-out");
    let covered = box_rect(&player);
    assert!(taken.iter().all(|&id| !covered.contains(player.by_id(id).rect.centre())));
}

#[test]
fn a_piece_dropped_on_the_map_slides_off_it() {
    let mut player = broken(Style::Jigsaw, 15, 10);
    player.send(Input::Wheel { at: player.top().rect.centre(), steps: 3.0 });
    let (piece, button) = (player.top(), player.control("fit"));
    player.drag(piece.rect.centre(), button.centre() - xy(0.0, 50.0));
    let moved = player.by_id(piece.id).rect;
    assert!(moved != piece.rect && !moved.overlaps(button.moved(xy(0.0, -50.0))));
}

#[test]
fn a_newcomer_sees_the_picture_and_it_covers_neither_a_piece_nor_the_board() {
    for size in [xy(800.0, 480.0), xy(480.0, 800.0), xy(1920.0, 1080.0)] {
        for (across, down) in [(2, 1), (6, 4), (15, 10)] {
            let launch = puzzle_launch(Style::Jigsaw, across, down, true);
            let launch = Launch { settings: Default::default(), ..launch };
            let mut player = Player::new(launch, size, gradient);
            for step in [&[][..], &["sort", "colours"], &["more", "fit"], &["sort", "trays"]] {
                player.choose(step);
                let (covered, pieces) = (box_rect(&player), player.pieces());
                let case = format!("{size:?}, {across} across, after {step:?}");
                assert!(!covered.overlaps(player.board().grown(-1.0)), "{case}");
                assert!(pieces.iter().all(|it| !covered.overlaps(it.rect.grown(-1.0))), "{case}");
                assert!(pieces.iter().all(|it| Rect::of_size(size).encloses(it.rect)), "{case}");
            }
        }
    }
}

#[test]
fn a_notice_leaves_the_map_uncovered() {
    let launch = puzzle_launch(Style::Jigsaw, 15, 10, true);
    let mut player = Player::new(launch, xy(480.0, 800.0), gradient);
    player.keys(&[Key::Char('+'); 3]);
    player.tap_in("sort", "gather");
    assert!(!player.notice().overlaps(player.control("fit")));
}
