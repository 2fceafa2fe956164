//! The real binary under its own Xvfb, with real pointer and key events.

mod coach;
#[path = "../common/mod.rs"]
mod common;
mod desk;
mod drops;
mod finishing;
mod gentle;
mod keys;
mod kiosk;
mod pictures;
mod play;
mod presenting;
mod resizing;
mod saves;
mod speech;
mod staff;
mod unattended;
mod wayland;
