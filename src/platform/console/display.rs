//! Finds out why the console has no display, which SDL does not say.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::PathBuf;

use crate::platform::failure::Failure;

/// Works out the most specific failure to report when SDL cannot open a display.
pub fn why_no_display(sdl_error: String) -> Failure {
    let wants_console = match std::env::var("SDL_VIDEODRIVER") {
        Ok(driver) => driver.eq_ignore_ascii_case("kmsdrm"),
        Err(_) => ["DISPLAY", "WAYLAND_DISPLAY"].iter().all(|it| std::env::var_os(it).is_none()),
    };
    let cards = cards_in("/dev/dri");
    let is_denied = |card: &PathBuf| {
        let opened = File::options().read(true).write(true).open(card);
        opened.is_err_and(|error| error.kind() == ErrorKind::PermissionDenied)
    };
    if !wants_console || cards.is_empty() {
        Failure::NoDisplay(sdl_error)
    } else if cards.iter().any(is_denied) {
        Failure::NoAccess("display")
    } else if lacks_monitor() {
        Failure::NoMonitor
    } else {
        Failure::DisplayInUse
    }
}

pub fn lacks_monitor() -> bool {
    connected_monitors().next().is_none()
}

/// The kernel's folder for each connector that has a monitor, in the order of their names.
pub fn connected_monitors() -> impl Iterator<Item = PathBuf> {
    let mut connectors = cards_in("/sys/class/drm");
    connectors.sort();
    connectors.into_iter().filter(|connector| {
        fs::read_to_string(connector.join("status")).is_ok_and(|it| it.trim() == "connected")
    })
}

fn cards_in(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let cards = entries.filter(|entry| entry.file_name().as_encoded_bytes().starts_with(b"card"));
    cards.map(|entry| entry.path()).collect()
}
