//! The screen of Pairs, for ordinary and gentle play alike.

mod action;
mod aids;
mod close_up;
mod input;
mod layout;
mod menus;
mod panel;
mod play;
mod speech;
mod view;

pub use action::PairsAction;
pub use play::{PairsScreen, new_game};
