//! Turns `Input` into moves, and state into a `DrawList`. Nothing here knows of SDL, GL or files:
//! slow work leaves as an `Effect` and comes back as an `Outcome`.

mod action;
mod albums;
mod clock;
mod clock_shift;
mod collection;
mod confetti;
mod context;
mod cover;
mod dates;
mod effect;
mod gallery;
mod game;
mod game_kind;
mod gentle;
mod launch;
mod menus;
mod notices;
mod outcome;
mod phone_code;
mod phone_link;
mod pieces;
mod puzzle;
mod puzzle_options;
pub mod random;
mod shell;
mod spider;
mod staff;
mod staff_action;
#[cfg(any(test, feature = "bench"))]
pub mod testing;
#[cfg(test)]
mod tests;
mod text_key;
mod typing;
mod wall_clock;
mod widgets;
mod words;

pub use collection::{
    Added, Edit, ImportJob, ImportNews, ListedPhoto, MOST_CAPTION_LETTERS, Refusal, Report,
    Visibility,
};
pub use effect::{
    CoachJob, Decode, Effect, Export, Listen, Lookup, Platform, Power, Search, Sound, Speech,
};
pub use launch::{KioskSetup, Launch, Start};
pub use outcome::{Advice, ListedPuzzle, Opened, Outcome, PhoneNews, Shelved};
pub use puzzle_options::{PieceCount, PuzzleOptions, Resume};
pub use shell::{App, Front};
pub use spider::choose_deal;
pub use wall_clock::WallClock;
pub use words::{has_language, phone_page_words, say_of_photo};
