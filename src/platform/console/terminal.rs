//! Locks the first virtual console for as long as the kiosk's service runs.
//!
//! The game's own keyboard grab is not enough, because it is not in force while the game starts or
//! restarts, or just after a keyboard is plugged in.

use std::io;

use rustix::fs::{Mode, OFlags, open};

use super::ioctl::{self, KeyboardMode};

/// The virtual console that the kiosk runs on.
const KIOSK: usize = 1;
/// The virtual console to switch to on unlocking. logind starts a login prompt when it is shown.
const LOGIN: usize = 2;

/// Switches to the kiosk's console and turns its keyboard off, so that it ignores typing,
/// Ctrl+Alt+Del and Alt+F2.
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
