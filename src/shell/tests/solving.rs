//! When Break and Solve ask for confirmation, and whether a finish counts as the player's own.

use super::*;

fn with_placed(count: usize) -> Player {
    let mut player = broken(Style::Jigsaw, 6, 4);
    (0..count).for_each(|_| player.tap("hint"));
    player.wait(2000);
    player
}

#[test]
fn break_and_solve_ask_first_only_once_more_than_ten_pieces_are_fitted() {
    for (control, after) in [("break", 0), ("solve", 24)] {
        let mut player = with_placed(10);
        player.tap(control);
        player.wait(12_000);
        assert_eq!(player.placed(), after);

        let mut player = with_placed(11);
        player.tap_in(control, "keep-playing");
        player.wait(12_000);
        assert_eq!(player.placed(), 11);
        player.tap(control);
        assert_eq!(player.state()["menu"], format!("ask-{control}"));
        player.wait(1000);
        player.tap(control);
        player.wait(12_000);
        assert_eq!(player.placed(), after);
    }
    let mut player = with_placed(11);
    player.keys(&[Key::Char('b')]);
    assert_eq!((player.state()["menu"].as_str(), player.placed()), (Some("ask-break"), 11));
}

#[test]
fn a_puzzle_that_solve_has_had_a_hand_in_is_not_celebrated_unless_that_is_undone() {
    for is_undone in [false, true] {
        let mut player = with_placed(0);
        player.tap("solve");
        player.wait(600);
        player.click(xy(3.0, 3.0));
        assert!((1..24).contains(&player.placed()));
        player.wait(1000);
        if is_undone {
            player.tap("undo");
        }
        (player.placed()..24).for_each(|_| player.keys(&[Key::Char('h')]));
        assert!(player.is_finished());
        assert_eq!(player.heard(Sound::Win), usize::from(is_undone));
        assert_eq!(player.message().contains("Finished in"), is_undone);
    }
}
