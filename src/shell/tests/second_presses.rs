//! Slow double clicks, doubled keys and small slips do one thing, not two.

use super::*;
use crate::games::spider::rules::{Deal, Game, Suits};

fn rows_in_stock(player: &Player) -> usize {
    player.state()["game"]["stock"].as_array().unwrap().len()
}

fn spider() -> Player {
    start(card_launch(Game::deal(Deal { variant: Suits::Four, number: 1 })))
}

#[test]
fn a_control_that_has_just_arrived_under_the_pointer_takes_no_press() {
    let mut tried = 0;
    for size in [xy(1366.0, 768.0), xy(1024.0, 600.0), xy(800.0, 480.0), xy(480.0, 800.0)] {
        let mut player = Player::new(puzzle_launch(Style::Jigsaw, 3, 2, true), size, gradient);
        player.keys(&[Key::Char('h'); 6]);
        player.wait_for_results();
        let button = player.control("break");
        let at = xy(button.centre().x, button.max.y - 3.0);
        player.quick_click(at);
        let [page, _] = player.app.pages();
        let Some(name) = page.control_at(at).filter(|it| it.enabled).map(|it| &it.name) else {
            continue;
        };
        tried += 1;
        for pause in [800, 300] {
            player.wait(pause);
            let before = player.effects.len();
            player.quick_click(at);
            assert_eq!(player.effects.len(), before, "{name} took the press at {size:?}");
        }
        player.wait(200);
        let before = player.effects.len();
        player.quick_click(at);
        assert!(player.effects.len() > before, "{name} never took a press");
    }
    assert!(tried > 0);
}

#[test]
fn a_control_that_the_player_aims_at_takes_a_press_at_once() {
    let mut player = start(puzzle_launch(Style::Jigsaw, 6, 4, false));
    player.quick_click(player.control("break").centre());
    player.send(Input::Hover(Some(SIZE / 2.0)));
    player.quick_click(player.control("hint").centre());
    assert_eq!(player.placed(), 1);
}

#[test]
fn a_double_click_on_solve_does_not_stop_it() {
    for (pause, finished) in [(120, true), (300, false)] {
        let mut player = broken(Style::Jigsaw, 6, 4);
        let solve = player.control("solve").centre();
        player.quick_click(solve);
        player.wait(pause);
        player.quick_click(solve);
        player.wait(10_000);
        assert_eq!(player.state()["finished"], finished, "after {pause} ms");
    }
}

#[test]
fn a_double_click_on_a_tool_leaves_it_on() {
    let mut player = broken(Style::Jigsaw, 7, 5);
    let edges = player.control("edges").centre();
    for (pause, shown) in [(0, 20), (120, 20), (300, 35)] {
        player.wait(pause);
        player.quick_click(edges);
        assert_eq!(player.state()["pieces"].as_array().unwrap().len(), shown, "after {pause} ms");
    }
}

#[test]
fn a_doubled_key_deals_one_row() {
    let mut player = spider();
    for (pause, rows) in [(0, 4), (100, 4), (500, 3)] {
        player.wait(pause);
        player.keys(&[Key::Char('d')]);
        assert_eq!(rows_in_stock(&player), rows);
    }
    player.keys(&[Key::Undo, Key::Char('d')]);
    assert_eq!(rows_in_stock(&player), 3, "a deal after an undo is meant");
}

#[test]
fn a_slow_double_click_on_the_stock_deals_one_row() {
    let mut player = spider();
    let stock = player.control("stock");
    for (pause, at, rows) in
        [(0, stock.centre(), 4), (450, stock.centre(), 4), (450, stock.min + xy(5.0, 5.0), 3)]
    {
        player.wait(pause);
        player.pointer(MOUSE, Phase::Press, at);
        player.wait(120);
        player.pointer(MOUSE, Phase::Release, at);
        assert_eq!(rows_in_stock(&player), rows);
    }
}

#[test]
fn a_short_drag_with_a_mouse_moves_a_turned_piece_and_only_a_click_or_a_tap_turns_it() {
    for (id, travel, turns) in
        [(MOUSE, 0.0, 1), (MOUSE, 3.0, 1), (MOUSE, 4.0, 0), (MOUSE, 8.0, 0), (FINGERS[0], 8.0, 1)]
    {
        let mut launch = puzzle_launch(Style::Jigsaw, 6, 4, true);
        launch.settings.puzzle_mut().rotation = true;
        let mut player = start(launch);
        let turned = |player: &Player| player.state()["pieces"][23]["turns"].as_u64().unwrap();
        let (before, at) = (turned(&player), player.top().rect.centre());
        player.pointer(id, Phase::Press, at);
        player.pointer(id, Phase::Release, at + xy(travel, 0.0));
        assert_eq!(turned(&player), (before + turns) % 4, "{id:?} by {travel}");
    }
}
