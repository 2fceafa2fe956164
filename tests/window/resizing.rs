//! After each thing that a window manager can do, the window shows a fresh frame of its size.

use std::collections::HashMap;

use image::{RgbImage, imageops};

use crate::desk::{BACKDROP, Desk, EGL, GLES_2, Process, WAYLAND, differences, eventually, middle};

type Size = (u32, u32);

const DESK: Size = (1366, 768);
/// One of these games is drawn from cached layers, and the other from sprites alone.
const GAMES: [&str; 2] = ["spider --suits 2 --deal 3", "photo.png --grid 3x2 --style tiles"];
const MAXIMISED: &str = "maximized_vert,maximized_horz";

struct Watched<'a> {
    desk: &'a Desk,
    game: Process,
    arguments: &'a str,
    look: fn(&Desk) -> Option<RgbImage>,
    fresh: HashMap<Size, RgbImage>,
}

impl<'a> Watched<'a> {
    fn start(desk: &'a Desk, arguments: &'a str, environment: &[(&str, &str)]) -> Watched<'a> {
        let game = Process::start(desk.parlour(arguments).envs(environment.iter().copied()));
        desk.screen();
        let look = if environment.starts_with(WAYLAND) { on_weston } else { on_x11 };
        Watched { desk, game, arguments, look, fresh: HashMap::new() }
    }

    /// Waits until the window's size satisfies `wanted` and its pixels match a freshly drawn frame.
    fn shows(&mut self, step: &str, wanted: impl Fn(Size) -> bool) -> Size {
        eventually(&format!("{} after {step}", self.arguments), || {
            assert_eq!(self.game.0.try_wait().unwrap(), None, "it ended at {step}");
            let shown = (self.look)(self.desk).filter(|shown| wanted(shown.dimensions()))?;
            let size = shown.dimensions();
            let fresh = || self.desk.fresh_frame(self.arguments, size);
            (differences(&shown, self.fresh.entry(size).or_insert_with(fresh)) == 0).then_some(size)
        })
    }
}

fn on_x11(desk: &Desk) -> Option<RgbImage> {
    desk.picture("-name Parlour")
}

/// A picture of the game's window on Weston, found by cropping away the backdrop.
fn on_weston(desk: &Desk) -> Option<RgbImage> {
    let all = desk.picture("-root")?;
    let mut inside = all.enumerate_pixels().filter(|(.., pixel)| **pixel != BACKDROP);
    let ((left, top, _), (right, bottom, _)) = (inside.next()?, inside.last()?);
    let (width, height) = ((right + 1).checked_sub(left)?, bottom + 1 - top);
    Some(imageops::crop_imm(&all, left, top, width, height).to_image())
}

fn follows_openbox(environment: &[(&str, &str)]) {
    let desk = Desk::of_size(DESK.into());
    let _manager = desk.openbox();
    let manage = |arguments: &str| desk.wmctrl(&format!("-r Parlour {arguments}"));
    desk.xdotool("mousemove 0 0");
    for arguments in GAMES {
        let mut window = Watched::start(&desk, arguments, environment);
        window.shows("the start", |size| size == (800, 480));
        for wanted @ (width, height) in [(801, 481), (1200, 700), (1000, 600), (400, 640)] {
            manage(&format!("-e 0,20,20,{width},{height}"));
            window.shows("a resize", |size| size == wanted);
        }
        // Resize faster than the game draws frames, as happens when a window's edge is dragged.
        let sizes =
            (0..60).map(|n| format!("windowsize %1 {} {}", 500 + n * 37 % 700, 700 - n * 5));
        let sizes = sizes.collect::<Vec<_>>().join(" sleep 0.007 ");
        desk.xdotool(&format!("search --name Parlour {sizes} windowsize %1 900 500"));
        let is_usual = |size| size == (900, 500);
        window.shows("a burst of resizes", is_usual);

        manage(&format!("-b add,{MAXIMISED}"));
        window.shows("maximising", |(width, height)| width == DESK.0 && height > 700);
        manage(&format!("-b remove,{MAXIMISED}"));
        window.shows("restoring", is_usual);
        desk.xdotool("key F11");
        window.shows("F11", |size| size == DESK);
        desk.xdotool("key F11");
        window.shows("F11 again", is_usual);

        desk.xdotool("search --name Parlour windowminimize --sync");
        eventually("it hidden", || on_x11(&desk).is_none().then_some(()));
        desk.wmctrl("-a Parlour");
        window.shows("hiding", is_usual);
        let before = desk.picture("-root");
        let cover = Process::start(&mut desk.command("xlogo", "-geometry 600x300+100+100"));
        desk.wmctrl("-a xlogo");
        eventually("it covered", || (desk.picture("-root") != before).then_some(()));
        drop(cover);
        window.shows("covering", is_usual);
    }
}

