//! The staff screen of a kiosk: photos, settings, how it is, and the ways to stop it.

mod content;
mod copying;
mod hours;
mod menu;
mod picker;
mod screen;
mod settings;
mod status;
mod touch;
mod typing;

pub use screen::{Errand, Staff, offers_code};
