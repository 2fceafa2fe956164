//! Every screen and menu, at every size and in every language.

use super::*;
use crate::games::spider::rules::{Deal, Game, Suits};
use crate::words::LANGUAGES;

const SIZES: [Point; 6] = [
    xy(800.0, 480.0),
    xy(480.0, 800.0),
    SIZE,
    xy(1920.0, 1080.0),
    xy(1080.0, 1920.0),
    xy(3840.0, 2160.0),
];

pub fn assert_tidy(player: &Player, size: Point, place: &str) {
    let controls = player.controls();
    let scrolls = player.state()["screen"] == "home"
        || !player.view().is_empty()
        || !player.state()["menu"].is_null();
    for (index, (name, rect)) in controls.iter().enumerate() {
        let least = if scrolls { rect.width() } else { rect.size().shorter_side() };
        assert!(
            Rect::of_size(size).encloses(*rect) && least >= 44.0,
            "{place}: {name} at {rect:?}"
        );
        for (other, other_rect) in &controls[..index] {
            assert!(!rect.overlaps(*other_rect), "{place}: {name} is on {other}");
        }
    }
}

#[test]
fn controls_are_44_pixels_or_more_in_the_window_and_clear_of_each_other() {
    let spider = || card_launch(Game::deal(Deal { variant: Suits::Four, number: 1 }));
    let tours: [(&dyn Fn() -> Launch, &[&str]); 16] = [
        (&Launch::default, &["aids", "close", "gentle", "picture-5", "size-3", "leave", "aids"]),
        (&Launch::default, &["gentle", "turn-page", "aids", "settings"]),
        (&|| short_launch(1), &["hint", "leave"]),
        (&Launch::default, &["settings", "close", "phone", "home", "browse"]),
        (
            &|| puzzle_launch(Style::Tiles, 4, 3, false),
            &["across", "across-3", "style", "jigsaw", "pieces", "any-number", "close", "picture"],
        ),
        (&|| puzzle_launch(Style::Jigsaw, 4, 3, true), &["box", "more", "pause"]),
        (&|| puzzle_launch(Style::Jigsaw, 12, 8, true), &["sort", "trays", "box", "more", "keys"]),
        (&|| puzzle_launch(Style::Jigsaw, 4, 3, false), &["picture", "crop", "ok", "more", "ways"]),
        (&|| puzzle_launch(Style::Jigsaw, 4, 3, true), &["sort", "trays", "add-tray", "name-tray"]),
        (&|| puzzle_launch(Style::Jigsaw, 2, 1, true), &["hint", "hint", "carry-on", "pieces"]),
        (&|| puzzle_launch(Style::Tiles, 8, 6, true), &["more", "tidy"]),
        (&spider, &["hint", "new", "close", "more", "how-to-play", "close", "more", "statistics"]),
        (&spider, &["new", "calendar", "close", "more", "looks", "close", "more", "keys"]),
        (&|| pairs_launch(18, 4), &["new", "close", "more", "how-to-play"]),
        (&|| pairs_launch(3, 1), &["hint", "more", "keys"]),
        (&spider, &["more", "statistics", "recent-games", "reset-statistics"]),
    ];
    for size in SIZES {
        for language in LANGUAGES.iter().map(|language| language.code) {
            for (launch, tour) in tours {
                let mut launch = launch();
                (launch.settings.language, launch.settings.large_text) =
                    (Some(language.to_owned()), language == "es");
                let mut player = Player::new(launch, size, gradient);
                for control in tour {
                    assert_tidy(&player, size, &format!("{size:?} {language}, before {control}"));
                    player.choose(&[control]);
                    // Wait, because a control that has just appeared under the pointer ignores
                    // presses.
                    player.wait(1000);
                }
                assert_tidy(&player, size, &format!("{size:?} {language}, after {tour:?}"));
            }
        }
    }
}

#[test]
fn a_turned_screen_is_described_in_the_windows_own_pixels() {
    let upright = start(Launch::default()).control("quit");
    let turned = start(Launch { turns: 1, ..Launch::default() }).control("quit");
    assert_eq!(
        turned,
        Rect::new(SIZE.y - upright.max.y, upright.min.x, upright.height(), upright.width())
    );
}

#[test]
fn the_results_of_a_finished_jigsaw_leave_the_picture_clear() {
    fn wide(source: &Source) -> crate::picture::Picture {
        crate::picture::Picture { original: [1920, 1080], ..gradient(source) }
    }
    for size in [xy(800.0, 480.0), xy(1024.0, 600.0), xy(1024.0, 768.0), xy(600.0, 1024.0)] {
        for load in [gradient, wide] {
            let mut player = Player::new(puzzle_launch(Style::Jigsaw, 3, 2, true), size, load);
            player.tap("solve");
            player.wait(10_000);
            let (button, board) = (player.control("next-picture"), player.board());
            assert!(!button.grown(6.0).overlaps(board), "{size:?}: {button:?} is on {board:?}");
        }
    }
}

#[test]
fn so_are_those_of_the_staff_screen() {
    use super::staff::{locked_launch, photo};
    use crate::library::Visibility::{Shown, Waiting};
    let tour = [
        "photos",
        "filter",
        "filter-1",
        "photo-1",
        "caption",
        "layer-1",
        "layer-2",
        "back",
        "album",
        "back",
        "remove",
        "back",
        "back",
        "phone",
        "back",
        "stick",
        "back",
        "status",
        "back",
        "hours",
        "keep-hours",
        "opens-7",
        "ok",
        "clock",
        "back",
        "back",
        "not-now",
        "settings",
        "change-code",
        "back",
        "back",
        "back-to-games",
        "album-1",
    ];
    for size in SIZES {
        for language in LANGUAGES.iter().map(|language| language.code) {
            let collection =
                vec![photo("a", "Sea", Shown), photo("b", "", Shown), photo("c", "", Waiting)];
            let mut launch = Launch { collection: Some(collection), ..locked_launch() };
            (launch.settings.language, launch.settings.large_text) =
                (Some(language.to_owned()), language == "es");
            let mut player = Player::new(launch, size, gradient);
            player.enter_code("2580");
            for control in tour {
                player.choose(&[control]);
                assert_tidy(&player, size, &format!("{size:?} {language}, after {control}"));
            }
        }
    }
}
