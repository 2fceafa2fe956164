//! Spider's screen.

mod action;
mod advisor;
mod autoplay;
mod flights;
mod hand;
mod knowledge;
mod layout;
mod menus;
mod panel;
mod places;
mod saved_games;
mod screen;
mod session;
mod tableau;
mod view;

pub use saved_games::{SavedGames, choose_deal};
pub use screen::SpiderScreen;
