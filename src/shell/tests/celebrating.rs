//! The celebration of a finished puzzle, and the results that follow it.

use super::*;
use crate::games::puzzle::jobs::{Rank, Ranked};
use crate::games::puzzle::saves::{Finished, Standing};

/// Finishes the puzzle by hints, with no time passing after the last one.
fn just_finished(launch: Launch) -> Player {
    let mut player = start(launch);
    player.wait(65_000);
    (0..player.pieces().len()).for_each(|_| player.keys(&[Key::Char('h')]));
    assert!(player.is_finished());
    player
}

fn small() -> Launch {
    puzzle_launch(Style::Jigsaw, 4, 3, true)
}

fn seams(player: &mut Player) -> usize {
    let is_face = |it: &&Sprite| it.outline.is_some_and(|outline| outline.face);
    player.sprites(&mut Atlas::new(4096)).iter().filter(is_face).count()
}

#[test]
fn the_seams_melt_the_picture_fills_the_window_and_then_come_the_results() {
    let (mut player, mut atlas) = (just_finished(small()), Atlas::new(4096));
    assert!(seams(&mut player) >= 12 && player.message().starts_with("Finished in 1:05"));
    player.wait(2000);
    let fills = |it: &Sprite| it.rect.encloses(Rect::of_size(SIZE));
    assert!(player.sprites(&mut atlas).iter().any(fills) && !player.has("next-picture"));
    assert_eq!(seams(&mut player), 0);
    player.wait(1000);
    assert_eq!(player.labels()[1..], ["12 pieces · 12 hints", "1:05", "Well done!"]);
    assert!(player.has("next-picture") && !player.sprites(&mut atlas).iter().any(fills));
    player.app.take_wake();
    player.sprites(&mut atlas);
    assert_eq!(player.app.take_wake(), None, "a still screen");
}

#[test]
fn more_pieces_end_more_grandly() {
    let [few, many] = [(4, 3), (15, 10)].map(|(across, down)| {
        let mut player = just_finished(puzzle_launch(Style::Jigsaw, across, down, true));
        let start = player.now;
        player.wait(2400);
        let sprites = player.sprites(&mut Atlas::new(4096)).len();
        while !player.has("next-picture") {
            player.wait(200);
        }
        (player.now - start, sprites)
    });
    assert!(many.0 > few.0 + 1000 && many.1 > few.1 + 90, "{few:?} {many:?}");
}

#[test]
fn a_press_ends_the_celebration_and_presses_nothing_that_was_hidden() {
    let mut settled = just_finished(small());
    settled.wait_for_results();
    let again = settled.control("break").centre();
    let ways: [&dyn Fn(&mut Player); 3] =
        [&|player| player.quick_click(again), &|player| player.keys(&[Key::Escape]), &|player| {
            player.keys(&[Key::Enter; 2])
        }];
    for press in ways {
        let mut player = just_finished(small());
        press(&mut player);
        assert!(player.is_finished() && player.controls() == settled.controls());
    }
    let mut player = just_finished(small());
    player.keys(&[Key::Undo]);
    assert!(!player.is_finished() && player.has("hint"));
}

#[test]
fn solve_and_reduced_motion_go_straight_to_the_results() {
    let mut launch = small();
    launch.settings.reduced_motion = true;
    assert!(just_finished(launch).has("next-picture"));

    let mut player = start(small());
    player.tap("solve");
    while !player.is_finished() {
        player.wait(100);
    }
    assert!(player.has("next-picture") && player.has("undo"));
    assert!(player.labels().concat().contains("solved"));
    assert!(player.effects.iter().all(|effect| effect.job::<Rank>().is_none()));
}

#[test]
fn the_results_show_this_puzzles_standing_except_in_a_kiosk() {
    let mut player = just_finished(small());
    player.wait_for_results();
    let record = player.effects.iter().find_map(Effect::job::<Rank>).unwrap().0.clone();
    let standings = [
        (Standing::First, "Your first at this size"),
        (Standing::Behind { best: 30_000 }, "Your record: 0:30"),
        (Standing::Best { previous: 90_000 }, "New record! Before: 1:30"),
    ];
    for (standing, text) in standings {
        let other = Finished { time: 1, ..record.clone() };
        player.receive(Ranked { record: record.clone(), standing }.into());
        player.receive(Ranked { record: other, standing: Standing::Helped }.into());
        assert!(player.labels()[3] == text && player.message().contains(text));
    }
    let kiosk = just_finished(Launch { kiosk: true, ..small() });
    assert!(kiosk.effects.iter().all(|effect| effect.job::<Rank>().is_none()));
}

#[test]
fn the_results_keep_their_time_when_play_again_is_undone_and_lead_to_another_size() {
    let mut player = just_finished(small());
    player.wait_for_results();
    let results = player.labels();
    player.choose(&["break", "undo"]);
    assert_eq!(player.labels(), results);
    player.choose(&["pieces", "pieces-96"]);
    assert!(!player.is_finished() && player.pieces().len() == 96 && player.has("style"));
}
