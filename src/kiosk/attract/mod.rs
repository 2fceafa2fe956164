//! The attract screen of an idle kiosk: a nearly finished jigsaw on a light tablecloth, whose last
//! pieces go in one by one beside an invitation to play.

mod invitation;
mod layout;
mod screen;
mod showpiece;

pub use screen::Attract;
