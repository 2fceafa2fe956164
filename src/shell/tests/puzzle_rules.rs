//! The rules that tiles and jigsaws share.

use super::*;
use crate::games::puzzle::saves::DeletePuzzle;

const STYLES: [Style; 2] = [Style::Tiles, Style::Jigsaw];
const WINDOW: Rect = Rect { min: xy(0.0, 0.0), max: SIZE };

fn whole(style: Style) -> Player {
    start(puzzle_launch(style, 3, 2, false))
}

fn assert_in_view_and_clear(player: &Player, window: Rect) {
    for piece in player.pieces() {
        assert!(window.grown(1.0).encloses(piece.rect), "{piece:?}");
        assert!(
            player.controls().iter().all(|(_, control)| !control.overlaps(piece.rect)),
            "{piece:?}"
        );
    }
}

#[test]
fn a_puzzle_starts_whole_with_its_panel_under_it() {
    for player in STYLES.map(whole) {
        assert_eq!(
            (&player.state()["broken"], &player.state()["finished"], player.placed()),
            (&false.into(), &false.into(), 6)
        );
        for name in ["across", "down", "style", "picture", "break"] {
            assert!(player.control(name).min.y > player.board().max.y, "{name}");
        }
    }
}

#[test]
fn the_whole_puzzle_drags_by_its_picture_and_never_by_its_panel() {
    for mut player in STYLES.map(whole) {
        let (board, button, by) = (player.board(), player.control("style"), xy(-90.0, 7.0));
        player.drag(button.centre(), button.centre() + xy(-200.0, -100.0));
        player.drag(button.min - xy(2.0, 2.0), board.min);
        assert_eq!(player.board(), board);
        player.drag(board.centre(), board.centre() + by);
        assert_eq!((player.board(), player.control("style")), (board.moved(by), button.moved(by)));
        for far in [xy(-9e3, -9e3), xy(9e3, 9e3)] {
            player.drag(player.board().centre(), far);
            assert!(
                WINDOW.encloses(player.board())
                    && player.controls().iter().all(|(_, control)| WINDOW.encloses(*control))
            );
        }
    }
}

#[test]
fn break_fixes_the_board_where_the_picture_stands() {
    let mut player = whole(Style::Tiles);
    player.drag(player.board().centre(), player.board().centre() + xy(120.0, -5.0));
    let board = player.board();
    player.tap("break");
    assert_eq!((player.board(), &player.state()["broken"]), (board, &true.into()));
    let bare = board
        .corners()
        .into_iter()
        .map(|corner| corner.towards(board.centre(), 0.5))
        .chain([board.centre()]);
    let bare = bare
        .into_iter()
        .find(|&point| player.pieces().iter().all(|piece| !piece.rect.contains(point)))
        .unwrap();
    player.drag(bare, bare + xy(-80.0, 0.0));
    assert_eq!(player.board(), board);
}

#[test]
fn a_jigsaws_panel_docks_and_keeps_its_size_at_any_zoom() {
    let mut player = broken(Style::Jigsaw, 12, 8);
    let (controls, board) = (player.controls(), player.board());
    assert!(player.control("break").max.y > SIZE.y - 120.0);
    player.tap("zoom-in");
    assert!(player.board().width() > board.width());
    assert!(controls.iter().all(|(name, rect)| player.control(name) == *rect));
}

#[test]
fn break_after_a_new_count_cuts_afresh_and_keeps_the_old_puzzle_saved() {
    let mut player = broken(Style::Tiles, 3, 2);
    player.tap("hint");
    let old = player.last_puzzle_save().id;
    player.tap("across");
    player.tap("across-5");
    assert_eq!((player.pieces().len(), player.placed()), (6, 1));
    player.tap("break");
    assert_eq!((player.pieces().len(), player.placed()), (10, 0));
    assert_ne!(player.last_puzzle_save().id, old);
    assert!(!player.effects.iter().any(|effect| effect.change::<DeletePuzzle>().is_some()));
}

