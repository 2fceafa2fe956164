//! The kiosk's lock, its reset, and the ways to stop it.

use rustix::process::Signal;

use crate::desk::{Desk, Process, eventually, placed};
use crate::staff::choose;

#[test]
fn a_kiosk_ignores_close_requests_and_quit_keys_but_lets_staff_out() {
    let desk = Desk::new();
    let _manager = desk.openbox();
    let mut ordinary = desk.start("spider");
    desk.wmctrl("-c Parlour");
    assert!(ordinary.ending().success());

    let mut kiosk = desk.start("--kiosk photo.png --break");
    desk.wmctrl("-c Parlour");
    desk.xdotool("key ctrl+q alt+F4 F11 Escape");
    desk.press("hint");
    desk.until("play going on", |screen| placed(screen) == 1);
    desk.press("home");
    let controls = &desk.until("the home screen", |screen| screen["screen"] == "home")["controls"];
    assert!(
        ["quit", "browse", "delete-1"].iter().all(|name| controls[name].is_null()),
        "{controls}"
    );
    desk.xdotool("key ctrl+alt+shift+q");
    assert!(kiosk.ending().success());
}

#[test]
fn an_idle_kiosk_warns_resets_and_wakes_without_a_move_and_sigterm_stops_it() {
    let desk = Desk::new();
    drop(desk.start("photo.png --grid 2x2 --break"));
    desk.home.write("kiosk.toml", "[kiosk]\nwarning = 2\n");
    let mut kiosk = desk.start("--kiosk --idle 3 --config kiosk.toml photo.png --break");
    desk.press("hint");
    desk.until("the warning", |screen| screen["menu"] == "still-there");
    desk.until("the attract screen", |screen| screen["screen"] == "attract");
    desk.click([120, 180]);
    let woken = desk.until("it wake", |it| it["screen"] == "puzzle" || it["screen"] == "home");
    assert!(woken["broken"] != true, "the last visitor's game is not on screen");
    desk.until("the attract screen", |screen| screen["screen"] == "attract");
    desk.xdotool("key Escape");
    let home = desk.until("it wake", |screen| screen["screen"] != "attract");
    assert!(home["screen"] == "home" && home["controls"]["resume-1"].is_null());
    kiosk.signal(Signal::TERM);
    assert!(kiosk.ending().success());

    let kiosk = desk.start("--kiosk .");
    choose(&desk, "picture-1 resume-1");
    desk.until("the visitor's game", |screen| screen["broken"] == true && placed(screen) == 1);
    drop(kiosk);
    let _own = desk.start("photo.png");
    assert!(desk.screen()["broken"] == true && placed(&desk.screen()) == 0, "the owner's game");
}

/// The long-running soak test shows steady memory use only when glibc is limited to one malloc
/// arena, so a real kiosk must have the same limit.
#[test]
fn a_kiosks_threads_share_one_heap_as_they_do_in_the_soak() {
    const THREAD_HEAP: u64 = 64 << 20;
    let desk = Desk::new();
    let kiosk = desk.start("--kiosk");
    let maps = std::fs::read_to_string(format!("/proc/{}/maps", kiosk.0.id())).unwrap();
    // Each extra arena is an aligned 64 MiB mapping with only its start accessible, so look for the
    // inaccessible remainder.
    let is_rest_of_heap = |line: &&str| {
        let mut addresses = line.split([' ', '-']).map(|it| u64::from_str_radix(it, 16).unwrap());
        let (start, end) = (addresses.next().unwrap(), addresses.next().unwrap());
        line.contains("---p") && end % THREAD_HEAP == 0 && end - start > THREAD_HEAP / 2
    };
    assert_eq!(maps.lines().filter(is_rest_of_heap).count(), 0);
}

#[test]
fn sigterm_stops_a_game_whose_window_never_opens() {
    let desk = Desk::new();
    desk.server.signal(Signal::STOP);
    let mut game = Process::start(&mut desk.parlour("spider"));
    let threads = format!("/proc/{}/task", game.0.id());
    let name = |thread: std::fs::DirEntry| std::fs::read_to_string(thread.path().join("comm")).ok();
    eventually("it listen for signals", || {
        std::fs::read_dir(&threads).ok()?.flatten().filter_map(name).find(|it| it == "signals\n")
    });
    game.signal(Signal::TERM);
    let ending = game.ending();
    desk.server.signal(Signal::CONT);
    assert!(ending.success());
}
