//! The staff screen of a kiosk: photos, settings, how it is, and the ways to stop it.

mod access;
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
pub use screen::{Errand, Staff};
