//! Keyboard shortcuts on non-US keyboard layouts.

use serde_json::Value;

use crate::desk::{Desk, placed};

/// X key codes, named after the keys of a US keyboard. Given a code, `xdotool` presses that
/// physical key on any layout.
const ONE: u8 = 10;
const SIX: u8 = 15;
const ZERO: u8 = 19;
const Q: u8 = 24;
const W: u8 = 25;
const A: u8 = 38;
const H: u8 = 43;
const Z: u8 = 52;

fn with_layout(layout: &str) -> Desk {
    let desk = Desk::new();
    assert!(desk.command("setxkbmap", layout).status().unwrap().success());
    desk
}

fn board_width(screen: &Value) -> i64 {
    screen["board"][2].as_i64().unwrap()
}

#[test]
fn letters_undo_and_the_staff_exit_work_in_any_alphabet() {
    for (layout, z, q) in [("ru", Z, Q), ("gr", Z, Q), ("il", Z, Q), ("fr", W, A)] {
        let desk = with_layout(layout);
        let mut game = desk.start("--kiosk photo.png --grid 3x2 --break");
        desk.xdotool(&format!("key {H}"));
        desk.until(&format!("a hint on {layout}"), |screen| placed(screen) == 1);
        desk.xdotool(&format!("key ctrl+{z}"));
        desk.until(&format!("an undo on {layout}"), |screen| placed(screen) == 0);
        desk.xdotool(&format!("key ctrl+alt+shift+{q}"));
        assert!(game.ending().success());
    }
}

#[test]
fn a_sign_on_the_row_of_digits_zooms() {
    for (layout, plus, minus) in [
        ("fr", "KP_Add".to_owned(), SIX.to_string()),
        ("cz", ONE.to_string(), "KP_Subtract".to_owned()),
        ("ch", format!("shift+{ONE}"), "KP_Subtract".to_owned()),
    ] {
        let desk = with_layout(layout);
        let _game = desk.start("photo.png --grid 9x6 --break");
        let fitted = board_width(&desk.screen());
        desk.xdotool(&format!("key {plus}"));
        let near = desk.until(&format!("+ on {layout}"), |screen| board_width(screen) > fitted);
        desk.xdotool(&format!("key {minus}"));
        desk.until(&format!("- on {layout}"), |screen| board_width(screen) < board_width(&near));
    }
}

#[test]
fn a_code_is_typed_on_azerty_with_or_without_shift() {
    let desk = with_layout("fr");
    desk.home.write("kiosk.toml", "[kiosk]\nexit_code = \"6160\"\n");
    let mut game = desk.start("--kiosk --config kiosk.toml");
    desk.xdotool(&format!("key ctrl+alt+shift+{A} {SIX} {ONE} shift+{SIX} {ZERO} Return"));
    assert!(game.ending().success());
}
