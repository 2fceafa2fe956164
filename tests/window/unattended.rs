//! A kiosk that looks after itself: crashes, mistakes and the watchdog.

use std::fs::{self, File};
use std::os::unix::net::UnixDatagram;
use std::thread::sleep;
use std::time::Duration;

use rustix::process::Signal;

use crate::common::EMPTY_HEIC;
use crate::desk::{Desk, Process, eventually, placed};

/// Starts a kiosk that logs to the file `log`, and returns once it is on screen.
fn start(desk: &Desk, arguments: &str, environment: &[(&str, &str)]) -> Process {
    let mut command = desk.parlour(&format!("--kiosk {arguments}"));
    command.envs(environment.iter().copied()).stderr(File::create(desk.home.path("log")).unwrap());
    let game = Process::start(&mut command);
    desk.screen();
    game
}

fn log(desk: &Desk) -> String {
    fs::read_to_string(desk.home.path("log")).unwrap()
}

fn crash(mut game: Process) {
    game.signal(Signal::KILL);
    game.ending();
}

#[test]
fn after_a_crash_it_returns_to_the_communal_puzzle_until_that_is_finished() {
    let desk = Desk::new();
    desk.home.write("k.toml", "folders = '.'\npieces = 4\nkiosk.keep_game = true");
    let mut game = start(&desk, "--config k.toml", &[]);
    ["picture-1", "break"].into_iter().for_each(|control| desk.press(control));
    let count =
        desk.until("pieces", |screen| screen["broken"] == true)["pieces"].as_array().unwrap().len();
    for done in 1..=count {
        desk.xdotool("key h");
        desk.until("a hint", |screen| placed(screen) == done);
        sleep(Duration::from_millis(1500));
        crash(game);
        game = start(&desk, "--config k.toml", &[]);
        let screen = desk.screen();
        let wanted = if done < count { ("puzzle", done) } else { ("home", 0) };
        assert_eq!((screen["screen"].as_str().unwrap(), placed(&screen)), wanted);
    }
}

#[test]
fn a_picture_that_was_opening_at_two_crashes_is_skipped() {
    let desk = Desk::new();
    desk.home.write("photos/a.heic", EMPTY_HEIC);
    fs::copy(desk.home.path("photo.png"), desk.home.path("photos/b.png")).unwrap();
    desk.home.stand_in_libheif("symlink(\"x\", \"reached\"); for (;;) {}");
    let library = [("LD_LIBRARY_PATH", ".")];
    for _ in 0..2 {
        let game = Process::start(desk.parlour("--kiosk photos --break").envs(library));
        eventually("it open the picture", || fs::read_link(desk.home.path("reached")).ok());
        crash(game);
        fs::remove_file(desk.home.path("reached")).unwrap();
    }
    // A picture that has already been drawn is not blamed for a later crash.
    for _ in 0..3 {
        let game = start(&desk, "photos --break", &library);
        assert_eq!(desk.screen()["picture"], "photos/b.png");
        assert!(log(&desk).contains("a.heic: the kiosk has twice crashed"), "{}", log(&desk));
        crash(game);
    }
    assert!(fs::read_link(desk.home.path("reached")).is_err());
}

#[test]
fn a_mistake_in_the_config_file_leaves_it_running_and_locked() {
    let desk = Desk::new();
    desk.home.write("k.toml", "games = 'spider'\n[kiosk]\nexit_code = '7'");
    drop(start(&desk, "--config k.toml", &[]));
    desk.home.write("k.toml", "games = 'puzzle'\n[kiosk]\nidel = 60");
    let _game = start(&desk, "--config k.toml", &[]);
    assert_eq!(desk.screen()["screen"], "spider");
    assert!(log(&desk).contains("k.toml, line 3: unknown key `idel`"), "{}", log(&desk));
    desk.xdotool("mousemove 400 470 key ctrl+alt+shift+q");
    desk.until("it ask for the code", |screen| screen["menu"] == "keypad");
}

#[test]
fn a_visitor_is_told_nothing_of_a_disk_that_cannot_be_written() {
    let desk = Desk::new();
    let _game = start(&desk, "photo.png --break", &[("XDG_DATA_HOME", "/dev/null")]);
    eventually("the log tell of it", || log(&desk).contains("/dev/null").then_some(()));
    desk.press("hint");
    assert!(desk.until("a hint", |screen| placed(screen) == 1)["message"].is_null());
}

#[test]
fn the_watchdog_is_fed_while_it_idles_and_starves_when_the_main_loop_is_stuck() {
    let desk = Desk::new();
    let path = desk.home.path("notify");
    let systemd = UnixDatagram::bind(&path).unwrap();
    let hear = |seconds| {
        let mut message = [0; 64];
        systemd.set_read_timeout(Some(Duration::from_secs(seconds))).unwrap();
        systemd
            .recv(&mut message)
            .ok()
            .map(|length| String::from_utf8_lossy(&message[..length]).into_owned())
    };
    let environment = [("NOTIFY_SOCKET", path.to_str().unwrap()), ("WATCHDOG_USEC", "1500000")];
    let _game = start(&desk, "--idle 1 photo.png --break", &environment);
    assert_eq!(hear(60).unwrap(), "READY=1\n");
    for _ in 0..8 {
        assert_eq!(hear(60).unwrap(), "WATCHDOG=1\n");
    }
    // Freeze the X server. The main loop then blocks on its next frame, while the game's other
    // threads keep running.
    desk.server.signal(Signal::STOP);
    let starves = (0..60).any(|_| hear(3).is_none());
    desk.server.signal(Signal::CONT);
    assert!(starves && hear(60).is_some());
}
