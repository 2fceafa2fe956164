//! Everything that surrounds a game: the home screen, sheets (menus and dialogs), pointer and
//! keyboard input, the accessibility aids and a kiosk's idle handling.
//!
//! The shell knows a game only by its definition, its `Host` and its `GameScreen`. The one exception
//! is the puzzle, which it starts from a picture.

mod aids_menu;
mod app;
mod arrivals;
mod describe;
mod double_click;
mod drops;
mod dwell;
mod focus;
mod focused;
mod gentle_home;
mod gentle_sheets;
mod guard;
mod home;
mod hosts;
mod idle;
mod keypad;
mod launch;
mod magnifier;
mod mark;
mod menus;
mod narrator;
mod navigator;
mod opening;
mod people_menu;
mod phone_screen;
mod pointers;
mod scan;
mod sheets;
mod shortcuts;
mod slides;
mod stack;
mod switch_inputs;
#[cfg(any(test, feature = "bench"))]
pub mod testing;
#[cfg(test)]
mod tests;
mod tremor_filter;
mod view;

pub use app::{App, Front};
#[cfg(test)]
pub use hosts::Hosts;
pub use launch::{Launch, Start};
