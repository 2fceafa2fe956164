//! The lesson in zooming and selecting that a first large jigsaw gives.

use super::*;
use crate::settings::Settings;

fn newcomer(across: usize, down: usize, settings: Settings) -> Player {
    let mut player = start(Launch { settings, ..puzzle_launch(Style::Jigsaw, across, down, true) });
    player.wait(1000);
    player
}

#[test]
fn it_shows_zooming_and_then_selecting_once_and_moves_nothing() {
    let (mut player, mut atlas) = (newcomer(15, 10, Settings::default()), Atlas::new(2048));
    let pieces = player.pieces();
    for topic in ["zoom", "select"] {
        assert_eq!(player.state()["lesson"], topic);
        assert_ne!(player.sprites(&mut atlas), {
            player.wait(1000);
            player.sprites(&mut atlas)
        });
        player.wait(4000);
    }
    assert!(player.state()["lesson"].is_null() && player.pieces() == pieces);
    assert!(newcomer(15, 10, player.last_settings()).state()["lesson"].is_null());
}

#[test]
fn the_first_press_key_or_scroll_stops_it_and_still_counts() {
    let inputs: [fn(&mut Player); 3] = [
        |player| player.drag(player.top().rect.centre(), player.board().centre()),
        |player| player.keys(&[Key::Char('+')]),
        |player| player.send(Input::Wheel { at: SIZE / 2.0, steps: 1.0 }),
    ];
    for input in inputs {
        let mut player = newcomer(15, 10, Settings::default());
        player.send(Input::Hover(Some(SIZE / 2.0)));
        assert_eq!(player.state()["lesson"], "zoom");
        let pieces = player.pieces();
        input(&mut player);
        assert!(player.state()["lesson"].is_null() && player.pieces() != pieces);
        player.wait(2000);
        assert!(player.state()["lesson"].is_null());
    }
}

#[test]
fn a_small_puzzle_and_a_player_with_switches_get_none() {
    assert!(newcomer(6, 4, Settings::default()).state()["lesson"].is_null());
    let mut settings = Settings::default();
    settings.aids.scan = 2000;
    assert!(newcomer(15, 10, settings).state()["lesson"].is_null());
}
