//! Takes the first console out of use for as long as the kiosk's service runs.
//!
//! The game's own grab of the keyboard cannot cover its start, a restart, or the moment after a
//! keyboard is plugged in.

use std::io;

use rustix::fs::{Mode, OFlags, open};

use super::ioctl::{self, KeyboardMode};

const KIOSK: usize = 1;
/// logind starts a login on a console that comes to the front.
const LOGIN: usize = 2;

/// With its keyboard off, a console takes no typing, Ctrl+Alt+Del or Alt+F2.
pub fn lock_terminal() -> io::Result<()> {
    set_and_switch(KeyboardMode::Off, KIOSK)
}

pub fn unlock_terminal() -> io::Result<()> {
    set_and_switch(KeyboardMode::Unicode, LOGIN)
}

fn set_and_switch(mode: KeyboardMode, front: usize) -> io::Result<()> {
    let terminal = open(format!("/dev/tty{KIOSK}"), OFlags::RDWR | OFlags::NOCTTY, Mode::empty())?;
    ioctl::set_keyboard_mode(&terminal, mode)?;
    ioctl::switch_to(&terminal, front)
}
