//! What a tile or a frame shows.

use crate::picture::Source;
use crate::spider::CardBack;

#[derive(Clone, Debug, PartialEq)]
pub enum Cover {
    Picture(Source),
    Cards,
    CardBack(CardBack),
    Icon(&'static str),
}
