//! Small, sharp touch panels, on which controls follow the screen's real size.

use super::layout::assert_tidy;
use super::*;
use crate::games::spider::rules::{Deal, Suits};

/// The pixels to the millimetre of 720x1280 panels of five and seven inches.
const PANELS: [f32; 2] = [11.6, 8.3];

#[test]
fn buttons_grow_to_nine_millimetres_and_still_fit() {
    let spider = || card_launch(Game::deal(Deal { variant: Suits::Four, number: 1 }));
    let tours: [(&dyn Fn() -> Launch, &[&str]); 6] = [
        (&Launch::default, &["aids", "close", "settings"]),
        (&Launch::default, &["gentle", "full-game", "stay-gentle", "picture-5", "size-3", "leave"]),
        (&|| puzzle_launch(Style::Jigsaw, 4, 3, false), &[]),
        (&|| puzzle_launch(Style::Jigsaw, 12, 8, true), &["more"]),
        (&spider, &["new"]),
        (&|| pairs_launch(8, 2), &["new"]),
    ];
    for size in [xy(720.0, 1280.0), xy(1280.0, 720.0)] {
        for (density, (launch, tour)) in PANELS.into_iter().flat_map(|it| tours.map(|t| (it, t))) {
            let mut launch = launch();
            launch.settings.language = Some("de".to_owned());
            let mut player = Player::new(launch, size, gradient);
            player.app.set_pixels_per_mm(Some(density));
            if player.has("settings") {
                assert!(player.control("settings").height() >= 9.0 * density, "{size:?}");
            }
            assert_tidy(&player, size, &format!("{size:?} at {density}, before {tour:?}"));
            for control in tour {
                player.choose(&[control]);
                assert_tidy(&player, size, &format!("{size:?} at {density}, after {control}"));
            }
        }
    }
}

#[test]
fn a_coarse_screen_changes_nothing() {
    let mut player = start(Launch::default());
    let usual = player.controls();
    player.app.set_pixels_per_mm(Some(3.8));
    assert_eq!(player.controls(), usual);
}
