//! Viewing, exporting and listing finished puzzles, and the puzzle of the day.

use super::*;
use crate::games::puzzle::jobs::{Export, PuzzleNews, Shelved};
use crate::games::puzzle::saves::{Finished, PuzzleSave};
use crate::scene::Colour;
use crate::ui::wall_clock::WallClock;

fn finished(launch: Launch) -> Player {
    let mut player = start(launch);
    while !player.is_finished() {
        player.tap("hint");
    }
    player.wait(3000);
    player
}

fn small() -> Launch {
    puzzle_launch(Style::Jigsaw, 6, 4, true)
}

fn shelved(player: &Player) -> Vec<Finished> {
    player.effects.iter().filter_map(Effect::change).cloned().collect()
}

#[test]
fn only_a_players_own_puzzle_is_shelved_and_none_in_a_kiosk() {
    let [record] = &shelved(&finished(small()))[..] else { panic!("one record") };
    assert_eq!((record.pieces, record.hints, record.time), (24, 24, 23 * 600));
    assert_eq!(shelved(&finished(Launch { kiosk: true, ..small() })), []);
    let mut player = start(small());
    player.tap("solve");
    player.wait(12_000);
    assert!(player.is_finished() && shelved(&player).is_empty());
}

#[test]
fn a_finished_puzzle_is_zoomed_panned_and_saved() {
    let mut player = finished(small());
    let framed = player.board();
    player.tap("closeup");
    let (whole, middle) = (player.board(), SIZE / 2.0);
    player.send(Input::Wheel { at: middle, steps: 3.0 });
    let near = player.board();
    assert!(near.width() > 1.5 * whole.width());
    player.pointer(MOUSE, Phase::Press, middle);
    player.pointer(MOUSE, Phase::Move, middle + xy(30.0, 20.0));
    player.pointer(MOUSE, Phase::Release, middle + xy(30.0, 20.0));
    assert_eq!(player.board(), near.moved(xy(30.0, 20.0)));
    let sprites = player.sprites(&mut Atlas::new(4096));
    assert!(sprites.iter().filter(|sprite| sprite.outline.is_some()).count() > 5, "its seams");

    player.tap("save-picture");
    let is_export =
        |effect: &Effect| effect.job::<Export>().is_some_and(|job| job.puzzle.is_finished());
    assert!(player.effects.iter().any(is_export));
    player.receive(PuzzleNews::Exported(Ok("/pictures/harbour 1.jpg".into())).into());
    assert!(player.message().contains("/pictures/harbour 1.jpg"));
    player.keys(&[Key::Escape]);
    assert_eq!(player.board(), framed);
    assert!(player.has("next-picture") && player.message().contains("Finished in"));

    let mut kiosk = finished(Launch { kiosk: true, ..small() });
    kiosk.tap("closeup");
    assert!(kiosk.has("fit") && !kiosk.has("save-picture"));
}

#[test]
fn the_home_screen_leads_to_the_whole_shelf() {
    let record =
        Finished { picture: Source::BuiltIn("reef"), ..shelved(&finished(small())).remove(0) };
    let one = |_| Shelved { record: record.clone(), is_saved: false, cover: None };
    let mut player = start(Launch::default());
    player.receive(PuzzleNews::Shelf((0..6).map(one).collect()).into());
    player.tap("shelf");
    assert!(player.has("finished-1") && !player.has("delete-1"));
    player.tap("finished-6");
    assert_eq!(player.state()["picture"], "reef");
}

/// The clock at `hours` after a midnight, in a time zone that is eight hours behind UTC.
fn clock_at(hours: u64) -> WallClock {
    WallClock {
        since_1970: (480_008 + hours) * 3_600_000,
        ahead: -8 * 3_600_000,
        ..Default::default()
    }
}

#[test]
fn a_puzzle_finished_after_the_machine_has_slept_has_the_new_date() {
    let launch = puzzle_launch(Style::Jigsaw, 2, 2, true);
    let mut player = start(Launch { clock: clock_at(1), ..launch });
    player.app.set_clock(clock_at(50), player.now);
    while !player.is_finished() {
        player.tap("hint");
    }
    assert_eq!(shelved(&player)[0].date / 60_000, clock_at(50).since_1970 / 60_000);
}

#[test]
fn the_puzzle_of_the_day_is_the_same_all_day_and_another_the_next() {
    let at = |hours: u64| {
        let mut player = start(Launch { clock: clock_at(hours), ..Launch::default() });
        player.tap_in("daily-puzzle", "break");
        let save = player.last_puzzle_save();
        (save.picture, save.puzzle.recipe().seed)
    };
    let [morning, night, next] = [1, 23, 25].map(at);
    assert!(morning == night && next.0 != night.0 && next.1 != night.1);
}

#[test]
fn breaking_a_finished_puzzle_leaves_the_one_on_the_shelf_as_it_was() {
    let mut player = finished(small());
    let id = shelved(&player)[0].id;
    player.tap("break");
    let is_finished = |effect: &Effect| match effect.change::<PuzzleSave>() {
        Some(save) if save.id == id => Some(save.puzzle.is_finished()),
        _ => None,
    };
    assert_eq!(player.effects.iter().rev().find_map(is_finished), Some(true));
    assert!(player.last_puzzle_save().puzzle.is_broken());
    player.tap("undo");
    assert!(player.is_finished());
}

#[test]
fn the_last_pieces_are_counted_and_find_lights_their_holes() {
    let mut player = broken(Style::Jigsaw, 12, 8);
    (0..94).for_each(|_| player.keys(&[Key::Char('h')]));
    player.wait(2000);
    assert!(player.labels().contains(&"2 to go".to_owned()), "{:?}", player.labels());
    player.tap_in("sort", "find");
    let sprites = player.sprites(&mut Atlas::new(4096));
    let holes = sprites.iter().filter(|it| it.outline.is_some() && it.tint == Colour::WHITE);
    let holes: Vec<Rect> = holes.map(|it| it.rect).collect();
    assert!(holes.len() == 2 && holes[0].contains(player.by_id(94).own_place.centre()));
}
