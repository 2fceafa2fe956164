//! What every game must do. These tests run over the list of games, so a new one is covered at once.

use super::room::Room;
use super::speech::listening;
use super::*;
use crate::games;
use crate::ui::GameId;
use crate::words::{LANGUAGES, Words};

/// More steps than any gentle game needs.
const MOST_STEPS: usize = 200;

fn gentle_launch_of(game: GameId) -> Launch {
    if game == games::PUZZLE {
        return gentle_launch(3, 2);
    }
    let mut launch = Launch { start: Start::Game { game, request: None }, ..Launch::default() };
    launch.settings.gentle = true;
    launch
}

impl Player {
    /// Waits for gentle play's prompting hand to appear, and returns the first rectangle it taps.
    fn wait_for_hand(&mut self) -> Rect {
        for _ in 0..60 {
            if self.state()["prompt"]["tap"].is_array() {
                return rect(&self.state()["prompt"]["tap"]);
            }
            self.wait(500);
        }
        panic!("no hand came in {}", self.state());
    }
}

/// Finishes each game in gentle play by doing only what the prompting hand shows. `aid` turns on an
/// accessibility aid, and `select` uses it to activate the rectangle that the hand points to.
fn follow_the_hand(aid: fn(&mut Aids), select: impl Fn(&mut Player, Rect)) {
    for game in games::ids() {
        let mut player = start(with_aids(gentle_launch_of(game), aid));
        for _ in 0..MOST_STEPS {
            if player.state()["screen"] == game.definition().name {
                let shown = player.wait_for_hand();
                select(&mut player, shown);
            }
        }
        let ending = (player.state()["screen"].clone(), player.heard(Sound::Win));
        assert_eq!(ending, ("home".into(), 1), "{}", game.definition().name);
    }
}

#[test]
fn taps_finish_it() {
    follow_the_hand(|_| {}, |player, shown| player.touch(shown.centre()));
}

#[test]
fn a_resting_pointer_finishes_it() {
    follow_the_hand(
        |aids| aids.dwell = 700,
        |player, shown| {
            for at in [xy(0.0, 0.0), shown.centre()] {
                player.send(Input::Hover(Some(at)));
            }
            player.wait(900);
        },
    );
}

fn is_about(offered: Rect, shown: Rect) -> bool {
    offered.contains(shown.centre()) && offered.area() < 2.0 * shown.area()
}

#[test]
fn one_switch_finishes_it() {
    follow_the_hand(
        |aids| aids.scan = 1000,
        |player, shown| player.scan_to(false, |_, offered| is_about(offered, shown)),
    );
}

#[test]
fn two_switches_finish_it() {
    follow_the_hand(
        |aids| aids.two_switches = true,
        |player, shown| player.scan_to(true, |_, offered| is_about(offered, shown)),
    );
}

#[test]
fn the_hint_key_alone_finishes_it_and_each_hint_is_spoken() {
    for game in games::ids() {
        let mut player = listening(gentle_launch_of(game));
        let mut steps = 0..MOST_STEPS;
        while !player.is_finished() && steps.next().is_some() {
            assert!(!player.answer_to(Key::Char('h')).is_empty(), "{}", player.state());
            if player.state()["prompt"]["stage"] != "hand" {
                player.wait(7000);
            }
        }
        assert!(player.is_finished(), "{}", game.definition().name);
    }
}

#[test]
fn its_help_grows_while_the_player_pauses_and_then_it_sleeps() {
    for game in games::ids() {
        let (mut player, mut stages) = (start(gentle_launch_of(game)), Vec::new());
        for _ in 0..20 {
            player.wait(1000);
            stages.extend(player.state()["prompt"]["stage"].as_str().map(str::to_owned));
        }
        stages.dedup();
        assert_eq!(stages, ["stir", "glow", "hand"], "{}", game.definition().name);
        player.wait(120_000);
        player.app.frame(&mut Atlas::new(2048));
        let wake = player.app.take_wake();
        assert!(wake.is_none(), "{} wakes at {wake:?}", game.definition().name);
    }
}

#[test]
fn it_is_as_it_was_left_after_a_restart() {
    for game in games::ids() {
        let mut room = Room::new(|it| {
            (it.gentle, it.kiosk.keep_game, it.puzzle_mut().gentle_pieces) = (true, true, 6)
        });
        let tile = if game == games::PUZZLE { "picture-1" } else { game.definition().name };
        let position = |room: &Room| {
            let placed = room.player.state().get("pieces").map(|_| room.player.placed());
            (placed, room.player.state()["cards"].clone())
        };
        room.player.tap(tile);
        room.player.wait(5000);
        let dealt = position(&room);
        room.player.keys(&[Key::Char('h'), Key::Char('h')]);
        room.player.wait(8000);
        let played = position(&room);
        assert_ne!(played, dealt, "{tile}");
        room.restart();
        if room.player.has(tile) {
            room.player.tap(tile);
        }
        assert_eq!(position(&room), played, "{tile}");
    }
}

#[test]
fn random_input_never_breaks_it() {
    for (game, seed) in games::ids().flat_map(|game| (0..4).map(move |seed| (game, seed))) {
        let mut launch = Launch { can_speak: true, seed, ..gentle_launch_of(game) };
        (launch.settings.gentle, launch.settings.aids.speak) = (seed % 2 == 0, seed >= 2);
        let (mut player, mut monkey, mut atlas) =
            (start(launch), Monkey::new(seed), Atlas::new(2048));
        monkey.avoids = &["home", "leave", "more"];
        for _ in 0..100 {
            monkey.inputs(&player.app).into_iter().for_each(|input| player.send(input));
            player.wait(monkey.pause());
            let sprites = player.sprites(&mut atlas);
            assert!(sprites.iter().all(|sprite| sprite.rect.area().is_finite()), "seed {seed}");
        }
    }
}

#[test]
fn its_name_and_its_keys_have_words_in_every_language() {
    for words in LANGUAGES.iter().map(|language| Words::new(language.code)) {
        for game in games::GAMES {
            let keys = game
                .key_help
                .iter()
                .flat_map(|key| [format!("key-{key}"), format!("key-{key}-does")]);
            keys.chain([game.name.to_owned()]).for_each(|id| assert!(words.has(&id), "{id}"));
        }
    }
}
