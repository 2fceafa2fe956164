//! The screens of a card game: `CardScreen` for ordinary play, and `GentleScreen` for gentle play.

mod action;
mod advisor;
mod autoplay;
mod calendar;
mod coaching;
mod dealing;
mod describe;
mod gentle;
mod hint;
mod knowledge;
mod lessons;
mod looks;
mod menus;
mod panel;
mod records;
mod review;
mod review_page;
mod screen;
mod session;
mod shared_statistics;
mod win;
mod wording;

pub use action::CardAction;
pub use dealing::choose_deal;
pub use gentle::GentleScreen;
pub use looks::cover;
pub use screen::CardScreen;
pub use shared_statistics::SharedStatistics;
pub use wording::variant_name;
