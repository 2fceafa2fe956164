//! All that surrounds a game: the home screen, sheets, pointers, the focus and a kiosk's idle time.
//! It knows a game only as a `GameScreen`, except in `games`, which makes them.

mod aids_menu;
mod app;
mod arrivals;
mod attract;
mod code_lock;
mod describe;
mod double_click;
mod dwell;
mod focus;
mod focused;
mod games;
mod gentle_home;
mod gentle_sheets;
mod guard;
mod home;
mod idle;
mod keypad;
mod loading;
mod lock_notices;
mod magnifier;
mod menus;
mod narrator;
mod navigator;
mod phone_screen;
mod pointers;
mod saved_puzzles;
mod scan;
mod sheets;
mod shelf;
mod shortcuts;
mod shuffle;
mod sleep;
mod stack;
mod steady;
mod surprises;
mod view;

pub use app::{App, Front};