#[test]
fn it_follows_a_window_manager() {
    follows_openbox(&[]);
}

#[test]
fn it_follows_a_window_manager_through_egl() {
    follows_openbox(&[EGL, GLES_2]);
}

#[test]
fn it_follows_a_wayland_compositor() {
    follows_weston(WAYLAND);
}

fn follows_weston(environment: &[(&str, &str)]) {
    let desk = Desk::of_size(DESK.into());
    desk.hide_cursors();
    let _weston = desk.weston();
    let park = || desk.xdotool("mousemove 1365 767 mousemove 0 0");
    for arguments in GAMES {
        let mut window = Watched::start(&desk, arguments, environment);
        park();
        let is_first = |size| size == (800, 480);
        window.shows("the start", is_first);
        for (keys, step) in [("super+shift+m", "maximising"), ("F11", "F11")] {
            desk.xdotool(&format!("key {keys}"));
            window.shows(step, |size| size == DESK);
            desk.xdotool(&format!("key {keys}"));
            window.shows(&format!("{step} again"), is_first);
        }

        let cover = desk
            .command("weston-fullscreen", "-w 1366 -h 768")
            .envs(WAYLAND.iter().copied())
            .spawn();
        let cover = Process(cover.unwrap());
        eventually("it covered", || on_weston(&desk).filter(|shown| !is_first(shown.dimensions())));
        drop(cover);
        window.shows("covering", is_first);

        for (by, wanted) in [(-200, 600), (100, 700)] {
            let all = desk.picture("-root").unwrap();
            let (x, y, _) = all.enumerate_pixels().filter(|it| *it.2 != BACKDROP).last().unwrap();
            let (x, y) = (x as i32 - 20, y as i32 - 20);
            desk.xdotool(&format!(
                "mousemove {x} {y} sleep 0.2 keydown super mousedown 3 sleep 0.2 mousemove {} {} sleep 0.2 mouseup 3 keyup super",
                x + by,
                y + by / 2
            ));
            park();
            window.shows("a resize", |(width, _)| width == wanted);
        }
    }
}

#[test]
fn a_window_suits_its_screen_at_first_and_later_has_the_size_it_had() {
    let desk = Desk::of_size([3840, 2160]);
    let _manager = desk.openbox();
    let start = |arguments: &str| {
        let game = Process::start(&mut desk.parlour_of_any_size(&format!("photo.png {arguments}")));
        let width = 2 * middle(&desk.screen()["board"])[0];
        (game, width)
    };
    let widens_to = |widths: std::ops::RangeInclusive<i64>| {
        desk.until("the new size", |screen| widths.contains(&(2 * middle(&screen["board"])[0])));
    };
    let (game, width) = start("");
    assert!((2400..3600).contains(&width), "{width}");
    desk.wmctrl("-r Parlour -e 0,0,0,900,700");
    widens_to(898..=902);
    drop(game);
    drop(start("--size 640x480"));

    let (game, width) = start("");
    assert!((898..=902).contains(&width), "{width}");
    desk.wmctrl(&format!("-r Parlour -b add,{MAXIMISED}"));
    widens_to(3800..=3840);
    drop(game);
    let _game = start("");
    widens_to(3800..=3840);
    desk.wmctrl(&format!("-r Parlour -b remove,{MAXIMISED}"));
    widens_to(898..=902);
}
