//! The staff screen of a kiosk, where staff manage photos and settings, check the kiosk's status,
//! and restart, shut down or leave it. A desktop's owner gets the same screen, with only its photo views.

mod access;
mod action;
mod albums;
mod content;
mod copying;
mod emblems;
mod folders;
mod hours;
mod labels;
mod layout;
mod left_out;
mod machine;
mod menu;
mod parcel_menus;
mod parcel_work;
mod people;
mod personal_settings;
mod picker;
mod screen;
mod settings;
mod status;
mod touch;
mod wake_test;

pub use access::offers_code;
pub use action::StaffAction;
pub use screen::{Staff, StaffRequest};
