//! The card table that Spider and Patience share. A game fills in [`CardGame`] for its position,
//! and gets its screens, hints, saves, records and command line from here.

pub mod card_game;
mod dealer;
pub mod deck;
mod game_file;
pub mod jobs;
pub mod lesson;
pub mod notation;
mod request;
pub mod rules;
pub mod saves;
mod screens;
pub mod settings;
mod table;

pub use card_game::CardGame;
pub use dealer::CardDealer;
pub use game_file::GameFile;
pub use request::CardFlags;
#[cfg(any(test, feature = "bench"))]
pub use request::CardRequest;
pub use table::speech::the_card;
pub use table::view::Style;
pub use table::view::picture::{Picture, draw_fan};
