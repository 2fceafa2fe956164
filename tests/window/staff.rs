//! The staff screen, with real clicks and real files.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use crate::desk::{Desk, Process, WAYLAND, differences, eventually, middle};

pub fn choose(desk: &Desk, controls: &str) {
    for control in controls.split(' ') {
        // Move the pointer first, because a control that appears under a resting pointer ignores
        // its press.
        desk.xdotool("mousemove 1 1 sleep 0.05");
        desk.press(control);
        sleep(Duration::from_millis(550));
    }
}

pub fn open_staff_screen(desk: &Desk) {
    let [x, y] = middle(
        &desk.until("the title", |screen| screen["controls"]["title"].is_array())["controls"]["title"],
    );
    desk.xdotool(&format!("mousemove {x} {y} click --repeat 5 --delay 60 1"));
    choose(desk, "digit-1 digit-2 digit-3 digit-4 ok");
}

#[test]
fn from_a_first_start_to_a_sticks_photo_on_a_turned_screen_that_outlasts_a_restart() {
    for is_wayland in [false, true] {
        let desk = Desk::new();
        let _weston = is_wayland.then(|| desk.weston());
        desk.home.write("k.toml", "folders = 'srv'\ngames = 'both'\nkiosk.sticks = 'media'");
        fs::create_dir(desk.home.path("state")).unwrap();
        let start = || {
            let mut command = desk.parlour("--kiosk --config k.toml");
            command
                .env("PARLOUR_SERVICE_FOLDER", "state")
                .envs(WAYLAND.iter().copied().filter(|_| is_wayland));
            let game = Process::start(&mut command);
            desk.screen();
            desk.until_covered();
            game
        };
        let game = start();
        choose(
            &desk,
            "choose-code digit-1 digit-2 digit-3 digit-4 ok digit-1 digit-2 digit-3 digit-4 ok stick",
        );
        let photo = fs::read(desk.home.path("photo.png")).unwrap();
        desk.home.write("arriving/Trip/a.png", &photo);
        fs::rename(desk.home.path("arriving"), desk.home.path("media")).unwrap();
        choose(&desk, "photo-1 copy-in no-album ok back settings");
        fs::remove_dir_all(desk.home.path("media")).unwrap();
        desk.xdotool("key Next Next Next Next Next Next Next Next sleep 1");
        choose(&desk, "turn-90 back back-to-games");
        desk.xdotool("mousemove 1 1");
        // Crop away the corner, where the pointer is.
        let see = || {
            image::imageops::crop_imm(&desk.picture("-root").unwrap(), 40, 40, 760, 440).to_image()
        };
        desk.until("the home screen", |screen| screen["screen"] == "home");
        let is_photo = |pixel: &&image::Rgb<u8>| pixel[2] > 180 && pixel[0] < 100 && pixel[1] < 100;
        let turned_live = eventually("the thumbnail at rest", || {
            let first = see();
            sleep(Duration::from_secs(1));
            (first.pixels().filter(is_photo).count() > 500 && first == see()).then_some(first)
        });
        drop(game);

        let _game = start();
        assert!(
            desk.screen()["controls"]["title"][0].as_i64().unwrap() > 700,
            "it is at the right-hand edge"
        );
        eventually("the same picture", || (differences(&see(), &turned_live) == 0).then_some(()));
        choose(&desk, "picture-1");
        let screen = desk.until("the puzzle", |screen| screen["screen"] == "puzzle");
        assert_eq!(fs::read(screen["picture"].as_str().unwrap()).unwrap(), photo);
    }
}

/// Puts a fake `systemctl`, which always fails, in the folder `bin`.
fn refuse_power(desk: &Desk) {
    desk.home.write("bin/systemctl", "#!/bin/sh\necho \"not allowed: $*\" >&2; exit 1");
    let permissions = std::os::unix::fs::PermissionsExt::from_mode(0o755);
    fs::set_permissions(desk.home.path("bin/systemctl"), permissions).unwrap();
}

#[test]
fn staff_hide_remove_and_shut_down_while_a_folder_does_not_answer() {
    let desk = Desk::new();
    desk.home.write("k.toml", "folders = 'srv'\nkiosk.exit_code = '1234'");
    ["srv/a.png", "srv/b.png"].into_iter().for_each(|name| desk.home.add_photo(name));
    refuse_power(&desk);
    desk.home.library(
        "slow.so",
        r#"#include <dlfcn.h>
        #include <string.h>
        void *opendir(const char *name) {
            while (strstr(name, "/srv") && access("is-slow", F_OK) == 0) sleep(1);
            return ((void *(*)(const char *))dlsym(RTLD_NEXT, "opendir"))(name);
        }"#,
    );
    let mut command = desk.parlour("--kiosk --config k.toml");
    command.env("PATH", desk.home.path("bin")).env("LD_PRELOAD", desk.home.path("slow.so"));
    let _game = Process::start(&mut command);
    desk.screen();
    desk.home.write("is-slow", "");
    open_staff_screen(&desk);
    choose(&desk, "photos photo-1 hide photo-2 remove yes back shut-down yes");
    desk.until("the answer", |screen| screen["message"].to_string().contains("poweroff"));
    let notes =
        || fs::read_to_string(desk.home.path(".local/share/parlour/kiosk/notes.jsonl")).ok();
    let has_both = |notes: &String| notes.contains(r#""hidden":true"#) && notes.contains('#');
    eventually("both edits on disk", || notes().filter(has_both));
}

#[test]
fn on_a_desktop_the_system_is_asked_to_shut_down_and_its_refusal_is_shown() {
    let desk = Desk::new();
    desk.home.write("k.toml", "kiosk.exit_code = '1234'");
    refuse_power(&desk);
    let _game =
        Process::start(desk.parlour("--kiosk --config k.toml").env("PATH", desk.home.path("bin")));
    open_staff_screen(&desk);
    choose(&desk, "shut-down yes");
    desk.until("the refusal", |screen| {
        screen["message"] == "The system would not do that: not allowed: --no-ask-password poweroff"
    });
}
