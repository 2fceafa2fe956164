//! A mistake in a config file never unlocks the kiosk, and never locks its owner out.

use std::fs;

use crate::desk::{Desk, Process};
use crate::staff::{choose, open_staff_screen};

/// Starts a kiosk in the way that the packaged service does.
fn start_service(desk: &Desk) -> Process {
    let _ = fs::create_dir(desk.home.path("state"));
    let kiosk = Process::start(desk.parlour("--kiosk").env("PARLOUR_SERVICE_FOLDER", "state"));
    desk.screen();
    kiosk
}

#[test]
fn a_mistyped_code_still_locks_and_the_mistake_is_on_the_screen() {
    for (config, menu) in [
        ("[kiosk]\nexit_code = 0451", "keypad"),
        ("[kiosk]\nexit_code = “0451”", "keypad"),
        ("[kiosk]\nexit-code = '0451'", "keypad"),
        ("\n[kiosk\nexit_code = '0451'", "keypad"),
        ("[kiosk]\nexit_code = 'O451'", "sealed"),
    ] {
        let desk = Desk::new();
        desk.home.write("k.toml", config);
        let mut kiosk = desk.start("--kiosk --config k.toml");
        let message = desk.screen()["message"].clone();
        desk.xdotool("mousemove 400 20 key ctrl+alt+shift+q sleep 1");
        assert!(kiosk.0.try_wait().unwrap().is_none(), "{config} let a visitor out");
        desk.until(menu, |screen| screen["menu"] == menu);
        assert_eq!(message, "For staff: k.toml has a mistake on line 2.");
        if menu == "keypad" {
            desk.xdotool("key 0 4 5 1 Return");
            assert!(kiosk.ending().success());
        }
    }
}

#[test]
fn the_offer_of_a_code_returns_at_each_start_until_there_is_one() {
    let desk = Desk::new();
    let code = "digit-1 digit-2 digit-3 digit-4 ok";
    for controls in ["language-en", "not-now", &format!("choose-code {code} {code}")] {
        let _kiosk = start_service(&desk);
        assert_eq!(desk.screen()["staff"], "welcome", "before {controls}");
        choose(&desk, controls);
    }
    let _kiosk = start_service(&desk);
    assert_eq!(desk.screen()["screen"], "home");
    open_staff_screen(&desk);
}

#[test]
fn a_file_sets_a_new_code_once_and_the_staffs_other_settings_stay() {
    let desk = Desk::new();
    desk.home.write(".config/parlour/staff.toml", "gentle = true\n[kiosk]\nexit_code = '9999'");
    desk.home.write("parlour-code.txt", "one two three four");
    let kiosk = desk.start("--kiosk");
    assert_eq!(desk.screen()["message"], "For staff: parlour-code.txt could not be used.");
    drop(kiosk);

    desk.home.write("parlour-code.txt", "1234\r\n");
    drop(desk.start("--kiosk"));
    assert!(!desk.home.path("parlour-code.txt").exists());
    let _kiosk = desk.start("--kiosk");
    assert_eq!(desk.screen()["gentle"], true);
    open_staff_screen(&desk);
    desk.until("the staff screen", |screen| screen["staff"] == "menu");
}
