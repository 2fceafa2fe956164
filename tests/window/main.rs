//! The real binary under its own Xvfb, with real pointer and key events.

#[path = "../common/mod.rs"]
mod common;
mod desk;
mod kiosk;
mod play;
mod saves;
