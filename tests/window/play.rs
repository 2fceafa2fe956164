//! Whole games, and what reaches the screen.

use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;

use crate::common::assert_refused;
use crate::desk::{Desk, Process, eventually, middle, placed};

/// The topmost piece that is out of place and has nothing on its middle.
fn uncovered(screen: &Value) -> Option<Value> {
    let pieces = screen["pieces"].as_array().unwrap();
    let covers = |upper: &Value, lower: &Value| {
        (0..2).all(|axis| {
            (middle(upper)[axis] - middle(lower)[axis]).abs()
                <= upper[axis + 2].as_i64().unwrap() / 2 + 1
        })
    };
    let free = |&(index, piece): &(usize, &Value)| {
        piece["placed"] == false
            && !pieces[index + 1..].iter().any(|upper| covers(&upper["rect"], &piece["rect"]))
    };
    pieces.iter().enumerate().rfind(free).map(|(_, piece)| piece.clone())
}

/// Drags a loose piece home until none is left, tapping it upright first.
fn complete(desk: &Desk, [across, down]: [i64; 2]) {
    let mut screen = desk.until("a broken puzzle", |screen| screen["broken"] == true);
    while let Some(piece) = uncovered(&screen) {
        let [x, y, width, height] =
            [0, 1, 2, 3].map(|index| screen["board"][index].as_i64().unwrap());
        let home = [
            x + width * (2 * piece["column"].as_i64().unwrap() + 1) / (2 * across),
            y + height * (2 * piece["row"].as_i64().unwrap() + 1) / (2 * down),
        ];
        let before = screen.clone();
        screen = if piece["turns"] == 0 {
            desk.drag(middle(&piece["rect"]), home);
            desk.until("the piece placed", |screen| placed(screen) > placed(&before))
        } else {
            desk.click(middle(&piece["rect"]));
            desk.until("the piece turned", |screen| screen["pieces"] != before["pieces"])
        };
    }
    assert_eq!(screen["finished"], true);
}

#[test]
fn a_tile_puzzle_is_broken_and_solved_piece_by_piece() {
    let desk = Desk::new();
    let _game = desk.start("photo.png --style tiles --grid 4x3 --seed 2");
    desk.press("break");
    complete(&desk, [4, 3]);
}

#[test]
fn a_jigsaw_of_24_pieces_is_completed_with_and_without_rotation() {
    for rotation in [false, true] {
        let desk = Desk::new();
        desk.home.write("turns.toml", format!("rotation = {rotation}"));
        let _game = desk.start("photo.png --pieces 24 --seed 3 --break --config turns.toml");
        assert_eq!(
            desk.screen()["pieces"].as_array().unwrap().iter().any(|piece| piece["turns"] != 0),
            rotation
        );
        complete(&desk, [6, 4]);
    }
}

#[test]
fn spider_is_played_to_its_win_with_single_clicks() {
    let desk = Desk::new();
    let _game = desk.start("spider --suits 1 --deal 1");
    let (mut screen, mut last) = (desk.screen(), [0, 0]);
    let mut click = |at: [i64; 2], before: &Value| {
        // A second click this near would be half of a double click.
        if (at[0] - last[0]).abs() < 40 && (at[1] - last[1]).abs() < 40 {
            sleep(Duration::from_millis(600));
        }
        last = at;
        desk.click(at);
        desk.until("the cards move", |screen| screen["game"] != before["game"])
    };
    let length = |screen: &Value, column: usize| screen["cards"][column].as_array().unwrap().len();
    let run = |command: &str, game: &Value| -> Value {
        desk.home.write("game.json", game.to_string());
        serde_json::from_str(&desk.home.output(&format!("{command} --open game.json"))).unwrap()
    };
    let mut line = Vec::new();
    while screen["finished"] == false {
        if line.is_empty() {
            line = run("solve --seconds 100", &screen["game"])["moves"].as_array().unwrap().clone();
        }
        let (step, mut position) = (line.remove(0), screen["game"].clone());
        if step == "deal" {
            screen = click(middle(&screen["controls"]["stock"]), &screen);
            continue;
        }
        position["moves"] = [step.clone()].into();
        let expected = run("spider --print", &position);
        let [mut column, _, cards] = [0, 1, 2].map(|index| step[index].as_u64().unwrap() as usize);
        // The cards walk on until they are where the solver put them, or complete a run on the way.
        for walked in 0.. {
            assert!(walked < 10, "the walk never reached {step}");
            let card = &screen["cards"][column][length(&screen, column) - cards];
            let after = click([middle(card)[0], card[1].as_i64().unwrap() + 2], &screen);
            let grown = (0..10).find(|&other| length(&after, other) > length(&screen, other));
            screen = after;
            match grown {
                _ if screen["game"] == expected => break,
                Some(grown) => column = grown,
                None => {
                    line.clear();
                    break;
                }
            }
        }
    }
}