#[test]
fn break_again_scatters_the_same_pieces_and_undo_takes_it_back() {
    for mut player in STYLES.map(|style| broken(style, 3, 2)) {
        player.tap("hint");
        let before = player.last_puzzle_save();
        player.tap("break");
        assert_eq!((player.placed(), player.last_puzzle_save().id), (0, before.id));
        player.tap("undo");
        assert_eq!(player.last_puzzle_save().puzzle.arrangement(), before.puzzle.arrangement());
    }
}

#[test]
fn pieces_scatter_over_the_whole_width_in_view_and_under_no_control() {
    for size in [xy(800.0, 480.0), SIZE, xy(1920.0, 1080.0), xy(1080.0, 1920.0)] {
        for (style, across, down) in [
            (Style::Tiles, 9, 9),
            (Style::Tiles, 6, 4),
            (Style::Jigsaw, 6, 4),
            (Style::Jigsaw, 30, 20),
        ] {
            let player = Player::new(puzzle_launch(style, across, down, true), size, gradient);
            assert_in_view_and_clear(&player, Rect::of_size(size));
            let all = player.pieces().iter().map(|piece| piece.rect).reduce(Rect::union).unwrap();
            assert!(all.width() > 0.8 * size.x, "{size:?} {style:?} {all:?}");
        }
    }
}

#[test]
fn the_grid_shows_only_while_broken_toggles_and_comes_on_for_new_tiles() {
    let lines = |player: &mut Player| {
        let board = player.board();
        let is_line = |sprite: &&Sprite| {
            board.encloses(sprite.rect) && sprite.rect.size().shorter_side() < 1.5
        };
        player.sprites(&mut Atlas::new(2048)).iter().filter(is_line).count()
    };
    let mut player = whole(Style::Tiles);
    assert_eq!(lines(&mut player), 0);
    player.tap("break");
    assert_eq!(lines(&mut player), 2 + 1);
    player.tap("grid");
    assert_eq!(lines(&mut player), 0);
    for control in ["down", "down-3", "break"] {
        player.tap(control);
    }
    assert_eq!(lines(&mut player), 2 + 2);
}

#[test]
fn a_press_takes_the_topmost_tile_strictly_inside_it_and_puts_it_on_top() {
    let mut player = broken(Style::Tiles, 3, 2);
    let (first, middle) = (player.top(), player.home(player.find(1, 0), [3, 2]));
    player.drag(first.rect.centre(), middle);
    let second = player.pieces()[4];
    let free = second
        .rect
        .grown(-2.0)
        .corners()
        .into_iter()
        .find(|&corner| !player.top().rect.contains(corner))
        .unwrap();
    player.drag(free, free + middle - second.rect.centre());
    player.drag(player.top().rect.centre(), middle);
    let cell = player.top().rect;
    assert_eq!(player.top().group, second.group);
    player.drag(
        xy(cell.centre().x, cell.max.y),
        xy(cell.centre().x, cell.max.y + cell.height() - 5.0),
    );
    assert_eq!(player.top().rect, cell);
}

#[test]
fn a_press_captures_the_pointer_over_controls_and_outside_the_window() {
    for mut player in STYLES.map(|style| broken(style, 3, 2)) {
        let (piece, solve) = (player.top(), player.control("solve").centre());
        player.pointer(MOUSE, Phase::Press, piece.rect.centre());
        for at in [solve, xy(-500.0, 2000.0), solve] {
            player.pointer(MOUSE, Phase::Move, at);
        }
        player.pointer(MOUSE, Phase::Release, solve);
        player.wait(12_000);
        assert_eq!((player.placed(), player.top().group), (0, piece.group));
        assert_ne!(player.top().rect, piece.rect);
        assert_in_view_and_clear(&player, WINDOW);
    }
}

