//! Spider's screen.

mod action;
mod advisor;
mod autoplay;
mod calendar;
mod choices;
mod coaching;
mod describe;
mod flights;
mod hand;
mod hint;
mod knowledge;
mod layout;
mod left_behind;
mod menus;
mod notice_place;
mod panel;
mod pick;
mod places;
mod records;
mod review;
mod saved_games;
mod screen;
mod session;
mod short_screen;
mod speech;
mod tableau;
mod view;
mod win;

pub use left_behind::{left_behind_menu, offer_left_behind};
pub use saved_games::{SavedGames, choose_deal, new_game};
pub use screen::SpiderScreen;
pub use short_screen::ShortSpider;
