//! What happens when the player moves on while a picture is still being decoded.

use super::*;
use crate::games::puzzle::jobs::{Glimpse, KeepDecoded, PuzzleNews};
use crate::picture::Found;
use crate::protocol::{Lookup, Outcome};

const DECODE_TIME: u64 = 1500;

fn slow(idle: Option<u64>) -> Player {
    let pictures = (1..=3).map(|number| Source::File(format!("/{number}.jpg").into())).collect();
    let mut player = start(Launch { pictures, idle, ..Launch::default() });
    player.decode_time = DECODE_TIME;
    player
}

/// Answers the app's requests to search dropped files. Returns the file that should then open, or
/// `None` if nothing was dropped.
fn find_dropped_files(player: &mut Player) -> Option<String> {
    let mut first = None;
    for effect in std::mem::take(&mut player.effects) {
        if let Effect::Lookup(Lookup::FindDropped(files)) = effect {
            first = Some(files[0].display().to_string());
            player.app.receive(
                Outcome::Dropped {
                    paths: files.clone(),
                    found: Found { files, ..Found::default() }.into(),
                    remarks: Vec::new(),
                },
                player.now,
            );
        }
    }
    player.wait(0);
    first
}

#[test]
fn a_slow_pictures_own_glimpse_shows_while_it_opens() {
    let mut player = slow(None);
    player.tap("picture-1");
    player.wait(400);
    let ticket = player.effects.iter().find_map(|it| it.job::<Glimpse>()).unwrap().ticket;
    for (ticket, expected) in [(ticket + 1, false), (ticket, true)] {
        let pixels = gradient(&Source::BuiltIn("any"));
        player.app.receive(PuzzleNews::Glimpse { ticket, pixels }.into(), player.now);
        let is_photo = |it: &Sprite| it.source.rect.width() == 192.0 && it.rect.width() > 300.0;
        assert_eq!(player.sprites(&mut Atlas::new(4096)).iter().any(is_photo), expected);
    }
}

#[test]
fn a_pictures_pixels_are_kept_once_and_only_when_its_puzzle_has_begun() {
    let mut player = slow(None);
    let kept =
        |player: &Player| player.effects.iter().filter_map(|it| it.job::<KeepDecoded>()).count();
    player.tap("picture-1");
    player.wait(DECODE_TIME + 5000);
    assert_eq!(kept(&player), 0);
    for control in ["break", "hint", "hint"] {
        player.tap(control);
        player.wait(5000);
    }
    assert_eq!(kept(&player), 1);
}

#[test]
fn a_picture_that_was_given_up_on_never_shows() {
    let mut player = slow(None);
    player.tap("picture-1");
    assert_eq!(player.state()["screen"], "loading");
    player.tap("home");
    player.tap("picture-2");
    // The first picture has been decoded by now, but must not be shown.
    assert_eq!(player.state()["screen"], "loading");
    player.wait(DECODE_TIME);
    assert_eq!(player.state()["picture"], "/2.jpg");
}

#[test]
fn a_picture_that_comes_after_the_player_went_elsewhere_leaves_them_there() {
    let mut player = slow(None);
    player.tap("picture-1");
    player.tap("home");
    player.wait(DECODE_TIME);
    assert_eq!(player.state()["screen"], "home");
}

#[test]
fn after_any_input_a_dropped_file_opens_and_no_picture_is_waited_for_in_vain() {
    let mut drops = 0;
    for seed in 0..8 {
        let (mut player, mut monkey, mut atlas) =
            (slow(Some(2)), Monkey::new(seed), Atlas::new(2048));
        monkey.avoids = &["pieces", "across", "down"];
        for round in 0..200 {
            for input in monkey.inputs(&player.app) {
                player.send(input);
            }
            let dropped = find_dropped_files(&mut player);
            if let Some(file) = dropped.filter(|_| round % 2 == 0) {
                assert_eq!(player.state()["screen"], "loading", "seed {seed}, round {round}");
                player.wait(DECODE_TIME);
                // Gentle play asks for a size first.
                if player.state()["screen"] != "sizes" {
                    assert_eq!(player.state()["picture"], file, "seed {seed}, round {round}");
                }
                drops += 1;
            }
            player.wait(monkey.pause());
            if round % 20 == 0 {
                player.app.frame(&mut atlas);
                player.wait(2 * DECODE_TIME);
                assert_ne!(player.state()["screen"], "loading", "seed {seed}, round {round}");
            }
        }
    }
    assert!(drops >= 8, "{drops}");
}
