//! The start card: choosing a size and a cut by their previews, and starting the puzzle.

use super::*;
use crate::games::puzzle::rules::CutKind;

const WINDOWS: [Point; 4] = [xy(800.0, 480.0), SIZE, xy(480.0, 800.0), xy(1080.0, 1920.0)];

fn whole(size: Point) -> Player {
    Player::new(puzzle_launch(Style::Jigsaw, 6, 4, false), size, gradient)
}

#[test]
fn start_is_the_one_large_main_button_and_nothing_is_greyed() {
    for mut player in WINDOWS.map(whole) {
        let [page, _] = player.app.pages();
        let start = page.named("break").unwrap();
        assert!(start.primary && start.label == "Start");
        for other in page.controls.iter().filter(|it| it.name != "break") {
            let is_lesser = !other.primary && other.rect.area() < start.rect.area();
            assert!(other.enabled && is_lesser, "{}", other.name);
        }
        let for_play = ["grid", "hint", "solve", "undo"];
        assert!(!for_play.iter().any(|name| player.has(name)));
        player.tap("break");
        assert!(for_play[..3].iter().all(|name| player.has(name)));
    }
}

#[test]
fn one_tap_on_a_preview_cuts_the_picture_and_moves_no_preview() {
    for mut player in WINDOWS.map(whole) {
        let place = player.control("pieces-96");
        player.tap("pieces-96");
        assert_eq!((player.pieces().len(), &player.state()["broken"]), (96, &false.into()));
        assert!(player.app.pages()[0].named("pieces-96").unwrap().on);
        for cut in ["hexagon", "tiles"] {
            if !player.has(cut) {
                player.tap("style");
            }
            player.tap(cut);
            assert_eq!(player.control("pieces-96"), place);
            assert_eq!(player.has("across"), cut == "tiles");
        }
        let settings = player.last_settings();
        assert_eq!(
            (settings.puzzle().cut, settings.puzzle().style),
            (CutKind::Hexagon, Style::Tiles)
        );
    }
}

#[test]
fn a_long_list_of_sizes_is_thinned_on_the_card_and_whole_in_the_menu() {
    let mut launch = puzzle_launch(Style::Jigsaw, 6, 4, false);
    launch.settings.puzzle_mut().piece_counts = (1..=15).map(|step| 10 * step).collect();
    let mut player = start(launch);
    let sizes = |player: &Player| {
        let is_size = |(name, _): &(String, Rect)| name.starts_with("pieces-");
        player.controls().into_iter().filter(is_size).map(|(_, rect)| rect).collect::<Vec<_>>()
    };
    let on_card = sizes(&player);
    assert!((8..15).contains(&on_card.len()) && on_card.iter().all(|it| it.width() >= 44.0));
    player.tap("pieces");
    assert_eq!(sizes(&player).len(), 15);
}

#[test]
fn the_previews_do_not_give_a_mystery_picture_away() {
    let mut player = whole(SIZE);
    let pictures_in_preview = |player: &mut Player| {
        let preview = player.control("pieces-12");
        let is_picture = |it: &&Sprite| preview.encloses(it.rect) && it.source.rect.width() > 20.0;
        player.sprites(&mut Atlas::new(4096)).iter().filter(is_picture).count()
    };
    assert_eq!(pictures_in_preview(&mut player), 2, "the photo and its seams");
    player.choose(&["more", "ways", "mystery", "close"]);
    assert_eq!(pictures_in_preview(&mut player), 1);
}
