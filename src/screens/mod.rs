//! Turns `Input` into moves, and state into a `DrawList`. Nothing here knows of SDL, GL or files:
//! slow work leaves as an `Effect` and comes back as an `Outcome`.

mod action;
mod app;
mod attract;
mod clock;
mod confetti;
mod context;
mod effect;
mod gallery;
mod game;
mod home;
mod menus;
mod outcome;
mod puzzle;
mod spider;
#[cfg(any(test, feature = "bench"))]
pub mod testing;
#[cfg(test)]
mod tests;
mod widgets;
mod wish;
mod words;

pub use app::{App, Launch, Start};
pub use effect::{Decode, Effect, Errand, Platform, Search, Sound, Write};
pub use outcome::{Opened, Outcome};
pub use spider::{choose_deal, new_save};
pub use wish::{Count, Resume, Wish};
pub use words::has_language;
