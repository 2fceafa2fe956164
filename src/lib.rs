//! Jigsaws and Pairs from any pictures, and one-click Patience and Spider solitaire.
//!
//! The command line is the stable interface, and [`run`] is all that the library offers.
//! `docs/architecture.md` describes the modules.

mod art;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod children;
mod cli;
mod flags;
mod games;
mod geometry;
mod kiosk;
mod library;
mod machine;
mod output;
mod parcel;
mod picture;
mod platform;
mod policy;
mod protocol;
mod render;
mod scene;
mod services;
mod settings;
mod shell;
mod store;
mod ui;
mod words;

pub use cli::run;
#[cfg(feature = "training")]
#[doc(hidden)]
pub use games::{patience::rules::grades as patience_grades, spider::rules::coach::training};