#[test]
fn a_cancelled_drag_leaves_no_piece_stuck_to_the_pointer() {
    for mut player in STYLES.map(|style| broken(style, 3, 2)) {
        let at = player.top().rect.centre();
        player.pointer(FINGERS[0], Phase::Press, at);
        player.pointer(FINGERS[0], Phase::Cancel, at);
        let pieces = player.pieces();
        player.pointer(FINGERS[0], Phase::Move, at + xy(90.0, 0.0));
        assert!(!player.app.is_pressed() && player.pieces() == pieces);
        let placed = player.placed();
        player.place_top([3, 2]);
        assert_eq!(player.placed(), placed + 1);
    }
}

#[test]
fn a_piece_is_clamped_on_all_four_sides_and_does_not_drift() {
    for mut player in STYLES.map(|style| broken(style, 3, 2)) {
        let beyond = [xy(-3e3, 200.0), xy(3e3, 200.0), xy(60.0, -3e3), xy(60.0, 3e3)];
        for far in beyond {
            player.drag(player.top().rect.centre(), far);
            assert_in_view_and_clear(&player, WINDOW);
        }
        let (piece, back) = (player.top().rect, xy(5.0, -20.0));
        player.pointer(MOUSE, Phase::Press, piece.centre());
        beyond.into_iter().for_each(|far| player.pointer(MOUSE, Phase::Move, far));
        player.pointer(MOUSE, Phase::Release, piece.centre() + back);
        assert!(
            (player.top().rect.min - piece.min - back).length() <= 1.5,
            "{:?} {piece:?}",
            player.top()
        );
    }
}

#[test]
fn shrinking_the_window_loses_no_piece() {
    for mut player in STYLES.map(|style| broken(style, 6, 4)) {
        for size in [xy(640.0, 480.0), xy(480.0, 800.0)] {
            player.send(Input::Resized(size));
            assert_in_view_and_clear(&player, Rect::of_size(size));
        }
    }
}

/// Places one piece, then samples the opacity of the flash that covers it every 50 ms. A sample is
/// `None` if nothing covers the piece.
fn flashes(style: Style, reduced_motion: bool) -> Vec<Option<u8>> {
    let mut launch = puzzle_launch(style, 3, 2, true);
    launch.settings.reduced_motion = reduced_motion;
    let (mut player, mut atlas) = (start(launch), Atlas::new(2048));
    player.place_top([3, 2]);
    let look = |_| {
        let covers = |sprite: &Sprite| {
            sprite.outline.is_some_and(|outline| !outline.face && outline.bevel < 0.5)
        };
        let cover = player.sprites(&mut atlas).into_iter().find(covers);
        player.wait(50);
        cover.map(|cover| cover.tint.0[3])
    };
    (0..18).map(look).collect()
}

#[test]
fn a_piece_in_its_place_flashes_three_times() {
    for style in STYLES {
        let pattern: String = flashes(style, false)
            .iter()
            .map(|cover| if cover.is_some() { '-' } else { '#' })
            .collect();
        assert_eq!(pattern.trim_matches('#'), "--##--##--", "{style:?}");
    }
}

#[test]
fn a_tile_flashes_by_disappearing_but_a_jigsaw_piece_is_never_hidden() {
    let strongest = |style| flashes(style, false).into_iter().flatten().max().unwrap();
    assert!(strongest(Style::Tiles) == 255 && strongest(Style::Jigsaw) < 140);
}

#[test]
fn reduced_motion_replaces_the_flash_with_a_glow_that_fades() {
    let glow = flashes(Style::Tiles, true);
    assert!(
        glow[..12].is_sorted_by(|a, b| a > b) && glow[11].is_some() && glow[12].is_none(),
        "{glow:?}"
    );
}

