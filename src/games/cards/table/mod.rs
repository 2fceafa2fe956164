//! The card table: where cards lie, how they move, and how they are touched, spoken and drawn. It
//! works from a `Board`, and so knows no game's rules.

mod flights;
pub mod focus;
mod hand;
mod layout;
pub mod notice_place;
mod places;
mod spacing;
pub mod speech;
mod tableau;
mod taps;
pub mod view;

pub use hand::{Hand, Release};
pub use layout::{Fit, Layout};
pub use tableau::{Lifted, RefusalMark, Tableau};
pub use taps::Taps;
