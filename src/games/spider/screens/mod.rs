//! The screens of Spider solitaire: `SpiderScreen` for the ordinary game, and `ShortSpider` for the
//! short game that gentle play offers. The rules are in `../rules`.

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
mod menus;
mod notice_place;
mod panel;
mod pick;
mod places;
mod records;
mod review;
mod screen;
mod session;
mod shared_statistics;
mod short_screen;
mod speech;
mod tableau;
mod view;
mod win;

pub use action::SpiderAction;
pub use screen::SpiderScreen;
pub use shared_statistics::SharedStatistics;
pub use short_screen::ShortSpider;
