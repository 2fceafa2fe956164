//! Entering and leaving gentle play: its home screen, its puzzle sizes and a kiosk's idle reset.

use super::*;
use crate::games::puzzle::jobs::{Decode, Opened, PuzzleNews};
use crate::games::puzzle::options::Resume;
use crate::games::puzzle::saves::PuzzleSave;
use crate::games::spider::rules::{Deal, Suits};
use crate::games::spider::saves::SpiderSave;

fn gentle_home() -> Launch {
    let mut launch = Launch::default();
    launch.settings.gentle = true;
    launch
}

impl Player {
    fn screen(&self) -> (String, Option<String>) {
        let text = |key: &str| self.state()[key].as_str().map(str::to_owned);
        (text("screen").unwrap(), text("menu"))
    }

    fn assert_on(&self, screen: &str, menu: Option<&str>) {
        assert_eq!(self.screen(), (screen.to_owned(), menu.map(str::to_owned)));
    }

    fn tap_slowly(&mut self, controls: &[&str]) {
        for control in controls {
            self.wait(1500);
            self.tap(control);
        }
    }

    /// Waits for the prompting hand to appear, and taps where it points.
    fn follow_prompt(&mut self) {
        for _ in 0..40 {
            if self.state()["prompt"]["tap"].is_array() {
                return self.touch(rect(&self.state()["prompt"]["tap"]).centre());
            }
            self.wait(500);
        }
        panic!("no hand came to {}", self.state());
    }
}

#[test]
fn a_player_who_only_follows_the_prompts_finishes_both_games_and_is_never_reset() {
    for game in ["puzzle", "spider"] {
        for choose_column in [false, true] {
            let launch = if game == "spider" { short_launch(5) } else { gentle_home() };
            let launch = with_aids(launch, |aids| aids.choose_column = choose_column);
            let mut player = start(Launch { kiosk: true, idle: Some(20), ..launch });
            for _ in 0..100 {
                if !player.is_finished() {
                    player.follow_prompt();
                }
            }
            assert!(
                player.is_finished() && player.state()["screen"] == game && player.now < 360_000
            );
            player.follow_prompt();
            player.assert_on("home", None);
        }
    }
}

#[test]
fn a_tap_on_the_place_that_glows_makes_the_move() {
    for launch in [gentle_launch(3, 2), short_launch(5)] {
        let mut player = start(launch);
        (0..11).for_each(|_| _ = player.wait(1000));
        player.touch(rect(&player.state()["prompt"]["to"]).centre());
        assert!(player.state()["prompt"].is_null() && player.heard(Sound::Chime(0)) == 1);
    }
}

#[test]
fn the_ordinary_home_screen_offers_it_and_the_aids_turn_it_off() {
    let mut player = start(Launch::default());
    player.tap("gentle");
    assert!(player.state()["gentle"] == true && player.last_settings().gentle);
    ["aids", "gentle"].into_iter().for_each(|control| player.tap(control));
    assert!(player.state()["gentle"] == false && player.has("browse"));
}

#[test]
fn its_pages_offer_every_picture_once_and_the_calm_ones_first() {
    let mut player = start(gentle_home());
    let pictures = |player: &Player| -> Vec<usize> {
        let names = player.controls().into_iter().map(|(name, _)| name);
        names.filter_map(|name| name.strip_prefix("picture-")?.parse().ok()).collect()
    };
    let first = pictures(&player);
    assert!(
        player.has("spider")
            && first.iter().all(|number| !Source::built_in()[number - 1].is_busy())
    );
    let mut all = first.clone();
    while !player.has("collection-children") {
        player.tap("turn-page");
        all.extend(pictures(&player));
    }
    player.tap("collection-children");
    all.extend(pictures(&player));
    all.sort_unstable();
    assert_eq!(all, Vec::from_iter(1..=Source::built_in().len()));
    player.tap("all-albums");
    assert_eq!(pictures(&player), first);
}

#[test]
fn each_size_gives_its_count_and_one_under_way_is_carried_on() {
    let mut player = start(gentle_home());
    for (size, count) in [("size-1", 6), ("size-3", 24), ("size-2", 12)] {
        player.wait(1500);
        player.tap("picture-5");
        player.assert_on("sizes", None);
        player.wait(1500);
        player.tap(size);
        player.keys(&[Key::Char('h'); 4]);
        assert_eq!((player.last_puzzle_save().puzzle.cut().count(), player.placed()), (count, 2));
        ["leave", "home"].into_iter().for_each(|control| player.tap(control));
    }
    let (save, at) = (player.last_puzzle_save(), player.control("picture-5").centre());
    player.wait(1500);
    for phase in [Phase::Press, Phase::Release] {
        player
            .app
            .input(Input::Pointer(crate::scene::Pointer { id: MOUSE, phase, at }), player.now);
    }
    let Some(Decode::Open { ticket, picture, resume: Resume::EveryFitting(options) }) =
        player.app.take_effects().pop().and_then(Effect::into_job)
    else {
        panic!("it did not ask for a save");
    };
    assert!(options.gentle);
    let opened = Opened { save: Some(save), ..Opened::plain(&picture, gradient(&picture)) };
    player.app.receive(
        PuzzleNews::Opened { ticket, picture, result: Ok(Box::new(opened)) }.into(),
        player.now,
    );
    player.follow_prompt();
    assert_eq!(player.placed(), 2);
}

