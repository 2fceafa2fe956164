//! No reset, stray tap or change of setting loses a game.

use super::room::{CODE, Room};
use super::*;

/// A kiosk in which `pieces` pieces of the first photo's puzzle have been placed.
fn begun(pieces: usize, keep_game: bool) -> Room {
    let mut room = Room::new(|settings| settings.kiosk.keep_game = keep_game);
    room.player.choose(&["picture-1", "break"]);
    room.hints(pieces);
    room
}

impl Room {
    /// The number of placed pieces in each unfinished saved puzzle, newest first.
    fn work(&self) -> Vec<usize> {
        let unfinished = self.store().puzzles().into_iter().filter(|save| !save.finished);
        unfinished.map(|save| (save.progress * save.pieces as f64).round() as usize).collect()
    }

    /// Opens each choice on gentle play's size screen for the first picture, and returns each
    /// puzzle's total and placed numbers of pieces.
    fn sizes(&mut self) -> Vec<(usize, usize)> {
        let mut found = Vec::new();
        loop {
            self.player.choose(&["picture-1"]);
            let size = format!("size-{}", found.len() + 1);
            if !self.player.has(&size) {
                self.player.choose(&["home"]);
                return found;
            }
            // Detach the store, because saving this puzzle would make it the latest and reorder the
            // choices.
            let backend = self.player.backend.take();
            self.player.choose(&[&size]);
            let cells = self.player.board().area() / self.player.top().own_place.area();
            found.push((cells.round() as usize, self.player.placed()));
            self.player.choose(&["leave", "home"]);
            self.player.backend = backend;
        }
    }
}

#[test]
fn a_reset_clears_the_screen_and_choosing_the_picture_again_offers_to_carry_on() {
    let mut room = begun(5, false);
    room.player.choose(&["home"]);
    assert!(room.player.has("resume-1"));
    room.next_visitor();
    assert!(room.player.state()["screen"] == "home" && !room.player.has("resume-1"));

    room.player.choose(&["picture-2"]);
    assert!(room.player.state()["menu"].is_null());
    room.player.choose(&["home", "picture-1", "new-puzzle", "break"]);
    assert_eq!(room.player.placed(), 0);
    room.next_visitor();
    room.restart();
    room.player.choose(&["picture-1"]);
    assert!(!room.player.has("resume-2"), "nobody has moved a piece of the second puzzle");
    room.player.choose(&["resume-1"]);
    assert_eq!(room.player.placed(), 5);
}

#[test]
fn a_puzzle_whose_pieces_have_only_been_sorted_is_offered_too() {
    let mut room = begun(0, false);
    room.player.keys(&[Key::Char('c')]);
    room.next_visitor();
    room.player.choose(&["picture-1"]);
    assert_eq!(room.player.state()["menu"], "carry-on");
}

#[test]
fn a_kept_puzzle_outlasts_the_resets_of_a_kiosk_that_no_longer_keeps_games() {
    let mut room = begun(5, true);
    room.player.choose(&["home"]);
    room.player.enter_code(CODE);
    room.player.choose(&["settings", "keep-games", "back", "back-to-games"]);
    room.next_visitor();
    room.settings.kiosk.keep_game = false;
    room.restart();
    room.player.choose(&["spider", "stock"]);
    room.next_visitor();
    assert_eq!(room.work(), [5]);

    room.player.enter_code(CODE);
    room.player.choose(&["clear-games"]);
    assert!(room.player.labels().join(" ").starts_with("Delete saved games 2 unfinished games"));
    room.player.choose(&["yes"]);
    assert!(room.work().is_empty() && room.store().spider_games().is_empty());
}

#[test]
fn solve_break_and_undo_leave_an_earlier_visitors_work_on_the_home_screen() {
    for controls in [&["solve"][..], &["break"], &["undo", "undo"], &["solve", "undo", "redo"]] {
        let mut room = begun(4, true);
        room.next_visitor();
        for control in controls {
            room.player.choose(&[control]);
            room.player.wait(10_000);
        }
        assert_ne!(room.player.placed(), 4);
        room.player.choose(&["home", "unfinished"]);
        let last = if room.player.has("resume-2") { "resume-2" } else { "resume-1" };
        room.player.choose(&[last]);
        assert_eq!(room.player.placed(), 4, "{controls:?}");
    }
}

#[test]
fn work_that_follows_an_interrupted_solve_is_kept_at_the_next_one() {
    let mut room = begun(0, true);
    room.player.choose(&["solve"]);
    room.player.keys(&[Key::Escape]);
    room.hints(2);
    let placed = room.player.placed();
    room.player.choose(&["solve"]);
    room.player.wait(10_000);
    assert_eq!((room.player.is_finished(), room.work()), (true, vec![placed]));
    room.player.choose(&["undo"]);
    assert_eq!(room.work(), [placed]);
}

#[test]
fn taking_such_a_move_back_leaves_one_puzzle_and_so_does_undoing_ones_own_moves() {
    for controls in [["solve", "undo"], ["break", "undo"], ["undo", "hint"], ["hint", "undo"]] {
        let mut room = begun(4, true);
        room.next_visitor();
        for control in controls {
            room.player.choose(&[control]);
            room.player.wait(10_000);
        }
        assert_eq!((room.work(), room.store().puzzles().len()), (vec![4], 1), "{controls:?}");
    }
}

#[test]
fn outside_a_kiosk_too_a_solved_puzzle_can_be_had_back_later() {
    let mut room = Room::new(|_| {});
    room.is_kiosk = false;
    room.restart();
    room.player.choose(&["picture-1", "break"]);
    room.hints(3);
    room.player.choose(&["solve"]);
    room.player.wait(10_000);
    room.restart();
    room.player.choose(&["resume-1"]);
    assert_eq!(room.player.placed(), 3);
}

