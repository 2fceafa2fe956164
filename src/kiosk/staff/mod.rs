//! The staff screen of a kiosk, where staff manage photos and settings, check the kiosk's status,
//! and restart, shut down or leave it.

mod access;
mod action;
mod content;
mod copying;
mod hours;
mod layout;
mod menu;
mod picker;
mod screen;
mod settings;
mod status;
mod touch;

pub use access::offers_code;
pub use action::StaffAction;
pub use screen::{Staff, StaffRequest};
