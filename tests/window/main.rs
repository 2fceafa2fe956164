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
mod lock;
mod pairs;
mod patience;
mod people;
mod pictures;
mod play;
mod presenting;
mod privacy;
mod resizing;
mod saves;
mod speech;
mod staff;
mod typing;
mod unattended;
mod wayland;
