//! What visitors see of a kiosk's albums.

use super::staff::{locked_launch, photo};
use super::*;
use crate::library::Visibility::{Hidden, Shown, Skipped, Waiting};
use crate::protocol::Outcome;

fn tiles(player: &Player) -> Vec<String> {
    let names = player.controls().into_iter().map(|(name, _)| name);
    names.filter(|name| name.starts_with("album-") || name.starts_with("picture-")).collect()
}

#[test]
fn visitors_open_albums_and_see_only_what_is_shown() {
    for is_gentle in [false, true] {
        let all = [
            ("a", "Sea", Shown),
            ("b", "", Shown),
            ("c", "Sea", Hidden),
            ("d", "Old", Skipped),
            ("e", "New", Waiting),
            ("f", "farm", Shown),
            ("g", "Sea", Shown),
        ];
        let mut launch = Launch {
            collection: Some(all.map(|(name, album, it)| photo(name, album, it)).into()),
            ..locked_launch()
        };
        launch.settings.gentle = is_gentle;
        let mut player = start(launch);
        assert_eq!(tiles(&player), ["album-1", "album-2", "picture-2"]);
        player.choose(&["album-1"]);
        assert_eq!(tiles(&player), ["picture-3"]);
        player.choose(&["all-albums", "album-2"]);
        assert_eq!(tiles(&player), ["picture-1", "picture-4"]);

        player.receive(Outcome::Collected {
            photos: vec![photo("x", "One", Shown), photo("y", "One", Shown)],
            edits: 0,
        });
        assert_eq!(tiles(&player), ["picture-1", "picture-2"], "the only album is no step");
    }
}

#[test]
fn the_next_picture_is_from_the_same_album() {
    let collection = [("a", "Sea"), ("b", ""), ("c", "Sea")]
        .map(|(name, album)| photo(name, album, Shown))
        .into();
    let mut player = start(Launch { collection: Some(collection), ..locked_launch() });
    player.choose(&["album-1", "picture-1"]);
    for next in ["/c.jpg", "/a.jpg"] {
        player.choose(&["break", "solve"]);
        player.wait(12_000);
        player.choose(&["next-picture"]);
        assert_eq!(player.state()["picture"], next);
    }
}

#[test]
fn photos_that_are_all_removed_do_not_come_back_at_a_start() {
    let pictures = vec![photo("a", "", Shown).picture];
    let mut player = start(Launch { pictures, collection: Some(Vec::new()), ..locked_launch() });
    player.choose(&["picture-1"]);
    assert_eq!(player.state()["picture"], "harbour");
}
