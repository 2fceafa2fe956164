//! Checks the pixels on screen for each way of presenting a frame, on X11 and on Wayland.

use std::fs::{self, File};

use image::RgbImage;

use crate::desk::{
    Desk, EGL, GLES_2, Process, WAYLAND, differences, eventually, is_through_gl, middle,
};

const PUZZLE: &str = "photo.png --grid 3x2 --seed 1";
const LOG: (&str, &str) = ("RUST_LOG", "parlour=info");

fn start(desk: &Desk, arguments: &str, environment: &[(&str, &str)]) -> Process {
    let log = File::create(desk.home.path("log")).unwrap();
    Process::start(desk.parlour(arguments).envs(environment.iter().copied()).stderr(log))
}

fn log(desk: &Desk) -> String {
    fs::read_to_string(desk.home.path("log")).unwrap()
}

fn until_shown(desk: &Desk, frame: &RgbImage) {
    eventually("the frame", || desk.picture("-root").filter(|it| differences(it, frame) == 0));
}

/// Drags the unbroken puzzle around and back, and checks that the screen is then as it was.
fn drag_leaves_no_trace(desk: &Desk, arguments: &str) {
    let [x, y] = middle(&desk.screen()["board"]);
    let still = desk.fresh_frame(arguments, (800, 480));
    until_shown(desk, &still);
    desk.xdotool(&format!(
        "mousemove {x} {y} sleep 0.1 mousedown 1 mousemove 30 30 sleep 0.2 mousemove 700 300"
    ));
    eventually("it moved", || desk.picture("-root").filter(|it| differences(it, &still) > 1000));
    desk.xdotool(&format!("mousemove {x} {y} mouseup 1"));
    until_shown(desk, &still);
}

#[test]
fn each_way_on_x11_leaves_no_trace_of_a_drag_or_a_resize() {
    let way = if is_through_gl() { "swap" } else { "from memory" };
    for environment in [&[LOG][..], &[LOG, EGL, GLES_2]] {
        let desk = Desk::new();
        let _game = start(&desk, PUZZLE, environment);
        let centre = middle(&desk.screen()["board"]);
        let window = "search --name Parlour";
        desk.xdotool(&format!("{window} windowsize 500 400"));
        desk.until("a smaller window", |screen| middle(&screen["board"])[0] == 250);
        desk.xdotool(&format!("{window} windowsize 800 480"));
        desk.until("the window as before", |screen| middle(&screen["board"]) == centre);
        drag_leaves_no_trace(&desk, PUZZLE);
        assert!(log(&desk).contains(way) && !log(&desk).contains("from now on"), "{}", log(&desk));
    }
}

#[test]
fn the_renderer_flag_overrides_the_drivers_usual_way_on_x11_and_wayland() {
    for display in [&[][..], WAYLAND] {
        for (renderer, driver, way) in
            [("gl", &[LOG][..], "swap"), ("memory", &[LOG, GLES_2], "from memory")]
        {
            let desk = Desk::new();
            desk.hide_cursors();
            let _weston = (!display.is_empty()).then(|| desk.weston());
            let arguments = format!("{PUZZLE} --renderer {renderer}");
            let _game =
                start(&desk, &format!("{arguments} --fullscreen"), &[display, driver].concat());
            desk.until_covered();
            drag_leaves_no_trace(&desk, &arguments);
            assert!(log(&desk).contains(way), "{}", log(&desk));
        }
    }
}

#[test]
fn drawing_in_memory_on_x11_does_not_load_opengl() {
    for (renderer, expected) in [("memory", false), ("gl", true)] {
        let desk = Desk::new();
        let game = desk.start(&format!("spider --renderer {renderer}"));
        let libraries = fs::read_to_string(format!("/proc/{}/maps", game.0.id())).unwrap();
        assert_eq!(libraries.contains("libGL"), expected, "{renderer}");
    }
}

#[test]
fn a_full_screen_on_wayland_has_every_pixel_in_its_place_with_or_without_libdecor() {
    // With libdecor and the shaders, Weston 10 misplaces the window (see docs/testing.md).
    for &framed in if is_through_gl() { &["0"][..] } else { &["0", "1"] } {
        let desk = Desk::new();
        desk.hide_cursors();
        let _weston = desk.weston();
        let environment = [WAYLAND, &[("SDL_VIDEO_WAYLAND_ALLOW_LIBDECOR", framed)]].concat();
        let _game = start(&desk, &format!("{PUZZLE} --fullscreen"), &environment);
        desk.until_covered();
        drag_leaves_no_trace(&desk, PUZZLE);
    }
}

#[test]
fn a_wayland_compositor_is_told_of_little_in_a_drag() {
    let desk = Desk::new();
    let _weston = desk.weston();
    let environment = [WAYLAND, &[("WAYLAND_DEBUG", "client")]].concat();
    let _game =
        start(&desk, "photo.png --grid 12x8 --break --fullscreen --renderer memory", &environment);
    desk.until_covered();
    let [x, y] = middle(&desk.screen()["pieces"][95]["rect"]);
    desk.xdotool(&format!("mousemove {x} {y} sleep 0.1 mousedown 1 mousemove 400 200 sleep 1"));
    let before = log(&desk).len();
    let areas = eventually("ten frames", || {
        desk.xdotool("mousemove 404 200 sleep 0.05 mousemove 400 200 sleep 0.05");
        let area = |line: &str| -> Option<u64> {
            let numbers = line.split_once(".damage")?.1.split_once(')')?.0;
            Some(numbers.split(", ").skip(2).map(|side| side.parse::<u64>().unwrap()).product())
        };
        // Find the visible surface as the one that gets buffers attached. SDL's own surface is
        // hidden and gets none.
        let log = &log(&desk)[before..];
        let surface = log.split_once(".attach(")?.0.rsplit_once(' ')?.1.to_owned() + ".";
        let lines = log.lines().filter(|line| line.contains(&surface));
        let areas: Vec<u64> = lines.filter_map(area).collect();
        (areas.len() >= 10).then_some(areas)
    });
    assert!(areas.iter().all(|&area| area < 800 * 480 / 20), "{areas:?}");
}
