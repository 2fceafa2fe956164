//! Spider's screen.

mod action;
mod advisor;
mod autoplay;
mod choices;
mod describe;
mod flights;
mod hand;
mod knowledge;
mod layout;
mod menus;
mod panel;
mod pick;
mod places;
mod saved_games;
mod screen;
mod session;
mod short_screen;
mod speech;
mod tableau;
mod view;

pub use saved_games::{SavedGames, choose_deal};
pub use screen::SpiderScreen;
pub use short_screen::ShortSpider;
