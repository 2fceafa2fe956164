//! A picture that hangs or crashes its decoder harms nothing else.

use std::fs::{self, File};

use rustix::process::Signal;

use crate::desk::{Desk, Process, eventually};

/// Starts a kiosk with a HEIC, a PNG and a fake libheif that runs the C code `behaviour` when it is
/// loaded.
fn kiosk_with_libheif(desk: &Desk, behaviour: &str) -> Process {
    desk.home.stand_in_libheif(behaviour);
    desk.home.write("photos/a.heic", crate::common::EMPTY_HEIC);
    fs::rename(desk.home.path("photo.png"), desk.home.path("photos/b.png")).unwrap();
    let (mut command, log) = (desk.parlour("--kiosk photos"), File::create(desk.home.path("log")));
    Process::start(command.env("LD_LIBRARY_PATH", desk.home.path("")).stderr(log.unwrap()))
}

/// Counts the running decoder processes that this desk's game has started.
fn helpers(desk: &Desk) -> usize {
    let is_helper = |process: &fs::DirEntry| {
        let name = fs::read_to_string(process.path().join("comm")).unwrap_or_default();
        name.trim() == "parlour-decode"
            && fs::read_link(process.path().join("cwd"))
                .is_ok_and(|folder| folder == desk.home.path(""))
    };
    fs::read_dir("/proc").unwrap().flatten().filter(is_helper).count()
}

#[test]
fn a_decoder_that_hangs_holds_up_no_other_picture_and_ends_with_the_game() {
    let desk = Desk::new();
    let mut game = kiosk_with_libheif(&desk, "for (;;) usleep(10)");
    let thumbnails =
        || fs::read_dir(desk.home.path(".cache/parlour/kiosk-thumbnails")).ok()?.next();
    eventually("the PNG's thumbnail", thumbnails).unwrap();
    desk.press("picture-2");
    desk.until("the PNG's puzzle", |screen| screen["picture"] == "photos/b.png");
    eventually("the HEIC given up", || (helpers(&desk) == 0).then_some(()));

    desk.press("home");
    eventually("the HEIC tried again", || (helpers(&desk) > 0).then_some(()));
    game.signal(Signal::KILL);
    game.ending();
    eventually("no helper left", || (helpers(&desk) == 0).then_some(()));
}

#[test]
fn a_picture_that_crashes_its_decoder_is_named_and_skipped() {
    let desk = Desk::new();
    let _game = kiosk_with_libheif(&desk, "*(volatile int *)0 = 0");
    let is_named = |log: &String| log.contains("photos/a.heic: its decoder crashed");
    eventually("its name in the log", || {
        fs::read_to_string(desk.home.path("log")).ok().filter(is_named)
    });
    desk.until("one picture left", |screen| screen["controls"]["picture-2"].is_null());
    desk.press("picture-1");
    desk.until("the PNG's puzzle", |screen| screen["picture"] == "photos/b.png");
}
