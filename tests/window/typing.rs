//! Text from a real keyboard, on any layout.

use std::fs;

use crate::desk::{Desk, Process, WAYLAND, eventually};
use crate::staff::{choose, open_staff_screen};

fn until_file_holds(desk: &Desk, name: &str, text: &str) {
    let mut last = String::new();
    eventually(text, || {
        let found = fs::read_to_string(desk.home.path(name)).ok()?;
        if std::mem::replace(&mut last, found) != last {
            println!("{name} holds {last}");
        }
        last.contains(text).then_some(())
    });
}

#[test]
fn a_title_is_whatever_the_keyboard_types() {
    // The numbers are X key codes, so `xdotool` presses the same physical keys on any layout.
    for (layout, keys, text, is_wayland) in [
        ("us", "shift+10 38 shift+38 20 shift+21 65 Left 61", "!aA-+/", false),
        ("fr", "11 34 26 108+26 shift+11", "éê€2", false),
        ("ru", "shift+38 52", "Фя", false),
        ("fr", "11 34 26 shift+11", "éê2", true),
    ] {
        let desk = Desk::new();
        assert!(desk.command("setxkbmap", layout).status().unwrap().success());
        let _weston = is_wayland.then(|| desk.weston());
        desk.home.write("k.toml", "kiosk.exit_code = '1234'");
        let mut command = desk.parlour("--kiosk --config k.toml");
        command.env("LANG", "C.UTF-8").envs(WAYLAND.iter().copied().filter(|_| is_wayland));
        let _kiosk = Process::start(&mut command);
        desk.screen();
        desk.until_covered();
        open_staff_screen(&desk);
        choose(&desk, "settings title");
        desk.xdotool(&format!("key --delay 60 {keys} Return"));
        until_file_holds(&desk, ".config/parlour/staff.toml", &format!("title = \"{text}\""));
    }
}

#[test]
fn a_long_caption_from_inside_a_photo_is_edited_at_both_ends() {
    let (desk, caption) = (Desk::new(), "seaside,_".repeat(52));
    desk.home.add_photo("srv/a.png");
    let writing = format!("-q -m -overwrite_original -XMP-dc:Description={caption} srv/a.png");
    assert!(desk.command("exiftool", &writing).status().unwrap().success());
    desk.home.write("k.toml", "folders = 'srv'\nkiosk.exit_code = '1234'");
    let _kiosk = desk.start("--kiosk --config k.toml");
    open_staff_screen(&desk);
    choose(&desk, "photos photo-1 caption key-z");
    desk.xdotool("key Home Delete shift+39 Return");
    let edited = format!("\"S{}z\"", &caption[1..]);
    until_file_holds(&desk, ".local/share/parlour/kiosk/notes.jsonl", &edited);
}