#[test]
fn each_way_of_presenting_leaves_no_trace_of_a_drag_or_a_resize() {
    for environment in [
        ("SDL_VIDEO_X11_FORCE_EGL", "0"),
        ("SDL_VIDEO_X11_FORCE_EGL", "1"),
        ("glx_extension_override", "-GLX_MESA_copy_sub_buffer"),
    ] {
        let desk = Desk::new();
        let _game = Process::start(desk.parlour("photo.png --grid 3x2").envs([environment]));
        let [x, y] = middle(&desk.screen()["board"]);
        let window = "search --name Parlour";
        desk.xdotool(&format!("{window} windowsize 500 400"));
        desk.until("a smaller window", |screen| middle(&screen["board"])[0] == 250);
        desk.xdotool(&format!("{window} windowsize 800 480"));
        desk.until("the window as before", |screen| middle(&screen["board"]) == [x, y]);
        desk.xdotool(&format!("mousemove {x} {y} mousedown 1 mousemove 30 30 sleep 0.2 mousemove 700 300 sleep 0.2 mousemove {x} {y} mouseup 1"));
        desk.shows("photo.png --grid 3x2");
    }
}

#[test]
fn a_turned_screen_takes_clicks_where_it_says_its_controls_are() {
    let desk = Desk::new();
    let _game = desk.start("photo.png --grid 3x2 --break --rotate 270");
    desk.press("hint");
    desk.until("a hint", |screen| placed(screen) == 1);
}

#[test]
fn keys_undo_redo_and_quit() {
    let desk = Desk::new();
    let mut game = desk.start("photo.png --grid 3x2 --break");
    for (key, count) in [("h", 1), ("ctrl+z", 0), ("ctrl+shift+z", 1)] {
        desk.xdotool(&format!("key {key}"));
        desk.until(key, |screen| placed(screen) == count);
    }
    desk.xdotool("key ctrl+q");
    assert!(game.ending().success());
}

#[test]
fn without_gl_it_says_so_in_one_line() {
    let desk = Desk::new();
    let mut game = desk.parlour("spider");
    assert_refused(
        &game
            .envs([("SDL_OPENGL_LIBRARY", "none.so"), ("SDL_VIDEO_EGL_DRIVER", "none.so")])
            .output()
            .unwrap(),
        1,
        "OpenGL",
    );
}

#[test]
fn it_starts_and_plays_under_wayland() {
    let desk = Desk::new();
    desk.home.write("weston.ini", "[core]\nidle-time=0\n[shell]\npanel-position=none\nstartup-animation=none\n[input-method]\npath=\n");
    let options = format!(
        "--backend=x11-backend.so --use-pixman --socket=test --width=800 --height=480 --config={}",
        desk.home.path("weston.ini").display()
    );
    let _weston = Process::start(desk.command("weston", &options).stderr(Stdio::null()));
    eventually("Weston's socket", || desk.home.path("test").exists().then_some(()));
    let mut command = desk.parlour("photo.png --grid 3x2 --fullscreen");
    let _game = Process::start(
        command
            .stderr(std::fs::File::create(desk.home.path("log")).unwrap())
            .env_remove("DISPLAY")
            .envs([("SDL_VIDEODRIVER", "wayland"), ("WAYLAND_DISPLAY", "test")]),
    );
    desk.screen();
    // The compositor takes a moment to give a new window the pointer.
    eventually("a broken puzzle", || {
        // Weston adds up X's motions, sometimes from a wrong start. A corner puts it right.
        desk.xdotool("mousemove 799 479 mousemove 0 0");
        desk.press("break");
        sleep(Duration::from_millis(300));
        (desk.screen()["broken"] == true).then_some(())
    });
    let log = std::fs::read_to_string(desk.home.path("log")).unwrap();
    assert!(!log.contains("xkbcommon"), "{log}");
}
