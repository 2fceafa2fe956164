//! What every screen is built from: the [`Context`], actions, widgets and typing. This module and
//! the screens built on it do not use SDL, GL or files, and this module has no game-specific code.

mod action;
pub mod aid_buttons;
pub mod calendar;
pub mod clock;
pub mod confetti;
mod context;
pub mod dates;
mod gallery;
pub mod menus;
mod notices;
pub mod random;
mod setting_buttons;
pub mod sharp_copies;
pub mod story;
pub mod typing;
pub mod wall_clock;
pub mod widgets;

pub use action::{Action, GameId, HomeView, NumberRequest, Payload, Sheet, Unlocks};
pub use context::Context;
pub use gallery::Gallery;
pub use notices::Notices;
pub use setting_buttons::{Audience, Section, SettingButtons};
