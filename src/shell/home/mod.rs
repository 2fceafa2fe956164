//! The home screen. `state` is what it knows, and the other files lay out its parts.

mod cards;
mod header;
mod page;
mod state;

pub use state::Home;