#[test]
fn gentle_play_offers_each_size_as_it_was_left() {
    let mut room = Room::new(|it| (it.gentle, it.kiosk.keep_game) = (true, true));
    for (size, pieces) in [("size-3", 7), ("size-1", 1)] {
        room.player.choose(&["picture-1", size]);
        room.hints(pieces);
        room.player.choose(&["leave", "home"]);
    }
    room.player.choose(&["picture-1"]);
    assert!(!room.player.has("new-puzzle") && !room.player.has("size-6"));
    room.player.choose(&["size-3"]);
    assert_eq!(room.player.placed(), 7);
}

#[test]
fn a_gentle_visitor_can_start_afresh_and_that_hides_nobody_elses_puzzle() {
    let mut room = Room::new(|settings| settings.gentle = true);
    for (controls, pieces) in
        [(&["picture-1", "size-3"][..], 7), (&["picture-1", "new-puzzle", "size-3"], 1)]
    {
        room.player.choose(controls);
        assert_eq!(room.player.placed(), 0);
        room.hints(pieces);
        room.next_visitor();
    }
    assert_eq!(room.sizes(), [(6, 0), (12, 0), (24, 1), (24, 7), (48, 0), (96, 0)]);
    room.settings.puzzle_mut().gentle_pieces = 6;
    room.restart();
    assert_eq!(room.sizes(), [(24, 1), (24, 7), (6, 0)]);
}

#[test]
fn the_next_visitor_gets_new_cards_and_the_offer_of_the_game_that_was_left() {
    for is_gentle in [false, true] {
        let mut room = Room::new(|settings| settings.gentle = is_gentle);
        let play = if is_gentle { [Key::Char('h'); 2] } else { [Key::Char('d'), Key::Escape] };
        room.player.choose(&["spider"]);
        room.player.keys(&play);
        let left = room.player.state()["game"].clone();
        // Visitors who only look at a game must not displace any saved one.
        for _ in 0..10 {
            room.next_visitor();
            room.player.choose(&["spider"]);
            assert_ne!(room.player.state()["game"], left);
        }
        room.player.choose(&["carry-on"]);
        assert_eq!(room.player.state()["game"], left, "gentle: {is_gentle}");
        assert!(!room.player.has("carry-on"));
        room.next_visitor();
        room.player.choose(&["spider"]);
        room.player.keys(&play);
        assert!(!room.player.has("carry-on"), "the offer goes with the first move");
    }
}

#[test]
fn after_a_reset_gentle_play_offers_the_ordinary_game_unless_it_is_locked() {
    let leave_ordinary_game = |room: &mut Room| {
        room.player.choose(&["full-game", "leave-gentle", "patience", "stock", "stock"]);
        let left = room.player.state()["game"].clone();
        room.next_visitor();
        left
    };
    let mut room = Room::new(|settings| settings.gentle = true);
    let left = leave_ordinary_game(&mut room);
    room.player.choose(&["patience", "carry-on"]);
    assert_eq!((&room.player.state()["game"], room.player.app.settings().gentle), (&left, false));

    // Once the visitor has played on, the host's copy of that game is out of date.
    room.next_visitor();
    room.player.choose(&["full-game", "leave-gentle", "patience", "carry-on", "stock"]);
    room.player.choose(&["home", "gentle", "patience"]);
    assert!(!room.player.has("carry-on"));

    room.player.keys(&[Key::Char('d')]);
    room.next_visitor();
    room.player.choose(&["patience"]);
    room.player.keys(&[Key::Char('d')]);
    assert!(!room.player.has("carry-on"));
    room.player.choose(&["leave", "home", "patience", "carry-on", "game-2"]);
    let waste = room.player.state()["game"]["waste"].as_array().unwrap().len();
    assert_eq!((waste, room.player.app.settings().gentle), (3, false));

    // Ordinary play has other ways back to a game, so a second offer there could be out of date.
    room.next_visitor();
    room.player.choose(&["full-game", "leave-gentle", "patience", "stock", "home", "patience"]);
    assert!(!room.player.has("carry-on"));

    let mut room = Room::new(|settings| settings.gentle = true);
    leave_ordinary_game(&mut room);
    room.settings.kiosk.lock_gentle = true;
    room.restart();
    room.player.choose(&["patience"]);
    assert!(!room.player.has("carry-on"), "nothing may lead out of gentle play");
}

#[test]
fn a_game_of_spider_stays_within_reach_however_many_visitors_play_after_it() {
    for is_gentle in [false, true] {
        let mut room = Room::new(|settings| settings.gentle = is_gentle);
        let play = if is_gentle { [Key::Char('h'); 2] } else { [Key::Char('d'), Key::Escape] };
        let mut left = Vec::new();
        for _ in 0..10 {
            room.player.choose(&["spider"]);
            room.player.keys(&play);
            left.push(room.player.state()["game"].clone());
            room.next_visitor();
        }
        room.restart();
        room.player.choose(&["spider", "carry-on", "game-10"]);
        assert_eq!(room.player.state()["game"], left[0], "gentle: {is_gentle}");
    }
}

#[test]
fn a_move_after_restart_keeps_a_kiosks_long_game_as_the_one_before() {
    let mut room = Room::new(|settings| settings.kiosk.keep_game = true);
    room.player.choose(&["spider"]);
    while room.store().spider_games()[0].game.moves().len() < 12 {
        room.player.keys(&[Key::Char('d')]);
        "1234567890".chars().for_each(|column| room.player.keys(&[Key::Char(column)]));
        room.player.wait(1000);
    }
    let table = room.player.table();
    room.player.choose(&["restart", "stock"]);
    room.restart();
    room.player.choose(&["spider", "new", "previous"]);
    assert_eq!(room.player.table(), table);
}
