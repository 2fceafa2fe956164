//! Left and Right keep the focus in its row.

use super::*;
use crate::games::spider::rules::testing::game;

impl Player {
    fn focus(&self) -> Rect {
        rect(&self.state()["focus"])
    }

    /// Presses `key` until the focus stops moving. Returns every position, including the first.
    fn walk(&mut self, key: Key) -> Vec<Rect> {
        let mut places = vec![self.focus()];
        loop {
            self.keys(&[key]);
            if places.last() == Some(&self.focus()) {
                return places;
            }
            places.push(self.focus());
        }
    }
}

#[test]
fn they_visit_every_column_of_spider_and_no_button() {
    let long = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H";
    let columns = ["2S", "3S", "4H", "5H", "6S", long, "7S", "8S", long, "9H"];
    for (size, in_a_row) in [(xy(1366.0, 768.0), 10), (xy(480.0, 800.0), 5)] {
        let mut player = Player::new(card_launch(game(&columns, "")), size, gradient);
        // Make a move first, so that Restart and Undo can take the focus.
        player.click(rect(&player.state()["cards"][0][0]).centre());
        player.keys(&[Key::Right]);
        player.walk(Key::Left);
        let lefts: Vec<f32> =
            (1..in_a_row).map(|column| rect(&player.state()["cards"][column][0]).min.x).collect();
        let mut walk = |key| player.walk(key).iter().map(|place| place.min.x).collect::<Vec<_>>();
        assert_eq!(walk(Key::Right), lefts);
        assert!(walk(Key::Left).iter().rev().eq(&lefts));
        if in_a_row == 5 {
            let below = rect(&player.state()["cards"][6][0]);
            let visited = player.walk(Key::Down);
            assert!(visited.iter().any(|place| place.min.y == below.min.y), "{visited:?}");
        }
    }
}

#[test]
fn they_visit_each_control_of_a_row_in_turn() {
    let mut player = start(puzzle_launch(Style::Jigsaw, 6, 4, false));
    let row = ["home", "picture", "style", "pieces", "across", "down", "more"];
    let row = row.map(|name| player.control(name));
    player.keys(&[Key::Down, Key::Down]);
    player.walk(Key::Left);
    assert_eq!(player.walk(Key::Right), row);
}

#[test]
fn among_pieces_they_never_go_more_down_than_across_nor_to_the_bar() {
    let mut player = broken(Style::Jigsaw, 8, 6);
    let bar = player.control("hint").min.y;
    player.keys(&[Key::Next]);
    let mut steps = 0;
    for start in 0..40 {
        player.keys(&vec![Key::Next; start % 7]);
        if player.focus().min.y >= bar {
            player.keys(&[Key::Escape]);
        }
        for pair in player.walk([Key::Left, Key::Right][start % 2]).windows(2) {
            let step = pair[1].centre() - pair[0].centre();
            assert!(step.y.abs() <= step.x.abs() + 1.0 && pair[1].min.y < bar, "{pair:?}");
            steps += 1;
        }
    }
    assert!(steps > 100);
}
