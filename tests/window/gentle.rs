//! Gentle play and the aids, with real pointer and key events.

use std::thread::sleep;
use std::time::Duration;

use rustix::process::Signal;
use serde_json::Value;

use crate::desk::{Desk, Process, WAYLAND, middle, placed};

const PUZZLE: &str = "photo.png --gentle --grid 2x2 --seed 1";

/// Runs a test on X11, and then again with the game filling a Wayland desktop.
pub fn on_each_desktop(arguments: &str, test: impl Fn(&Desk)) {
    for is_wayland in [false, true] {
        let desk = Desk::new();
        let _weston = is_wayland.then(|| desk.weston());
        let mut game = desk.parlour(&format!("{arguments} --fullscreen"));
        let _game = Process::start(game.envs(WAYLAND.iter().copied().filter(|_| is_wayland)));
        desk.screen();
        desk.until_covered();
        test(&desk);
    }
}

fn waiting(screen: &Value) -> Value {
    screen["pieces"].as_array().unwrap().last().unwrap().clone()
}

/// Finishes the puzzle, using `click` for each tap so that an aid can supply it.
fn finish_puzzle(desk: &Desk, click: impl Fn(&Value)) {
    let mut screen = desk.screen();
    for count in 1..=4 {
        let piece = waiting(&screen);
        click(&piece["rect"]);
        desk.until("it chosen", |screen| screen["chosen"] == piece["id"]);
        click(&piece["home"]);
        screen = desk.until("it placed", |screen| placed(screen) == count);
    }
    click(
        &desk.until("the way on", |screen| screen["controls"]["next"].is_array())["controls"]["next"],
    );
    desk.until("the home screen", |screen| screen["screen"] == "home");
}

#[test]
fn clicks_alone_finish_a_gentle_puzzle() {
    on_each_desktop(PUZZLE, |desk| finish_puzzle(desk, |place| desk.click(middle(place))));
}

#[test]
fn a_resting_pointer_alone_finishes_it() {
    on_each_desktop(&format!("{PUZZLE} --dwell 0.3"), |desk| {
        finish_puzzle(desk, |place| {
            let [x, y] = middle(place);
            desk.xdotool(&format!("mousemove {x} {y}"));
        })
    });
}

#[test]
fn one_switch_alone_wins_the_short_game() {
    on_each_desktop("spider --gentle --deal 1 --scan 30", |desk| {
        let mut screen = desk.screen();
        while screen["finished"] == false {
            desk.xdotool("key space");
            screen = desk.until("a move", |next| next["game"] != screen["game"]);
        }
    });
}

#[test]
fn only_a_switch_that_is_kept_down_opens_the_aids() {
    on_each_desktop(PUZZLE, |desk| {
        desk.xdotool("key space sleep 3");
        assert!(desk.until("the focus", |screen| screen["focus"].is_array())["menu"].is_null());
        desk.xdotool("keydown Return");
        desk.until("the aids", |screen| screen["menu"] == "aids");
        desk.xdotool("keyup Return");
    });
}

#[test]
fn both_games_are_carried_on_after_a_kill_and_the_puzzle_in_ordinary_play_too() {
    let desk = Desk::new();
    let play_and_kill = |arguments: &str, has_moved: &dyn Fn(&Value) -> bool| {
        let mut game = desk.start(arguments);
        desk.xdotool("mousemove 400 470 key h h");
        let screen = desk.until("a move", has_moved);
        sleep(Duration::from_secs(2));
        game.signal(Signal::KILL);
        game.ending();
        screen
    };
    play_and_kill(PUZZLE, &|screen| placed(screen) == 1);
    for arguments in ["photo.png --gentle", "photo.png"] {
        let _game = desk.start(arguments);
        assert_eq!(placed(&desk.screen()), 1, "{arguments}");
    }
    let short = play_and_kill("spider --gentle", &|screen| screen["game"]["columns"][0][1] == "QS");
    for (arguments, is_same) in [("spider", false), ("spider --gentle", true)] {
        let _game = desk.start(arguments);
        assert_eq!(desk.screen()["game"] == short["game"], is_same, "{arguments}");
    }
}