#[test]
fn a_puzzle_is_not_saved_until_a_piece_is_in() {
    let mut player = start(gentle_launch(3, 2));
    ["leave", "home"].into_iter().for_each(|control| player.tap(control));
    assert!(!player.effects.iter().any(|effect| effect.change::<PuzzleSave>().is_some()));
}

#[test]
fn two_contacts_of_a_palm_are_not_two_presses() {
    let mut player = start(gentle_launch(3, 2));
    for phase in [Phase::Press, Phase::Release] {
        for finger in FINGERS {
            player.pointer(finger, phase, player.control("leave").centre());
        }
        player.wait(3000);
    }
    player.assert_on("puzzle", None);
}

#[test]
fn leaving_takes_two_deliberate_taps() {
    let mut player = start(gentle_launch(3, 2));
    let (leave, nowhere) = (player.control("leave").centre(), player.board().centre());
    player.touch(leave);
    player.assert_on("puzzle", Some("leave"));
    player.wait(2000);
    player.touch(leave);
    player.assert_on("puzzle", Some("leave"));
    assert!(player.controls().len() <= 3 && !player.control("home").contains(leave));
    player.touch(xy(500.0, 20.0));
    player.assert_on("puzzle", None);

    player.pointer(FINGERS[0], Phase::Press, leave);
    player.wait(3000);
    player.pointer(FINGERS[0], Phase::Release, leave);
    player.assert_on("puzzle", None);
    [nowhere, leave].into_iter().for_each(|at| player.touch(at));
    player.assert_on("puzzle", None);
    // A player who really means to leave taps again, and that second tap works.
    player.touch(leave);
    player.assert_on("puzzle", Some("leave"));
    player.wait(16_000);
    player.assert_on("puzzle", None);

    player.touch(leave);
    player.tap("home");
    player.assert_on("home", None);
}

#[test]
fn no_reset_comes_while_a_player_is_being_helped_and_the_warning_lasts_20_seconds() {
    let kiosk = || start(Launch { kiosk: true, idle: Some(30), ..gentle_launch(3, 2) });
    let mut player = kiosk();
    player.wait(31_000);
    player.assert_on("puzzle", Some("still-there"));

    let mut player = kiosk();
    player.touch(player.loose().unwrap().rect.centre());
    player.wait(58_000);
    player.assert_on("puzzle", None);
    player.wait(2000);
    player.assert_on("puzzle", Some("still-there"));
    player.wait(18_500);
    player.assert_on("puzzle", Some("still-there"));
    player.wait(1500);
    player.assert_on("attract", None);
}

#[test]
fn nor_while_an_ordinary_game_is_showing_how_it_is_done() {
    let mut player =
        start(Launch { kiosk: true, idle: Some(2), ..puzzle_launch(Style::Jigsaw, 6, 4, true) });
    player.tap("solve");
    player.wait(9000);
    assert!(player.is_finished());
    player.assert_on("puzzle", None);
}

#[test]
fn each_way_of_playing_keeps_its_own_game_of_spider() {
    let mut long = SpiderSave::new(Game::deal(Deal { variant: Suits::Two, number: 9 }));
    let mut short = SpiderSave::new(Game::short(9));
    long.game.play(crate::games::cards::rules::Move::Deal).unwrap();
    short.game.play(short.game.table().short_moves()[0]).unwrap();
    let mut player = start(Launch {
        hosts: spider_hosts(vec![short.clone(), long.clone()], Default::default()),
        ..Launch::default()
    });
    for _ in 0..2 {
        for (way, save) in [(&["spider"][..], &long), (&["home", "gentle", "spider"], &short)] {
            player.tap_slowly(way);
            assert_eq!(player.table(), *save.game.table());
        }
        player.tap_slowly(&["leave", "home", "aids", "gentle"]);
    }
}

#[test]
fn any_input_with_any_aids_leaves_a_frame_to_draw() {
    for seed in 0..12 {
        let launch =
            [gentle_home, || gentle_launch(3, 2), || short_launch(1), Launch::default][seed % 4]();
        let launch = with_aids(launch, |aids| {
            (aids.scan, aids.dwell) = [(0, 0), (300, 0), (0, 100)][seed % 3];
            (aids.tap_to_place, aids.choose_column, aids.speak) = (true, seed % 2 == 0, true);
        });
        let (mut player, mut monkey) =
            (start(Launch { can_speak: true, ..launch }), Monkey::new(seed as u64));
        let mut atlas = Atlas::new(2048);
        for _ in 0..250 {
            monkey.inputs(&player.app).into_iter().for_each(|input| player.send(input));
            player.wait(monkey.pause());
            let is_seen = |sprite: &Sprite| sprite.rect.area().is_finite();
            let sprites = player.sprites(&mut atlas);
            assert!(
                sprites.iter().all(is_seen) && !sprites.is_empty(),
                "seed {seed}: {}",
                player.state()
            );
            atlas.take_uploads();
        }
    }
}
