//! Naming trays, and adding more.

use super::*;

fn with_trays() -> Player {
    let mut player = broken(Style::Jigsaw, 6, 4);
    player.tap_in("sort", "trays");
    player
}

#[test]
fn a_tray_is_named_on_either_keyboard_and_letters_are_no_shortcuts_meanwhile() {
    let mut player = with_trays();
    player.tap_in("tray-2", "name-tray");
    assert!(player.app.wants_text());
    player.keys(&[Key::Char('h'), Key::Typed('M'), Key::Space]);
    player.tap_in("key-x", "ok");
    assert_eq!(player.last_puzzle_save().view.tray_names, ["", "hM x", "", ""]);
    assert_eq!(player.placed(), 0);

    player.tap("name-tray");
    player.keys(&[Key::Backspace, Key::Escape, Key::Char('h')]);
    assert_eq!((&*player.last_puzzle_save().view.tray_names[1], player.placed()), ("hM x", 1));
}

#[test]
fn there_can_be_twelve_trays_and_each_takes_what_is_dropped_on_its_tab() {
    let mut player = with_trays();
    (0..9).for_each(|_| player.tap("add-tray"));
    assert!(player.has("tray-12") && !player.has("tray-13"));
    for tray in 0..12 {
        let piece = player.top();
        player.drag(piece.rect.centre(), player.control(&format!("tray-{}", tray + 1)).centre());
        assert_eq!(player.last_puzzle_save().puzzle.tray(tray), [piece.id as usize]);
    }
    player.send(Input::Resized(xy(640.0, 360.0)));
    assert!(player.control("take-out").min.y > player.control("tray-12").max.y + 40.0);
    player.tap_in("tray-12", "take-out");
    assert_eq!(player.pieces().len(), 13);
}

#[test]
fn the_bar_is_put_away_and_brought_back_but_not_in_a_kiosk() {
    let mut player = broken(Style::Jigsaw, 6, 4);
    let board = player.board();
    player.tap_in("more", "hide-bar");
    assert!(player.controls().len() == 1 && player.board().area() >= board.area());
    player.tap("show-bar");
    assert!(player.has("undo"));

    let mut launch = Launch { kiosk: true, ..puzzle_launch(Style::Jigsaw, 6, 4, true) };
    launch.settings.puzzle_mut().hide_bar = true;
    assert!(start(launch).has("undo"));
}

/// Drops pieces in the first tray.
fn put_aside(player: &mut Player, count: usize) {
    for _ in 0..count {
        player.drag(player.top().rect.centre(), player.control("tray-1").centre());
    }
}

#[test]
fn a_wide_tray_shows_many_more_pieces() {
    let mut player = broken(Style::Jigsaw, 12, 8);
    player.tap_in("sort", "trays");
    put_aside(&mut player, 96);
    let mut shown = || {
        let sprites = player.sprites(&mut Atlas::new(4096));
        let (top, bottom) = (player.control("tray-1").max.y, player.control("take-out").min.y);
        let count = sprites
            .iter()
            .filter(|it| it.outline.is_some() && (top..bottom).contains(&it.rect.centre().y))
            .count();
        player.tap("wide-trays");
        count
    };
    let (narrow, wide) = (shown(), shown());
    assert!(narrow > 10 && wide > 3 * narrow, "{narrow}, {wide}");
}

#[test]
fn closed_trays_are_pointed_out_when_the_table_runs_out() {
    let mut player = with_trays();
    put_aside(&mut player, 22);
    player.tap("close-trays");
    player.place_top([6, 4]);
    assert!(!player.has("open-trays"));
    player.place_top([6, 4]);
    assert_eq!(player.message(), "In the trays: 22.");
    player.tap_in("open-trays", "take-out");
    assert_eq!(player.pieces().len(), 24);
    assert!(player.message().starts_with("Selected: 22"));
}

#[test]
fn break_asks_before_it_empties_the_trays() {
    let mut player = with_trays();
    put_aside(&mut player, 11);
    player.tap("break");
    assert_eq!(player.state()["menu"], "ask-break");
}

#[test]
fn an_undo_that_would_go_unseen_is_brought_into_view() {
    let mut player = broken(Style::Jigsaw, 15, 10);
    let piece = player.pieces().into_iter().min_by_key(|it| it.rect.min.x as i32).unwrap();
    player.drag(piece.rect.centre(), piece.rect.centre() + xy(20.0, 0.0));
    player.send(Input::Wheel { at: xy(SIZE.x - 50.0, 300.0), steps: 7.0 });
    let is_seen = |player: &Player| Rect::of_size(SIZE).encloses(player.by_id(piece.id).rect);
    assert!(!is_seen(&player));
    player.tap("undo");
    assert!(is_seen(&player));
}

#[test]
fn a_tray_emptied_while_only_edges_show_lands_in_view_on_free_table() {
    let mut player = broken(Style::Jigsaw, 8, 6);
    player.tap_in("sort", "trays");
    put_aside(&mut player, 20);
    player.tap_in("edges", "take-out");
    let (pieces, board) = (player.pieces(), player.board());
    assert_eq!(pieces.len(), 48);
    for (index, piece) in pieces.iter().enumerate() {
        assert!(!piece.rect.overlaps(board) && Rect::of_size(SIZE).encloses(piece.rect));
        assert!(pieces[..index].iter().all(|other| !other.rect.overlaps(piece.rect)));
    }
}

#[test]
fn an_empty_table_and_find_say_where_the_rest_are() {
    for closes_trays in [false, true] {
        let mut player = with_trays();
        player.tap("edges");
        put_aside(&mut player, 2);
        if closes_trays {
            player.tap("close-trays");
        }
        (0..14).for_each(|_| player.place_top([6, 4]));
        assert_eq!(player.message(), "Edge pieces in the trays: 2. Hidden while Edges is on: 8.");
        assert_eq!(player.has("open-trays"), closes_trays);
        player.tap_in("sort", "find");
        assert!(player.message().ends_with("Hidden while Edges is on: 8."));
    }
}

#[test]
fn a_tap_turns_a_piece_in_a_tray_where_it_lies() {
    let mut launch = puzzle_launch(Style::Jigsaw, 6, 4, true);
    launch.settings.puzzle_mut().rotation = true;
    let mut player = start(launch);
    player.tap_in("sort", "trays");
    put_aside(&mut player, 2);
    let tray = |player: &Player| {
        let puzzle = player.last_puzzle_save().puzzle;
        Vec::from_iter(puzzle.tray(0).iter().map(|&it| (it, puzzle.arrangement().spot(it).turns)))
    };
    let (before, tab) = (tray(&player), player.control("tray-1"));
    player.touch(xy(tab.min.x + 30.0, tab.max.y + 40.0));
    assert_eq!(tray(&player), [(before[0].0, (before[0].1 + 1) % 4), before[1]]);
    player.tap("undo");
    assert_eq!(tray(&player), before);
}
