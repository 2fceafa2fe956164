//! A game's clock does not count the time for which the player has gone away.

use super::*;
use crate::games::patience::rules::Draw;
use crate::games::spider::rules::Suits;
use crate::scene::Atlas;
use crate::ui::wall_clock::MINUTE;

/// One game of each kind, with its clock running.
fn games_under_way() -> [Player; 4] {
    let mut card_games =
        [super::spider::dealt(Suits::One), start(super::patience::dealt(Draw::One, 1))];
    for player in &mut card_games {
        player.wait(5000);
        player.tap("stock");
    }
    let mut pairs = start(pairs_launch(4, 1));
    pairs.click(rect(&pairs.state()["cards"][0]["rect"]).centre());
    let [spider, patience] = card_games;
    [broken(Style::Jigsaw, 3, 2), spider, patience, pairs]
}

#[test]
fn the_clock_stops_after_ten_minutes_with_no_input_and_runs_again_at_the_next_input() {
    let mut atlas = Atlas::new(2048);
    for mut player in games_under_way() {
        let game = player.state()["screen"].clone();
        for (pause, shown) in [(9, "9 min"), (9, "18 min"), (120, "28 min"), (3, "31 min")] {
            player.send(Input::Hover(Some(xy(1.0, 1.0))));
            player.wait(pause * MINUTE);
            let texts = player.texts(&mut atlas);
            assert!(texts.contains(shown), "{game} should show {shown}: {texts}");
        }
        player.wait(20 * MINUTE);
        player.app.frame(&mut atlas);
        assert_eq!(player.app.take_wake(), None, "{game} should sleep");
    }
}

#[test]
fn a_long_absence_adds_only_ten_minutes_to_the_saved_time() {
    let mut player = broken(Style::Jigsaw, 3, 2);
    player.wait(120 * MINUTE);
    player.keys(&[Key::Char('h')]);
    assert_eq!(player.clock() / MINUTE, 10);
}
