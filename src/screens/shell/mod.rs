//! All that surrounds a game: the home screen, sheets, pointers, the focus and a kiosk's idle time.
//! It knows a game only as a `GameScreen`, except in `games`, which makes them.

mod app;
mod arrivals;
mod attract;
mod describe;
mod double_click;
mod focus;
mod games;
mod home;
mod idle;
mod keypad;
mod loading;
mod magnifier;
mod menus;
mod navigator;
mod pointers;
mod sheets;
mod shortcuts;
mod stack;
mod view;

pub use app::{App, Front};
