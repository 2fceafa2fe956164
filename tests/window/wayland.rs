//! Resizing and window management on Wayland, where the compositor disconnects a client that shows
//! a frame of the wrong size, however briefly.

use rustix::process::Signal;

use crate::desk::{Desk, Process, WAYLAND, eventually, middle};

const DESK: [u32; 2] = [1366, 768];
const FIRST_WIDTH: u32 = DESK[0] * 9 / 10;
const MAXIMISE: &str = "super+shift+m";

/// Runs a test on a window with no frame, and on one that libdecor frames.
fn with_each_frame(test: fn(&Desk, &dyn Fn() -> Process)) {
    for framed in ["0", "1"] {
        let desk = Desk::of_size(DESK);
        let _weston = desk.weston();
        test(&desk, &|| {
            let mut game = desk.parlour_of_any_size("photo.png");
            game.envs(WAYLAND.iter().copied()).env("SDL_VIDEO_WAYLAND_ALLOW_LIBDECOR", framed);
            Process::start(&mut game)
        });
    }
}

/// Waits until the game's window is `width` wide, then checks that it still responds to keys.
fn plays_at(desk: &Desk, game: &mut Process, width: u32) {
    let mut until = |what: &str, wanted: &dyn Fn(&serde_json::Value) -> bool| {
        eventually(what, || {
            assert_eq!(game.0.try_wait().unwrap(), None, "it ended before {what}");
            desk.described().filter(wanted)
        })
    };
    until(&format!("a width of {width}"), &|screen| {
        screen["board"].is_array() && (2 * middle(&screen["board"])[0]).abs_diff(width.into()) < 3
    });
    desk.xdotool("key F1");
    until("a menu", &|screen| !screen["menu"].is_null());
    desk.xdotool("key Escape");
    until("no menu", &|screen| screen["menu"].is_null());
}

#[test]
fn a_window_that_was_maximised_opens_so() {
    with_each_frame(|desk, start| {
        desk.home.write(
            ".local/share/parlour/window.json",
            r#"{"version": 1, "width": 900, "height": 600, "maximised": true}"#,
        );
        let mut game = start();
        plays_at(desk, &mut game, DESK[0]);
        desk.xdotool(&format!("key {MAXIMISE}"));
        plays_at(desk, &mut game, 900);
    });
}

#[test]
fn it_survives_changes_that_come_faster_than_its_frames() {
    with_each_frame(|desk, start| {
        let mut game = start();
        plays_at(desk, &mut game, FIRST_WIDTH);
        for (keys, width) in [
            (&[MAXIMISE, "F11"][..], DESK[0]),
            (&["F11"], DESK[0]),
            (&["F11", "F11", "F11", "F11"], DESK[0]),
            (&[MAXIMISE], FIRST_WIDTH),
            (&["F11", MAXIMISE], DESK[0]),
            (&["F11", "F11", "F11"], DESK[0]),
            (&[MAXIMISE], FIRST_WIDTH),
        ] {
            game.signal(Signal::STOP);
            desk.xdotool(&format!("key {} sleep 0.2", keys.join(" ")));
            game.signal(Signal::CONT);
            plays_at(desk, &mut game, width);
        }
    });
}

#[test]
fn losing_the_compositor_is_a_failure_even_in_a_kiosk() {
    for arguments in ["photo.png", "--kiosk photo.png"] {
        let desk = Desk::new();
        let weston = desk.weston();
        let log = std::fs::File::create(desk.home.path("log")).unwrap();
        let mut game =
            Process::start(desk.parlour(arguments).envs(WAYLAND.iter().copied()).stderr(log));
        desk.screen();
        drop(weston);
        assert_eq!(game.ending().code(), Some(1), "{arguments}");
        let log = std::fs::read_to_string(desk.home.path("log")).unwrap();
        assert!(log.contains("parlour: the desktop has closed its connection"), "{log}");
    }
}

#[test]
fn only_a_window_that_needs_a_frame_loads_libdecor() {
    let desk = Desk::new();
    let _weston = desk.weston();
    for (arguments, framed) in [("spider", true), ("--kiosk", false)] {
        let mut game = desk.parlour(arguments);
        game.envs(WAYLAND.iter().copied()).env_remove("SDL_VIDEO_WAYLAND_ALLOW_LIBDECOR");
        let game = Process::start(&mut game);
        desk.screen();
        let libraries = std::fs::read_to_string(format!("/proc/{}/maps", game.0.id())).unwrap();
        assert_eq!(libraries.contains("libdecor-cairo"), framed, "{arguments}");
    }
}