#[test]
fn a_tile_snaps_only_if_the_pointer_is_on_the_board_border_included() {
    for (beyond, snaps) in [(0.0, true), (1.0, false)] {
        let mut player = broken(Style::Tiles, 3, 2);
        let (board, tile) = (player.board(), player.top().rect);
        let drop = xy(board.min.x - beyond, board.min.y + (tile.height() / 2.0).round());
        player.drag(tile.centre(), drop);
        assert!(
            (player.top().rect.min - if snaps { board.min } else { drop - tile.size() / 2.0 })
                .length()
                <= 1.0
        );
    }
}

#[test]
fn hint_places_pieces_in_reading_order() {
    for mut player in STYLES.map(|style| broken(style, 3, 2)) {
        for (count, (column, row)) in (1..).zip([(0, 0), (1, 0), (2, 0), (0, 1)]) {
            player.tap("hint");
            assert!(player.find(column, row).placed && player.placed() == count);
        }
    }
}

#[test]
fn solve_takes_under_ten_seconds_stops_at_a_press_and_is_one_undo() {
    for mut player in [broken(Style::Tiles, 6, 4), broken(Style::Jigsaw, 40, 25)] {
        player.tap("solve");
        player.click(xy(3.0, 3.0));
        let stopped_at = player.placed();
        player.wait(3000);
        assert!(
            (1..player.pieces().len() / 2).contains(&stopped_at) && player.placed() == stopped_at
        );
        player.tap("undo");
        assert_eq!(player.placed(), 0);
        player.tap("solve");
        player.wait(9000);
        assert_eq!(player.state()["finished"], true);
    }
}

#[test]
fn the_finish_happens_once_stops_the_clock_and_frees_the_puzzle() {
    for style in STYLES {
        for last in ["drag", "hint", "solve"] {
            let mut player = broken(style, 3, 2);
            (0..5).for_each(|_| player.place_top([3, 2]));
            player.wait(2000);
            if last == "drag" {
                player.place_top([3, 2])
            } else {
                player.tap(last)
            }
            player.wait(60_000);
            assert_eq!(
                (player.heard(Sound::Win), player.clock()),
                (usize::from(last != "solve"), 2000),
                "{style:?} {last}"
            );
            assert!(
                player.state()["finished"] == true
                    && player.state()["broken"] == false
                    && player.has("next-picture")
            );

            let board = player.board();
            player.drag(board.centre(), board.centre() + xy(50.0, 0.0));
            assert_eq!(player.board(), board.moved(xy(50.0, 0.0)));
            player.tap("break");
            assert!(player.state()["finished"] == false && player.placed() == 0);
        }
    }
}

#[test]
fn the_last_tile_never_hides_under_the_picture() {
    let mut player = broken(Style::Tiles, 3, 2);
    let last = player.top();
    let cover = player.pieces()[0];
    player.drag(last.rect.centre(), player.home(cover, [3, 2]));
    while player.placed() < 5 {
        let tile = player
            .pieces()
            .into_iter()
            .rfind(|tile| !tile.placed && tile.group != last.group)
            .unwrap();
        player.place(tile, [3, 2]);
    }
    assert_eq!(player.top().group, last.group);
}

#[test]
fn the_offer_of_the_next_picture_leaves_the_finished_one_uncovered() {
    for size in [xy(800.0, 480.0), SIZE, xy(1920.0, 1080.0), xy(1080.0, 1920.0)] {
        for mut player in
            STYLES.map(|style| Player::new(puzzle_launch(style, 2, 2, true), size, gradient))
        {
            (0..4).for_each(|_| player.tap("hint"));
            player.wait_for_results();
            let offer = player.control("next-picture");
            assert!(
                !offer.overlaps(player.board()) && Rect::of_size(size).encloses(offer),
                "{size:?}"
            );
        }
    }
}

#[test]
fn a_double_click_on_break_presses_nothing_in_the_bar_that_replaces_it() {
    let mut player = whole(Style::Jigsaw);
    let at = player.control("break").centre();
    player.quick_click(at);
    let pieces = player.pieces();
    player.wait(450);
    player.click(at);
    assert_eq!(player.pieces(), pieces);
}
