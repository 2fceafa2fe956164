//! Playing with one accessibility switch, with two, and by keyboard with few key presses.

use super::*;
use crate::games::cards::rules::{Move, Position, Verdict};
use crate::games::spider::rules::{Deal, Suits, solve};

fn scanning(launch: Launch) -> Player {
    start(with_aids(launch, |aids| aids.scan = 1000))
}

impl Player {
    fn offered(&self) -> Option<Rect> {
        Some(&self.state()["focus"]).filter(|focus| focus.is_array()).map(rect)
    }

    /// Waits until scanning highlights an item for which `is_wanted` is true, and selects it. If
    /// `has_two` is true, it presses a second switch to move the highlight instead of waiting.
    pub(super) fn scan_to(&mut self, has_two: bool, is_wanted: impl Fn(&Player, Rect) -> bool) {
        for _ in 0..400 {
            if self.offered().is_some_and(|offered| is_wanted(self, offered)) {
                return self.press_switch(if has_two { Key::Enter } else { Key::Space });
            }
            if has_two { self.press_switch(Key::Space) } else { _ = self.wait(500) }
        }
        panic!("it was never offered in {}", self.state());
    }

    pub(super) fn scan_to_control(&mut self, name: &str) {
        self.scan_to(false, |player, offered| {
            player.has(name) && player.control(name).centre() == offered.centre()
        });
    }

    /// Finishes the game by switch scanning, and returns the number of selections that it took.
    fn finish_by_scan(&mut self, has_two: bool) -> usize {
        let mut presses = 0;
        while !self.is_finished() {
            let placed = self.placed();
            self.scan_to(has_two, |player, at| {
                player.pieces().iter().any(|it| !it.placed && it.rect == at)
            });
            let chosen = self.state()["chosen"].as_u64().expect("a chosen piece");
            let pieces = self.state()["pieces"].as_array().unwrap().clone();
            let home = rect(&pieces.iter().find(|piece| piece["id"] == chosen).unwrap()["home"]);
            self.scan_to(has_two, |_, at| at == home);
            assert!(self.placed() > placed);
            presses += 2;
        }
        presses
    }
}

#[test]
fn twelve_pieces_take_24_presses_of_one_switch_in_any_style() {
    let mut turned = puzzle_launch(Style::Jigsaw, 4, 3, true);
    turned.settings.puzzle_mut().rotation = true;
    for launch in [gentle_launch(4, 3), turned, puzzle_launch(Style::Tiles, 4, 3, true)] {
        assert_eq!(scanning(launch).finish_by_scan(false), 24);
    }
}

#[test]
fn with_two_switches_nothing_moves_on_by_itself() {
    let mut player = start(with_aids(gentle_launch(3, 2), |aids| aids.two_switches = true));
    let first = player.offered();
    player.wait(4000);
    assert_eq!(player.offered(), first);
    assert_eq!(player.finish_by_scan(true), 12);
}

#[test]
fn someone_who_presses_at_once_every_time_still_finishes_both_games() {
    for (launch, most) in [(gentle_launch(4, 3), 60), (short_launch(2), 60)] {
        let mut player = scanning(launch);
        for _ in 0..most {
            if !player.is_finished() {
                player.press_switch(Key::Enter);
            }
        }
        assert!(player.is_finished());
        player.scan_to_control("next");
        assert_eq!(player.state()["screen"], "home");
    }
}

#[test]
fn one_switch_wins_the_short_game_in_a_press_for_each_move() {
    let mut player = scanning(short_launch(4));
    for _ in 0..36 {
        let Move::Shift { from, .. } = player.table().short_moves()[0] else { panic!("a deal") };
        let (end, before) = (player.end_of(from), player.table());
        player.scan_to(false, |_, at| at.encloses(end));
        assert_ne!(player.table(), before);
    }
    assert!(player.is_finished());
}

#[test]
fn one_switch_wins_an_ordinary_game_of_spider() {
    let mut player = scanning(card_launch(Game::deal(Deal { variant: Suits::One, number: 1 })));
    while !player.is_finished() {
        let Verdict::Won(line) = solve(&player.table(), false, &mut || false) else {
            panic!("no win")
        };
        for step in line {
            let mut wanted = player.table();
            wanted.replay(step);
            let Move::Shift { from, to, cards } = step else {
                player.scan_to_control("stock");
                continue;
            };
            let column = player.state()["cards"][from].as_array().unwrap().clone();
            let run = rect(&column[column.len() - cards]).union(player.end_of(from));
            let target = (player.column_lengths()[to] > 0).then(|| player.end_of(to));
            player.scan_to(false, |_, at| at == run);
            if !player.state()["chosen"].is_null() {
                let ends: Vec<Rect> = (0..10)
                    .filter(|&it| player.column_lengths()[it] > 0)
                    .map(|it| player.end_of(it))
                    .collect();
                let is_gap = |at: Rect| !ends.contains(&at) && at.size() == ends[0].size();
                player.scan_to(false, |_, at| target.map_or(is_gap(at), |target| at == target));
            }
            // The scan offers only the first empty column.
            if player.table() != wanted {
                assert!(target.is_none());
                break;
            }
        }
    }
}

#[test]
fn one_switch_reaches_a_games_buttons_its_menus_and_the_far_end_of_the_home_screen() {
    let mut player = scanning(puzzle_launch(Style::Jigsaw, 4, 3, true));
    let hint = player.control("hint");
    player.scan_to(false, |_, at| at.encloses(hint));
    assert_eq!(player.placed(), 0, "the buttons are one stop");
    player.scan_to_control("hint");
    assert_eq!(player.placed(), 1);
    player.scan_to(false, |_, at| at.encloses(hint));
    ["more", "settings", "high-contrast", "close"]
        .into_iter()
        .for_each(|it| player.scan_to_control(it));
    assert!(player.last_settings().high_contrast && player.state()["menu"].is_null());

    let pictures = (1..=20).map(|number| Source::File(format!("/{number}.jpg").into())).collect();
    let mut player = scanning(Launch { pictures, ..Launch::default() });
    while !player.has("picture-20") || player.control("picture-20").height() < 150.0 {
        player.scan_to_control("turn-page");
    }
    player.scan_to_control("picture-20");
    player.scan_to_control("break");
    assert!(player.state()["picture"] == "/20.jpg" && player.state()["broken"] == true);
}

#[test]
fn a_scan_that_nobody_answers_rests_and_a_press_only_wakes_it() {
    let mut player = scanning(puzzle_launch(Style::Tiles, 4, 3, false));
    assert!(!player.wait(200_000) && player.offered().is_none());
    player.press_switch(Key::Space);
    assert!(player.offered().is_some() && player.state()["broken"] == false);
}

#[test]
fn a_slow_scan_comes_to_every_stop_before_a_kiosk_takes_the_player_for_gone() {
    let launch =
        Launch { kiosk: true, idle: Some(30), ..puzzle_launch(Style::Jigsaw, 4, 3, false) };
    let mut player = start(with_aids(launch, |aids| aids.scan = 8000));
    player.keys(&[Key::Char('m'), Key::Next]);
    let (first, mut stops) = (player.offered(), 0);
    while stops == 0 || player.offered() != first {
        player.wait(8000);
        assert_eq!(player.state()["menu"], "more", "after {stops} stops");
        stops += 1;
    }
    player.wait(60_000);
    assert!(stops > 10 && player.state()["screen"] == "attract");
}

#[test]
fn by_keyboard_a_piece_takes_a_handful_of_keys() {
    for style in [Style::Jigsaw, Style::Tiles] {
        let (mut player, mut keys) = (broken(style, 4, 3), 0);
        player.keys(&[Key::Next]);
        while !player.is_finished() {
            let is_on = |player: &Player, piece: &Shown| Some(piece.rect) == player.offered();
            while !player.pieces().iter().any(|piece| !piece.placed && is_on(&player, piece)) {
                player.keys(&[Key::Next]);
            }
            let piece =
                player.pieces().into_iter().find(|it| !it.placed && is_on(&player, it)).unwrap();
            let placed = player.placed();
            player.keys(&[Key::Enter]);
            loop {
                let way = piece.own_place.centre() - rect(&player.state()["carried"]).centre();
                keys += 1;
                player.keys(&[match (way.x.abs() > way.y.abs(), way.x + way.y > 0.0) {
                    _ if way.length() < 3.0 => break,
                    (true, is_on) => [Key::Left, Key::Right][usize::from(is_on)],
                    (false, is_on) => [Key::Up, Key::Down][usize::from(is_on)],
                }]);
                assert!(keys < 1000);
            }
            player.keys(&[Key::Space]);
            keys += 1;
            assert_eq!(player.placed(), placed + 1);
        }
        assert!(keys <= 12 * 6, "{style:?}: {keys}");
    }
}

#[test]
fn tab_takes_a_carried_piece_to_its_place_within_four_presses_and_shift_nudges_it() {
    let mut player = broken(Style::Jigsaw, 20, 15);
    player.keys(&[Key::Next]);
    let piece = player.pieces().into_iter().find(|it| Some(it.rect) == player.offered()).unwrap();
    player.keys(&[Key::Enter, Key::Nudge(&Key::Down)]);
    let step = rect(&player.state()["carried"]).centre() - piece.rect.centre();
    assert!(step.y > 2.0 && step.length() < piece.rect.height() / 2.0, "{step:?}");
    let arrives = (0..4).any(|_| {
        player.keys(&[Key::Next]);
        player
            .find(piece.column, piece.row)
            .own_place
            .contains(rect(&player.state()["carried"]).centre())
    });
    player.keys(&[Key::Enter]);
    assert!(arrives && player.placed() == 1);
}
